// The simulation: one player in one level. Play, replay, ghosts, previews and searches all run
// this one tick. It never reads a clock, so the same input always gives the same states.
//
// A Sim is cheap to create, whatever the level's size. Different Sims may run on different threads.
#ifndef FEELKIT_SIM_SIM_H
#define FEELKIT_SIM_SIM_H

#include "control/control.h"
#include "level/level.h"
#include "sim/feel_changes.h"

// What rigid bodies fall by, in tiles a second squared. The hero's gravity is the feel's.
#define SIM_GRAVITY 60.0

// Goes up whenever the same input no longer plays the same way. Recordings store it.
enum { SIM_PHYSICS_VERSION = 3 };

// These share a word with the ControlEvent bits.
typedef enum SimEvent {
    SIM_SECRET = 1 << 15,
    SIM_LAND = 1 << 16,
    SIM_COIN = 1 << 17,
    SIM_CHECKPOINT = 1 << 18,
    SIM_DIE = 1 << 19,
    SIM_RESPAWN = 1 << 20,
    SIM_GOAL = 1 << 21,
    SIM_STOMP = 1 << 24,
    SIM_REFILL = 1 << 25,
    SIM_KEY = 1 << 26,
    SIM_UNLOCK = 1 << 27,
    SIM_PICKUP = 1 << 28,
    SIM_FEEL_GATE = 1 << 29,
    SIM_SLIDER = 1 << 30,
    // These are for sound and effects, and have no word in a trace:
    SIM_BODY_HIT = 1 << 22,
    SIM_BODY_SPRING = 1 << 23,
} SimEvent;

typedef enum SimPhase {
    SIM_PLAYING,
    SIM_DEAD,     // the body stays where it died until it respawns
    SIM_FINISHED, // the goal was reached: input is locked and nothing hurts
} SimPhase;

typedef struct SimGround {
    Vec normal;
    Vec point;    // where the hero rests on it; on a slope, that is under a corner of the collider
    Vec velocity; // of its surface there
    double lag;   // the part of velocity.x that makes up for a body having sped up
    int entity;   // the mover or the rigid body's entity, as an index in Level.entities; or -1
    int body;     // an index in Level.bodies, or -1
    bool one_way, icy;
} SimGround;

// Plain data. With a SimSnapshot it is a saved game, apart from which coins are taken.
typedef struct SimState {
    Vec position; // the middle of the feet, as Box2D left it
    Vec velocity; // in the world, after collisions
    Vec size;     // of the collider, which crouching lowers
    Vec standing_size;
    bool stuck; // the hero is too big for where it is, and cannot move until it has room
    bool grounded;
    bool deflected;     // only a floor changed the sideways speed on the last tick
    bool tumbling;      // the collider is a ball of size.x across, whose lowest point is `position`
    bool retrying;      // the next tick kills the hero; see sim_retry()
    bool skipping;      // the next tick ends at the next checkpoint; see sim_skip()
    SimGround ground;   // if grounded
    double step_speed;  // the part of velocity.y that only lifted the feet on to a step
    double angle, spin; // of the ball when tumbling, anticlockwise in radians
    ControlImpact collision; // the last tick's hardest, if the feel has a move that needs it
    ControlLaunch launch;    // what an entity has given the hero for the next tick
    guint load; // one more than the index of the body that is carried, or 0; see hero_grab.h
    ControlState control;
    SimPhase phase;
    double time;         // seconds since the restart; movers follow it
    double respawn_time; // while dead
    Vec spawn;           // where the next life starts
    int checkpoint;      // an index in Level.entities, or -1
    int coins, secrets, deaths;
    unsigned events;  // ControlEvent and SimEvent bits, of the last tick
    double bounce;    // the height that a spring will launch the body to on the next tick, or 0
    double impact;    // the downward speed at the last landing
    int entity;       // the one that was last set off, as an index in Level.entities; or -1
    int hit_body;     // with SIM_BODY_HIT, the body that was hit hardest on this tick
    double hit_speed; // and how much that changed its speed
    FeelChanges feel_changes;
    FeelMove pickup_move;               // the last that was picked up
    double pickup_time, feel_gate_time; // when the last of each was touched, or 0
} SimState;

