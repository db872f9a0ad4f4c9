// A hit, a crash or a hard landing takes the controls away for a while.
#include "ability.h"

enum { STUN_TIMER, SLOTS };
CONTROL_USES_MEMORY(stun, SLOTS);

void control_stun(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double *timer = &tick->memory[STUN_TIMER];
    if (feel->stun_time == 0 || tick->state->tumbling) {
        *timer = 0;
        return;
    }
    // Collisions during a stun do not prolong it, so the controls always come back.
    if (tick->senses->launch.type == CONTROL_LAUNCH_HIT ||
        (*timer == 0 && control_crashed(tick, feel->stun_speed, feel->stun_land_speed))) {
        *timer = fmax(control_timer(tick, feel->stun_time), tick->dt);
        tick->result.events |= CONTROL_STUN;
    }
    if (control_count_down(tick, timer)) {
        control_ignore_input(tick);
        control_pose(tick, CONTROL_STUNNED);
        tick->sets_vx = !tick->grounded;
        tick->run.instant = false;
    }
}
