// Pushing a crate. A body that is given a speed above its load's passes the difference on as a
// force, so this chooses the speed that makes the force follow push.strength, not the acceleration.
#include "ability.h"

enum { PUSH_SPEED, SLOTS };
CONTROL_USES_MEMORY(push, SLOTS);

// The strongest push is this multiple of the friction on the heaviest load, so that even that
// moves.
static const double surplus = 1.4;
// A load that is too heavy is only leaned on, with this fraction of that friction.
static const double lean = 0.1;

static double max_force(const ControlTick *tick) {
    const Feel *feel = tick->feel;
    const ControlSenses *senses = tick->senses;
    double load = senses->load_mass > feel->push_strength + 1e-9 ? lean * feel->push_strength
                                                                 : surplus * feel->push_strength;
    return senses->load_drag * (senses->on_loose_ground ? fmin(load, feel->body_mass) : load);
}

void control_push(ControlTick *tick) {
    const Feel *feel = tick->feel;
    const ControlSenses *senses = tick->senses;
    double *speed = &tick->memory[PUSH_SPEED];
    double direction = control_sign(tick->intent.x);
    if (senses->load_mass == 0 || direction == 0 || tick->sets_vx) {
        *speed = 0;
        return;
    }
    double load_speed = (senses->load_speed - tick->carried.x) * direction;
    // The speed builds as a run's does, up to a top that is lower for a heavier load.
    double top = fabs(tick->intent.x) * tick->run.top_speed * feel->push_strength /
                 (feel->push_strength + senses->load_mass);
    *speed = fmax(*speed, load_speed);
    *speed = tick->run.instant ? top : fmin(*speed + tick->run.acceleration * tick->dt, top);

    double needed = (*speed - load_speed) * (feel->body_mass + senses->load_mass) / tick->dt +
                    senses->load_mass * senses->load_drag;
    double force = fmax(fmin(needed, max_force(tick)), 0);
    double pushing = load_speed + force * tick->dt / feel->body_mass;
    // A body that is well short of the load's speed runs up to it first.
    if (tick->velocity.x * direction < load_speed - 1) {
        return;
    }
    tick->velocity.x = direction * pushing;
    tick->result.push_force = direction * force;
    if (tick->grounded && !tick->posed) {
        control_pose(tick, CONTROL_PUSH);
    }
}
