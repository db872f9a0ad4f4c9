// The contents of a map file, independent of its format. The Tiled and LDtk readers fill in a Map,
// and import_map() converts it into a Level. Units are the map's pixels, with y down.
#ifndef FEELKIT_LEVEL_IMPORT_MAP_H
#define FEELKIT_LEVEL_IMPORT_MAP_H

#include <jansson.h>

#include "level/art.h"
#include "level/import/role.h"

// The limits that docs/maps.md states.
enum {
    MAP_MAX_MIB = 256, // of all the files together, images apart
    MAP_MAX_LAYERS = 1024,
    MAP_MAX_CELLS = 32000000, // in all the layers together
    MAP_MAX_OBJECTS = 200000,
    MAP_MAX_TILES = 200000,    // different ones
    MAP_MAX_DEPTH = 32,        // of groups, and of templates
    MAP_MAX_POINTS = 4096,     // in one shape
    MAP_MAX_TEXT_BYTES = 4096, // bytes that are kept of a name or a value
    MAP_MAX_CORNERS = 4000000,
    MAP_MAX_TILE_CORNERS =
        64000000,                 // corners of tiles' shapes, counted wherever the tile is placed
    MAP_MAX_REGION_EDGES = 16384, // edges that reach into one square
    MAP_REGION_SIDE = 32,         // of this many tiles a side
    MAP_MAX_TILE_SIDE = 4096,
    MAP_MAX_COORDINATE = 100000000,
    MAP_MAX_IMAGE_SIDE = 16384,
    MAP_MAX_IMAGE_PIXELS = 128 << 20, // in all the images together
};

// A property's value is an object's id, or a point in pixels, if it starts with one of these.
enum { MAP_OBJECT_PREFIX = '#', MAP_POINT_PREFIX = '@' };

// The class, name and properties of a tile, object or layer. The Map owns what these point to.
typedef struct MapTags {
    const char *class, *name;
    const char *id;              // a tile's tileset and number, a layer's number, or NULL
    json_t *properties;          // see map_property(); or NULL
    const struct MapTags *group; // a layer's group, a tile's tileset, an object's class, or NULL
} MapTags;

typedef enum MapShapeKind {
    MAP_RECTANGLE,
    MAP_ELLIPSE,
    MAP_CAPSULE,
    MAP_POINT,
    MAP_POLYGON,
    MAP_POLYLINE,
} MapShapeKind;

// How a route is travelled, if it was guessed from properties that are not the game's own.
typedef struct MapRouteStyle {
    bool guessed;
    double speed; // pixels a second, or 0 for the default
    bool loops;
    bool circles; // it loops round the object's position, which is not on it
} MapRouteStyle;

typedef struct MapObject {
    MapTags tags;
    int id, line; // 0 if it has none
    MapShapeKind shape_kind;
    bool is_text;
    ArtTransform transform; // its box; for a polygon or polyline, what its points are measured in
    const GArray *points;   // of Vec, or NULL
    const GArray *route;    // of Vec: waypoints relative to its position, or NULL
    MapRouteStyle route_style;
    bool faces_right; // unless a property says otherwise
    bool is_marker;   // its picture is not shown in play
    uint32_t tile;    // as placed, or 0
    int sprite;       // in its layer's art, or -1
    MapRole role;
    bool guessed, by_user;
    bool ignored;      // nothing says what it is, so it does nothing
    MapRole tile_role; // its tile's role, ignoring properties that the object overrides
} MapObject;

typedef struct MapTile {
    MapTags tags;
    GArray *shapes;         // of MapObject, from the top left corner of its picture; or NULL
    bool themed;            // it is a placeholder for the game's own art
    const char *image_name; // of its own file, or NULL
    bool inherited;         // its role comes from its tileset or its image's name
    bool guessed, by_user;
    MapRole role;
} MapTile;

typedef struct MapLayer {
    MapTags tags;
    GArray *objects; // of MapObject
    MapRole role;
    bool is_explicit; // by a class, a property or the INI file, not guessed from the name
    bool by_user;     // by the INI file
    bool guessed;
    bool named_as_ground; // as "Terrain" and "Platforms" are
    int64_t count;        // cells that are not empty, or objects that are not points
    bool marks_solids;    // what is solid here is marked, so the other pictures are scenery
} MapLayer;

typedef struct Map {
    const char *path;
    const char *format;
    json_t *properties;
    Vec cell;                 // the size of one
    int columns, rows;        // as the file declares them
    bool themed;              // it is drawn with the game's own art; set by classify_map()
    bool infinite;            // its size follows from what it holds
    Box bounds;               // unless it is infinite
    int tile_layers, objects; // counts
    int64_t cells;            // that are not empty
    LevelArt *art;
    GArray *tiles, *layers; // of MapTile and MapLayer, in step with the art's
    GPtrArray *files, *warnings;
    GPtrArray *levels;            // the names of a project's levels
    const char *level;            // which of them this is, or NULL
    MapRole door_role, flag_role; // what those hints mean in this map; set by classify_map()
    bool has_start;               // the INI file gives one
    Vec start;
    GError *error; // the first; readers may carry on after it, and check now and then

    // Storage, and running totals that are checked against the limits.
    GStringChunk *strings;
    json_t *kept;
    GPtrArray *arrays, *blocks;
    GHashTable *images, *read; // by path
    GHashTable *spellings;     // from a path as it is written to the file that it finds
    int64_t bytes, grid_cells, image_pixels;
} Map;

