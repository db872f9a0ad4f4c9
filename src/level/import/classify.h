// Decides what each tile, object and layer of a map is in the game. The most specific tag wins,
// and a layer's name counts least.
#ifndef FEELKIT_LEVEL_IMPORT_CLASSIFY_H
#define FEELKIT_LEVEL_IMPORT_CLASSIFY_H

#include "level/import/role_names.h"

// What a tile or object says of itself, whatever its layer.
typedef struct LayerItem {
    MapRole role;
    bool has_art, has_shapes, inherited, guessed, by_user;
} LayerItem;

// Sets every `role` in the map. Those of objects are final; a tile's depends on its layer.
void classify_map(Map *map, RoleNames *names);

// What a tile is in a layer's grid: never a hint, and ROLE_NONE for scenery.
MapRole classify_tile(const Map *map, const MapLayer *layer, uint32_t tile_ref);

// The same, but it may be a hint. `tile_ref` may be 0.
MapRole classify_tile_hint(const Map *map, const MapLayer *layer, uint32_t tile_ref);

// An object's own mark, or else its tile's.
LayerItem classify_object_item(const Map *map, const MapObject *object);

// What an object is in a layer, before classify_map() has resolved the hints.
MapRole classify_object(const Map *map, const MapLayer *layer, const MapObject *object);

// Whether the layer's name says that it is in front.
bool classify_is_foreground_name(const MapLayer *layer);

// As classify_tile(), for a tile that is a sprite: one that is stacked, off the grid, or placed by
// LDtk's rules.
MapRole classify_sprite_tile(const Map *map, guint layer, uint32_t tile_ref);

#endif
