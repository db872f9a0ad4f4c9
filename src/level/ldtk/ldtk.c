#include "level/ldtk/ldtk.h"

#include <math.h>

#include "base/text.h"
#include "level/ldtk/reader.h"

static void index_definitions(LdtkReader *ldtk, const char *list) {
    json_t *node = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(json_object_get(ldtk->project.root, "defs"), list), i,
                       node) {
        int uid = map_file_int(ldtk->project, node, "uid", 0, G_MAXINT);
        g_hash_table_insert(ldtk->definitions, GINT_TO_POINTER(uid), node);
    }
}

json_t *ldtk_definition(const LdtkReader *ldtk, const json_t *node, const char *key) {
    int uid = map_file_int(ldtk->source, node, key, -1, G_MAXINT);
    return g_hash_table_lookup(ldtk->definitions, GINT_TO_POINTER(uid));
}

json_int_t ldtk_id(const json_t *value) {
    return (json_int_t)CLAMP(json_number_value(value), G_MININT32, G_MAXUINT32);
}

const json_t *ldtk_find(const LdtkReader *ldtk, const json_t *list, const char *key,
                        json_int_t number) {
    GHashTable *index = g_hash_table_lookup(ldtk->indexes, list);
    if (!index) {
        index = g_hash_table_new(NULL, NULL);
        g_hash_table_insert(ldtk->indexes, (void *)list, index);
        for (size_t i = json_array_size(list); i-- > 0;) {
            json_t *item = json_array_get(list, i), *value = json_object_get(item, key);
            if (value) {
                g_hash_table_insert(index, GUINT_TO_POINTER((guint)ldtk_id(value)), item);
            }
        }
    }
    return g_hash_table_lookup(index, GUINT_TO_POINTER((guint)number));
}

int ldtk_entity_id(const LdtkReader *ldtk, const char *iid) {
    if (*iid && !g_hash_table_contains(ldtk->entity_ids, iid)) {
        g_hash_table_insert(ldtk->entity_ids, (char *)iid,
                            GUINT_TO_POINTER(g_hash_table_size(ldtk->entity_ids) + 1));
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(ldtk->entity_ids, iid));
}

// An array stands for its first item, and a point for the middle of its cell.
static const char *field_text(const LdtkReader *ldtk, const json_t *value, int grid_size) {
    MapFile source = ldtk->source;
    value = json_is_array(value) ? json_array_get(value, 0) : value;
    if (json_object_get(value, "entityIid")) {
        return map_printf(source.map, "%c%d", MAP_OBJECT_PREFIX,
                          ldtk_entity_id(ldtk, map_file_string(value, "entityIid")));
    }
    if (json_object_get(value, "cx")) {
        Vec cell = map_file_point(source, value, "cx", "cy");
        return map_printf(source.map, "%c%s %s", MAP_POINT_PREFIX,
                          text_from_number((cell.x + 0.5) * grid_size).text,
                          text_from_number((cell.y + 0.5) * grid_size).text);
    }
    return map_file_scalar(source, value);
}

json_t *ldtk_fields(const LdtkReader *ldtk, const json_t *node, int grid_size) {
    json_t *properties = map_keep(ldtk->source.map, json_object());
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(node, "__tags"), i, item) {
        map_set_property(properties, json_is_string(item) ? json_string_value(item) : "", "true");
    }
    json_array_foreach(json_object_get(node, "fieldInstances"), i, item) {
        const char *value = field_text(ldtk, json_object_get(item, "__value"), grid_size);
        if (value) {
            map_set_property(properties, map_file_string(item, "__identifier"), value);
        }
    }
    return properties;
}

static char *tile_key(const json_t *tileset, int id) {
    return g_strdup_printf("%p %d", (const void *)tileset, id);
}

// Tiles with one id share their properties, which read_enum_tags() fills in.
static MapTags read_tile_tags(const LdtkReader *ldtk, const json_t *tileset, ArtRect rect) {
    MapFile source = ldtk->project;
    int step = map_file_required_size(source, tileset, "tileGridSize", MAP_MAX_TILE_SIDE) +
               map_file_int(source, tileset, "spacing", 0, MAP_MAX_TILE_SIDE);
    int padding = map_file_int(source, tileset, "padding", 0, MAP_MAX_TILE_SIDE);
    int width = map_file_int(source, tileset, "pxWid", 0, MAP_MAX_IMAGE_SIDE);
    int id = (rect.y - padding) / step * ((width - 2 * padding + step - 1) / step) +
             (rect.x - padding) / step;
    const json_t *custom = ldtk_find(ldtk, json_object_get(tileset, "customData"), "tileId", id);
    g_autofree char *key = tile_key(tileset, id);
    if (!g_hash_table_contains(ldtk->tile_properties, key)) {
        g_hash_table_insert(ldtk->tile_properties, g_strdup(key),
                            map_keep(source.map, json_object()));
    }
    return (MapTags){
        .class = map_file_string(custom, "data"),
        .id = map_printf(source.map, "%s %d", map_file_string(tileset, "identifier"), id),
        .properties = g_hash_table_lookup(ldtk->tile_properties, key)};
}

