// Simulates a planned sequence of jumps and dashes off a cliff, and measures its distance and
// height.
//
// A search needs thousands of flights. There are no collisions in the air, so those run only the
// controller, which is much faster. The best plan is then measured in the MeasureWorld.
#ifndef FEELKIT_ANALYSIS_FLIGHT_H
#define FEELKIT_ANALYSIS_FLIGHT_H

#include "analysis/measure_world.h"

// The most jumps and dashes that a feel allows, and a dash on the ground before them.
enum { FLIGHT_MAX_MOVES = 202 };

typedef enum FlightTrigger {
    TRIGGER_WAIT,     // `wait` ticks after the apex, or about that many before it if negative
    TRIGGER_FLOOR,    // on the last tick above the floor's height
    TRIGGER_DASH_END, // on the last tick of a dash, so that a jump keeps its speed; else as WAIT
    TRIGGERS
} FlightTrigger;

typedef enum FlightAim { AIM_LEVEL, AIM_RISING, AIM_UP, AIM_DIVING, AIMS } FlightAim;

typedef enum FlightHold {
    HOLD_BEST, // held or released, whichever rises faster on each tick
    HOLD_DOWN,
    HOLD_TAP,
    HOLDS
} FlightHold;

typedef struct FlightMove {
    bool is_dash;
    FlightTrigger trigger;
    int wait;
    FlightAim aim;   // of a dash
    FlightHold hold; // of a jump's button
} FlightMove;

// Moves that the feel has used up are skipped. A jump never waits past the end of coyote time.
typedef struct FlightPlan {
    int ground_ticks; // how much of the plan comes before the cliff's edge
    int count;
    FlightMove moves[FLIGHT_MAX_MOVES];
} FlightPlan;

typedef struct FlightResult {
    double gap, ledge;
    double run_up; // the distance covered before the edge
    // Of a hop: its length, and the speed on landing, which is 0 if it never landed.
    double distance, speed;
    int ticks;
} FlightResult;

typedef struct FlightSetup {
    MeasureWorld *world;
    SimState start; // on the ground
    bool is_hop;    // there is no cliff, and the flight ends on landing
} FlightSetup;

// Remembers the ticks of earlier flights from one setup, since most plans in a search begin alike.
typedef struct FlightCache FlightCache;

// `setup` must outlive the cache, and neither it nor its world's feel may change.
FlightCache *flight_cache_create(const FlightSetup *setup);
void flight_cache_destroy(FlightCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FlightCache, flight_cache_destroy)

// Runs the controller alone, and leaves the MeasureWorld as it is.
FlightResult flight_estimate(FlightCache *cache, const FlightPlan *plan);

// Runs the real tick, and leaves the MeasureWorld in the flight's last state. Each tick's
// ControlIntent is appended to `inputs`.
FlightResult flight_measure(const FlightSetup *setup, const FlightPlan *plan, GArray *inputs);

// How many ticks a dash lasts, with its freeze.
int flight_dash_ticks(const Feel *feel);

#endif
