// Setting off: a kick to the start speed, and a while spent inching at it.
#include "ability.h"

enum { INCH_TIMER, SLOTS };
CONTROL_USES_MEMORY(run_start, SLOTS);

void control_run_start(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double x = tick->intent.x;
    double speed = fmin(feel->run_start_speed, fabs(x) * tick->run.top_speed);
    if (speed == 0 || !tick->grounded || tick->sets_vx || fabs(tick->velocity.x) > speed + 1e-6) {
        tick->memory[INCH_TIMER] = 0;
        return;
    }
    if (tick->velocity.x == 0) {
        tick->memory[INCH_TIMER] = control_timer(tick, feel->run_start_time);
    }
    tick->velocity.x = copysign(speed, x);
    tick->sets_vx = control_count_down(tick, &tick->memory[INCH_TIMER]);
}
