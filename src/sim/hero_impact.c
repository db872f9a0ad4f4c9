#include "sim/hero_impact.h"

#include "sim/sim_internal.h"

static ControlLaunch limited_launch(ControlLaunchType type, Vec velocity) {
    double speed = fmax(vec_length(velocity), CONTROL_SAFETY_FALL_SPEED);
    return (ControlLaunch){type, vec_scale(velocity, CONTROL_SAFETY_FALL_SPEED / speed)};
}

void hero_launch(Sim *sim, Vec velocity) {
    sim->state.launch = limited_launch(CONTROL_LAUNCH_PLAIN, velocity);
}

void hero_hit(Sim *sim, Vec velocity) {
    sim->state.launch = limited_launch(CONTROL_LAUNCH_HIT, velocity);
}

static void keep_hardest(Sim *sim, ControlImpact impact) {
    if (impact.speed > sim->state.collision.speed) {
        sim->state.collision = impact;
    }
}

void hero_impact_note_contacts(Sim *sim, Vec before) {
    const Hero *hero = &sim->hero;
    const SimState *state = &sim->state;
    for (int i = 0; i < hero->contact_count; i++) {
        Vec normal = hero->contacts[i].normal;
        const Shape *shape = nearby_find(sim, hero->contacts[i].id);
        bool is_floor = hero_can_stand_on(sim, normal);
        double change = vec_dot(vec_sub(state->velocity, before), normal);
        if (!shape || change < 0.01 || (is_floor && !state->tumbling)) {
            continue;
        }
        // Box2D 3 may spread a stop over two steps. What cannot give way takes all the speed.
        double closing = vec_dot(vec_sub(shape->velocity, before), normal);
        bool gives_way = shape_is_dynamic(shape) || state->tumbling;
        keep_hardest(sim, (ControlImpact){normal, gives_way ? change : closing, is_floor});
    }
}

void hero_impact_note_landing(Sim *sim, Vec before) {
    const SimGround *ground = &sim->state.ground;
    double closing = vec_dot(vec_sub(ground->velocity, before), ground->normal);
    keep_hardest(sim, (ControlImpact){ground->normal, closing, true});
}
