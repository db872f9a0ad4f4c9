// One tick of the controller: read the world, let each ability act, and report the result.
#include "ability.h"

// Velocities that differ by less are the same: an engine's floats round what was written.
static const double rounding = 1e-3;
// Slower than this, a body with no direction held is drawn standing.
static const double standing_speed = 1;

int control_ticks(const Feel *feel, double seconds) {
    // Decimals such as 0.075 x 60 fall a hair short of their half.
    return (int)(seconds * feel->time_tick_rate + 0.5 + 1e-9);
}

void control_take_off(ControlTick *tick) {
    if (tick->grounded) {
        tick->velocity.x += tick->lent.x;
    }
    tick->grounded = false;
    tick->carried = (ControlVec){0, 0};
    tick->state->coyote_ticks = 0;
}

void control_refill(ControlTick *tick) {
    tick->state->air_jumps_used = 0;
    tick->state->dashes_used = 0;
}

void control_pose(ControlTick *tick, ControlPose pose) {
    tick->state->pose = pose;
    tick->posed = true;
}

double control_cast(const ControlTick *tick, ControlVec from, ControlVec move) {
    const ControlSenses *senses = tick->senses;
    return senses->cast ? senses->cast(senses->world, from, move, tick->result.height) : 1;
}

// Keeps the windows as long in seconds when the tick rate changes.
static void follow_tick_rate(const Feel *feel, ControlState *state) {
    if (state->tick_rate > 0 && state->tick_rate != feel->time_tick_rate) {
        int *counts[] = {&state->coyote_ticks, &state->buffer_ticks, &state->arc.ticks};
        for (int i = 0; i < 3; i++) {
            *counts[i] = control_ticks(feel, *counts[i] / state->tick_rate);
        }
    }
    state->tick_rate = feel->time_tick_rate;
}

static void read_buttons(ControlTick *tick, ControlIntent held) {
    ControlState *state = tick->state;
    if (tick->senses->locked) {
        state->buffer_ticks = 0;
    } else {
        tick->intent = held;
        tick->intent.x = held.x > 1 ? 1 : held.x < -1 ? -1 : held.x;
        tick->dash_pressed = held.dash && !state->held.dash;
        if (held.jump && !state->held.jump) {
            state->buffer_ticks = control_ticks(tick->feel, tick->feel->assist_jump_buffer) + 1;
        } else if (!held.jump && tick->feel->assist_buffer_needs_hold) {
            state->buffer_ticks = 0;
        }
    }
    state->held = held;
}

// The body was given its mean vertical speed. Unless it hit something, it ended at another.
static void read_velocity(ControlTick *tick) {
    const ControlState *state = tick->state;
    ControlVec sensed = tick->senses->velocity;
    bool undisturbed = fabs(sensed.y - state->written.y) < rounding;
    double vx = fabs(sensed.x) < rounding ? 0 : sensed.x,
           vy = fabs(sensed.y) < rounding ? 0 : sensed.y;
    // A glancing contact changes the speed, but gravity has still acted for the whole tick.
    if (vy * state->written.y > 0 && !state->grounded) {
        vy += state->velocity.y - state->written.y;
    }
    tick->velocity.x = fabs(sensed.x - state->written.x) < rounding / 10 ? state->written.x : vx;
    tick->velocity.y = undisturbed ? state->velocity.y : vy;
    tick->hit_ceiling = !undisturbed && state->written.y > fmax(sensed.y, 0);
    tick->hit_wall = fabs(sensed.x) < rounding && fabs(state->written.x) >= rounding;
}

static ControlPose usual_pose(const ControlTick *tick) {
    double x = tick->intent.x, vx = tick->velocity.x;
    if (tick->state->tumbling) {
        return CONTROL_TUMBLING;
    }
    if (tick->state->carrying) {
        return CONTROL_CARRY;
    }
    if (tick->coasting || (tick->state->arc.from_bounce && tick->velocity.y > 0)) {
        return CONTROL_BOUNCING;
    }
    if (!tick->grounded) {
        return tick->velocity.y > 0 ? CONTROL_RISE : CONTROL_FALL;
    }
    if (x == 0) {
        return fabs(vx) > standing_speed ? CONTROL_SKID : CONTROL_IDLE;
    }
    return x * vx < 0 ? CONTROL_SKID : CONTROL_RUN;
}

static void finish(ControlTick *tick) {
    ControlState *state = tick->state;
    state->written =
        (ControlVec){tick->velocity.x + tick->carried.x, tick->mean_vy + tick->carried.y};
    state->velocity = (ControlVec){tick->velocity.x, tick->velocity.y + tick->carried.y};
    state->carried = tick->carried;
    state->grounded = tick->grounded;
    state->buffer_ticks -= state->buffer_ticks > 0;
    state->coyote_ticks -= state->coyote_ticks > 0;
    if (!tick->posed) {
        state->pose = usual_pose(tick);
    }
    if (tick->intent.x != 0 && state->pose != CONTROL_DASHING) {
        state->facing_left = tick->intent.x < 0;
    }
    tick->result.velocity = state->written;
    tick->result.stay_grounded = tick->grounded && tick->feel->slope_snap;
}

ControlResult control_tick(const Feel *feel, ControlState *state, ControlIntent intent,
                           const ControlSenses *senses) {
    ControlTick tick = {
        .feel = feel,
        .senses = senses,
        .state = state,
        .dt = 1 / feel->time_tick_rate,
        .grounded = senses->grounded && !state->tumbling,
        .run = control_run_rules(feel, senses->grounded),
        .fall_cap =
            feel->jump_max_fall_speed > 0 ? feel->jump_max_fall_speed : CONTROL_SAFETY_FALL_SPEED,
        .fall_gravity = feel->jump_fall_gravity,
        .may_jump = true,
        .result.height = state->crouched_height > 0 ? state->crouched_height : feel->body_height,
    };
    follow_tick_rate(feel, state);
    read_buttons(&tick, intent);
    read_velocity(&tick);
#define ABILITY(name, slots)                                                                       \
    tick.memory = state->memory + CONTROL_MEMORY_##name;                                           \
    control_##name(&tick);
#include "abilities.def"
#undef ABILITY
    finish(&tick);
    return tick.result;
}
