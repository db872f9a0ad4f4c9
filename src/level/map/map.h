// What an editor's file holds, before any meaning is read into it. The Tiled and LDtk readers fill
// a Map, and build.h makes a Level of it. Units are the map's pixels, with y down.
#ifndef FEELKIT_LEVEL_MAP_MAP_H
#define FEELKIT_LEVEL_MAP_MAP_H

#include <jansson.h>

#include "level/art.h"

// The limits that docs/maps.md states.
enum {
    MAP_MOST_MIB = 256, // of all the files together, images apart
    MAP_MOST_LAYERS = 1024,
    MAP_MOST_CELLS = 32000000, // in all the layers together
    MAP_MOST_OBJECTS = 200000,
    MAP_MOST_TILES = 200000, // different ones
    MAP_MOST_DEPTH = 32,     // of groups, and of templates
    MAP_MOST_POINTS = 4096,  // in one shape
    MAP_MOST_TEXT = 4096,    // bytes that are kept of a name or a value
    MAP_MOST_CORNERS = 4000000,
    MAP_MOST_TRACED = 64000000, // corners of tiles' shapes, counted wherever the tile is placed
    MAP_MOST_CROWD = 16384,     // edges that reach into one square
    MAP_CROWD_SQUARE = 32,      // of this many tiles a side
    MAP_MOST_TILE_SIDE = 4096,
    MAP_MOST_COORDINATE = 100000000,
    MAP_MOST_IMAGE_SIDE = 16384,
    MAP_MOST_IMAGE_PIXELS = 128 << 20, // in all the images together
};

// What something is in the game: a Cell, or one of these.
typedef int Role;
enum {
    ROLE_NONE = CELL_EMPTY,
    ROLE_MOVER = CELL_KINDS,
    ROLE_SIGN,
    ROLE_DECOR,
    // Hints, which survey.h settles:
    ROLE_GROUND,   // solid, unless the map says more plainly what is
    ROLE_PASSABLE, // said not to be solid
    ROLE_DOOR,     // the goal, if it is the only one
    ROLE_KINDS
};

// All that an author can say about something. The Map owns what these point to.
typedef struct MapMarks {
    const char *class, *name;
    const char *id;               // a tile's tileset and number, or NULL
    json_t *properties;           // see map_property(); or NULL
    const struct MapMarks *group; // a layer's group, a tile's tileset, or NULL
} MapMarks;

typedef enum MapForm {
    MAP_RECTANGLE,
    MAP_ELLIPSE,
    MAP_CAPSULE,
    MAP_POINT,
    MAP_POLYGON,
    MAP_POLYLINE,
} MapForm;

typedef struct MapObject {
    MapMarks marks;
    int id, line; // 0 if it has none
    MapForm form;
    bool is_text;
    ArtPlace place;       // its box; for a polygon or polyline, what its points are measured in
    const GArray *points; // of Vec, or NULL
    const GArray *route;  // of Vec: the places that it travels to, from where it is; or NULL
    uint32_t tile;        // as placed, or 0
    int sprite;           // in its layer's art, or -1
    Role role;
    bool ignored;   // nothing says what it is, so it does nothing
    Role tile_role; // what its tile is, less the properties that the object states anew
} MapObject;

typedef struct MapTile {
    MapMarks marks;
    GArray *shapes; // of MapObject, from the top left corner of its picture; or NULL
    bool themed;    // it stands in for the game's own art
    bool lent;      // its role is only its tileset's
    Role role;
} MapTile;

typedef struct MapLayer {
    MapMarks marks;
    GArray *objects; // of MapObject
    Role role;
    bool stated;    // by a class, a property or the INI file, not guessed from the name
    bool selective; // what is solid here is marked, so the other pictures are scenery
} MapLayer;

typedef struct Map {
    const char *path;
    const char *format;
    json_t *properties;
    Vec cell;                 // the size of one
    int columns, rows;        // as the file declares them
    bool infinite;            // its size follows from what it holds
    Box bounds;               // unless it is infinite
    int tile_layers, objects; // counts
    int64_t cells;            // that are not empty
    LevelArt *art;
    GArray *tiles, *layers; // of MapTile and MapLayer, in step with the art's
    GPtrArray *files, *warnings;
    GPtrArray *levels; // the names of a project's levels
    const char *level; // which of them this is, or NULL
    GError *error;     // the first; readers may carry on after it, and check now and then

    // Storage, and what has been spent of the limits.
    GStringChunk *strings;
    json_t *kept;
    GPtrArray *arrays, *blocks;
    GHashTable *images, *read; // by path
    int64_t bytes, grid_cells, image_pixels;
} Map;

Map *map_create(const char *path);
void map_destroy(Map *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_destroy)

// Keeps the first error, and is false.
bool map_fail(Map *map, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
void map_warn(Map *map, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);

// These make things that last as long as the map.
const char *map_print(Map *map, const char *format, ...) __attribute__((format(printf, 2, 3)));
GArray *map_new_array(Map *map, guint element_size);
json_t *map_keep(Map *map, json_t *value);
const MapMarks *map_keep_marks(Map *map, MapMarks marks);

// Adds to the files that the level depends on, once. One that is missing is noted too, so that the
// running game sees it arrive.
void map_note_file(Map *map, const char *path);

// A name without its letter case, spaces or punctuation. The caller frees it.
char *map_key(const char *name);
void map_set_property(json_t *properties, const char *name, const char *value);
// Properties are strings by their map_key(), and under this key those that they fall back on.
#define MAP_LENDER "#lender"
// Makes `own` fall back on `lender`, which is shared and not copied. Either may be NULL.
json_t *map_lend(json_t *own, json_t *lender);
// The value for a map_key(), or NULL.
const char *map_property(const json_t *properties, const char *key);
// A property that is not a number in this range gets a warning, and counts as absent.
double map_number(Map *map, const json_t *properties, int line, const char *key, double fallback,
                  double least, double most);

// These fail past the limits. The layer is the last of the map's and of its art's.
bool map_add_layer(Map *map, MapMarks marks, Place place);
bool map_spend_cells(Map *map, int64_t columns, int64_t rows, Place place);
// The tile's index, or 0.
guint map_add_tile(Map *map, ArtTile picture, MapTile meaning, Place place);
// Into the last layer, with a sprite if it has a tile and `opacity` is above 0.
void map_add_object(Map *map, MapObject object, double opacity, Place place);

// The index of an image, whose size is read from its header. A missing one gets a warning.
int map_add_image(Map *map, const char *path, ArtColour key);

// The largest box of a picture's proportions that fits in the middle of `box`.
Box map_fit(Box box, ArtRect picture);

// The smallest box on a grid of this step that holds `box`.
Box map_round_outward(Box box, Vec step);

// The box round a grid's cells that are not empty. False if there are none.
bool map_grid_bounds(const ArtGrid *grid, Box *bounds);

// Replaces `points` with an object's corners.
void map_outline(const MapObject *object, GArray *points);
Box map_bounds(const GArray *points);

static inline MapLayer *map_layer(const Map *map, guint index) {
    return &g_array_index(map->layers, MapLayer, index);
}

static inline ArtLayer *map_last_art(const Map *map) {
    return art_layer(map->art, map->layers->len - 1);
}

static inline MapTile *map_tile(const Map *map, uint32_t placed) {
    return &g_array_index(map->tiles, MapTile, placed & ART_INDEX);
}

static inline MapObject *map_object(const GArray *objects, guint index) {
    return &g_array_index(objects, MapObject, index);
}

#endif
