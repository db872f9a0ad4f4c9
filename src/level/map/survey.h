// Decides what each tile, object and layer of a map is in the game. The most specific mark wins,
// and a layer's name counts least.
#ifndef FEELKIT_LEVEL_MAP_SURVEY_H
#define FEELKIT_LEVEL_MAP_SURVEY_H

#include "level/cells.h"
#include "level/map/names.h"

// Sets every `role` in the map. Those of objects are final; a tile's depends on its layer.
void survey_map(Map *map, Names *names);

// What a tile is in a layer's grid: never a hint, and ROLE_NONE for scenery.
Role survey_tile_role(const Map *map, const MapLayer *layer, uint32_t placed);

// The same for a tile that is a sprite: one that is stacked, off the grid, or placed by LDtk's
// rules.
Role survey_loose_role(const Map *map, guint layer, uint32_t placed);

// Whether the hero can stand on it.
static inline bool survey_is_ground(Role role) {
    return role == CELL_ONE_WAY || (role < CELL_KINDS && cell_is_solid((Cell)role));
}

// Whether it covers an area, as ground, ladders and hazards do, rather than being one thing.
static inline bool survey_is_area(Role role) {
    return survey_is_ground(role) || role == CELL_LADDER || role == CELL_SPIKES;
}

#endif
