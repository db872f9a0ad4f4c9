// The state common to all searches of one job: the Sim, the heuristic and the budget.
#ifndef FEELKIT_ANALYSIS_SOLVE_SOLVE_CONTEXT_H
#define FEELKIT_ANALYSIS_SOLVE_SOLVE_CONTEXT_H

#include "analysis/solve/heuristic.h"
#include "analysis/solve/route.h"
#include "analysis/solve/solve.h"
#include "analysis/solve/world_summary.h"

typedef struct SolveContext {
    SolveJob *job;
    Sim *sim;
    const GArray *goals; // of Box
    SimState start;
    NavGrid nav_grid;
    Heuristic to_goal;          // in the world as it starts
    GHashTable *changed_worlds; // a grid and a heuristic for each WorldSummary.changes
    GArray *scratch;            // of guint
    GArray *leaps;              // of Leap, or NULL until they are needed
    int64_t deadline;           // as g_get_monotonic_time()
    int64_t last_discovery; // the searched ticks when a cell was last visited for the first time
    // SOLVE_FOUND until a budget runs out or the job is stopped; then every search ends at once.
    SolveStatus status;
} SolveContext;

// Fills in the rest from `job`, `goals` and a new `sim`.
void solve_context_init(SolveContext *context);
void solve_context_clear(SolveContext *context);

// The heuristic to the goal in the Sim's present world, which `world` summarises.
const Heuristic *solve_context_heuristic(SolveContext *context, const WorldSummary *world);

// Runs one tick, and counts it.
static inline unsigned solve_context_tick(SolveContext *context, unsigned keys) {
    context->job->solution.searched_ticks++;
    return sim_tick(context->sim, route_intent(keys));
}

// Looks at the clock and for a stop, and updates `status`.
bool solve_context_has_time(SolveContext *context);
// The same, and at the number of ticks searched too.
bool solve_context_has_budget(SolveContext *context);

// The fewest ticks for which a human holds an input.
int solve_context_human_hold_ticks(const SolveContext *context);

// Marks the state's cell in the solution's visits.
void solve_context_mark_visited(SolveContext *context, const SimState *state);

bool solve_context_touches(const SimState *state, const Entity *entity);

#endif
