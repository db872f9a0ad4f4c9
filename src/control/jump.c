// Jumps from the ground and in the air, and the arcs that every launch follows.
#include "ability.h"

// The launch speed is held for `hold`, then falls under gravity, which is lighter in the apex
// band. Solving that for the height and the time leaves both exact, whatever the shape.
ControlArc control_arc(const Feel *feel, double height, double time) {
    double hold = time * fmin(feel->jump_hold_time / feel->jump_time_to_apex, 0.95);
    double band = feel->jump_apex_band, hang = 1 / feel->jump_apex_gravity - 1;
    double slowing = (time - hold) / (1 + band * hang); // launch speed over gravity
    double speed = height / (hold + slowing * (1 + band * band * hang) / 2);
    return (ControlArc){.launch_speed = speed,
                        .gravity = speed / slowing,
                        .hold_time = hold,
                        .cut_speed = INFINITY,
                        .shortest = fmin(feel->jump_min_height, height),
                        .from_jump = true};
}

ControlArc control_arc_to(const Feel *feel, double height) {
    return control_arc(feel, height, feel->jump_time_to_apex * sqrt(height / feel->jump_height));
}

void control_launch(ControlTick *tick, ControlArc arc, unsigned event) {
    control_take_off(tick);
    tick->velocity.y = arc.launch_speed + tick->lent.y;
    tick->state->arc = arc;
    tick->state->buffer_ticks = 0;
    tick->state->pose = CONTROL_RISE;
    tick->posed = tick->sets_vy = tick->hit_ceiling = false;
    tick->result.events |= event;
}

static ControlArc running_arc(const ControlTick *tick) {
    const Feel *feel = tick->feel;
    double top = control_top_speed(feel);
    double pace = top > 0 ? fmin(fabs(tick->velocity.x) / top, 1) : 0;
    double height = feel->jump_height + feel->jump_run_height * pace + tick->extra_height;
    double time = feel->jump_time_to_apex + feel->jump_run_time * pace + tick->extra_time;
    return control_arc(feel, height, fmax(time, tunables[TUNABLE_jump_time_to_apex].least));
}

bool control_outrises(const ControlTick *tick, ControlArc arc, double height) {
    double speed = tick->velocity.y, gravity = tick->state->arc.gravity;
    return !tick->sets_vy && speed > arc.launch_speed && speed * speed > 2 * gravity * height;
}

// A fast run up a slope may rise as quickly as the jump would, and then the body would never leave
// the ground. The jump always beats the slope by this fraction of its own speed.
static void clear_slope(ControlTick *tick, ControlVec normal, double ground_vx) {
    const double margin = 0.4;
    double climb = normal.y > 0 ? -(tick->velocity.x - ground_vx) * normal.x / normal.y : 0;
    tick->velocity.y = fmax(tick->velocity.y, climb + margin * tick->state->arc.launch_speed);
}

void control_jump(ControlTick *tick) {
    const Feel *feel = tick->feel;
    ControlState *state = tick->state;
    if (state->buffer_ticks == 0 || !tick->may_jump) {
        return;
    }
    if (state->coyote_ticks > 0) {
        control_launch(tick, running_arc(tick), CONTROL_JUMP);
        tick->velocity.x += tick->intent.x * feel->jump_run_boost;
        if (tick->senses->grounded) {
            clear_slope(tick, tick->senses->ground_normal, tick->senses->ground_velocity.x);
        }
    } else if (state->air_jumps_used < feel->jump_air_jumps) {
        double height =
            feel->jump_air_jump_height > 0 ? feel->jump_air_jump_height : feel->jump_height;
        ControlArc arc = control_arc_to(feel, height);
        // The air jump is kept for later if it would only cut a spring short.
        if (!control_outrises(tick, arc, height)) {
            state->air_jumps_used++;
            control_launch(tick, arc, CONTROL_AIR_JUMP);
        }
    }
}
