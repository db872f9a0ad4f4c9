// Which coins and checkpoints can be reached, and left again for the goal.
#ifndef FEELKIT_ANALYSIS_SOLVE_COIN_REACH_H
#define FEELKIT_ANALYSIS_SOLVE_COIN_REACH_H

#include "analysis/solve/search.h"

// Fills in Solution.targets. `first` is the result of the search for the goal.
void coin_reach_check(SolveContext *context, SearchResult first);

#endif
