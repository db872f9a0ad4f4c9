// Swimming. The directions steer, jump also swims up, and at the surface it leaps out.
#include "ability.h"

// Depths, as fractions of the body's height. It swims in water deeper than the first, or the second
// when it is standing, and floats at the third.
static const double swim_depth = 0.45, wade_depth = 0.8, float_depth = 0.65;
// Per second: how fast the water takes away any speed that is not the swimmer's own, and how fast
// the body settles at the surface.
static const double drag = 5, settling = 8;

static ControlVec desired_velocity(const ControlTick *tick, double depth) {
    const Feel *feel = tick->feel;
    const ControlIntent *intent = &tick->intent;
    double y = (intent->up || intent->jump) - intent->down;
    double speed = feel->swim_speed / fmax(hypot(intent->x, y), 1);
    double to_surface = (depth - float_depth * tick->result.height) * settling;
    double vy = fmin(y != 0 ? y * speed : feel->swim_float_speed, to_surface);
    // Swimming up at the surface takes nothing from the speed along it.
    return (ControlVec){intent->x * (y > 0 && vy < y * speed ? feel->swim_speed : speed), vy};
}

static double approach(const ControlTick *tick, double from, double to) {
    double rate =
        tick->feel->swim_acceleration + drag * fmax(fabs(from) - tick->feel->swim_speed, 0);
    return control_move_towards(from, to, rate * tick->dt);
}

void control_swim(ControlTick *tick) {
    const Feel *feel = tick->feel;
    ControlState *state = tick->state;
    double depth = tick->senses->water_depth, height = tick->result.height;
    if (feel->swim_speed == 0 || depth <= (tick->grounded ? wade_depth : swim_depth) * height) {
        return;
    }
    bool is_at_surface = depth < height + 0.1;
    bool is_leaping = state->arc.from_jump && tick->velocity.y > 0 && is_at_surface;
    if (tick->sets_vy || is_leaping) {
        return;
    }
    control_take_off(tick);
    control_refill(tick);
    tick->lent.y = 0;
    if (is_at_surface && state->buffer_ticks > 0 && tick->may_jump) {
        double leap = feel->swim_jump_height > 0 ? feel->swim_jump_height : feel->jump_height;
        control_launch(tick, control_arc_to(feel, leap), CONTROL_JUMP);
        return;
    }
    ControlVec desired = desired_velocity(tick, depth);
    tick->velocity = (ControlVec){approach(tick, tick->velocity.x, desired.x),
                                  approach(tick, tick->velocity.y, desired.y)};
    state->arc.from_jump = state->arc.from_bounce = false;
    tick->sets_vx = tick->sets_vy = true;
    tick->may_jump = false;
    if (!tick->posed && !state->tumbling) {
        control_pose(tick, CONTROL_SWIM);
    }
}
