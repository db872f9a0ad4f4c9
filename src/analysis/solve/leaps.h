// The feel's longest and highest jumps, as `measure` finds them. A search that is stuck tries them
// whole at edges and walls, since it would seldom hit on all of their timings by itself.
#ifndef FEELKIT_ANALYSIS_SOLVE_LEAPS_H
#define FEELKIT_ANALYSIS_SOLVE_LEAPS_H

#include "analysis/solve/solve_context.h"

// Runs on from the Sim's state, the way that it is going. Returns a route from that state for each
// leap that suits the edge or wall ahead, as an array of GByteArray. The Sim is left anywhere.
GPtrArray *leaps_ahead(SolveContext *context);

#endif
