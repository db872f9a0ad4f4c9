#include "level/import/classify.h"

// With fewer solid objects than this, and no solid layer, the ground has not been found.
enum { MIN_SOLID_OBJECTS = 4 };

// What a layer holds.
typedef struct LayerCounts {
    int64_t all;    // cells that are not empty, or objects that are not points
    int64_t marked; // those that say they are solid, or have shapes
} LayerCounts;

// What role_in_layer() needs to know about a tile or object.
typedef struct LayerItem {
    MapRole role;
    bool has_art, has_shapes, inherited;
} LayerItem;

static bool is_generic(MapRole role) {
    return role == ROLE_NONE || role == ROLE_PASSABLE || role == ROLE_GROUND || role == CELL_SOLID;
}

static MapRole role_in_layer(const MapLayer *layer, LayerItem item) {
    bool specific =
        layer->role != ROLE_NONE && layer->role != ROLE_GROUND && layer->role != ROLE_DECOR;
    MapRole own = item.inherited && specific ? ROLE_NONE : item.role;
    if (own == ROLE_DECOR || (layer->role == ROLE_DECOR &&
                              (layer->is_explicit || is_generic(own) || role_is_area(own)))) {
        return ROLE_NONE;
    }
    if (!is_generic(own)) {
        return own;
    }
    if (!is_generic(layer->role)) {
        return layer->role;
    }
    bool by_layer = layer->role == CELL_SOLID ||
                    (layer->role == ROLE_GROUND && !(layer->marks_solids && item.has_art));
    bool solid = own == CELL_SOLID || (own == ROLE_NONE && (by_layer || item.has_shapes)) ||
                 (by_layer && layer->is_explicit);
    return solid ? CELL_SOLID : ROLE_NONE;
}

static LayerItem tile_item(const Map *map, uint32_t tile_ref) {
    const MapTile *tile = map_tile(map, tile_ref);
    return (LayerItem){tile->role, art_tile(map->art, tile_ref)->image != ART_NO_IMAGE,
                       tile->shapes, tile->inherited};
}

static LayerItem object_item(const Map *map, const MapObject *object) {
    LayerItem item = object->tile ? tile_item(map, object->tile) : (LayerItem){0};
    item.role = object->tile_role;
    bool tile_is_specific =
        is_generic(object->role) && object->role != ROLE_PASSABLE && !is_generic(item.role);
    if (object->role != ROLE_NONE && !tile_is_specific) {
        item.role = object->role;
        item.inherited = false;
    }
    return item;
}

MapRole classify_tile(const Map *map, const MapLayer *layer, uint32_t tile_ref) {
    MapRole role = role_in_layer(layer, tile_item(map, tile_ref));
    return role == CELL_MOVER                       ? CELL_ONE_WAY
           : role == ROLE_DOOR || role == CELL_SIGN ? ROLE_NONE
                                                    : role;
}

// A sprite tile has a role only if the tile itself is tagged. LDtk's auto-layers, which have no
// grid, only decorate an IntGrid that already defines the ground and the single objects.
MapRole classify_sprite_tile(const Map *map, guint layer, uint32_t tile_ref) {
    MapRole role = classify_tile(map, map_layer(map, layer), tile_ref);
    bool painted = art_layer(map->art, layer)->grid.tiles;
    bool acts = role == map_tile(map, tile_ref)->role &&
                (painted || (role_is_area(role) && role != CELL_SOLID));
    return acts ? role : ROLE_NONE;
}

static bool is_marked(LayerItem item) {
    return role_is_ground(item.role) || (item.role == ROLE_NONE && item.has_shapes);
}

static LayerCounts count_layer(const Map *map, guint index) {
    const ArtGrid *grid = &art_layer(map->art, index)->grid;
    const GArray *objects = map_layer(map, index)->objects;
    LayerCounts counts = {0};
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        if (grid->tiles[i]) {
            counts.all++;
            counts.marked += is_marked(tile_item(map, grid->tiles[i]));
        }
    }
    for (guint i = 0; i < objects->len; i++) {
        counts.all += map_object(objects, i)->shape_kind != MAP_POINT;
        counts.marked += is_marked(object_item(map, map_object(objects, i)));
    }
    return counts;
}

static void classify_objects(const Map *map, RoleNames *names, const GArray *objects) {
    for (guint i = 0; objects && i < objects->len; i++) {
        MapObject *object = map_object(objects, i);
        object->role = role_from_tags(names, &object->tags, NULL, NULL);
        const MapTile *tile = map_tile(map, object->tile);
        object->tile_role = object->tags.properties
                                ? role_from_tags(names, &tile->tags, object->tags.properties, NULL)
                                : tile->role;
    }
}

static bool has_parallax(const ArtLayer *layer) {
    return layer->parallax.x != 1 || layer->parallax.y != 1;
}

static LayerCounts classify_layer(Map *map, RoleNames *names, guint index) {
    MapLayer *layer = map_layer(map, index);
    layer->role = role_from_layer(names, &layer->tags, &layer->is_explicit);
    if (has_parallax(art_layer(map->art, index))) {
        layer->role = ROLE_DECOR;
        layer->is_explicit = true;
    }
    classify_objects(map, names, layer->objects);
    LayerCounts counts = count_layer(map, index);
    layer->marks_solids = counts.marked * (layer->objects->len > 0 ? 4 : 2) >= counts.all;
    return counts;
}

