// Makes a Level of a Map.
#ifndef FEELKIT_LEVEL_MAP_BUILD_H
#define FEELKIT_LEVEL_MAP_BUILD_H

#include "level/facts.h"
#include "level/map/map.h"

// A finished level, which takes the map's art, or NULL if it fails the map. `path` is the level's
// own; `facts` may be NULL.
Level *build_level(Map *map, const char *path, LevelFacts *facts);

#endif
