// The running law.
#include "ability.h"

double control_move_towards(double from, double to, double limit) {
    return fabs(to - from) <= limit ? to : from + copysign(limit, to - from);
}

double control_top_speed(const Feel *feel) {
    return fmax(feel->run_max_speed - feel->run_friction, 0);
}

ControlRun control_run_rules(const Feel *feel, bool grounded) {
    if (grounded) {
        return (ControlRun){control_top_speed(feel), feel->run_acceleration, feel->run_deceleration,
                            feel->run_turn_speed,    feel->run_instant,      0};
    }
    return (ControlRun){control_top_speed(feel) * feel->air_speed,
                        feel->air_acceleration,
                        feel->air_deceleration,
                        feel->air_turn_speed,
                        false,
                        0};
}

void control_run(ControlTick *tick) {
    if (tick->sets_vx) {
        return;
    }
    const ControlRun *run = &tick->run;
    double x = tick->intent.x, vx = tick->velocity.x;

    double desired = x * run->top_speed + run->drift;
    double rate = x == 0 ? run->deceleration : x * vx < 0 ? run->turn_speed : run->acceleration;
    tick->velocity.x = run->instant ? desired : control_move_towards(vx, desired, rate * tick->dt);
    tick->result.run_change = tick->velocity.x - vx;
}
