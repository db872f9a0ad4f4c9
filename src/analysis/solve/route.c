#include "analysis/solve/route.h"

#include "formats/recorder.h"

GByteArray *route_from_script(const Script *script) {
    GByteArray *route = g_byte_array_new();
    for (guint i = 0; i < script->steps->len; i++) {
        const ScriptStep *step = &g_array_index(script->steps, ScriptStep, i);
        ControlIntent held = step->intent;
        if (step->kind != SCRIPT_HOLD || held.x != round(held.x)) {
            break;
        }
        guint8 keys =
            (guint8)((held.x < 0) * ROUTE_LEFT | (held.x > 0) * ROUTE_RIGHT | held.up * ROUTE_UP |
                     held.down * ROUTE_DOWN | held.jump * ROUTE_JUMP | held.dash * ROUTE_DASH |
                     held.run * ROUTE_RUN | held.grab * ROUTE_GRAB);
        for (int tick = 0; tick < step->ticks; tick++) {
            g_byte_array_append(route, &keys, 1);
        }
    }
    return route;
}

guint route_next_change(const GByteArray *route, guint tick) {
    guint next = tick + 1;
    while (next < route->len && route->data[next] == route->data[tick]) {
        next++;
    }
    return next;
}

GArray *route_play(Sim *sim, const GByteArray *route, GPtrArray **snapshots) {
    GArray *states = g_array_sized_new(false, false, sizeof(SimState), route->len + 1);
    if (snapshots) {
        *snapshots = g_ptr_array_new_with_free_func((GDestroyNotify)sim_snapshot_unref);
    }
    sim_restart(sim);
    for (guint i = 0; i <= route->len; i++) {
        if (i > 0) {
            sim_tick(sim, route_intent(route->data[i - 1]));
        }
        g_array_append_vals(states, sim_state(sim), 1);
        if (snapshots) {
            g_ptr_array_add(*snapshots, sim_snapshot(sim));
        }
    }
    return states;
}

char *route_record(const Level *level, const Feel *feel, const GByteArray *route) {
    g_autoptr(Sim) sim = sim_create(level, feel);
    g_autoptr(Recorder) recorder = recorder_create(sim);
    for (guint i = 0; i < route->len; i++) {
        ControlIntent intent = route_intent(route->data[i]);
        if (!recorder_tick(recorder, sim, intent)) {
            return NULL;
        }
        sim_tick(sim, intent);
    }
    const SimState *end = sim_state(sim);
    return end->events & SIM_GOAL && end->deaths == 0 ? recorder_text(recorder) : NULL;
}

RouteSupport route_support(const SimState *state) {
    if (state->events & (CONTROL_WALL_JUMP | CONTROL_SPRING)) {
        return SUPPORT_BOUNCE;
    }
    ControlPose pose = state->control.pose;
    if (pose == CONTROL_CLIMB || pose == CONTROL_HANG || pose == CONTROL_LEDGE ||
        pose == CONTROL_SWIM) {
        return SUPPORT_LADDER;
    }
    return state->grounded ? SUPPORT_GROUND : SUPPORT_NONE;
}
