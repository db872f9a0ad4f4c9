// Searches again, racing the route that was found.
#ifndef FEELKIT_ANALYSIS_SOLVE_OPTIMIZE_H
#define FEELKIT_ANALYSIS_SOLVE_OPTIMIZE_H

#include "analysis/solve/search.h"

// A route to the goal, made as quick as a fixed further effort allows.
SearchResult optimize_find_route(SolveContext *context);

#endif
