// Sliding down walls and jumping off them.
#include "ability.h"

enum { SIDE, GRACE_TIMER, STEER_TIMER, SLIDE_TIME, LEAVING, SLOTS };
CONTROL_USES_MEMORY(wall, SLOTS);

static const double touching = 0.05;

// How far away the wall on that side is, or infinity if it is out of reach. Only the upper body
// feels for it, so that a slope at the feet is not taken for one.
static double wall_distance(const ControlTick *tick, double side) {
    const ControlSenses *senses = tick->senses;
    double reach = fmax(tick->feel->wall_reach, touching), height = tick->result.height;
    double share = senses->cast(senses->world, (ControlVec){0, height * 0.4},
                                (ControlVec){side * reach, 0}, height * 0.6);
    return share < 1 ? share * reach : INFINITY;
}

static void jump_off(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double *memory = tick->memory;
    ControlArc arc = control_arc_to(feel, feel->wall_jump_height);
    // It turns a spring's launch away from the wall, without cutting it short.
    if (!tick->state->arc.from_jump && control_outrises(tick, arc, feel->wall_jump_height)) {
        arc = tick->state->arc;
        arc.launch_speed = tick->velocity.y;
    }
    control_launch(tick, arc, CONTROL_WALL_JUMP);
    tick->velocity.x = -memory[SIDE] * feel->wall_jump_speed;
    tick->sets_vx = true;
    memory[LEAVING] = true;
    tick->state->facing_left = memory[SIDE] > 0;
    memory[GRACE_TIMER] = memory[SLIDE_TIME] = 0;
    memory[STEER_TIMER] = control_timer(tick, feel->wall_steer_time);
}

static void slide(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double slipped =
        feel->wall_slide_time > 0 ? fmin(tick->memory[SLIDE_TIME] / feel->wall_slide_time, 1) : 0;
    double speed = fmin(feel->wall_slide_speed, tick->fall_cap);
    tick->fall_cap = speed + (tick->fall_cap - speed) * slipped;
    tick->memory[SLIDE_TIME] += tick->dt;
    control_pose(tick, CONTROL_WALL_SLIDE);
}

void control_wall(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double *memory = tick->memory;
    if (tick->grounded || !tick->senses->cast ||
        (feel->wall_slide_speed == 0 && feel->wall_jump_height == 0)) {
        memory[GRACE_TIMER] = memory[STEER_TIMER] = memory[SLIDE_TIME] = memory[LEAVING] = 0;
        return;
    }
    // In a narrow shaft the nearer wall counts, and of two as near, the one that is faced.
    double faced = tick->state->facing_left ? -1 : 1;
    double ahead = wall_distance(tick, faced), behind = wall_distance(tick, -faced);
    double side = ahead <= behind + 1e-6 ? faced : -faced, distance = fmin(ahead, behind);
    // A wall that was just jumped from counts again only once the body has stopped leaving it.
    if (memory[STEER_TIMER] == 0 && tick->velocity.x * memory[SIDE] >= 0) {
        memory[LEAVING] = false;
    }
    if (isfinite(distance) && (memory[LEAVING] == 0 || side != memory[SIDE])) {
        memory[SIDE] = side;
        memory[GRACE_TIMER] = control_timer(tick, feel->wall_coyote_time) + tick->dt;
        memory[STEER_TIMER] = memory[LEAVING] = 0;
    }
    if (control_count_down(tick, &memory[GRACE_TIMER]) && feel->wall_jump_height > 0 &&
        tick->may_jump && tick->state->buffer_ticks > 0 && tick->state->coyote_ticks == 0) {
        jump_off(tick);
    }
    if (control_count_down(tick, &memory[STEER_TIMER]) && tick->intent.x != 0) {
        tick->intent.x = -memory[SIDE];
    }
    if (feel->wall_slide_speed > 0 && distance <= touching && tick->intent.x * side > 0 &&
        tick->velocity.y <= 0 && !tick->posed && !tick->intent.down) {
        slide(tick);
    }
}
