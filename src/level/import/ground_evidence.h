// Finds the layers that are ground when the map does not say, or says too little. It weighs where
// most tiles are, what lies under the start and the other objects, and how far a reading lets the
// hero go.
#ifndef FEELKIT_LEVEL_IMPORT_GROUND_EVIDENCE_H
#define FEELKIT_LEVEL_IMPORT_GROUND_EVIDENCE_H

#include "level/import/classify.h"
#include "level/import/occupancy.h"

// Changes the roles of layers, and of a tile that is only sky, and marks them as guesses.
// Returns where the ground is, for the caller to clear.
Occupancy ground_evidence_apply(Map *map);

#endif
