// The level and Sim in which a feel is measured: a long, high floor that ends at a cliff.
#ifndef FEELKIT_ANALYSIS_MEASURE_WORLD_H
#define FEELKIT_ANALYSIS_MEASURE_WORLD_H

#include "sim/sim.h"

// The top of the floor, and where it ends.
#define MEASURE_WORLD_FLOOR_Y 2000.0
#define MEASURE_WORLD_CLIFF_X 4096.0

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

void measure_world_tick(MeasureWorld *world, ControlIntent intent);

// The tick limit for any one measurement: one minute.
int measure_world_max_ticks(const MeasureWorld *world);

#endif
