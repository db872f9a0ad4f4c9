// Bounces off walls, floors and ceilings. The engine has already stopped the body; this gives back
// a fraction of the speed that the collision took.
#include "ability.h"

enum { STEER_TIMER, SLOTS };
CONTROL_USES_MEMORY(bounce, SLOTS);

static double restitution(const ControlTick *tick) {
    const Feel *feel = tick->feel;
    if (tick->state->tumbling) {
        return feel->tumble_bounce;
    }
    if (tick->senses->impact.is_landing) {
        return tick->intent.down ? 0 : feel->bounce_floor;
    }
    return tick->senses->impact.normal.y < -0.5 ? feel->bounce_ceiling : feel->bounce_wall;
}

// A jump that is pressed around the landing replaces a bounce that would be lower.
static bool bounce_off_floor(ControlTick *tick, ControlVec velocity) {
    const Feel *feel = tick->feel;
    ControlState *state = tick->state;
    double gravity = control_arc_to(feel, feel->jump_height).gravity * feel->jump_fall_gravity;
    velocity.y += tick->intent.jump ? feel->bounce_boost : 0;
    bool is_lower = velocity.y * velocity.y < 2 * gravity * feel->jump_height;
    if (is_lower && tick->may_jump && state->buffer_ticks > 0) {
        return false;
    }
    int coyote_ticks = state->coyote_ticks;
    control_throw(tick, velocity);
    state->coyote_ticks = is_lower ? coyote_ticks : 0;
    // The press that asked for the boost must not spend an air jump too.
    state->buffer_ticks = feel->bounce_boost > 0 ? 0 : state->buffer_ticks;
    return true;
}

static bool bounce(ControlTick *tick) {
    const ControlImpact *impact = &tick->senses->impact;
    double fraction = restitution(tick);
    if (fraction == 0 || impact->speed < tick->feel->bounce_min_speed) {
        return false;
    }
    ControlVec velocity = control_rebound(tick, fraction);
    if (impact->is_landing && !tick->state->tumbling) {
        return bounce_off_floor(tick, velocity);
    }
    if (fabs(impact->normal.y) > 0.05 && !tick->grounded) {
        control_throw(tick, velocity);
    } else {
        tick->velocity.x = velocity.x - tick->carried.x;
        control_interrupt(tick);
    }
    return true;
}

void control_bounce(ControlTick *tick) {
    double *timer = &tick->memory[STEER_TIMER];
    // A ball that has just hopped has left the floor already.
    bool has_hopped = tick->result.events & CONTROL_JUMP;
    if (tick->senses->impact.speed > 0 && !has_hopped && bounce(tick)) {
        tick->result.events |= CONTROL_BOUNCE;
        if (fabs(tick->senses->impact.normal.x) > 0.5) {
            *timer = fmax(control_timer(tick, tick->feel->bounce_steer_time), tick->dt);
        }
    }
    if (*timer > 0) {
        control_coast(tick, timer);
    }
}
