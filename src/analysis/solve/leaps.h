// The feel's longest and highest jumps, as `measure` finds them. A stuck search tries them at edges
// and walls, since it would rarely find their exact timing by itself.
#ifndef FEELKIT_ANALYSIS_SOLVE_LEAPS_H
#define FEELKIT_ANALYSIS_SOLVE_LEAPS_H

#include "analysis/solve/solve_context.h"

// Runs forward from the Sim's state. Returns an array of GByteArray: one route from that state for
// each leap that suits the edge or wall ahead. The Sim's state is unspecified afterwards.
GPtrArray *leaps_ahead(SolveContext *context);

#endif
