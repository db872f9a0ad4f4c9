// A Sim's Box2D world, and stepping it with everything that is in it.
#ifndef FEELKIT_SIM_WORLD_H
#define FEELKIT_SIM_WORLD_H

#include "sim/sim.h"

// Replaces any world that the Sim has. The bodies are where the level puts them.
void world_create(Sim *sim);
void world_destroy(Sim *sim);

// Brings in what the hero and the bodies may meet on the coming tick, and lets the entities act.
void world_begin_tick(Sim *sim);
// The first half of that, for placing the hero between ticks.
void world_look_around(Sim *sim);

// Into how many even steps this long a time has to be divided, for the bodies to be steady.
int world_min_steps(const Sim *sim, double seconds);

// A tick is one step, or several that add up to it.
void world_step(Sim *sim, double seconds);

#endif