// Where a rigid body is, after the last tick and before it.
typedef struct SimBody {
    Vec centre, rotation; // a rotation is a cosine and a sine
    Vec previous_centre, previous_rotation;
    Vec velocity;
    double spin;
    bool awake;
} SimBody;

// What has happened to an entity. All is zero at the start, and its kind gives the fields a
// meaning.
typedef struct EntityState {
    int phase;
    double since; // SimState.time when the phase began
    double value;
} EntityState;

typedef struct Sim Sim;

// The level must outlive the Sim. The feel is copied.
Sim *sim_create(const Level *level, const Feel *feel);
void sim_destroy(Sim *sim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sim, sim_destroy)

// Advances by 1 / tick_rate seconds, and returns the tick's events.
unsigned sim_tick(Sim *sim, ControlIntent intent);

// Back to the start in a fresh world, with the coins, the bodies and the clock.
void sim_restart(Sim *sim);

// Gives up this life on the next tick, to go back to the checkpoint as after any death. It does
// nothing unless the hero is in play.
void sim_retry(Sim *sim);

// The two assists that change play. The next tick ends with the hero at the next checkpoint, or at
// the goal after the last; see skip.h.
void sim_skip(Sim *sim);
// It stays set over a restart; see no_damage.h.
void sim_set_no_damage(Sim *sim, bool on);
bool sim_has_no_damage(const Sim *sim);

// Takes effect on the next tick. A body that has grown into a wall is then moved clear.
void sim_set_feel(Sim *sim, const Feel *feel);

// Swaps in an edited level; the old one must last until this returns. The player stays where they
// are if that is free, or else restarts.
void sim_set_level(Sim *sim, const Level *level);

// The rigid bodies and the entities' states at one moment. It is reference-counted.
typedef struct SimSnapshot SimSnapshot;
// Gives the snapshot that was last restored, for as long as none of them has changed since.
SimSnapshot *sim_snapshot(const Sim *sim);
SimSnapshot *sim_snapshot_ref(SimSnapshot *snapshot);
void sim_snapshot_unref(SimSnapshot *snapshot);
size_t sim_snapshot_bytes(const SimSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SimSnapshot, sim_snapshot_unref)

// Carries on from a moment of any Sim on the same level. Without a snapshot, only the hero is
// restored. Box2D keeps more than can be saved, so what follows is close to what that Sim would
// do, but only a replay from the start is exact.
void sim_restore(Sim *sim, const SimState *state, SimSnapshot *snapshot);

// Puts the player at rest at the nearest free place, and makes that where they respawn. They get
// the moves of all the level's pickups, since the place may be beyond them.
void sim_place(Sim *sim, Vec feet);

const SimState *sim_state(const Sim *sim);
const Level *sim_level(const Sim *sim);
// The feel that is played, as it was given.
const Feel *sim_feel(const Sim *sim);
// What the hero moves by: that, as the level's pickups, feel gates and sliders have changed it.
const Feel *sim_effective_feel(const Sim *sim);
bool sim_has_move(const Sim *sim, FeelMove move);

// Whether the coin or secret with this index in Level.entities has been taken.
bool sim_is_taken(const Sim *sim, guint entity);

const EntityState *sim_entity_state(const Sim *sim, guint entity);
// As entity_collider(), but allowing for the entity's state.
Collider sim_entity_collider(const Sim *sim, guint entity, double seconds);

// The body with this index in Level.bodies.
const SimBody *sim_body(const Sim *sim, guint body);

// An event's word in a trace, such as "air_jump", or NULL for a bit that is no event.
const char *sim_event_name(unsigned event);

#endif
