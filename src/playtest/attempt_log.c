#include "playtest/attempt_log.h"

#include <math.h>

#include "playtest/result.h"

#define POINT_SECONDS 0.06

// About five minutes of running. Deaths and the recording are still kept after that.
enum { MAX_PATH_BYTES = 32768 };

AttemptLog attempt_log_create(void) {
    return (AttemptLog){.path = g_string_new(NULL),
                        .deaths = g_array_new(false, false, sizeof(Vec))};
}

void attempt_log_clear(AttemptLog *attempt_log) {
    if (attempt_log->path) {
        g_string_free(attempt_log->path, true);
        g_array_unref(attempt_log->deaths);
    }
    *attempt_log = (AttemptLog){0};
}

static void add_point(AttemptLog *attempt_log, Vec point) {
    int x = (int)lround(point.x * ATTEMPT_LOG_STEPS_PER_TILE),
        y = (int)lround(point.y * ATTEMPT_LOG_STEPS_PER_TILE);
    if (attempt_log->path->len > MAX_PATH_BYTES) {
        return;
    }
    if (!attempt_log->drawing) {
        g_string_append_printf(attempt_log->path, "M%d %dl0 0", x, y);
    } else if (x != attempt_log->x || y != attempt_log->y) {
        g_string_append_printf(attempt_log->path, " %d %d", x - attempt_log->x, y - attempt_log->y);
    }
    attempt_log->x = x;
    attempt_log->y = y;
    attempt_log->drawing = true;
}

void attempt_log_tick(AttemptLog *attempt_log, const Sim *sim) {
    const SimState *state = sim_state(sim);
    ControlIntent held = state->control.held;
    bool active = held.x != 0 || held.up || held.down || held.jump || held.dash || held.grab;
    attempt_log->moved |= active || (state->events & SIM_GOAL);
    // The clock starts with the first move, so that time spent reading the screen is not counted.
    if (attempt_log->finished || !attempt_log->moved) {
        return;
    }
    double tick_seconds = 1 / sim_feel(sim)->time_tick_rate;
    attempt_log->seconds += tick_seconds;
    attempt_log->active_seconds += active ? tick_seconds : 0;
    attempt_log->finished = state->events & SIM_GOAL;
    Vec centre = box_centre(box_standing(state->position, state->size));
    bool due =
        !attempt_log->drawing || attempt_log->seconds - attempt_log->drawn_at >= POINT_SECONDS;
    if (state->events || (due && state->phase == SIM_PLAYING)) {
        add_point(attempt_log, centre);
        attempt_log->drawn_at = attempt_log->seconds;
    }
    if (state->events & SIM_DIE) {
        g_array_append_val(attempt_log->deaths, centre);
        attempt_log->drawing = false;
    }
}

json_t *attempt_log_to_json(const AttemptLog *attempt_log, Side side, const char *recording) {
    return json_pack("{ss sb sf so ss ss}", "side", result_side_names[side], "finished",
                     attempt_log->finished, "seconds", round(attempt_log->seconds * 1000) / 1000,
                     "deaths", result_points_to_json(attempt_log->deaths, 1), "path",
                     attempt_log->path->str, "recording", recording);
}
