#include "lab/study/trail.h"

#include <math.h>

#include "lab/study/result.h"

#define POINT_SECONDS 0.06

// About five minutes of running. Deaths and the recording go on after that.
enum { LONGEST_PATH = 32768 };

Trail trail_create(void) {
    return (Trail){.path = g_string_new(NULL), .deaths = g_array_new(false, false, sizeof(Vec))};
}

void trail_clear(Trail *trail) {
    if (trail->path) {
        g_string_free(trail->path, true);
        g_array_unref(trail->deaths);
    }
    *trail = (Trail){0};
}

static void add_point(Trail *trail, Vec point) {
    int x = (int)lround(point.x * TRAIL_STEPS), y = (int)lround(point.y * TRAIL_STEPS);
    if (trail->path->len > LONGEST_PATH) {
        return;
    }
    if (!trail->drawing) {
        g_string_append_printf(trail->path, "M%d %dl0 0", x, y);
    } else if (x != trail->x || y != trail->y) {
        g_string_append_printf(trail->path, " %d %d", x - trail->x, y - trail->y);
    }
    trail->x = x;
    trail->y = y;
    trail->drawing = true;
}

void trail_tick(Trail *trail, const Sim *sim) {
    const SimState *state = sim_state(sim);
    ControlIntent held = state->control.held;
    bool active = held.x != 0 || held.up || held.down || held.jump || held.dash;
    trail->moved |= active || (state->events & SIM_GOAL);
    // The clock starts with the first move, so that reading the screen costs nothing.
    if (trail->finished || !trail->moved) {
        return;
    }
    double tick_seconds = 1 / sim_feel(sim)->time_tick_rate;
    trail->seconds += tick_seconds;
    trail->active_seconds += active ? tick_seconds : 0;
    trail->finished = state->events & SIM_GOAL;
    Vec middle = box_centre(box_standing(state->position, state->size));
    bool due = !trail->drawing || trail->seconds - trail->drawn_at >= POINT_SECONDS;
    if (state->events || (due && state->phase == SIM_PLAYING)) {
        add_point(trail, middle);
        trail->drawn_at = trail->seconds;
    }
    if (state->events & SIM_DIE) {
        g_array_append_val(trail->deaths, middle);
        trail->drawing = false;
    }
}

json_t *trail_to_json(const Trail *trail, Side side, const char *recording) {
    return json_pack("{ss sb sf so ss ss}", "side", result_side_names[side], "finished",
                     trail->finished, "seconds", round(trail->seconds * 1000) / 1000, "deaths",
                     result_points(trail->deaths, 1), "path", trail->path->str, "recording",
                     recording);
}
