// The eight-way dash: an optional freeze, then a straight line without gravity. A jump cuts it
// short and keeps its speed.
#include "ability.h"

enum { COOLDOWN_TIMER, BUFFER_TIMER, FREEZE_TIMER, DASH_TIMER, DASH_VX, DASH_VY, SLOTS };
CONTROL_USES_MEMORY(dash, SLOTS);

static bool begins(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double *memory = tick->memory;
    if (tick->dash_pressed) {
        memory[BUFFER_TIMER] = control_timer(tick, feel->dash_buffer) + tick->dt;
    }
    bool wanted =
        control_count_down(tick, &memory[BUFFER_TIMER]) && !tick->senses->locked && tick->may_jump;
    bool cooling = control_count_down(tick, &memory[COOLDOWN_TIMER]);
    if (!wanted || cooling || tick->state->pose == CONTROL_DASHING ||
        tick->result.events & ~(unsigned)CONTROL_BOUNCE ||
        tick->state->dashes_used >= feel->dash_count) {
        return false;
    }
    memory[BUFFER_TIMER] = 0;
    memory[COOLDOWN_TIMER] = control_timer(tick, feel->dash_cooldown) - tick->dt;
    memory[FREEZE_TIMER] = control_timer(tick, feel->dash_freeze) + tick->dt;
    memory[DASH_VX] = tick->velocity.x;
    tick->state->dashes_used++;
    tick->state->arc.from_jump = false;
    tick->result.events |= CONTROL_DASH;
    return true;
}

static void aim(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double *memory = tick->memory;
    double x = control_sign(tick->intent.x);
    double y = feel->dash_level_only ? 0 : tick->intent.up - (tick->intent.down && !tick->grounded);
    if (x == 0 && y == 0) {
        x = tick->state->facing_left ? -1 : 1;
    }
    double speed = feel->dash_speed / sqrt(x * x + y * y);
    // A faster run the same way is not slowed.
    memory[DASH_VX] = x * fmax(speed, x * memory[DASH_VX]);
    memory[DASH_VY] = y * speed;
    memory[DASH_TIMER] = fmax(control_timer(tick, feel->dash_time), tick->dt);
    tick->state->facing_left = x == 0 ? tick->state->facing_left : x < 0;
}

void control_dash(ControlTick *tick) {
    double *memory = tick->memory;
    if (tick->feel->dash_speed == 0 || !(begins(tick) || tick->state->pose == CONTROL_DASHING)) {
        return;
    }
    if (control_count_down(tick, &memory[FREEZE_TIMER]) && memory[FREEZE_TIMER] == 0) {
        aim(tick);
    }
    if (memory[FREEZE_TIMER] > 0) {
        tick->velocity = (ControlVec){0, 0};
        tick->may_jump = false;
    } else if (control_count_down(tick, &memory[DASH_TIMER])) {
        if (memory[DASH_VY] > 0) {
            control_take_off(tick);
        }
        tick->velocity = (ControlVec){memory[DASH_VX], memory[DASH_VY]};
    } else {
        double kept = memory[DASH_VY] < 0 ? 1 : tick->feel->dash_exit_speed;
        tick->velocity = (ControlVec){tick->velocity.x * kept, tick->velocity.y * kept};
        return;
    }
    tick->sets_vx = tick->sets_vy = true;
    control_pose(tick, CONTROL_DASHING);
}
