// Saving and restoring the rigid bodies and the entities' states.
// sim.h declares the rest of this file's functions.
#ifndef FEELKIT_SIM_SNAPSHOT_H
#define FEELKIT_SIM_SNAPSHOT_H

#include "sim/sim.h"

// After the SimState has been restored.
void snapshot_restore(Sim *sim, SimSnapshot *snapshot);

#endif
