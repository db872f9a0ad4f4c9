// The run button: a higher top speed, with rates and a jump of its own.
#include "ability.h"

enum { SPRINTING, SLOTS };
CONTROL_USES_MEMORY(sprint, SLOTS);

void control_sprint(ControlTick *tick) {
    const Feel *feel = tick->feel;
    double walk = control_top_speed(feel), vx = tick->velocity.x;
    if (feel->sprint_speed == 1 || walk == 0) {
        return;
    }
    if (tick->intent.run) {
        tick->run.top_speed *= feel->sprint_speed;
        tick->run.acceleration *= feel->sprint_acceleration;
    }
    // A sprint brakes as a sprint all the way to rest, unless it settles into a walk.
    double beyond_walk = (fabs(vx) - walk) / (walk * (feel->sprint_speed - 1));
    if (beyond_walk > 1e-6) {
        tick->memory[SPRINTING] = true;
        tick->extra_height += feel->sprint_jump_height * fmin(beyond_walk, 1);
        tick->extra_time += feel->sprint_jump_time * fmin(beyond_walk, 1);
    } else if (vx == 0 || vx * tick->intent.x > 0) {
        tick->memory[SPRINTING] = false;
    }
    if (tick->memory[SPRINTING] != 0) {
        tick->run.deceleration *= feel->sprint_deceleration;
        tick->run.turn_speed *= feel->sprint_turn_speed;
    }
}
