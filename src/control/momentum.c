// How speed is lost and kept: the braking curve, speed above the top, and grazing a wall.
#include "ability.h"

enum { GRAZED_VX, GRAZE_TIMER, SLOTS };
CONTROL_USES_MEMORY(momentum, SLOTS);

// The braking curve leaves at least this share of the rate, so that stops end.
static const double least_braking = 0.01;

static void survive_graze(ControlTick *tick) {
    double *memory = tick->memory;
    if (tick->hit_wall && memory[GRAZE_TIMER] == 0) {
        memory[GRAZED_VX] = tick->state->written.x;
        memory[GRAZE_TIMER] = control_timer(tick, tick->feel->assist_graze_time);
    }
    if (!control_count_down(tick, &memory[GRAZE_TIMER])) {
        return;
    }
    double vx = memory[GRAZED_VX];
    if (tick->sets_vx || tick->intent.x * vx < 0) {
        memory[GRAZE_TIMER] = 0;
    } else if (control_cast(tick, (ControlVec){0, 0}, (ControlVec){vx * tick->dt, 0}) == 1) {
        tick->velocity.x = fabs(vx) > fabs(tick->velocity.x) ? vx : tick->velocity.x;
        memory[GRAZE_TIMER] = 0;
    }
}

void control_momentum(ControlTick *tick) {
    const Feel *feel = tick->feel;
    ControlRun *run = &tick->run;
    if (tick->senses->cast) {
        survive_graze(tick);
    }
    double x = tick->intent.x, vx = tick->velocity.x;
    if (x == 0 && vx != 0 && tick->grounded && feel->run_braking_curve != 0 &&
        feel->run_max_speed > 0) {
        double share = fabs(vx) / feel->run_max_speed;
        run->deceleration *= fmax(pow(share, feel->run_braking_curve), least_braking);
    }
    bool overspeed = x * vx > 0 && fabs(vx) > run->top_speed + 1e-6;
    if (overspeed && (feel->run_keep_momentum || feel->run_overspeed_rate > 0)) {
        run->acceleration = feel->run_keep_momentum ? 0 : feel->run_overspeed_rate;
        run->instant = false;
    }
    if (overspeed && !tick->senses->grounded) {
        run->acceleration *= feel->air_overspeed;
    }
}
