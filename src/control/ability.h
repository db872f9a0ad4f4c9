// What an ability works with. Abilities act on one ControlTick in the order of abilities.def:
// early ones change the rules, and later ones apply them. See docs/library.md.
#ifndef FEELKIT_CONTROL_ABILITY_H
#define FEELKIT_CONTROL_ABILITY_H

#include <math.h>

#include "control.h"

// The numbers that the running law uses on this tick.
typedef struct ControlRun {
    double top_speed, acceleration, deceleration, turn_speed;
    bool instant;
} ControlRun;

// Scratch for one tick.
typedef struct ControlTick {
    const Feel *feel;
    const ControlSenses *senses;
    ControlState *state;
    double *memory; // the acting ability's own numbers
    double dt;

    ControlIntent intent;
    bool dash_pressed;
    bool hit_wall, hit_ceiling; // on the last step

    bool grounded;       // until control_take_off()
    ControlVec velocity; // relative to `carried`
    ControlVec carried;  // the ground's velocity, while on it
    ControlVec lent;     // what taking off would add
    double mean_vy;      // in the air: the mean of velocity.y over the tick

    ControlRun run;
    double extra_height, extra_time; // for a jump from the ground
    double fall_cap, fall_gravity;
    bool sets_vx, sets_vy; // an ability has taken over that axis from running or from gravity
    bool may_jump;
    bool posed; // by control_pose()

    ControlResult result;
} ControlTick;

#define ABILITY(name, slots) void control_##name(ControlTick *tick);
#include "abilities.def"
#undef ABILITY

// Checks that an ability uses as many numbers as abilities.def gives it.
#define CONTROL_USES_MEMORY(name, slots)                                                           \
    _Static_assert((int)(slots) == CONTROL_MEMORY_LAST_##name - CONTROL_MEMORY_##name + 1,         \
                   "abilities.def gives " #name " another amount of memory")

// The ground's or the air's numbers, before any ability has changed them.
ControlRun control_run_rules(const Feel *feel, bool grounded);

// Leaves the ground, keeping the speed that it lends. No coyote jump follows.
void control_take_off(ControlTick *tick);

// The arc that rises `height` in `time`, with the feel's held launch speed and apex hang.
ControlArc control_arc(const Feel *feel, double height, double time);

// The arc that rises `height` under the gravity of the feel's standing jump.
ControlArc control_arc_to(const Feel *feel, double height);

// Takes off along `arc`. This spends the jump press, and ends any dash or climb.
void control_launch(ControlTick *tick, ControlArc arc, unsigned event);

// Whether the rise in progress, such as a spring's, is faster than `arc` and will go higher.
bool control_outrises(const ControlTick *tick, ControlArc arc, double height);

// Gives back the air jumps and the dashes.
void control_refill(ControlTick *tick);

// Sets the pose. An ability that lasts knows that it is still going by the pose that it left.
void control_pose(ControlTick *tick, ControlPose pose);

// The share of `move` that is free from `from`, at the body's present height; 1 without a cast.
double control_cast(const ControlTick *tick, ControlVec from, ControlVec move);

static inline double control_sign(double value) {
    return (value > 0) - (value < 0);
}

// A timer is a whole number of ticks, kept in seconds so that it outlasts a change of tick rate.
static inline double control_timer(const ControlTick *tick, double seconds) {
    return control_ticks(tick->feel, seconds) * tick->dt;
}

// Counts a tick off a timer, which ends at exactly 0. True if it had one left.
static inline bool control_count_down(const ControlTick *tick, double *timer) {
    bool running = *timer > 0;
    *timer = *timer > 1.5 * tick->dt ? *timer - tick->dt : 0;
    return running;
}

#endif
