// The level model, which every format fills. Units are tiles, from the bottom left corner.
//
// A reader calls level_create(), sets cells, adds shapes, things, movers and signs, and then calls
// level_finish(). From then on the level is read-only, and any number of simulations may share it.
#ifndef FEELKIT_LEVEL_LEVEL_H
#define FEELKIT_LEVEL_LEVEL_H

#include <stdint.h>

#include "base/error.h"
#include "base/spatial_index.h"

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
    CELL_LADDER,
    CELL_SPIKES,
    CELL_SAW,
    CELL_SPRING,
    CELL_COIN,
    CELL_CHECKPOINT,
    CELL_GOAL,
    CELL_START,
    CELL_KINDS
} Cell;

typedef enum ThingKind {
    THING_SPIKES, // any hazard that hurts with its whole box
    THING_SAW,    // hurts with the circle inside its box
    THING_SPRING,
    THING_COIN,
    THING_CHECKPOINT,
    THING_GOAL,
    THING_LADDER,
    THING_ICE, // ice and conveyors mark the ground that lies inside their box
    THING_CONVEYOR,
} ThingKind;

// Something that acts when touched and blocks nothing.
typedef struct Thing {
    ThingKind kind;
    bool from_cell; // level_finish() made it from the cell at its centre
    Box box;        // what is touched; a checkpoint restarts at the middle of its bottom edge
    double value;   // a spring's height, or a conveyor's speed to the right
} Thing;

typedef enum MoverKind { MOVER_ONE_WAY, MOVER_SOLID, MOVER_SAW } MoverKind;

// A platform or saw that travels a path at a steady speed. See mover.h.
typedef struct Mover {
    MoverKind kind;
    Vec size;
    GArray *path; // of Vec: the places that its bottom left corner visits; at least one
    double speed;
    double wait;  // seconds spent at each place
    double phase; // the share of a round trip that is done when the level starts
    bool loop;    // after the last place it heads for the first, instead of turning back
    // Set by level_finish():
    double period;
    Box reach; // all that it ever covers
} Mover;

typedef struct Sign {
    Vec at; // its foot
    char *text;
} Sign;

// A sign whose text starts with "=" is a label, which has no post and is always shown. This is the
// rest of its text, or NULL for any other sign.
static inline const char *level_sign_label(const Sign *sign) {
    return sign->text[0] == '=' ? sign->text + 1 + (sign->text[1] == ' ') : NULL;
}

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

// A map's own pictures, for formats that have them.
typedef struct LevelArt LevelArt;

typedef struct Level {
    char *path;  // as it was given
    char *name;  // the file's, without its ending
    char *title; // the name, unless the file gives one
    char *theme; // or NULL
    char *feel;  // the feel that it was made for, or NULL
    bool backdrop;
    double spring_height, conveyor_speed; // for those in cells

    int width, height;
    uint8_t *cells;  // of Cell, bottom row first
    Vec start;       // the feet
    GArray *things;  // of Thing
    GArray *movers;  // of Mover
    GArray *signs;   // of Sign
    GArray *chains;  // of Chain
    GArray *corners; // of Vec

    LevelArt *art; // or NULL, for a level that is drawn from its cells
    GDestroyNotify destroy_art;
    GPtrArray *files;    // the paths of all that it was read from, or would be if they existed
    GPtrArray *warnings; // lines of text

    // Set by level_finish():
    GArray *stretches; // of Stretch
    SpatialIndex thing_index, stretch_index;
    SpatialIndex mover_index; // by their reach
    int coins;
    char hash[17]; // of all that the simulation reads, so saving in another way does not change it
} Level;

// An empty level, or NULL if the size is past the limits.
Level *level_create(const char *path, int64_t width, int64_t height, GError **error);
void level_destroy(Level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Level, level_destroy)

// Adds ground of any shape and winding: a polygon, or a line to stand on if it is one-way.
// Shapes may overlap each other and the cells. One with no area or length is dropped.
void level_add_shape(Level *level, const Vec *points, guint count, bool one_way);

// Makes outlines and things from the cells, and indexes them.
void level_finish(Level *level);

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

static inline void level_find_things(const Level *level, Box box, GArray *found) {
    spatial_index_find(&level->thing_index, box, found);
}

// Whether the point is inside solid ground.  It visits all that is above, so it is not for each
// tick.
bool level_is_solid_at(const Level *level, Vec point);

#endif
