// Saving and restoring the rigid bodies and the entities' states.
// sim.h declares the rest of this file's functions.
#ifndef FEELKIT_SIM_SNAPSHOT_H
#define FEELKIT_SIM_SNAPSHOT_H

#include "sim/sim.h"

// A new snapshot, for a level in which each entity's index is its entry in `indexes`.
SimSnapshot *snapshot_for_edited_level(const Sim *sim, const guint *indexes);

// After the SimState has been restored.
void snapshot_restore(Sim *sim, SimSnapshot *snapshot);

#endif
