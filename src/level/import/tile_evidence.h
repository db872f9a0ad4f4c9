// Finds unmarked tiles in a layer of ground that are not ground, by how they are used.
#ifndef FEELKIT_LEVEL_IMPORT_TILE_EVIDENCE_H
#define FEELKIT_LEVEL_IMPORT_TILE_EVIDENCE_H

#include "level/import/map.h"

// Changes the roles of such tiles, and marks them as guesses.
void tile_evidence_apply(Map *map, guint index);

// A column of passable tiles, which are used nowhere else, under a goal is that goal's pole.
void tile_evidence_find_goal_poles(Map *map, guint index);

// Whether most of the layer's tiles have none above them or below.
bool tile_evidence_is_thin(const ArtGrid *grid);

#endif
