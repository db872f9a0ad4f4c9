// Routes that allow for human timing. docs/solve.md says exactly what that means.
#ifndef FEELKIT_ANALYSIS_SOLVE_HUMAN_TIMING_H
#define FEELKIT_ANALYSIS_SOLVE_HUMAN_TIMING_H

#include "analysis/solve/search.h"

// Also sets the solution's tightest input change.
SearchResult human_timing_find_route(SolveContext *context);

#endif
