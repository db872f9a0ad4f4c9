// feelkit's platformer controller. It needs libc alone, allocates nothing and has no globals.
//
// On each fixed step of 1 / feel->time_tick_rate seconds: fill in a ControlSenses from your
// physics, call control_tick(), write the result's velocity into a body that has no gravity or
// friction of its own, and step the world. Units are tiles and seconds; y is up.
#ifndef FEELKIT_CONTROL_CONTROL_H
#define FEELKIT_CONTROL_CONTROL_H

#include "tunables.h"
#include "vec.h"

#ifdef __cplusplus
extern "C" {
#endif

// No fall is faster than this many tiles a second, whatever the feel says.
#define CONTROL_SAFETY_FALL_SPEED 200.0

// Per second: how fast a wind brings a body towards its own speed.
#define CONTROL_WIND_DRAG 6.0
// The fraction of a sideways wind's speed at which a body in the air drifts.
#define CONTROL_WIND_AIR_DRIFT 0.5

// What is held during a tick. The controller finds the presses.
typedef struct ControlIntent {
    double x; // -1 to 1
    bool up, down, jump, dash, run, grab;
} ControlIntent;

// The share of `move`, from 0 to 1, that a body `height` tall could travel if its feet started
// `from` away from where they are.
typedef double ControlCast(const void *world, ControlVec from, ControlVec move, double height);

// The hardest collision of a step.
typedef struct ControlImpact {
    ControlVec normal; // of the surface, towards the body
    double speed;      // how much it changed the body's velocity along that; 0 for no collision
    bool is_landing;   // the surface can be stood on
} ControlImpact;

typedef enum ControlLaunchType {
    CONTROL_LAUNCH_NONE,
    CONTROL_LAUNCH_PLAIN, // as from a bumper
    CONTROL_LAUNCH_HIT,   // as from an enemy: the feel may scale it, and stun or tumble the body
} ControlLaunchType;

// A velocity that the world gives the body.
typedef struct ControlLaunch {
    ControlLaunchType type;
    ControlVec velocity;
} ControlLaunch;

// The rope that the body holds, or else one that is within its reach.
typedef struct ControlRope {
    int id;            // tells one rope from another; 0 for none
    ControlVec offset; // from where the rope is tied to the middle of the body
    double length;
} ControlRope;

// What the world tells the controller. Zero is "nothing there": fill in what your game has.
typedef struct ControlSenses {
    ControlVec velocity; // the body's, in the world, after the last step's collisions
    bool grounded;
    ControlVec ground_normal;   // zero counts as flat
    ControlVec ground_velocity; // of a moving platform or conveyor, over the coming tick
    int platform;               // tells one moving platform from another; 0 for other ground
    bool on_ice;
    bool on_one_way;      // standing on nothing but one-way platforms
    bool ladder;          // the body overlaps a ladder
    double ladder_below;  // how far a ladder goes on under the feet; a tile is far enough to look
    double ladder_offset; // from the body to the middle of that ladder
    double spring_height; // above 0: launch the body this high
    bool locked;          // the gate, for death and menus: input is ignored and nothing buffered
    ControlImpact impact; // may be left out unless control_needs_impacts()
    ControlLaunch launch;
    bool no_room_to_stand; // a tumbling body could not get up where it is
    // Finds walls, ceilings and corners. Without it, wall moves and corrections stay off.
    ControlCast *cast;
    const void *world;
    // A loose body that is up against the side towards which the input points.
    double load_mass;     // with all that it would have to push or carry; 0 for none
    double load_speed;    // its vx
    double load_drag;     // how fast friction slows such a body on level ground, in tiles/s²
    bool on_loose_ground; // what the body stands on could slide away under a hard push
    ControlRope rope;
    double liftable_mass; // of the loose body that is carried, or else of one within reach; or 0
    double water_depth;   // how far the water reaches above the feet
    ControlVec wind;      // its velocity
} ControlSenses;

typedef enum ControlEvent {
    CONTROL_JUMP = 1 << 0,
    CONTROL_AIR_JUMP = 1 << 1,
    CONTROL_WALL_JUMP = 1 << 2,
    CONTROL_DASH = 1 << 3,
    CONTROL_SPRING = 1 << 4,
    CONTROL_BOUNCE = 1 << 5,
    CONTROL_LAUNCH = 1 << 6,
    CONTROL_HIT = 1 << 7,
    CONTROL_STUN = 1 << 8,
    CONTROL_TUMBLE = 1 << 9,
    CONTROL_RECOVER = 1 << 10, // from a tumble
    CONTROL_CHARGE = 1 << 11,  // a charged jump starts to build
    CONTROL_GRAB = 1 << 12,    // a rope, a ledge or a loose body
    CONTROL_LET_GO = 1 << 13,
    CONTROL_THROW = 1 << 14,
} ControlEvent;

// What the body is doing, for animation.
typedef enum ControlPose {
    CONTROL_IDLE,
    CONTROL_RUN,
    CONTROL_SKID,
    CONTROL_RISE,
    CONTROL_FALL,
    CONTROL_WALL_SLIDE,
    CONTROL_DASHING,
    CONTROL_CROUCH,
    CONTROL_CLIMB,
    CONTROL_PUSH,
    CONTROL_BOUNCING,
    CONTROL_SLIDE,
    CONTROL_STUNNED,
    CONTROL_TUMBLING,
    CONTROL_CHARGING,
    CONTROL_HANG,
    CONTROL_LEDGE,
    CONTROL_CARRY,
    CONTROL_THROWING,
    CONTROL_SWIM,
} ControlPose;

// The jump or fall in progress.
typedef struct ControlArc {
    double launch_speed, gravity;
    double hold_time; // seconds of held launch speed that are left
    double cut_speed; // the fastest rise with the button up
    double shortest;  // the least that it should rise, or 0
    double risen;
    int ticks;
    bool from_jump;   // the button shapes it, as it does not a spring's
    bool from_bounce; // it rises under the gravity of a fall, so that it gains no height
} ControlArc;

// Where each ability's numbers start in ControlState.memory.
enum {
#define ABILITY(name, slots)                                                                       \
    CONTROL_MEMORY_##name, CONTROL_MEMORY_LAST_##name = CONTROL_MEMORY_##name + (slots)-1,
#include "abilities.def"
#undef ABILITY
    CONTROL_MEMORY_SIZE
};

// All that lasts between ticks. It is plain data: zero it to start, copy it to save or rewind.
typedef struct ControlState {
    ControlVec velocity; // at the end of the last tick; x is relative to the ground while on it
    ControlVec written;  // what the body was last told
    ControlVec carried;  // the ground's part of that
    ControlArc arc;
    ControlIntent held;
    ControlPose pose;
    int coyote_ticks; // coming ticks on which a jump still counts as from the ground
    int buffer_ticks; // ticks for which a press still waits
    double tick_rate; // that those are counted at
    int air_jumps_used, dashes_used;
    double crouched_height; // or 0, when standing
    double charge;          // of a charged jump, from 0 to 1
    bool grounded, facing_left;
    bool tumbling; // the body should be a ball with friction, free to turn
    bool carrying;
    int rope; // the id of the one that it hangs from, or 0
    double memory[CONTROL_MEMORY_SIZE];
} ControlState;

typedef struct ControlResult {
    ControlVec velocity; // write this into the body; y is the mean over the tick
    ControlVec nudge;    // move the body by this first: a correction round a corner
    double height;       // the collider's, measured up from the feet
    bool drop_through;   // one-way platforms should not collide on this tick
    bool stay_grounded;  // the body means to follow the ground, so it may be snapped down to it
    unsigned events;     // ControlEvent bits
    // What the feet push against, for ground that can itself be moved:
    double push_force;         // on a load, to the right
    double run_change;         // how much the run has added to vx on this tick
    ControlVec throw_velocity; // with CONTROL_THROW: give this to the body that was carried
} ControlResult;

ControlResult control_tick(const Feel *feel, ControlState *state, ControlIntent intent,
                           const ControlSenses *senses);

// `from` moved towards `to` by at most `limit`.
double control_move_towards(double from, double to, double limit);

// How many ticks a window of that many seconds lasts.
int control_ticks(const Feel *feel, double seconds);

// Whether the feel has a move that reads ControlSenses.impact.
bool control_needs_impacts(const Feel *feel);
// Whether the hero is ever a ball.
bool control_can_tumble(const Feel *feel);

// The height of the collider when crouching.
double control_crouched_height(const Feel *feel);

// The steady running speed at full input, without sprinting.
double control_top_speed(const Feel *feel);

#ifdef __cplusplus
}
#endif

#endif
