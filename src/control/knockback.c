// Being thrown: by a launch or a hit from the world, or back from a crash that stuns or tumbles.
#include "ability.h"

enum { STEER_TIMER, SLOTS };
CONTROL_USES_MEMORY(knockback, SLOTS);

// The body leaves the surface, and the ground, at no less than the recoil speed.
static ControlVec recoil_velocity(const ControlTick *tick) {
    double recoil = tick->feel->knockback_recoil;
    ControlVec normal = tick->senses->impact.normal;
    ControlVec velocity = {tick->velocity.x + tick->carried.x, tick->velocity.y + tick->carried.y};
    double missing = fmax(recoil - (velocity.x * normal.x + velocity.y * normal.y), 0);
    velocity = (ControlVec){velocity.x + normal.x * missing, velocity.y + normal.y * missing};
    velocity.y = normal.y < -0.5 ? velocity.y : fmax(velocity.y, recoil);
    return velocity;
}

void control_knockback(ControlTick *tick) {
    const Feel *feel = tick->feel;
    const ControlLaunch *launch = &tick->senses->launch;
    double *timer = &tick->memory[STEER_TIMER];
    if (launch->type != CONTROL_LAUNCH_NONE) {
        bool is_hit = launch->type == CONTROL_LAUNCH_HIT;
        double scale = is_hit ? feel->knockback_scale : 1;
        ControlVec velocity = {launch->velocity.x * scale, launch->velocity.y * scale};
        // A launch straight up, as from a stomp, leaves the steering alone.
        bool is_sideways = is_hit || fabs(velocity.x - tick->senses->velocity.x) > 1e-3;
        *timer = is_sideways ? fmax(control_timer(tick, feel->knockback_time), tick->dt) : 0;
        control_throw(tick, velocity);
        // It rises under the jump's gravity, as from a spring.
        tick->state->arc.from_bounce = false;
        control_refill(tick);
        tick->result.events |= is_hit ? CONTROL_HIT : CONTROL_LAUNCH;
    } else if (tick->result.events & (CONTROL_STUN | CONTROL_TUMBLE) &&
               feel->knockback_recoil > 0) {
        control_throw(tick, recoil_velocity(tick));
        tick->sets_vx = true;
    }
    if (*timer > 0) {
        control_coast(tick, timer);
    }
}