Map *map_create(const char *path);
void map_destroy(Map *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_destroy)

// Records the error if it is the first. Always returns false.
bool map_fail(Map *map, FileLocation location, const char *format, ...) G_GNUC_PRINTF(3, 4);
void map_warn(Map *map, FileLocation location, const char *format, ...) G_GNUC_PRINTF(3, 4);

// The map owns what these return.
const char *map_printf(Map *map, const char *format, ...) __attribute__((format(printf, 2, 3)));
GArray *map_new_array(Map *map, guint element_size);
json_t *map_keep(Map *map, json_t *value);
const MapTags *map_keep_tags(Map *map, MapTags tags);

// Adds a file to the level's dependencies, once. A missing file is added too, so that the running
// game reloads when it is created.
void map_add_dependency(Map *map, const char *path);

// A name without its letter case, spaces or punctuation. The caller frees it.
char *map_normalize_name(const char *name);
void map_set_property(json_t *properties, const char *name, const char *value);
// Properties are strings, keyed by map_normalize_name(). This key holds the inherited properties.
#define MAP_PARENT_KEY "#parent"
// Makes `own` fall back on `parent`, which is shared and not copied. Either may be NULL.
json_t *map_inherit_properties(json_t *own, json_t *parent);
// The value for a map_normalize_name(), or NULL.
const char *map_property(const json_t *properties, const char *key);
// A property that is not a number in this range gets a warning, and counts as absent.
double map_number_property(Map *map, const json_t *properties, int line, const char *key,
                           double fallback, double min, double max);

// These set the map's error if a limit is exceeded. The layer is appended to the map and its art.
bool map_add_layer(Map *map, MapTags tags, FileLocation location);
bool map_reserve_cells(Map *map, int64_t columns, int64_t rows, FileLocation location);
// The tile's index, or 0.
guint map_add_tile(Map *map, ArtTile picture, MapTile info, FileLocation location);
// Adds an object to the last layer, with a sprite if it has a tile and `opacity` is above 0.
void map_add_object(Map *map, MapObject object, double opacity, FileLocation location);

// The index of an image, whose size is read from its header. A missing one gets a warning.
int map_add_image(Map *map, const char *path, ArtColour key);

// The largest box of a picture's proportions that fits in the middle of `box`.
Box map_fit_box(Box box, ArtRect picture);

// The smallest box on a grid of this step that holds `box`.
Box map_round_outward(Box box, Vec step);

// The bounding box of a grid's non-empty cells. Returns false if there are none.
bool map_grid_bounds(const ArtGrid *grid, Box *bounds);

// The box of the cell at a position in a grid's tiles.
static inline Box map_cell_box(const ArtGrid *grid, int position) {
    int column = grid->left + position % grid->columns, row = grid->top + position / grid->columns;
    Vec corner = vec(column * grid->cell.x, row * grid->cell.y);
    return (Box){corner, vec_add(corner, grid->cell)};
}

// Equal tiles side by side in one row of a grid.
typedef struct MapRun {
    uint32_t tile;
    int position, length;
} MapRun;

// Moves on to the next run that is not empty, starting from a run of zeros. False at the end.
bool map_next_run(const ArtGrid *grid, MapRun *run);
Box map_run_box(const ArtGrid *grid, MapRun run);

// Reads two numbers in this range, with a space or a comma between.
bool map_parse_pair(const char *text, double min, double max, Vec *pair);

// Replaces `points` with an object's corners.
void map_object_polygon(const MapObject *object, GArray *points);
Box map_points_bounds(const GArray *points);

static inline MapLayer *map_layer(const Map *map, guint index) {
    return &g_array_index(map->layers, MapLayer, index);
}

static inline ArtLayer *map_last_art_layer(const Map *map) {
    return art_layer(map->art, map->layers->len - 1);
}

static inline MapTile *map_tile(const Map *map, uint32_t tile_ref) {
    return &g_array_index(map->tiles, MapTile, tile_ref & ART_INDEX_MASK);
}

static inline MapObject *map_object(const GArray *objects, guint index) {
    return &g_array_index(objects, MapObject, index);
}

// Its class, or else its name, or else "".
static inline const char *map_object_label(const MapObject *object) {
    const MapTags *tags = &object->tags;
    return tags->class && *tags->class ? tags->class : tags->name ? tags->name : "";
}

static inline bool map_object_has_name(const MapObject *object) {
    return *map_object_label(object);
}

#endif
