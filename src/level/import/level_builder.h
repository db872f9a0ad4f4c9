// A level under construction, and the steps that put a map's tiles and objects into it.
#ifndef FEELKIT_LEVEL_IMPORT_LEVEL_BUILDER_H
#define FEELKIT_LEVEL_IMPORT_LEVEL_BUILDER_H

#include "level/import/classify.h"
#include "level/summary.h"

typedef struct LevelBuilder {
    Map *map;
    RoleNames *names;
    Level *level;
    LevelSummary *summary;
    guint layer;               // the one that is being placed
    const char *layer_key;     // what the INI file calls it
    GHashTable *tile_entries;  // from a tile in it to an index in the summary's entries
    Vec offset;                // of the current layer, in pixels
    GArray *outline;           // of Vec, in tiles: what is being placed
    GHashTable *objects_by_id; // from an object's id to an ObjectRef
    GArray *entity_lines;      // of int: the line of each entity that has a link
    int starts;
    int movers;
    int64_t corners, covered, tile_corners; // running totals, checked against the limits
    int64_t patch_work;                     // past a limit, shapes are not drawn
} LevelBuilder;

// An object that other objects can refer to by id.
typedef struct ObjectRef {
    const MapObject *object;
    Vec offset;
    const char *name; // if another object refers to it, a name that no other has; or NULL
} ObjectRef;

// One tile, run of tiles or object.
typedef struct MapItem {
    MapRole role;
    ArtTransform transform;  // its box in the layer; for a tile, flipped as its picture is
    uint32_t tile;           // whose shapes it has, or 0
    const MapObject *object; // or NULL
    bool has_art;            // the map's art shows it
} MapItem;

// Where an item travels.
typedef struct ItemPath {
    GArray *moves; // of Vec: waypoints in tiles from where it is
    double speed;  // or 0 if the path does not say
    bool loop;
} ItemPath;

static inline void item_path_clear(ItemPath *path) {
    g_array_unref(path->moves);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ItemPath, item_path_clear)

static inline FileLocation level_builder_location(const LevelBuilder *builder,
                                                  const MapItem *item) {
    return (FileLocation){builder->map->path, item->object ? item->object->line : 0};
}

// Whether the box is close enough for Box2D's floats, whatever the level's size.
static inline bool level_builder_is_near_level(Box box) {
    return box_contains(box_grow((Box){0}, 2 * LEVEL_MAX_SIDE), box);
}

// Adds an item to the level, and returns the owner of its sprite.
ArtOwner level_builder_add(LevelBuilder *builder, MapItem item);

// The item's bounding box, in tiles.
Box level_builder_item_bounds(LevelBuilder *builder, const MapItem *item);

// The bounds of its tile's collision shapes, or else of the item.
Box level_builder_hitbox(LevelBuilder *builder, const MapItem *item);

// In a themed map, what exactly fills an empty cell is stored as a cell, as in a text level.
bool level_builder_store_as_cell(LevelBuilder *builder, MapRole role, Box box);

// Reads a number from the item's properties, falling back on its tile's and then its tileset's.
double level_builder_number(LevelBuilder *builder, const MapItem *item, const char *key,
                            double fallback, double min, double max);
const char *level_builder_property(const LevelBuilder *builder, const MapItem *item,
                                   const char *key);

// Adds the outline as ground, a ladder or a hazard: in cells where it fits them.
void level_builder_add_area(LevelBuilder *builder, const MapItem *item, MapRole role, bool closed);

// Takes the entity, and counts it against the limits.
void level_builder_add_entity(LevelBuilder *builder, Entity entity, bool has_art);

// A saw or a piece of ground is a mover too, if it has a path.
bool level_builder_is_mover(LevelBuilder *builder, const MapItem *item);

// Places the item as an entity, and sets its sprite's owner. Returns false if it is not one.
bool level_builder_place_entity(LevelBuilder *builder, const MapItem *item, ArtOwner *owner);

// Sets each of the entity's settings that the item gives. Returns false, with a warning or an
// error, if the result cannot be used.
bool level_builder_read_properties(LevelBuilder *builder, const MapItem *item, Entity *entity);

// `key` is the property that may refer to the path's object.
ItemPath level_builder_read_path(LevelBuilder *builder, const MapItem *item, const char *key);

// Fills in `objects_by_id`.
void level_builder_index_objects(LevelBuilder *builder);
// The first object that a property's value refers to, or NULL. The value may be NULL.
const ObjectRef *level_builder_find_object(const LevelBuilder *builder, const char *value);
// The rest of a list of objects after its first, or NULL.
const char *level_builder_next_reference(const char *value);
// NULL if the object is NULL or has no id.
const ObjectRef *level_builder_object_ref(const LevelBuilder *builder, const MapObject *object);
// In tiles.
Vec level_builder_object_centre(LevelBuilder *builder, const ObjectRef *ref);

static inline bool level_builder_is_referenced(const LevelBuilder *builder,
                                               const MapObject *object) {
    const ObjectRef *ref = level_builder_object_ref(builder, object);
    return ref && ref->name;
}

// These fill in the summary. `pixels` is where the tile is in its layer.
void level_builder_begin_layer(LevelBuilder *builder, guint index);
void level_builder_note_tiles(LevelBuilder *builder, uint32_t tile_ref, MapRole role, Box pixels,
                              int count);
void level_builder_note_object(LevelBuilder *builder, const MapItem *item);
void level_builder_warn_of_guesses(LevelBuilder *builder);

// Chooses a start if there is none, or moves it out of solid ground. Call after level_finish().
void level_builder_resolve_spawn(LevelBuilder *builder);

#endif
