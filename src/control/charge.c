// The charged jump: holding the button stops the body and builds the jump, and releasing it takes
// off in the direction that is held. There is no steering until the body lands.
#include "ability.h"

enum { COMMITTED, SLOTS };
CONTROL_USES_MEMORY(charge, SLOTS);

// The launch speed grows evenly with the charge, from that of jump.min_height.
static void release(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double weakest = sqrt(fmin(feel->jump_min_height / feel->jump_height, 1));
    double strength = weakest + (1 - weakest) * tick->state->charge;
    ControlArc arc = {.gravity = control_arc_to(feel, feel->jump_height).gravity};
    arc.launch_speed = strength * sqrt(2 * arc.gravity * feel->jump_height);
    double speed = feel->jump_charge_speed > 0 ? feel->jump_charge_speed : control_top_speed(feel);
    tick->velocity.x = control_sign(tick->intent.x) * speed;
    control_launch(tick, arc, CONTROL_JUMP);
    tick->memory[COMMITTED] = true;
}

static void build(ControlTick *tick) {
    ControlState *state = tick->state;
    tick->result.events |= state->charge == 0 ? CONTROL_CHARGE : 0;
    double ticks = fmax(control_ticks(tick->feel, tick->feel->jump_charge_time), 1);
    state->charge = fmin(state->charge + 1 / ticks, 1);
    state->facing_left = tick->intent.x != 0 ? tick->intent.x < 0 : state->facing_left;
    state->buffer_ticks = 0;
    tick->intent.x = 0;
    if (!tick->posed) {
        control_pose(tick, CONTROL_CHARGING);
    }
}

void control_charge(ControlTick *tick) {
    ControlState *state = tick->state;
    if (tick->feel->jump_charge_time == 0) {
        state->charge = tick->memory[COMMITTED] = 0;
        return;
    }
    // A bounce keeps the commitment. Any other move ends it.
    if (tick->grounded || tick->sets_vy || tick->result.events & ~(unsigned)CONTROL_BOUNCE ||
        state->arc.from_jump) {
        tick->memory[COMMITTED] = false;
    }
    bool can_jump = state->coyote_ticks > 0 && tick->may_jump && !tick->senses->locked;
    if (can_jump && tick->intent.jump) {
        build(tick);
    } else {
        if (can_jump && state->charge > 0) {
            release(tick);
        }
        state->charge = 0;
    }
    tick->may_jump &= !can_jump;
    tick->sets_vx |= tick->memory[COMMITTED] != 0;
}
