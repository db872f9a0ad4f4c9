// Hanging from a rope while grab is held. The body swings as a pendulum: this chooses the velocity
// that keeps it within the rope's length, and the engine still moves it.
#include "ability.h"

enum { LENGTH, JUMPED_FROM, IS_FLYING, SLOTS };
CONTROL_USES_MEMORY(rope, SLOTS);

static const double min_length = 1;
// The rope slips through the hands rather than pull harder than this against an obstacle.
static const double max_stretch = 0.1;

static bool can_hold(const ControlTick *tick) {
    const ControlState *state = tick->state;
    int id = tick->senses->rope.id;
    return tick->feel->grab_rope && tick->intent.grab && id != 0 && !tick->grounded &&
           id != tick->memory[JUMPED_FROM] && !state->carrying && !tick->posed &&
           !(tick->result.events & (CONTROL_LAUNCH | CONTROL_HIT | CONTROL_SPRING));
}

static void swing(ControlTick *tick) {
    const Feel *feel = tick->feel;
    const ControlRope *rope = &tick->senses->rope;
    double *length = &tick->memory[LENGTH], dt = tick->dt;
    double distance = hypot(rope->offset.x, rope->offset.y);
    *length += (tick->intent.down - tick->intent.up) * feel->grab_climb_speed * dt;
    *length = fmax(fmin(fmax(*length, min_length), rope->length), distance - max_stretch);

    double gravity = control_arc_to(feel, feel->jump_height).gravity;
    // Pumping fades as the rope nears the horizontal, so it cannot take the body over the top.
    double pump = tick->intent.x * feel->grab_swing * fmax(-rope->offset.y, 0) / fmax(distance, 1);
    ControlVec next = {rope->offset.x + (tick->velocity.x + pump * dt) * dt,
                       rope->offset.y + (tick->velocity.y - gravity * dt) * dt};
    double scale = fmin(*length / fmax(hypot(next.x, next.y), min_length / 2), 1);
    tick->velocity = (ControlVec){(next.x * scale - rope->offset.x) / dt,
                                  (next.y * scale - rope->offset.y) / dt};
    tick->sets_vx = tick->sets_vy = true;
    control_pose(tick, CONTROL_HANG);
}

static void jump_off(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double height = feel->jump_height;
    ;
    // The rise of the swing adds to the jump's height.
    ControlArc arc = control_arc_to(feel, height);
    double rise = fmax(tick->velocity.y, 0);
    control_launch(tick, control_arc_to(feel, height + rise * rise / (2 * arc.gravity)),
                   CONTROL_JUMP);
    tick->memory[JUMPED_FROM] = tick->state->rope;
}

// After letting go, the speed is kept until the body lands, is steered back or makes another move.
static void keep_speed(ControlTick *tick) {
    double x = tick->intent.x, vx = tick->velocity.x;
    if (tick->grounded || tick->posed || x * vx < 0 || vx == 0) {
        tick->memory[IS_FLYING] = false;
    } else if (x == 0 || fabs(vx) > tick->run.top_speed) {
        tick->sets_vx = true;
    }
}

void control_rope(ControlTick *tick) {
    ControlState *state = tick->state;
    const ControlRope *rope = &tick->senses->rope;
    double *memory = tick->memory;
    if (!tick->feel->grab_rope && state->rope == 0) {
        memory[IS_FLYING] = false;
        return;
    }
    if (!tick->intent.grab || tick->grounded || tick->velocity.y < 0) {
        memory[JUMPED_FROM] = 0;
    }
    bool holds = can_hold(tick);
    if (holds && state->rope != rope->id) {
        state->rope = rope->id;
        memory[LENGTH] = hypot(rope->offset.x, rope->offset.y);
        control_take_hold(tick);
    } else if (holds && state->buffer_ticks > 0) {
        jump_off(tick);
        holds = false;
    }
    if (holds) {
        tick->may_jump = false;
        swing(tick);
    } else if (state->rope != 0) {
        state->rope = 0;
        memory[IS_FLYING] = true;
        control_let_go(tick);
    }
    if (memory[IS_FLYING] != 0) {
        keep_speed(tick);
    }
}
