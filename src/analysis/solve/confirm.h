// A search restores saved states, which is approximate. This plays what it found from the start.
#ifndef FEELKIT_ANALYSIS_SOLVE_CONFIRM_H
#define FEELKIT_ANALYSIS_SOLVE_CONFIRM_H

#include "analysis/solve/search.h"

// As search_run(), for a query from the level's start. A route to the goal or to the query's `via`
// counts as found only if it gets there when it is played.
SearchResult confirm_search(SolveContext *context, const SearchQuery *query);

#endif
