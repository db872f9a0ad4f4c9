#include "sim/entities/heavy_body.h"

#include "sim/hero_grab.h"

enum { WAITING, STARTING, DRIVEN, HELD_UP, STOPPED };

static const double starting_seconds = 0.5, held_up_seconds = 0.5;
// In tiles a second squared. The first climbs a slope of 45°. The second is too weak to hold a body
// up against a wall.
static const double full_drive = 150, gentle_drive = 40;
// A body is held up when it has less than this fraction of its speed.
static const double held_up_fraction = 0.15;
static const double deadly_speed = 3;

static int next_phase(int phase, double age, bool starts, bool is_slow) {
    switch (phase) {
    case WAITING:
        return starts ? STARTING : WAITING;
    case STARTING:
        return age < starting_seconds ? STARTING : DRIVEN;
    case DRIVEN:
    case HELD_UP:
        return !is_slow ? DRIVEN : phase == HELD_UP && age > held_up_seconds ? STOPPED : HELD_UP;
    default:
        return STOPPED;
    }
}

void heavy_body_drive(Sim *sim, guint index, double speed, bool starts) {
    const EntityState *state = sim_entity_state(sim, index);
    guint body = bodies_first_of_entity(sim, index);
    Vec velocity = sim_body(sim, body)->velocity;
    int phase = next_phase(state->phase, sim->state.time - state->since, starts,
                           velocity.x / speed < held_up_fraction);
    if (phase != state->phase) {
        entity_states_set_phase(sim, index, phase);
    }
    if (phase == WAITING || phase == STOPPED || hero_grab_is_load(&sim->state, body) ||
        sim->bodies.assemblies[level_body(sim->level, body)->assembly].held) {
        return;
    }
    double wanted = phase == STARTING
                        ? speed * (sim->state.time + sim->dt - state->since) / starting_seconds
                        : speed;
    double limit = (phase == HELD_UP ? gentle_drive : full_drive) * sim->dt;
    // One that is already rolling is not slowed down to start again.
    if (phase != STARTING || (wanted - velocity.x) * speed > 0) {
        velocity.x += CLAMP(wanted - velocity.x, -limit, limit);
        bodies_set_velocity(sim, body, velocity);
    }
}

SolverHint heavy_body_hint(const Sim *sim, guint index) {
    return (SolverHint){.is_changed = sim_entity_state(sim, index)->phase != WAITING};
}

// It looks a tick ahead, since the blow itself takes the body's speed away.
static bool strikes_hero(const Sim *sim, guint index) {
    const double touching = 0.05;
    guint body = bodies_first_of_entity(sim, index);
    if (!sim_body(sim, body)->awake || hero_grab_is_load(&sim->state, body) ||
        (sim->state.grounded && sim->state.ground.body == (int)body)) {
        return false;
    }
    Shape shape = bodies_shape(sim, body);
    Box hero = hero_box(sim);
    Vec towards;
    double gap = shape_gap(&shape, hero, &towards);
    double speed = vec_dot(shape_outline_velocity(&shape, box_centre(hero)), towards);
    double closing = speed - vec_dot(sim->state.velocity, towards);
    return speed > deadly_speed && gap < fmax(closing, 0) * sim->dt + touching;
}

unsigned heavy_body_meet_hero(Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    const EntityBehaviour *behaviour = entity_behaviour(entity);
    g_assert(behaviour->is_deadly);
    return behaviour->is_deadly(entity) && strikes_hero(sim, index) ? SIM_DIE : 0;
}
