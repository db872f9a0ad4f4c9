// What all the searches of one job share: its Sim, its guide and its budget.
#ifndef FEELKIT_LAB_SOLVE_SOLVER_H
#define FEELKIT_LAB_SOLVE_SOLVER_H

#include "lab/solve.h"
#include "lab/solve/guide.h"
#include "lab/solve/route.h"

typedef struct Solver {
    SolveJob *job;
    Sim *sim;
    SimState start;
    Chart chart;
    Guide to_goal;
    GArray *leaps;          // of Leap, or NULL until they are needed
    int64_t deadline;       // as g_get_monotonic_time()
    int64_t last_discovery; // the searched ticks when a cell was last visited for the first time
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

// Marks the state's cell in the solution's visits.
void solver_note_visit(Solver *solver, const SimState *state);

bool solver_touches(const SimState *state, const Thing *thing);

#endif
