// Carrying a loose body while grab is held. Releasing the button throws it: ahead, or upwards with
// up held. With down held it is put down.
#include "ability.h"

enum { THROW_TIMER, SLOTS };
CONTROL_USES_MEMORY(carry, SLOTS);

static const double throw_pose_time = 0.2;
// Just enough for a crate to clear the body.
static const ControlVec put_down_velocity = {5, 2};

static void throw_load(ControlTick *tick) {
    double side = tick->state->facing_left ? -1 : 1, speed = tick->feel->grab_throw_speed;
    ControlVec velocity = {speed * 0.87, speed * 0.5};
    if (tick->intent.down) {
        velocity = put_down_velocity;
    } else if (tick->intent.up) {
        velocity = (ControlVec){speed * 0.26, speed * 0.97};
    }
    tick->result.throw_velocity = (ControlVec){
        tick->velocity.x + tick->carried.x + side * velocity.x, tick->carried.y + velocity.y};
    tick->result.events |= CONTROL_THROW;
    tick->memory[THROW_TIMER] = control_timer(tick, throw_pose_time);
}

static bool has_hands_free(const ControlTick *tick) {
    ControlPose pose = tick->posed ? tick->state->pose : CONTROL_IDLE;
    return !tick->state->tumbling && pose != CONTROL_CLIMB && pose != CONTROL_SWIM &&
           pose != CONTROL_STUNNED;
}

void control_carry(ControlTick *tick) {
    const Feel *feel = tick->feel;
    ControlState *state = tick->state;
    if (feel->grab_strength == 0 && !state->carrying) {
        return;
    }
    double mass = tick->senses->liftable_mass;
    bool is_able = mass > 0 && mass <= feel->grab_strength + 1e-9 && has_hands_free(tick);
    if (!state->carrying && is_able && tick->intent.grab && tick->grounded) {
        state->carrying = true;
        tick->result.events |= CONTROL_GRAB;
    } else if (state->carrying && !is_able) {
        state->carrying = false;
        tick->result.events |= CONTROL_LET_GO;
    } else if (state->carrying && !tick->intent.grab) {
        state->carrying = false;
        throw_load(tick);
    }
    if (state->carrying) {
        tick->run.top_speed *= feel->grab_carry_speed;
    }
    if (control_count_down(tick, &tick->memory[THROW_TIMER]) && !tick->posed) {
        control_pose(tick, CONTROL_THROWING);
    }
}
