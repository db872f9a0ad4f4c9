// The simulation: one player in one level. Play, replay, ghosts, previews and searches all run
// this one tick. It never reads a clock, so the same input always gives the same states.
//
// A Sim is cheap to create, whatever the level's size. Different Sims may run on different threads.
#ifndef FEELKIT_SIM_SIM_H
#define FEELKIT_SIM_SIM_H

#include "control/control.h"
#include "level/level.h"

// These share a word with the ControlEvent bits.
typedef enum SimEvent {
    SIM_LAND = 1 << 16,
    SIM_COIN = 1 << 17,
    SIM_CHECKPOINT = 1 << 18,
    SIM_DIE = 1 << 19,
    SIM_RESPAWN = 1 << 20,
    SIM_GOAL = 1 << 21,
} SimEvent;

typedef enum SimPhase {
    SIM_PLAYING,
    SIM_DEAD,     // the body stays where it died until it respawns
    SIM_FINISHED, // the goal was reached: input is locked and nothing hurts
} SimPhase;

typedef struct SimGround {
    Vec normal;
    Vec point; // where the body rests on it; on a slope, that is under a corner of the body
    int mover; // an index in Level.movers, or -1
    bool one_way;
} SimGround;

// Plain data: a copy of it is a saved game, apart from which coins are taken.
typedef struct SimState {
    Vec position; // the middle of the feet
    Vec velocity; // in the world, after collisions
    Vec size;     // of the collider, which crouching lowers
    Vec standing_size;
    bool stuck; // the body is too big for where it is, and cannot move until it has room
    bool grounded;
    SimGround ground; // if grounded
    ControlState control;
    SimPhase phase;
    double time;         // seconds since the restart; movers follow it
    double respawn_time; // while dead
    Vec spawn;           // where the next life starts
    int checkpoint;      // an index in Level.things, or -1
    int coins, deaths;
    unsigned events; // ControlEvent and SimEvent bits, of the last tick
    double bounce;   // the height that a spring will launch the body to on the next tick, or 0
    double impact;   // the downward speed at the last landing
    int thing;       // the coin, checkpoint, spring or goal that was last set off, or -1
} SimState;

typedef struct Sim Sim;

// The level must outlive the Sim. The feel is copied.
Sim *sim_create(const Level *level, const Feel *feel);
void sim_destroy(Sim *sim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sim, sim_destroy)

// Advances by 1 / tick_rate seconds, and returns the tick's events.
unsigned sim_tick(Sim *sim, ControlIntent intent);

// Back to the start, with the coins, the movers and the clock.
void sim_restart(Sim *sim);

// Takes effect on the next tick. A body that has grown into a wall is then moved clear, or stuck.
void sim_set_feel(Sim *sim, const Feel *feel);

// Swaps in an edited level; the old one must last until this returns. The player stays where they
// are if that is free, or else restarts.
void sim_set_level(Sim *sim, const Level *level);

// Carries on from a state of any Sim on the same level, exactly as that Sim would.
void sim_restore(Sim *sim, const SimState *state);

// Puts the player at rest at the nearest free place, and makes that where they respawn.
void sim_place(Sim *sim, Vec feet);

const SimState *sim_state(const Sim *sim);
const Level *sim_level(const Sim *sim);
const Feel *sim_feel(const Sim *sim);

// Whether the coin with this index in Level.things has been taken.
bool sim_is_taken(const Sim *sim, guint thing);

// An event's word in a trace, such as "air_jump", or NULL for a bit that is no event.
const char *sim_event_name(unsigned event);

#endif