// The enum tags of the tiles that were cut become properties that are true.
static void read_enum_tags(const LdtkReader *ldtk, const json_t *tileset) {
    json_t *tag = NULL, *id = NULL;
    size_t i = 0, j = 0;
    json_array_foreach(json_object_get(tileset, "enumTags"), i, tag) {
        json_array_foreach(json_object_get(tag, "tileIds"), j, id) {
            g_autofree char *key = tile_key(tileset, (int)ldtk_id(id));
            json_t *properties = g_hash_table_lookup(ldtk->tile_properties, key);
            if (properties) {
                map_set_property(properties, map_file_string(tag, "enumValueId"), "true");
            }
        }
    }
}

// Whether its tiles are only placeholders for the game's own art.
static bool is_themed(const json_t *tileset) {
    const json_t *tags = json_object_get(tileset, "tags");
    for (size_t i = 0; i < json_array_size(tags); i++) {
        if (g_strcmp0(json_string_value(json_array_get(tags, i)), "themed") == 0) {
            return true;
        }
    }
    return false;
}

guint ldtk_get_tile(LdtkReader *ldtk, const char *image, const json_t *tileset, ArtRect rect,
                    Vec size) {
    Map *map = ldtk->source.map;
    char name[128];
    g_snprintf(name, sizeof name, "%p %d %d %d %d %d", (const void *)tileset, rect.x, rect.y,
               rect.width, rect.height, (int)size.x);
    guint index = GPOINTER_TO_UINT(g_hash_table_lookup(ldtk->tiles, name));
    if (!index) {
        const char *path = map_file_resolve_path(ldtk->project, image);
        ArtTile picture = {
            .image = map_add_image(map, path, (ArtColour){0}), .source = rect, .size = size};
        MapTile info = {.tags = tileset ? read_tile_tags(ldtk, tileset, rect) : (MapTags){0},
                        .themed = is_themed(tileset)};
        index = map_add_tile(map, picture, info, (FileLocation){ldtk->source.path, 0});
        g_hash_table_insert(ldtk->tiles, g_strdup(name), GUINT_TO_POINTER(index));
    }
    return index;
}

static void read_background_image(LdtkReader *ldtk) {
    MapFile source = ldtk->source;
    const json_t *position = json_object_get(ldtk->level, "__bgPos");
    const char *image = map_file_string(ldtk->level, "bgRelPath");
    double crop[4], scale[2], corner[2];
    if (!*image || !map_file_numbers(source, position, "cropRect", crop, 4) ||
        !map_file_numbers(source, position, "scale", scale, 2) ||
        !map_file_numbers(source, position, "topLeftPx", corner, 2) || crop[2] < 1 || crop[3] < 1 ||
        !map_add_layer(source.map, (MapTags){.name = "background"},
                       (FileLocation){source.path, 0})) {
        return;
    }
    ArtRect rect = {(int)crop[0], (int)crop[1], (int)lround(crop[2]), (int)lround(crop[3])};
    ArtSprite sprite = {.transform = {{0, 0}, {crop[2] * scale[0], 0}, {0, crop[3] * scale[1]}},
                        .tile = ldtk_get_tile(ldtk, image, NULL, rect, vec(crop[2], crop[3])),
                        .opacity = 1};
    ArtLayer *layer = map_last_art_layer(source.map);
    g_array_append_val(layer->sprites, sprite);
    layer->offset = vec(corner[0], corner[1]);
    layer->repeat_x = layer->repeat_y =
        sprite.tile && g_str_equal(map_file_string(ldtk->level, "bgPos"), "Repeat");
}

