// A best-first search over held inputs, run on the real tick.
#ifndef FEELKIT_ANALYSIS_SOLVE_SEARCH_H
#define FEELKIT_ANALYSIS_SOLVE_SEARCH_H

#include "analysis/solve/solve_context.h"

typedef struct SearchQuery SearchQuery;

// What to search for. Left zero, it is the goal, from the level's start.
struct SearchQuery {
    const SimState *from;
    // Input that is known to be good: the search may branch off anywhere along it.
    const GByteArray *prefix;
    // A thing to touch on the way and its guide. With `ends_at_via`, that is all.
    const Thing *via;
    const Heuristic *to_via;
    bool ends_at_via;
    // Another end than the goal, and a guess at the seconds to it.
    bool (*is_target)(const SearchQuery *query, const SimState *state);
    double (*estimate)(const SearchQuery *query, const SimState *state);
    const void *data;

    bool human;
    GHashTable *bans;    // a set of search_change_key()
    double stride;       // if above 0, a footing this many seconds nearer than the lead-in will do
    double time_limit;   // if above 0, no state may be later than this
    int64_t tick_budget; // if above 0, the most ticks to search
    // Turns a guess into the time that is really left. With it the search favours what is quick;
    // without it, whatever is nearest.
    double (*time_left)(const SearchQuery *query, double estimate);
};

typedef struct SearchResult {
    bool found;
    bool at_goal;

    GByteArray *route; // from the quest's start; if none was found, to the nearest state
} SearchResult;

SearchResult search_run(SolveContext *context, const SearchQuery *query);

// Names a change to these keys, in this state and those like it.
void *search_change_key(const SolveContext *context, const SimState *state, unsigned keys);

#endif
