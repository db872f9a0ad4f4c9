// A level under construction, and the steps that put a map's tiles and objects into it.
#ifndef FEELKIT_LEVEL_IMPORT_LEVEL_BUILDER_H
#define FEELKIT_LEVEL_IMPORT_LEVEL_BUILDER_H

#include "level/import/classify.h"

typedef struct LevelBuilder {
    Map *map;
    const RoleNames *names;
    Level *level;
    bool themed;               // it will be drawn from its cells, with the game's own art
    Vec offset;                // of the current layer, in pixels
    GArray *outline;           // of Vec, in tiles: what is being placed
    GHashTable *objects_by_id; // from an object's id to an ObjectRef
    int starts;
    int movers;
    int64_t corners, covered, tile_corners; // running totals, checked against the limits
    int undrawn_shapes;                     // shapes that the game's art cannot show
} LevelBuilder;

// An object that other objects can refer to by id.
typedef struct ObjectRef {
    const MapObject *object;
    Vec offset;
    bool followed; // by a mover, as its path
} ObjectRef;

// One tile, run of tiles or object.
typedef struct MapItem {
    MapRole role;
    ArtTransform transform;  // its box in the layer; for a tile, flipped as its picture is
    uint32_t tile;           // whose shapes it has, or 0
    const MapObject *object; // or NULL
    bool has_art;            // the map's art shows it
} MapItem;

// Adds an item to the level, and returns the owner of its sprite.
ArtOwner level_builder_add(LevelBuilder *builder, MapItem item);

// The item's bounding box, in tiles.
Box level_builder_item_bounds(LevelBuilder *builder, const MapItem *item);

// Reads a number from the item's properties, falling back on its tile's and then its tileset's.
double level_builder_number(LevelBuilder *builder, const MapItem *item, const char *key,
                            double fallback, double min, double max);
const char *level_builder_property(const LevelBuilder *builder, const MapItem *item,
                                   const char *key);

// Adds the outline as ground, a ladder or a hazard: in cells where it fits them.
void level_builder_add_area(LevelBuilder *builder, const MapItem *item, MapRole role, bool closed);

void level_builder_add_thing(LevelBuilder *builder, Entity thing, bool has_art);

// Adds a mover if the item is one, or is ground or a saw that has a path.
bool level_builder_add_mover(LevelBuilder *builder, const MapItem *item);

// Chooses a start if there is none, or moves it out of solid ground. Call after level_finish().
void level_builder_resolve_spawn(LevelBuilder *builder);

#endif