// Lists the levels of every world, and returns the one that is wanted or NULL.
static json_t *choose_level(MapFile project, const char *wanted) {
    Map *map = project.map;
    json_t *levels = map_keep(map, json_array());
    json_t *node = NULL;
    size_t i = 0;
    json_array_extend(levels, json_object_get(project.root, "levels"));
    json_array_foreach(json_object_get(project.root, "worlds"), i, node) {
        json_array_extend(levels, json_object_get(node, "levels"));
    }
    json_array_foreach(levels, i, node) {
        g_ptr_array_add(map->levels, g_strdup(map_file_string(node, "identifier")));
    }
    FileLocation location = {project.path, 0};
    guint64 number = 1;
    if (map->levels->len == 0) {
        map_fail(map, location, "this project has no levels");
        return NULL;
    }
    if (wanted && g_ascii_isdigit(*wanted) &&
        !g_ascii_string_to_unsigned(wanted, 10, 1, map->levels->len, &number, NULL)) {
        map_fail(map, location, "has no level %.40s; they are numbered 1 to %u", wanted,
                 map->levels->len);
    } else if (wanted && !g_ascii_isdigit(*wanted)) {
        g_ptr_array_add(map->levels, NULL);
        const char *const *names = (const char *const *)map->levels->pdata;
        number += (guint64)error_match_choice("level", wanted, names, location, &map->error);
        g_ptr_array_set_size(map->levels, (int)map->levels->len - 1);
    }
    return map->error ? NULL : json_array_get(levels, (size_t)(number - 1));
}

// A tile is a cell of the IntGrid, else of the frontmost layer of tiles, else the project's.
static int find_grid_size(const LdtkReader *ldtk, json_t *layers) {
    int size =
        map_file_int(ldtk->project, ldtk->project.root, "defaultGridSize", 16, MAP_MAX_TILE_SIDE);
    for (size_t i = json_array_size(layers), best = 0; i-- > 0;) {
        const json_t *node = json_array_get(layers, i);
        const char *type = map_file_string(node, "__type");
        size_t rank = g_str_equal(type, "IntGrid") ? 2 : !g_str_equal(type, "Entities");
        int own = map_file_required_size(ldtk->source, node, "__gridSize", MAP_MAX_TILE_SIDE);
        // Of several IntGrids the coarsest counts: finer ones hold details.
        if (rank > best || (rank == best && (rank == 1 || (rank == 2 && own > size)))) {
            best = rank;
            size = own;
        }
    }
    return MAX(size, 1);
}

static void read_level(LdtkReader *ldtk) {
    MapFile source = ldtk->source;
    Map *map = source.map;
    json_t *layers = json_object_get(ldtk->level, "layerInstances");
    if (!json_is_array(layers)) {
        map_fail(map, (FileLocation){source.path, 0}, "level \"%s\" has no \"layerInstances\"",
                 map->level);
    }
    int size = find_grid_size(ldtk, layers);
    map->cell = vec(size, size);
    map->bounds.max = vec(map_file_required_size(source, ldtk->level, "pxWid", MAP_MAX_COORDINATE),
                          map_file_required_size(source, ldtk->level, "pxHei", MAP_MAX_COORDINATE));
    map->columns = (int)ceil(map->bounds.max.x / size);
    map->rows = (int)ceil(map->bounds.max.y / size);
    map->art->frame = map->bounds;
    map->art->static_camera = box_centre(map->bounds);
    map->art->background = map_file_colour(source, ldtk->level, "__bgColor", (ArtColour){0});
    map->art->render_background = true;
    json_object_update(map->properties, ldtk_fields(ldtk, ldtk->level, size));
    read_background_image(ldtk);
    for (size_t i = json_array_size(layers); i-- > 0 && !map->error;) {
        ldtk_read_layer(ldtk, json_array_get(layers, i));
    }
}

void ldtk_read(MapFile source, const char *wanted) {
    g_autoptr(GHashTable) definitions = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) tiles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) tile_properties =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) indexes =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    g_autoptr(GHashTable) entity_ids = g_hash_table_new(g_str_hash, g_str_equal);
    LdtkReader ldtk = {source,      source,    choose_level(source, wanted),
                       definitions, tiles,     tile_properties,
                       indexes,     entity_ids};
    source.map->format = "ldtk";
    source.map->level = map_file_string(ldtk.level, "identifier");
    if (!json_is_array(json_object_get(ldtk.level, "layerInstances")) &&
        *map_file_string(ldtk.level, "externalRelPath")) {
        ldtk.source = map_file_read_referenced(source, ldtk.level, "externalRelPath");
        ldtk.level = ldtk.source.root;
    }
    index_definitions(&ldtk, "layers");
    index_definitions(&ldtk, "tilesets");
    index_definitions(&ldtk, "entities");
    read_level(&ldtk);
    const json_t *tilesets = json_object_get(json_object_get(source.root, "defs"), "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        read_enum_tags(&ldtk, json_array_get(tilesets, i));
    }
}
