// Converts a Map into a Level.
#ifndef FEELKIT_LEVEL_IMPORT_IMPORT_H
#define FEELKIT_LEVEL_IMPORT_IMPORT_H

#include "level/import/map.h"
#include "level/summary.h"

// Returns a finished level, which takes ownership of the map's art, or NULL with `map->error` set.
// `path` becomes Level.path. `summary` may be NULL.
Level *import_map(Map *map, const char *path, LevelSummary *summary);

#endif
