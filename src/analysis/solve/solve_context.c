#include "analysis/solve/solve_context.h"

#include <math.h>

bool solve_context_has_budget(SolveContext *context) {
    int64_t max = context->job->options.max_ticks;
    if (g_atomic_int_get(&context->job->stop)) {
        context->status = SOLVE_STOPPED;
    } else if (g_get_monotonic_time() > context->deadline ||
               (max > 0 && context->job->solution.searched_ticks > max)) {
        context->status = SOLVE_OUT_OF_TIME;
    }
    return context->status == SOLVE_FOUND;
}

int solve_context_human_hold_ticks(const SolveContext *context) {
    return (int)ceil(SOLVE_HUMAN_HOLD * context->job->feel.time_tick_rate - 1e-9);
}

void solve_context_mark_visited(SolveContext *context, const SimState *state) {
    const Level *level = context->job->level;
    double x = state->position.x, y = state->position.y + fmin(state->size.y / 2, 0.5);
    if (x >= 0 && x < level->width && y >= 0 && y < level->height) {
        Solution *solution = &context->job->solution;
        uint8_t *visited = &solution->visits[(size_t)y * (size_t)level->width + (size_t)x];
        context->last_discovery = *visited ? context->last_discovery : solution->searched_ticks;
        *visited = true;
    }
}

bool solve_context_touches(const SimState *state, const Entity *thing) {
    return box_overlaps(box_grow(box_standing(state->position, state->size), -0.02), thing->box);
}
