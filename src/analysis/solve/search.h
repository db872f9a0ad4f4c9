// A best-first search over held inputs, run on the real tick.
#ifndef FEELKIT_ANALYSIS_SOLVE_SEARCH_H
#define FEELKIT_ANALYSIS_SOLVE_SEARCH_H

#include "analysis/solve/solve_context.h"

typedef struct SearchQuery SearchQuery;

// What to search for. A zeroed query searches for the goal from the level's start.
struct SearchQuery {
    const SimState *from;
    SimSnapshot *from_snapshot;
    // Input that is played first: the search may branch off anywhere along it.
    const GByteArray *prefix;
    // An entity to touch on the way, and its heuristic. With `ends_at_via`, the search stops there.
    const Entity *via;
    const Heuristic *to_via;
    bool ends_at_via;
    // An optional target besides the goal, and an estimate of the seconds to it.
    bool (*is_target)(const SearchQuery *query, const SimState *state);
    double (*estimate)(const SearchQuery *query, const SimState *state);
    const void *data;

    int repairs; // how often a route has been sent back as the prefix, to be played and repaired
    bool human;
    GHashTable *bans;    // a set of search_change_key()
    double stride;       // if above 0, stop on ground this many seconds beyond the prefix
    double time_limit;   // if above 0, no state may be later than this
    int64_t tick_budget; // if above 0, the most ticks to search
    // Converts an estimate into the expected time left. If set, the search favours fast routes;
    // otherwise it favours the states nearest to the target.
    double (*time_left)(const SearchQuery *query, double estimate);
};

typedef struct SearchResult {
    bool found;
    bool at_goal;
    bool is_exact;     // it was found by playing the prefix from the level's start
    GByteArray *route; // from the query's start; if none was found, to the nearest state
} SearchResult;

SearchResult search_run(SolveContext *context, const SearchQuery *query);

// A hash key for changing to these keys in this state or a similar one.
void *search_change_key(SolveContext *context, const SimState *state, unsigned keys);

#endif
