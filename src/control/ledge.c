// Holding a ledge while grab is held. A jump from there is as high as one from the ground.
#include "ability.h"

// The hands feel for the ledge with a box this tall, this far past its edge.
static const double hand_size = 0.1, grip_depth = 0.2;
static const double wall_reach = 0.25;
// How fast the body is drawn to the ledge, and so how fast a ledge can move and still be held.
static const double max_pull_speed = 15;

static double cast_hand(const ControlTick *tick, ControlVec from, ControlVec move) {
    return tick->senses->cast(tick->senses->world, from, move, hand_size);
}

// Finds the move that puts the body's top front corner on a ledge's corner. It is looked for on
// every tick, so the body follows a ledge that moves.
static bool find_ledge(const ControlTick *tick, double side, ControlVec *move) {
    double reach = tick->feel->grab_ledge_reach, head = tick->result.height;
    // A fast fall must not pass the ledge between two ticks.
    double above = reach + fmax(-tick->velocity.y, 0) * tick->dt;
    double below = fmin(reach, head / 2), low = head - below - 2 * hand_size;
    double fraction = cast_hand(tick, (ControlVec){0, low}, (ControlVec){side * wall_reach, 0});
    if (fraction == 1) {
        return false;
    }
    move->x = side * fraction * wall_reach;
    ControlVec over = {move->x + side * grip_depth, head + above};
    if (cast_hand(tick, (ControlVec){0, low}, (ControlVec){0, over.y - low}) < 1 ||
        cast_hand(tick, (ControlVec){0, over.y}, (ControlVec){over.x, 0}) < 1) {
        return false;
    }
    fraction = cast_hand(tick, over, (ControlVec){0, -above - below});
    move->y = above - fraction * (above + below);
    return fraction < 1;
}

void control_take_hold(ControlTick *tick) {
    control_take_off(tick);
    control_refill(tick);
    tick->state->arc.from_jump = tick->state->arc.from_bounce = false;
    tick->result.events |= CONTROL_GRAB;
}

void control_let_go(ControlTick *tick) {
    if (!tick->intent.grab && tick->may_jump && !tick->result.events) {
        tick->state->coyote_ticks = control_ticks(tick->feel, tick->feel->assist_coyote_time) + 1;
    }
    tick->result.events |= CONTROL_LET_GO;
}

void control_ledge(ControlTick *tick) {
    const Feel *feel = tick->feel;
    ControlState *state = tick->state;
    bool was_holding = state->pose == CONTROL_LEDGE;
    if (!was_holding && (feel->grab_ledge_reach == 0 || tick->velocity.y > 0)) {
        return;
    }
    double side = state->facing_left ? -1 : 1;
    ControlVec move;
    if (feel->grab_ledge_reach == 0 || !tick->intent.grab || tick->grounded || tick->posed ||
        state->carrying || tick->result.events || !tick->senses->cast ||
        !find_ledge(tick, side, &move)) {
        if (was_holding) {
            control_let_go(tick);
        }
        return;
    }
    if (!was_holding) {
        control_take_hold(tick);
    } else if (state->buffer_ticks > 0) {
        tick->velocity = (ControlVec){0, 0};
        control_launch(tick, control_arc_to(feel, feel->jump_height),
                       CONTROL_JUMP | CONTROL_LET_GO);
        return;
    }
    tick->velocity = (ControlVec){control_move_towards(0, move.x / tick->dt, max_pull_speed),
                                  control_move_towards(0, move.y / tick->dt, max_pull_speed)};
    tick->intent.x = 0; // the body keeps facing the wall
    tick->sets_vx = tick->sets_vy = true;
    tick->may_jump = false;
    control_pose(tick, CONTROL_LEDGE);
}
