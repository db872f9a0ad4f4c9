#include "analysis/solve/leaps.h"

#include <math.h>

#include "analysis/measure.h"

static uint8_t keys_of(ControlIntent intent, double direction) {
    double x = intent.x * direction;
    return (uint8_t)((x < 0 ? ROUTE_LEFT : 0) | (x > 0 ? ROUTE_RIGHT : 0) |
                     (intent.up ? ROUTE_UP : 0) | (intent.down ? ROUTE_DOWN : 0) |
                     (intent.jump ? ROUTE_JUMP : 0) | (intent.dash ? ROUTE_DASH : 0) |
                     (intent.run ? ROUTE_RUN : 0));
}

static GByteArray *run_then_leap(uint8_t running, guint ticks, const Leap *leap, double direction) {
    GByteArray *route = g_byte_array_set_size(g_byte_array_new(), ticks + leap->inputs->len);
    for (guint i = 0; i < route->len; i++) {
        route->data[i] =
            i < ticks ? running
                      : keys_of(g_array_index(leap->inputs, ControlIntent, i - ticks), direction);
    }
    return route;
}

GPtrArray *leaps_ahead(SolveContext *context) {
    const Feel *feel = &context->job->feel;
    const SimState *now = sim_state(context->sim);
    if (!context->leaps) {
        g_autoptr(Measurer) measurer = measurer_create();
        context->leaps = measure_leaps(measurer, feel);
    }
    GPtrArray *routes = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    double direction = now->control.facing_left ? -1 : 1;
    uint8_t running = keys_of((ControlIntent){.x = 1, .run = measure_can_sprint(feel)}, direction);
    // How far along the player is before each tick of the run.
    g_autoptr(GArray) positions = g_array_new(false, false, sizeof(double));
    const double longest_seconds = 15;
    bool at_wall = false;
    while (now->grounded && !at_wall) {
        g_array_append_val(positions, (double){now->position.x * direction});
        if (solve_context_tick(context, running) & (SIM_DIE | SIM_GOAL) ||
            positions->len > longest_seconds * feel->time_tick_rate) {
            return routes;
        }
        at_wall = now->grounded && fabs(now->velocity.x) < 1e-3;
    }
    const double *along = (const double *)(void *)positions->data;
    for (guint i = 0; i < context->leaps->len; i++) {
        const Leap *leap = &g_array_index(context->leaps, Leap, i);
        // The edge lies somewhere within the last tick's travel, so the last two starts are tried.
        guint start = positions->len - 1;
        while (start > 0 && along[start] + leap->run_up > along[positions->len - 1]) {
            start--;
        }
        for (guint tick = start; leap->is_high == at_wall && tick <= start + !at_wall; tick++) {
            g_ptr_array_add(routes, run_then_leap(running, tick, leap, direction));
        }
    }
    return routes;
}
