// Standing on things: refills, moving ground and the speed that it lends, and ice.
#include "ability.h"

enum { LAST_VX, LAST_VY, LEND_TIMER, PLATFORM, SLOTS };
CONTROL_USES_MEMORY(ground, SLOTS);

// What the ground is doing, or was a moment ago if it is a platform that has just slowed.
static ControlVec speed_to_lend(ControlTick *tick) {
    double *memory = tick->memory;
    ControlVec now = tick->carried, last = {memory[LAST_VX], memory[LAST_VY]};
    bool slowed = fabs(now.x) + fabs(now.y) < fabs(last.x) + fabs(last.y) - 1e-6;
    bool same_platform = tick->senses->platform != 0 && tick->senses->platform == memory[PLATFORM];
    memory[PLATFORM] = tick->senses->platform;
    if (slowed && same_platform && control_count_down(tick, &memory[LEND_TIMER])) {
        return last;
    }
    memory[LAST_VX] = now.x;
    memory[LAST_VY] = now.y;
    memory[LEND_TIMER] = control_timer(tick, tick->feel->ground_lend_time);
    return now;
}

static void stand(ControlTick *tick) {
    const Feel *feel = tick->feel;
    ControlState *state = tick->state;
    tick->carried = tick->senses->ground_velocity;
    // A rider keeps their speed over the platform when it turns; a newcomer keeps their own.
    tick->velocity.x -= state->grounded ? state->carried.x : tick->carried.x;
    // Being carried into a wall is no run of the rider's own, against the ground's travel.
    if (tick->hit_wall && state->carried.x * state->written.x > 0) {
        tick->velocity.x = state->velocity.x * state->written.x > 0 ? 0 : state->velocity.x;
    }
    tick->velocity.y = 0;
    ControlVec speed = speed_to_lend(tick);
    // A sinking platform does not shorten a jump.
    tick->lent = (ControlVec){speed.x * feel->ground_lend, fmax(speed.y, 0) * feel->ground_lend};

    state->coyote_ticks = control_ticks(feel, feel->assist_coyote_time) + 1;
    state->arc.from_jump = state->arc.from_bounce = false;
    if (state->pose != CONTROL_DASHING) {
        control_refill(tick);
    }
    if (tick->senses->on_ice && feel->ground_ice_grip < 1) {
        tick->run.acceleration *= feel->ground_ice_grip;
        tick->run.deceleration *= feel->ground_ice_grip;
        tick->run.turn_speed *= feel->ground_ice_grip;
        tick->run.instant = false;
    }
}

void control_ground(ControlTick *tick) {
    if (tick->grounded) {
        stand(tick);
        return;
    }
    // On the tick after walking off, the body still has all of the ground's speed.
    double unlent = 1 - tick->feel->ground_lend;
    tick->velocity.x -= tick->hit_wall ? 0 : tick->state->carried.x * unlent;
    tick->velocity.y -= tick->state->carried.y * unlent;
    tick->memory[LEND_TIMER] = 0;
}
