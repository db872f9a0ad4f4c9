// Guesses what objects are from where they lie and from the objects around them.
#ifndef FEELKIT_LEVEL_IMPORT_OBJECT_EVIDENCE_H
#define FEELKIT_LEVEL_IMPORT_OBJECT_EVIDENCE_H

#include "level/import/occupancy.h"

// Call it once the objects' roles are final. Whatever it changes is marked as a guess.
void object_evidence_apply(Map *map, const Occupancy *ground);

#endif
