#include "lab/solve/solver.h"

#include <math.h>

bool solver_goes_on(Solver *solver) {
    int64_t most = solver->job->options.most_ticks;
    if (g_atomic_int_get(&solver->job->stop)) {
        solver->halt = SOLVE_STOPPED;
    } else if (g_get_monotonic_time() > solver->deadline ||
               (most > 0 && solver->job->solution.searched_ticks > most)) {
        solver->halt = SOLVE_OUT_OF_TIME;
    }
    return solver->halt == SOLVE_FOUND;
}

int solver_human_hold(const Solver *solver) {
    return (int)ceil(SOLVE_HUMAN_HOLD * solver->job->feel.time_tick_rate - 1e-9);
}

void solver_note_visit(Solver *solver, const SimState *state) {
    const Level *level = solver->job->level;
    double x = state->position.x, y = state->position.y + fmin(state->size.y / 2, 0.5);
    if (x >= 0 && x < level->width && y >= 0 && y < level->height) {
        Solution *solution = &solver->job->solution;
        uint8_t *visited = &solution->visits[(size_t)y * (size_t)level->width + (size_t)x];
        solver->last_discovery = *visited ? solver->last_discovery : solution->searched_ticks;
        *visited = true;
    }
}

bool solver_touches(const SimState *state, const Thing *thing) {
    return box_overlaps(box_grow(box_standing(state->position, state->size), -0.02), thing->box);
}
