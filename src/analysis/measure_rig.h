// Test ground for measuring a feel: a long, high floor that ends at a cliff.
#ifndef FEELKIT_ANALYSIS_MEASURE_RIG_H
#define FEELKIT_ANALYSIS_MEASURE_RIG_H

#include "sim/sim.h"

// The top of the floor, and where it ends.
#define MEASURE_RIG_FLOOR_Y 2000.0
#define MEASURE_RIG_CLIFF_X 4096.0

typedef struct MeasureRig {
    Level *level;
    Sim *sim;
    const SimState *state; // the Sim's
    bool sprint;           // the run button goes with any held direction
    SimState rest, running;
} MeasureRig;

MeasureRig measure_rig_create(void);
void measure_rig_destroy(MeasureRig *rig);

// Takes a feel, and sets `rest`.
void measure_rig_set_feel(MeasureRig *rig, const Feel *feel, bool sprint);

// Carries on from `state`, moved to `x` on the floor.
void measure_rig_start(MeasureRig *rig, const SimState *state, double x);

void measure_rig_tick(MeasureRig *rig, ControlIntent intent);

// How many ticks anything may take before it counts as never ending: a minute's worth.
int measure_rig_max_ticks(const MeasureRig *rig);

#endif
