// Which coins and checkpoints can be reached, and left again for the goal.
#ifndef FEELKIT_ANALYSIS_SOLVE_REACHABILITY_H
#define FEELKIT_ANALYSIS_SOLVE_REACHABILITY_H

#include "analysis/solve/search.h"

// Fills in Solution.targets. `first` is the result of the search for the goal.
void reachability_check(SolveContext *context, SearchResult first);

#endif
