// The level model, which every format fills. Units are tiles, from the bottom left corner.
//
// A reader calls level_create(), sets cells, adds shapes and entities, and then calls
// level_finish(). From then on the level is read-only, and any number of simulations may share it.
#ifndef FEELKIT_LEVEL_LEVEL_H
#define FEELKIT_LEVEL_LEVEL_H

#include <stdint.h>

#include "base/error.h"
#include "base/spatial_index.h"
#include "level/body_assembly.h"

enum { LEVEL_MAX_SIDE = 8192, LEVEL_MAX_CELLS = 4000000, LEVEL_MAX_MIB = 64 };

// The side walls rise this far above the level. Higher up, Box2D's floats grow too coarse.
enum { LEVEL_SKY_HEIGHT = 30000 };
enum { LEVEL_STRETCH_EDGES = 64 };
// What a square of the grid holds. The table in cells.h says what each one means.
typedef enum Cell {
    CELL_EMPTY,
    CELL_SOLID,
    CELL_ICE,
    CELL_CONVEYOR_LEFT,
    CELL_CONVEYOR_RIGHT,
    CELL_SLOPE_UP, // 45°, rising to the right
    CELL_SLOPE_DOWN,
    CELL_GENTLE_UP_LOW, // a gentle slope takes two cells
    CELL_GENTLE_UP_HIGH,
    CELL_GENTLE_DOWN_HIGH,
    CELL_GENTLE_DOWN_LOW,
    CELL_ONE_WAY,
    CELL_START,
// Then one for each kind of entity, though only those with a glyph are ever in a grid.
#define ENTITY(constant, name, glyph) CELL_##constant,
#include "level/entities.def"
#undef ENTITY
    CELL_KINDS
} Cell;

// An outline. Solid is on its left, so a loop runs anticlockwise round ground and
// clockwise round a hole. A one-way chain is open, and runs from right to left.
typedef struct Chain {
    guint first, count; // in Level.corners
    bool one_way;
} Chain;

// A short part of a chain, or all of a short one: the unit in which outlines are looked up.
typedef struct Stretch {
    guint chain;
    guint first, edges; // counted along the chain
    Box bounds;
} Stretch;

// An entity in a list that has a spatial index of its own.
typedef struct EntityRef {
    guint index;
    Box box;
} EntityRef;

// A map's own pictures, for formats that have them.
typedef struct LevelArt LevelArt;
typedef struct GroundPatches GroundPatches;

struct Level {
    char *path;        // as it was given
    char *name;        // the file's, without its ending
    char *title;       // the name, unless the file gives one
    char *theme;       // or NULL
    char *feel;        // the feel that it was made for, or NULL
    const char *music; // interned: what plays instead of the theme's, or NULL
    bool backdrop;
    const char *backdrop_name;            // interned, in lower case; NULL for the theme's usual one
    double spring_height, conveyor_speed; // for those in cells

    int width, height;
    uint8_t *cells;   // of Cell, bottom row first
    Vec start;        // the feet
    GArray *entities; // of Entity
    GArray *chains;   // of Chain
    GArray *corners;  // of Vec

    LevelArt *art; // or NULL, for a level that is drawn from its cells
    GDestroyNotify destroy_art;
    GroundPatches *ground_patches; // what such a level has off the grid, or NULL
    GPtrArray *files;    // the paths of all that it was read from, or would be if they existed
    GPtrArray *warnings; // lines of text

    // Set by level_finish():
    GArray *stretches;                    // of Stretch
    GArray *assemblies, *bodies, *joints; // of Assembly, LevelBody and LevelJoint
    GArray *actors;                       // of EntityRef: the entities that activation has to find
    SpatialIndex entity_index, stretch_index, actor_index;
    int coins;
    char hash[17]; // of all that the simulation reads, so saving in another way does not change it
};

// An empty level, or NULL if the size is past the limits.
Level *level_create(const char *path, int64_t width, int64_t height, GError **error);
void level_destroy(Level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Level, level_destroy)

// `value` is "none", "theme" or the name of one of the theme's backdrops, in any letter case.
void level_set_backdrop(Level *level, const char *value);
void level_set_music(Level *level, const char *name);

// Adds ground of any shape and winding: a polygon, or a line to stand on if it is one-way.
// Shapes may overlap each other and the cells. One with no area or length is dropped.
void level_add_shape(Level *level, const Vec *points, guint count, bool one_way);

// Makes outlines and entities from the cells, and indexes them.
void level_finish(Level *level);

// Takes every entity of one kind out of a finished level, before anything simulates it. What they
// powered stays unpowered. The cells are left, so the level's picture may still show them.
void level_remove_kind(Level *level, EntityType type);

int level_count_kind(const Level *level, EntityType type);

// Levels with the same hash may still differ in their scenery and signs. For each other entity of
// `level`, this gives its index in `edited`. The caller frees the array.
guint *level_match_entities(const Level *level, const Level *edited);

// CELL_EMPTY outside the level.
static inline Cell level_cell(const Level *level, int x, int y) {
    bool inside = x >= 0 && x < level->width && y >= 0 && y < level->height;
    return inside ? (Cell)level->cells[(size_t)y * (size_t)level->width + (size_t)x] : CELL_EMPTY;
}

static inline void level_set_cell(Level *level, int x, int y, Cell cell) {
    level->cells[(size_t)y * (size_t)level->width + (size_t)x] = (uint8_t)cell;
}

// A chain's corner. Counting wraps round a loop, and stops at the ends of a one-way chain.
Vec level_corner(const Level *level, const Chain *chain, int64_t number);

// The last part of level_finish(), for a Level that is put together from others' arrays.
void level_index(Level *level);
void level_clear_indexes(Level *level);

static inline Entity *level_entity(const Level *level, guint index) {
    return &g_array_index(level->entities, Entity, index);
}

// Takes the entity, and returns its index.
guint level_add_entity(Level *level, Entity entity);

// Replaces `found` with the indexes of the entities whose boxes overlap `box`, in order.
static inline void level_find_entities(const Level *level, Box box, GArray *found) {
    spatial_index_find(&level->entity_index, box, found);
}

static inline const LevelBody *level_body(const Level *level, guint index) {
    return &g_array_index(level->bodies, LevelBody, index);
}

static inline const Assembly *level_body_assembly(const Level *level, guint body) {
    return &g_array_index(level->assemblies, Assembly, level_body(level, body)->assembly);
}

static inline const Entity *level_body_entity(const Level *level, guint body) {
    return level_entity(level, level_body_assembly(level, body)->entity);
}

// Whether the point is inside solid ground.  It visits all that is above, so it is not for each
// tick.
bool level_is_solid_at(const Level *level, Vec point);

#endif
