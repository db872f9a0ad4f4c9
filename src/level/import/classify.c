#include "level/import/classify.h"

#include <string.h>

#include "level/import/ground_evidence.h"
#include "level/import/motion_evidence.h"
#include "level/import/name_words.h"
#include "level/import/object_evidence.h"
#include "level/import/object_roles.h"

// What a layer holds.
typedef struct LayerCounts {
    int64_t all;    // cells that are not empty, or objects that are not points
    int64_t marked; // those that say they are solid, or have shapes
} LayerCounts;

static bool is_generic(MapRole role) {
    return role == ROLE_NONE || role == ROLE_PASSABLE || role == ROLE_GROUND || role == CELL_SOLID;
}

static MapRole role_in_layer(const MapLayer *layer, LayerItem item) {
    bool specific =
        layer->role != ROLE_NONE && layer->role != ROLE_GROUND && layer->role != ROLE_DECOR;
    if (item.by_user && item.role != ROLE_DECOR && !layer->is_explicit) {
        return item.role;
    }
    bool yields = (item.inherited && specific) ||
                  (item.guessed && item.role != ROLE_DECOR && layer->role == ROLE_DECOR);
    MapRole own = yields ? ROLE_NONE : item.role;
    if (own == ROLE_DECOR ||
        (layer->role == ROLE_DECOR &&
         (layer->is_explicit || is_generic(own) || role_is_area(own) || own == CELL_WATER))) {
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
    return (LayerItem){tile->role,    art_tile(map->art, tile_ref)->image != ART_NO_IMAGE,
                       tile->shapes,  tile->inherited,
                       tile->guessed, tile->by_user};
}

LayerItem classify_object_item(const Map *map, const MapObject *object) {
    LayerItem item = object->tile ? tile_item(map, object->tile) : (LayerItem){0};
    item.role = object->tile_role;
    bool tile_is_specific = is_generic(object->role) && object->role != ROLE_PASSABLE &&
                            !is_generic(item.role) && !item.guessed && !object->by_user;
    if (object->role != ROLE_NONE && !tile_is_specific) {
        item.role = object->role;
        item.inherited = false;
        item.guessed = object->guessed;
        item.by_user = object->by_user;
    }
    return item;
}

MapRole classify_object(const Map *map, const MapLayer *layer, const MapObject *object) {
    LayerItem item = classify_object_item(map, object);
    // What has a name of its own has a hitbox to be touched by, not ground to stand on.
    item.has_shapes &=
        !map_object_has_name(object) || role_is_ground(layer->role) || layer->named_as_ground;
    MapRole role = role_in_layer(layer, item);
    bool is_ground = role == CELL_SOLID || role == CELL_ONE_WAY;
    bool by_layer = item.role == ROLE_NONE && role == layer->role;
    bool is_note = object->is_text && object->role == ROLE_NONE && role != CELL_SIGN;
    bool is_route = by_layer && object->shape_kind == MAP_POLYLINE && !role_is_area(role);
    // In a layer that is only guessed to be ground, a name says that an object is something else.
    bool is_other =
        is_ground && item.role == ROLE_NONE && layer->guessed && map_object_has_name(object);
    bool is_point = vec_equal(object->transform.across, object->transform.down);
    if ((is_ground && (is_point || object->shape_kind == MAP_POINT)) || is_note || is_route ||
        is_other) {
        return ROLE_NONE;
    }
    return role;
}

MapRole classify_tile_hint(const Map *map, const MapLayer *layer, uint32_t tile_ref) {
    return tile_ref ? role_in_layer(layer, tile_item(map, tile_ref)) : ROLE_NONE;
}

// Tiles in a map's own art that show a lift, a bridge or a wheel are drawn to stay where they are.
MapRole classify_tile(const Map *map, const MapLayer *layer, uint32_t tile_ref) {
    LayerItem item = tile_item(map, tile_ref);
    MapRole role = role_in_layer(layer, item);
    bool as_named =
        map_tile(map, tile_ref)->themed || map->themed || item.by_user || layer->by_user;
    switch (role) {
    case CELL_MOVER:
        return CELL_ONE_WAY;
    case CELL_BRIDGE:
    case CELL_SEESAW:
    case CELL_SWING:
        return as_named ? role : CELL_ONE_WAY;
    case CELL_ROPE:
        return map_tile(map, tile_ref)->themed ? role : CELL_LADDER;
    case CELL_WHEEL:
        return as_named ? role : ROLE_NONE;
    case ROLE_DYNAMIC:
        return CELL_SOLID;
    case ROLE_DOOR:
        return as_named ? role_from_glyph('D') : map->door_role;
    case ROLE_FLAG:
        return map->flag_role;
    default:
        return role == CELL_SIGN ? ROLE_NONE : role;
    }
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
    for (MapRun run = {0}; map_next_run(grid, &run);) {
        counts.all += run.length;
        counts.marked += is_marked(tile_item(map, run.tile)) ? run.length : 0;
    }
    for (guint i = 0; i < objects->len; i++) {
        counts.all += map_object(objects, i)->shape_kind != MAP_POINT;
        counts.marked += is_marked(classify_object_item(map, map_object(objects, i)));
    }
    return counts;
}

static bool is_named_rope(const MapTags *tags) {
    const char *word = tags->class && *tags->class ? tags->class : tags->name;
    return word && g_ascii_strcasecmp(word, entity_rope.name) == 0;
}

static void classify_objects(const Map *map, RoleNames *names, const GArray *objects) {
    for (guint i = 0; objects && i < objects->len; i++) {
        MapObject *object = map_object(objects, i);
        RoleReading reading = role_from_tags(names, &object->tags, NULL);
        object->role = reading.role;
        object->guessed = reading.guessed;
        object->by_user = reading.by_user;
        const MapTile *tile = map_tile(map, object->tile);
        object->tile_role = object->tags.properties && !tile->guessed
                                ? role_from_tags(names, &tile->tags, object->tags.properties).role
                                : tile->role;
    }
}

// An image's name is often all that tells a coin or a ladder from the ground that it is painted
// with. Ground, a sign that says "exit" and the like are too often only pictures.
static MapRole role_of_image(const RoleNames *names, const char *image_name) {
    RoleReading reading = name_words_read(names, image_name, false);
    MapRole role = reading.role;
    bool is_telling = role == CELL_COIN || role == CELL_SPIKES || role == CELL_LADDER ||
                      role == CELL_SAW || role == CELL_SPRING;
    return is_telling ? role : ROLE_NONE;
}

static void classify_tiles(const Map *map, RoleNames *names) {
    for (guint i = 1; i < map->tiles->len; i++) {
        MapTile *tile = map_tile(map, i);
        RoleReading reading = role_from_tags(names, &tile->tags, NULL);
        if (reading.role == ROLE_NONE && !tile->tags.properties) {
            reading.role = role_of_image(names, tile->image_name);
            reading.inherited = reading.guessed = reading.role != ROLE_NONE;
        }
        tile->role = tile->themed && is_named_rope(&tile->tags) ? CELL_ROPE : reading.role;
        tile->inherited = reading.inherited;
        tile->guessed = reading.guessed;
        tile->by_user = reading.by_user;
        classify_objects(map, names, tile->shapes);
    }
}

static bool has_parallax(const ArtLayer *layer) {
    return layer->parallax.x != 1 || layer->parallax.y != 1;
}

bool classify_is_foreground_name(const MapLayer *layer) {
    static const char *const words[] = {"foreground", "front", "above", "overlay"};
    g_autofree char *key = map_normalize_name(layer->tags.name ? layer->tags.name : "");
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (strstr(key, words[i])) {
            return true;
        }
    }
    return g_str_equal(key, "fg");
}

