// Shortens a route by repeating the search, guided by the previous route's split times.
#ifndef FEELKIT_ANALYSIS_SOLVE_OPTIMIZE_H
#define FEELKIT_ANALYSIS_SOLVE_OPTIMIZE_H

#include "analysis/solve/search.h"

// Finds a route to the goal, then shortens it within a fixed budget.
SearchResult optimize_find_route(SolveContext *context);

#endif
