// What the abilities that react to collisions and hits have in common.
#include "ability.h"

bool control_needs_impacts(const Feel *feel) {
    return feel->bounce_wall > 0 || feel->bounce_floor > 0 || feel->bounce_ceiling > 0 ||
           feel->slope_slide_angle > 0 || feel->stun_time > 0 || control_can_tumble(feel);
}

bool control_crashed(const ControlTick *tick, double side_speed, double vertical_speed) {
    const ControlImpact *impact = &tick->senses->impact;
    double limit = impact->is_landing || impact->normal.y < -0.5 ? vertical_speed : side_speed;
    // A spring takes the force of a landing. The margin is for an engine's floats.
    return limit > 0 && impact->speed > limit - 1e-3 && tick->senses->spring_height == 0 &&
           tick->senses->launch.type == CONTROL_LAUNCH_NONE;
}

ControlVec control_rebound(const ControlTick *tick, double restitution) {
    const ControlImpact *impact = &tick->senses->impact;
    // Friction has changed a ball's speed along the surface, so that is taken from the engine.
    bool was_rolling = tick->state->pose == CONTROL_TUMBLING;
    ControlVec from = was_rolling ? tick->senses->velocity : tick->state->written;
    double change = impact->speed * (restitution + !was_rolling);
    return (ControlVec){from.x + impact->normal.x * change, from.y + impact->normal.y * change};
}

void control_interrupt(ControlTick *tick) {
    if (tick->state->pose == CONTROL_DASHING || tick->state->pose == CONTROL_CLIMB) {
        tick->state->pose = CONTROL_FALL;
    }
    tick->hit_wall = false;
}

void control_throw(ControlTick *tick, ControlVec velocity) {
    control_take_off(tick);
    control_interrupt(tick);
    tick->velocity = velocity;
    tick->lent = (ControlVec){0, 0};
    tick->state->arc = (ControlArc){.gravity = tick->state->arc.gravity, .from_bounce = true};
}

void control_coast(ControlTick *tick, double *timer) {
    control_count_down(tick, timer);
    tick->sets_vx = tick->coasting = true;
}

void control_ignore_input(ControlTick *tick) {
    tick->intent = (ControlIntent){0};
    tick->dash_pressed = tick->may_jump = false;
}
