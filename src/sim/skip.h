// The assist that skips to the next checkpoint. A level does not order its checkpoints, so they are
// chained from the start, each to the nearest of the rest through open cells. The goal comes last.
#ifndef FEELKIT_SIM_SKIP_H
#define FEELKIT_SIM_SKIP_H

#include "sim/sim.h"

// Makes the next checkpoint, or else the goal, the place where the hero respawns. They get the
// keys, switches, moves and feel that lie before it. Returns false if the level has nothing to skip
// to.
bool skip_to_next_checkpoint(Sim *sim);

#endif
