#include "sim/hold_far_bodies.h"

#include "sim/sim_internal.h"

static bool is_beyond(const Sim *sim, guint body, double radius) {
    Vec away = vec_sub(sim_body(sim, body)->centre, sim->state.position);
    double reach = radius + vec_length(level_body(sim->level, body)->size) / 2;
    return vec_dot(away, away) > reach * reach;
}

static guint count_within(const Sim *sim, double radius) {
    guint count = 0;
    for (guint i = 0; i < sim->level->bodies->len; i++) {
        count += bodies_is_loose(sim, i) && !is_beyond(sim, i, radius);
    }
    return count;
}

void sim_hold_far_bodies(Sim *sim, guint max_moving) {
    const double min_radius = 0.1;
    double radius = 64;
    while (radius > min_radius && count_within(sim, radius) > max_moving) {
        radius *= 0.75;
    }
    for (guint i = 0; i < sim->level->bodies->len; i++) {
        guint index = level_body(sim->level, i)->assembly;
        AssemblyState *assembly = &sim->bodies.assemblies[index];
        bool held = bodies_is_loose(sim, i) && is_beyond(sim, i, radius);
        // Activation puts it back in the world, as the other type of body.
        if (held != assembly->held && assembly->active) {
            bodies_deactivate(sim, index);
            sim->activation.is_checked = false;
        }
        assembly->held = held;
        SimBody *body = &sim->bodies.states[i];
        if (held && (body->spin != 0 || !vec_equal(body->velocity, vec(0, 0)))) {
            body->velocity = vec(0, 0);
            body->spin = 0;
            g_clear_pointer(&sim->snapshot, sim_snapshot_unref);
        }
    }
}
