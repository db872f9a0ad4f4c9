// Up or down takes hold of a ladder; jumping, or leaving by an end or a side, lets go.
#include "ability.h"

static bool takes_hold(const ControlTick *tick) {
    const ControlSenses *senses = tick->senses;
    // A jump off a ladder, with up still held, must get clear before it can catch hold again.
    if (tick->result.events || tick->result.drop_through || tick->state->pose == CONTROL_DASHING ||
        tick->velocity.y > tick->feel->ladder_speed) {
        return false;
    }
    return (tick->intent.up && senses->ladder) || (tick->intent.down && senses->ladder_below > 0);
}

static bool keeps_hold(const ControlTick *tick) {
    const ControlSenses *senses = tick->senses;
    return senses->ladder && (!tick->grounded || senses->ladder_below > 0);
}

void control_ladder(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double speed = feel->ladder_speed;
    bool climbing = tick->state->pose == CONTROL_CLIMB;
    if (speed == 0 || !(takes_hold(tick) || (climbing && keeps_hold(tick)))) {
        if (climbing) {
            tick->velocity.y = fmin(tick->velocity.y, 0); // no hop off the top
        }
        return;
    }
    control_take_off(tick);
    control_refill(tick);
    control_pose(tick, CONTROL_CLIMB);
    tick->state->coyote_ticks = control_ticks(feel, feel->assist_coyote_time) + 1;
    tick->state->arc.from_jump = false;
    tick->lent.y = 0;

    double climb = tick->intent.up - tick->intent.down;
    double centring = control_move_towards(0, tick->senses->ladder_offset / tick->dt, speed);
    tick->velocity.x = tick->intent.x != 0 ? tick->intent.x * speed / 2 : centring * fabs(climb);
    tick->velocity.y = climb * speed;
    tick->sets_vx = tick->sets_vy = true;
    // One-way platforms are climbed through, but not the one that the ladder stands on.
    if (tick->senses->ladder_below > 0) {
        tick->result.drop_through = true;
        tick->velocity.y = fmax(tick->velocity.y, -tick->senses->ladder_below / tick->dt);
    }
}
