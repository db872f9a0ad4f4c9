// Test ground for measuring a feel: a long, high floor that ends at a cliff.
#ifndef FEELKIT_LAB_RIG_H
#define FEELKIT_LAB_RIG_H

#include "sim/sim.h"

// The top of the floor, and where it ends.
#define RIG_FLOOR 2000.0
#define RIG_CLIFF 4096.0

typedef struct Rig {
    Level *level;
    Sim *sim;
    const SimState *state; // the Sim's
    bool sprint;           // the run button goes with any held direction
    SimState rest, running;
} Rig;

Rig rig_create(void);
void rig_destroy(Rig *rig);

// Takes a feel, and sets `rest`.
void rig_prepare(Rig *rig, const Feel *feel, bool sprint);

// Carries on from `state`, moved to `x` on the floor.
void rig_start(Rig *rig, const SimState *state, double x);

void rig_tick(Rig *rig, ControlIntent intent);

// How many ticks anything may take before it counts as never ending: a minute's worth.
int rig_patience(const Rig *rig);

#endif
