// A best-first search over held inputs, run on the real tick.
#ifndef FEELKIT_LAB_SOLVE_SEARCH_H
#define FEELKIT_LAB_SOLVE_SEARCH_H

#include "lab/solve/solver.h"

typedef struct Quest Quest;

// What to search for. Left zero, it is the goal, from the level's start.
struct Quest {
    const SimState *from;
    // Input that is known to be good: the search may branch off anywhere along it.
    const GByteArray *lead_in;
    // A thing to touch on the way and its guide. With `ends_there`, that is all.
    const Thing *via;
    const Guide *to_via;
    bool ends_there;
    // Another end than the goal, and a guess at the seconds to it.
    bool (*has_arrived)(const Quest *quest, const SimState *state);
    double (*guess)(const Quest *quest, const SimState *state);
    const void *data;

    bool human;
    GHashTable *bans; // a set of search_change_key()
    double stride;    // if above 0, a footing this many seconds nearer than the lead-in will do
    double latest;    // if above 0, no state may be later than this
    int64_t effort;   // if above 0, the most ticks to search
    // Turns a guess into the time that is really left. With it the search favours what is quick;
    // without it, whatever is nearest.
    double (*time_left)(const Quest *quest, double guess);
};

typedef struct Finding {
    bool found;
    bool at_goal;

    GByteArray *route; // from the quest's start; if none was found, to the nearest state
} Finding;

Finding search_run(Solver *solver, const Quest *quest);

// Names a change to these keys, in this state and those like it.
void *search_change_key(const Solver *solver, const SimState *state, unsigned keys);

#endif