static void classify_layer(Map *map, RoleNames *names, guint index) {
    MapLayer *layer = map_layer(map, index);
    RoleReading reading = role_from_layer(names, &layer->tags);
    if (has_parallax(art_layer(map->art, index))) {
        reading = (RoleReading){.role = ROLE_DECOR, .is_explicit = true};
    }
    layer->role = reading.role == CELL_ROPE ? CELL_LADDER : reading.role;
    layer->is_explicit = reading.is_explicit;
    layer->by_user = reading.by_user;
    layer->guessed = reading.guessed && reading.role != ROLE_DECOR;
    layer->named_as_ground = reading.role == ROLE_GROUND;
    classify_objects(map, names, layer->objects);
    for (guint i = 0; i < layer->objects->len; i++) {
        MapObject *object = map_object(layer->objects, i);
        if (object->role == CELL_LADDER && !object->by_user && !object->tile &&
            is_named_rope(&object->tags)) {
            object->role = CELL_ROPE;
        }
    }
    LayerCounts counts = count_layer(map, index);
    layer->count = counts.all;
    layer->marks_solids = counts.marked * (layer->objects->len > 0 ? 4 : 2) >= counts.all;
}

// A map with no pictures of its own is drawn with the game's, and so is one of plain colours that
// names a theme.
static bool is_themed(const Map *map) {
    for (guint i = 1; i < map->tiles->len; i++) {
        bool colour = art_tile(map->art, i)->image == ART_NO_IMAGE;
        if (colour ? !map_property(map->properties, "theme") : !map_tile(map, i)->themed) {
            return false;
        }
    }
    return true;
}

void classify_map(Map *map, RoleNames *names) {
    map->themed = is_themed(map);
    classify_tiles(map, names);
    for (guint i = 0; i < map->layers->len; i++) {
        classify_layer(map, names, i);
    }
    object_roles_prepare(map, names);
    g_auto(Occupancy) ground = ground_evidence_apply(map);
    object_roles_resolve(map);
    motion_evidence_apply(map, &ground);
    object_evidence_apply(map, &ground);
    role_names_warn_unused(names, map);
}
