// Limits the cost of a preview among many bodies.
#ifndef FEELKIT_SIM_HOLD_FAR_BODIES_H
#define FEELKIT_SIM_HOLD_FAR_BODIES_H

#include "sim/sim.h"

// Lets at most `max_moving` loose bodies move, those nearest to the hero. The rest stay solid but
// are held still, until the next call, restart or respawn.
void sim_hold_far_bodies(Sim *sim, guint max_moving);

#endif
