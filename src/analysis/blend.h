// Interpolates between two feels, so that the midpoint feels halfway between them.
#ifndef FEELKIT_ANALYSIS_BLEND_H
#define FEELKIT_ANALYSIS_BLEND_H

#include "control/tunables.h"

// Returns exactly `from` at a fraction of 0 and `to` at 1. In between, rates blend as times to top
// speed or to a stop, with `instant` as one tick. Toggles, counts and abilities that only one feel
// has switch at 0.5. Blended values have four significant digits.
Feel blend_feels(const Feel *from, const Feel *to, double fraction);

// The same feel with `run.instant` off, and ground rates that take one tick in its place.
Feel blend_instant_as_rates(const Feel *feel);

#endif