// If the map has a collision layer, tile layers such as "Ground" and "Walls" are only decoration.
static void prefer_collision_layers(Map *map, const LayerCounts *layer_counts) {
    bool specific = false;
    for (guint i = 0; i < map->layers->len; i++) {
        specific = specific || (map_layer(map, i)->role == CELL_SOLID && layer_counts[i].all > 0);
    }
    for (guint i = 0; specific && i < map->layers->len; i++) {
        if (map_layer(map, i)->role == ROLE_GROUND && art_layer(map->art, i)->grid.tiles) {
            map_layer(map, i)->role = ROLE_NONE;
        }
    }
}

static bool has_ground(const Map *map, const LayerCounts *layer_counts) {
    int64_t objects = 0;
    bool grids = false;
    for (guint i = 0; i < map->layers->len; i++) {
        const MapLayer *layer = map_layer(map, i);
        bool grid = art_layer(map->art, i)->grid.tiles;
        int64_t solids = layer->role == ROLE_GROUND || role_is_ground(layer->role)
                             ? layer_counts[i].all
                         : layer->role == ROLE_NONE ? layer_counts[i].marked
                                                    : 0;
        if (solids > 0 && layer->role != CELL_ONE_WAY && (grid || layer->role != ROLE_NONE)) {
            return true;
        }
        objects += solids;
        grids = grids || (grid && layer_counts[i].all > 0);
    }
    return objects >= (grids ? MIN_SOLID_OBJECTS : 1);
}

// How likely an unmarked layer is to be the ground. 0 if it cannot be.
static double ground_score(const Map *map, guint index, LayerCounts counts) {
    const MapLayer *layer = map_layer(map, index);
    const ArtGrid *grid = &art_layer(map->art, index)->grid;
    if (layer->is_explicit || (layer->role != ROLE_NONE && layer->role != ROLE_DECOR)) {
        return 0;
    }
    bool nearly_full = (double)counts.all > 0.9 * grid->columns * grid->rows;
    return (double)(counts.all + 100 * counts.marked) * (layer->role == ROLE_DECOR ? 0.01 : 1) *
           (nearly_full ? 0.001 : 1);
}

static void guess_ground(Map *map, const LayerCounts *layer_counts) {
    MapLayer *best = NULL;
    double best_score = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        double score = ground_score(map, i, layer_counts[i]);
        best = score > best_score ? map_layer(map, i) : best;
        best_score = MAX(best_score, score);
    }
    if (best) {
        best->role = ROLE_GROUND;
        map_warn(map, (FileLocation){map->path, 0},
                 "nothing is marked as solid, so layer \"%s\" is used; put the word Solid in "
                 "the right layer's name",
                 best->tags.name);
    }
}

// Whether an object with no role was left so on purpose: decor, a note or a nameless picture.
static bool is_scenery(const Map *map, const MapLayer *layer, const MapObject *object) {
    MapRole own = object_item(map, object).role;
    const MapTags *tags = &object->tags;
    bool named = (tags->class && *tags->class) || (tags->name && *tags->name);
    return own == ROLE_DECOR || own == ROLE_PASSABLE || layer->role == ROLE_DECOR ||
           object->is_text || (object->tile && !named);
}

// A door is the goal only if it is the only door and there is no goal. A layer's name marks a start
// only if no object does, since layers such as "Player" and "Spawns" hold other objects too.
static void resolve_object_roles(Map *map) {
    int counts[ROLE_KINDS] = {0};
    for (guint i = 0; i < map->layers->len; i++) {
        const GArray *objects = map_layer(map, i)->objects;
        for (guint j = 0; j < objects->len; j++) {
            counts[object_item(map, map_object(objects, j)).role]++;
        }
    }
    MapRole door = counts[ROLE_DOOR] == 1 && counts[CELL_GOAL] == 0 ? CELL_GOAL : ROLE_NONE;
    for (guint i = 0; i < map->layers->len; i++) {
        MapLayer *layer = map_layer(map, i);
        layer->role = layer->role == CELL_START && counts[CELL_START] > 0 ? ROLE_NONE : layer->role;
        for (guint j = 0; j < layer->objects->len; j++) {
            MapObject *object = map_object(layer->objects, j);
            MapRole role = role_in_layer(layer, object_item(map, object));
            bool no_area =
                object->shape_kind == MAP_POINT && (role == CELL_SOLID || role == CELL_ONE_WAY);
            bool is_note = object->is_text && object->role == ROLE_NONE && role != CELL_SIGN;
            bool scenery = is_scenery(map, layer, object);
            object->role = role == ROLE_DOOR ? door : no_area || is_note ? ROLE_NONE : role;
            object->ignored = object->role == ROLE_NONE && !scenery;
        }
    }
}

void classify_map(Map *map, RoleNames *names) {
    for (guint i = 1; i < map->tiles->len; i++) {
        MapTile *tile = map_tile(map, i);
        tile->role = role_from_tags(names, &tile->tags, NULL, &tile->inherited);
        classify_objects(map, names, tile->shapes);
    }
    LayerCounts *layer_counts = g_new0(LayerCounts, map->layers->len + 1);
    for (guint i = 0; i < map->layers->len; i++) {
        layer_counts[i] = classify_layer(map, names, i);
    }
    prefer_collision_layers(map, layer_counts);
    if (!has_ground(map, layer_counts)) {
        guess_ground(map, layer_counts);
    }
    g_free(layer_counts);
    resolve_object_roles(map);
    role_names_warn_unused(names, map);
}
