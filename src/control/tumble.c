// After a hard enough hit the body curls into a ball, which the engine turns and rolls. The
// controller only adds gravity, bounces and a little steering until the body gets up again.
#include "ability.h"

enum { TUMBLE_TIMER, HOP_TIMER, SLOTS };
CONTROL_USES_MEMORY(tumble, SLOTS);

// A ball with no room to get up can always be rolled out, whatever the feel's steering.
static const double min_escape_steer = 20;
// A ball this slow has come to rest, even if it is not on the ground.
static const double rest_speed = 0.2;
// A rolling ball often leaves the ground for a moment, and may still hop for this long.
static const double hop_window = 0.12;

bool control_can_tumble(const Feel *feel) {
    return feel->tumble_speed > 0 || feel->tumble_land_speed > 0 || feel->tumble_always;
}

static bool begins(const ControlTick *tick) {
    const Feel *feel = tick->feel;
    const ControlLaunch *launch = &tick->senses->launch;
    if (feel->tumble_always) {
        return !tick->state->tumbling;
    }
    if (launch->type == CONTROL_LAUNCH_HIT) {
        double speed = hypot(launch->velocity.x, launch->velocity.y) * feel->knockback_scale;
        return feel->tumble_speed > 0 && speed >= feel->tumble_speed;
    }
    return !tick->state->tumbling &&
           control_crashed(tick, feel->tumble_speed, feel->tumble_land_speed);
}

static bool wants_to_get_up(const ControlTick *tick) {
    ControlVec velocity = tick->senses->velocity;
    return tick->senses->grounded || tick->state->buffer_ticks > 0 ||
           hypot(velocity.x, velocity.y) < rest_speed;
}

static void steer(ControlTick *tick, double rate) {
    double desired = tick->intent.x * control_top_speed(tick->feel);
    if ((desired - tick->velocity.x) * tick->intent.x > 0) {
        tick->velocity.x = control_move_towards(tick->velocity.x, desired, rate * tick->dt);
    }
}

// Off a ramp, the hop adds to the speed that the ball already has.
static void hop(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double *timer = &tick->memory[HOP_TIMER];
    *timer = tick->senses->grounded ? control_timer(tick, hop_window) : *timer;
    if (!control_count_down(tick, timer) || tick->state->buffer_ticks == 0) {
        return;
    }
    double gravity = control_arc_to(feel, feel->jump_height).gravity * feel->jump_fall_gravity;
    double rise = fmax(tick->velocity.y, 0);
    control_throw(
        tick, (ControlVec){tick->velocity.x, sqrt(rise * rise + 2 * gravity * feel->tumble_hop)});
    *timer = 0;
    tick->state->buffer_ticks = 0;
    tick->result.events |= CONTROL_JUMP;
}

void control_tumble(ControlTick *tick) {
    const Feel *feel = tick->feel;
    ControlState *state = tick->state;
    if (!control_can_tumble(feel) && !state->tumbling) {
        return;
    }
    if (begins(tick)) {
        ControlVec velocity = {tick->velocity.x + tick->carried.x,
                               tick->velocity.y + tick->carried.y};
        control_throw(tick, velocity);
        state->tumbling = true;
        state->crouched_height = 0;
        tick->memory[TUMBLE_TIMER] =
            feel->tumble_always ? 0 : fmax(control_timer(tick, feel->tumble_time), tick->dt);
        tick->memory[HOP_TIMER] = 0;
        tick->result.events |= CONTROL_TUMBLE;
    }
    if (!state->tumbling) {
        return;
    }
    double rate = feel->tumble_steer;
    if (!control_count_down(tick, &tick->memory[TUMBLE_TIMER]) && !feel->tumble_always) {
        if (tick->senses->no_room_to_stand) {
            rate = fmax(rate, min_escape_steer);
        } else if (wants_to_get_up(tick)) {
            state->tumbling = false;
            tick->result.events |= CONTROL_RECOVER;
            return;
        }
    }
    if (feel->tumble_hop > 0) {
        hop(tick);
    }
    steer(tick, rate);
    control_ignore_input(tick);
    tick->sets_vx = true;
}
