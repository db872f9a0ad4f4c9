// Makes a Level of a Map.
#ifndef FEELKIT_LEVEL_IMPORT_IMPORT_H
#define FEELKIT_LEVEL_IMPORT_IMPORT_H

#include "level/import/map.h"
#include "level/summary.h"

// A finished level, which takes the map's art, or NULL if it fails the map. `path` is the level's
// own; `summary` may be NULL.
Level *import_map(Map *map, const char *path, LevelSummary *summary);

#endif
