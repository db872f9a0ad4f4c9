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
    double drift; // added to the speed that it aims for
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
    bool posed;    // by control_pose()
    bool coasting; // by control_coast()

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

// Catches a rope or a ledge, which ends the jump and refills.
void control_take_hold(ControlTick *tick);

// Leaves one. If grab was released, a jump still counts for the coyote time.
void control_let_go(ControlTick *tick);

// Sets the pose. An ability that lasts knows that it is still going by the pose that it left.
void control_pose(ControlTick *tick, ControlPose pose);

// The share of `move` that is free from `from`, at the body's present height; 1 without a cast.
double control_cast(const ControlTick *tick, ControlVec from, ControlVec move);

// Whether the last step's collision was at least this hard. Floors and ceilings have the second
// limit, and a limit of 0 is never reached.
bool control_crashed(const ControlTick *tick, double side_speed, double vertical_speed);

// The velocity in the world after that collision, if this fraction of its speed comes back.
ControlVec control_rebound(const ControlTick *tick, double restitution);

// Ends any dash or climb.
void control_interrupt(ControlTick *tick);

// Takes off with this velocity in the world. The jump button does not shape the flight.
void control_throw(ControlTick *tick, ControlVec velocity);

// Keeps the sideways speed on this tick, and counts it off a timer.
void control_coast(ControlTick *tick, double *timer);

// For the rest of the tick, nothing is held. A jump press stays in its buffer.
void control_ignore_input(ControlTick *tick);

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
