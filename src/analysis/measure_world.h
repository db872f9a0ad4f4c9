// The level and Sim in which a feel is measured: a floor that ends at a cliff. Box2D's floats are
// finest at the middle of a level, so the hero is kept there.
#ifndef FEELKIT_ANALYSIS_MEASURE_WORLD_H
#define FEELKIT_ANALYSIS_MEASURE_WORLD_H

#include "sim/sim.h"

// The middle of the level, which is on top of the floor.
#define MEASURE_WORLD_MIDDLE_X 1024.0
#define MEASURE_WORLD_FLOOR_Y 16.0
// Further from the middle than the hero can go in a tick.
#define MEASURE_WORLD_CLIFF_X (MEASURE_WORLD_MIDDLE_X + 112)

typedef struct MeasureWorld {
    Level *level;
    Sim *sim;
    const SimState *state; // the Sim's
    bool sprint;           // hold the run button with any direction
    SimState rest, running;
} MeasureWorld;

MeasureWorld measure_world_create(void);
void measure_world_destroy(MeasureWorld *world);

// Sets the feel, restarts the Sim and updates `rest`.
void measure_world_set_feel(MeasureWorld *world, const Feel *feel, bool sprint);

// Restores `state`, with its horizontal position set to `x`.
void measure_world_restore(MeasureWorld *world, const SimState *state, double x);

// Moves the hero back over the middle of the floor, and runs a tick. Returns how far they went.
double measure_world_tick_on_floor(MeasureWorld *world, ControlIntent intent);

// Holds a direction, with the run button if the world sprints.
ControlIntent measure_world_intent(const MeasureWorld *world, double x, bool jump);

// The tick limit for any one measurement: one minute.
int measure_world_max_ticks(const MeasureWorld *world);

#endif
