// The feel that lies part of the way between two others, such that halfway feels halfway.
#ifndef FEELKIT_ANALYSIS_BLEND_H
#define FEELKIT_ANALYSIS_BLEND_H

#include "control/tunables.h"

// Exactly `from` at a share of 0 and `to` at 1. In between, rates blend as times to top speed or to
// a stop, with `instant` as one tick. Toggles, counts and moves that only one end has switch in the
// middle. Blended values have four significant digits.
Feel blend_feels(const Feel *from, const Feel *to, double fraction);

// The same feel with `run.instant` off, and ground rates that take one tick in its place.
Feel blend_instant_as_rates(const Feel *feel);

#endif
