// A best-first search over held inputs, run on the real tick.
#ifndef FEELKIT_LAB_SOLVE_SEARCH_H
#define FEELKIT_LAB_SOLVE_SEARCH_H

#include "lab/solve.h"
#include "lab/solve/guide.h"
#include "lab/solve/route.h"

// What all the searches of one job share.
typedef struct Solver {
    SolveJob *job;
    Sim *sim;
    SimState start;
    Chart chart;
    Guide to_goal;
    int64_t deadline; // as g_get_monotonic_time()
    // SOLVE_FOUND until a budget runs out or the job is stopped; then every search ends at once.
    SolveEnd halt;
} Solver;

// Runs one tick, and counts it.
static inline unsigned solver_tick(Solver *solver, unsigned keys) {
    solver->job->solution.searched_ticks++;
    return sim_tick(solver->sim, route_intent(keys));
}

// Looks at the clock and for a stop, and updates `halt`.
bool solver_goes_on(Solver *solver);

// The fewest ticks for which a human holds an input.
int solver_human_hold(const Solver *solver);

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
    double latest;    // if above 0, no state may be later than this
    int64_t effort;   // if above 0, the most ticks to search
    double haste;     // 0 takes any route; towards 1, only the quickest
};

typedef struct Finding {
    bool found;

    GByteArray *route; // from the quest's start; if none was found, to the nearest state
} Finding;

Finding search_run(Solver *solver, const Quest *quest);

// The same, and then spends a little more on finding a quicker route.
Finding search_quickest(Solver *solver, const Quest *quest);

// Names a change to these keys, in this state and those like it.
void *search_change_key(const Solver *solver, const SimState *state, unsigned keys);

#endif
