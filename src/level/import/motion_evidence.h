// Guesses the paths of hazards and platforms whose own game moves them by properties of its own,
// such as a range, a velocity or a radius.
#ifndef FEELKIT_LEVEL_IMPORT_MOTION_EVIDENCE_H
#define FEELKIT_LEVEL_IMPORT_MOTION_EVIDENCE_H

#include "level/import/occupancy.h"

// Call it once the objects' roles are final. It gives routes to objects, and marks them as guesses.
void motion_evidence_apply(Map *map, const Occupancy *ground);

#endif
