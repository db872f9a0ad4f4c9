#include "sim/world.h"

#include "sim/hero_contacts.h"
#include "sim/hero_tumble.h"
#include "sim/sim_internal.h"

// A one-way platform holds up a body whose centre is above it, unless that is on its way up.
static bool holds_body(const Sim *sim, PhysicsId platform, guint body, Vec centre, Vec normal) {
    const double max_rise = 2;
    bool is_edge = shape_id_type(platform) == SHAPE_EDGE;
    Shape top =
        is_edge ? *terrain_edge(sim, platform) : movers_shape(sim, shape_id_index(platform));
    return vec_dot(normal, top.normal) > 0.7 &&
           vec_dot(vec_sub(centre, top.hull.points[0]), top.normal) > 0 &&
           vec_dot(vec_sub(sim_body(sim, body)->velocity, top.velocity), top.normal) < max_rise;
}

// Box2D asks about each contact of the hero's, and each with a one-way platform.
static PhysicsResponse pre_solve(void *context, const PhysicsContact *contact) {
    Sim *sim = context;
    int upper = shape_id_type(contact->ids[1]) > shape_id_type(contact->ids[0]), lower = !upper;
    Vec normal = vec_scale(contact->normal, upper ? 1 : -1);
    if (shape_id_type(contact->ids[upper]) == SHAPE_HERO && sim->hero.is_ball) {
        return hero_tumble_pre_solve(sim, contact->ids[lower], normal);
    }
    if (shape_id_type(contact->ids[upper]) == SHAPE_HERO) {
        return hero_contacts_pre_solve(sim, contact->ids[lower], contact->centres[lower],
                                       contact->centres[upper], normal);
    }
    return holds_body(sim, contact->ids[lower], shape_id_index(contact->ids[upper]),
                      contact->centres[upper], normal)
               ? PHYSICS_COLLIDE
               : PHYSICS_IGNORE;
}

void world_create(Sim *sim) {
    world_destroy(sim);
    Vec middle = vec(sim->level->width / 2.0, sim->level->height / 2.0);
    sim->physics = physics_create(&(PhysicsWorldDef){middle, SIM_GRAVITY, pre_solve, sim});
    sim->hero = (Hero){0};
    terrain_create(sim);
    movers_create(sim);
    bodies_create(sim);
    activation_create(sim);
    nearby_create(sim);
}

void world_destroy(Sim *sim) {
    if (sim->physics) {
        nearby_destroy(sim);
        activation_destroy(sim);
        bodies_destroy(sim);
        g_clear_pointer(&sim->snapshot, sim_snapshot_unref);
        movers_destroy(sim);
        terrain_destroy(sim);
        g_clear_pointer(&sim->physics, physics_destroy);
    }
}

static void prepare(Sim *sim, bool run_entities) {
    sim->dt = 1 / sim->feel.time_tick_rate;
    sim->elapsed = 0;
    activation_update(sim);
    bodies_begin_tick(sim);
    if (run_entities) {
        unsigned events = entity_states_tick(sim);
        sim->state.events |= events;
    }
    nearby_begin_tick(sim);
}

void world_begin_tick(Sim *sim) {
    sim->effects.count = 0;
    prepare(sim, true);
}

void world_look_around(Sim *sim) {
    prepare(sim, false);
}

int world_min_steps(const Sim *sim, double seconds) {
    const double max_step = 0.021;
    return sim->bodies.active_count > 0 ? (int)ceil(seconds / max_step) : 1;
}

void world_step(Sim *sim, double seconds) {
    movers_drive(sim, seconds);
    // With nothing to push the hero off course, every sweep would be ignored; see hero_contacts.c.
    bool is_alone = sim->bodies.active_count == 0 && sim->movers.bodies->len == 0;
    physics_set_continuous(sim->physics, !(is_alone && sim->hero.is_foreseen));
    physics_step(sim->physics, seconds);
    sim->elapsed += seconds;
    bodies_read(sim, seconds);
    nearby_update(sim);
}
