// Layer instances: IntGrid values, tiles and entities.
#include <math.h>

#include "level/ldtk/reader.h"

typedef struct LayerInstance {
    LdtkReader *ldtk;
    const json_t *node, *definition;
    int size, columns, rows;
    size_t count;
    bool *filled; // which cells hold a value or a tile
} LayerInstance;

static ArtLayer *add_layer(const LayerInstance *instance, MapTags tags) {
    MapFile source = instance->ldtk->source;
    const json_t *node = instance->node, *definition = instance->definition;
    if (!map_add_layer(source.map, tags, (FileLocation){source.path, 0})) {
        return NULL;
    }
    ArtLayer *layer = map_last_art_layer(source.map);
    layer->visible = map_file_bool(node, "visible", true);
    layer->offset = map_file_point(source, node, "__pxTotalOffsetX", "__pxTotalOffsetY");
    layer->tint.alpha = (uint8_t)lround(map_file_number(source, node, "__opacity", 1, 0, 1) * 255);
    layer->parallax = vec(1 - map_file_number(source, definition, "parallaxFactorX", 0, -1, 1),
                          1 - map_file_number(source, definition, "parallaxFactorY", 0, -1, 1));
    if (map_file_bool(definition, "parallaxScaling", true)) {
        layer->zoom = fmax(layer->parallax.x, 0.01);
    } else {
        layer->anchor = box_centre(source.map->bounds);
    }
    return layer;
}

static void add_grid(const LayerInstance *instance, ArtLayer *layer) {
    layer->grid = (ArtGrid){.columns = instance->columns,
                            .rows = instance->rows,
                            .cell = vec(instance->size, instance->size),
                            .tiles = g_new0(uint32_t, instance->count)};
}

// Adds a solid-colour tile for an IntGrid value, tagged with the names of the value and its group.
static guint add_intgrid_tile(const LayerInstance *instance, uint32_t value) {
    MapFile source = instance->ldtk->project;
    const json_t *values = json_object_get(instance->definition, "intGridValues");
    const json_t *item = ldtk_find(instance->ldtk, values, "value", value);
    // Before LDtk 0.9 they are only listed in order.
    if (!json_object_get(json_array_get(values, 0), "value")) {
        item = json_array_get(values, value - 1);
    }
    const char *layer = map_file_string(instance->node, "__identifier");
    if (!item) {
        map_fail(source.map, (FileLocation){instance->ldtk->source.path, 0},
                 "value %u is out of range: layer \"%s\" does not define it", value, layer);
    }
    const json_t *group =
        ldtk_find(instance->ldtk, json_object_get(instance->definition, "intGridValuesGroups"),
                  "uid", ldtk_id(json_object_get(item, "groupUid")));
    ArtTile picture = {.image = ART_NO_IMAGE,
                       .colour = map_file_colour(source, item, "color", (ArtColour){0, 0, 0, 255}),
                       .size = vec(instance->size, instance->size)};
    MapTile info = {.tags = {.class = map_file_string(group, "identifier"),
                             .name = map_file_string(item, "identifier"),
                             .id = map_printf(source.map, "%s %u", layer, value)}};
    return map_add_tile(source.map, picture, info, (FileLocation){source.path, 0});
}

static void read_intgrid_values(const LayerInstance *instance, uint32_t *cells) {
    MapFile source = instance->ldtk->source;
    const json_t *node = instance->node;
    json_t *sparse = json_object_get(node, "intGrid");
    if (json_object_get(node, "intGridCsv") || !sparse) {
        MapFileCells data = {node, "intGridCsv", map_file_string(node, "__identifier"), "", ""};
        map_file_decode_cells(source, data, cells, instance->count);
        return;
    }
    // Before LDtk 0.8 only the filled cells are listed, with values from 0.
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach(sparse, i, item) {
        cells[map_file_int(source, item, "coordId", 0, (int)instance->count - 1)] =
            (uint32_t)map_file_int(source, item, "v", 0, G_MAXINT) + 1;
    }
}

// Whether auto-layer rules place tiles from this IntGrid, in which case its colours are hidden.
static bool has_auto_tiles(const LayerInstance *instance) {
    const LdtkReader *ldtk = instance->ldtk;
    const json_t *layers = json_object_get(ldtk->level, "layerInstances");
    for (size_t i = 0; i < MIN(json_array_size(layers), MAP_MAX_LAYERS); i++) {
        const json_t *node = json_array_get(layers, i);
        const json_t *definition = ldtk_definition(ldtk, node, "layerDefUid");
        if (*map_file_string(node, "autoLayerTiles") &&
            (node == instance->node ||
             ldtk_definition(ldtk, definition, "autoSourceLayerDefUid") == instance->definition)) {
            return true;
        }
    }
    return false;
}

static void read_intgrid(const LayerInstance *instance, ArtLayer *layer) {
    add_grid(instance, layer);
    layer->visible = layer->visible && !has_auto_tiles(instance);
    uint32_t *cells = layer->grid.tiles;
    read_intgrid_values(instance, cells);
    g_autoptr(GHashTable) tiles = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < instance->count && !instance->ldtk->source.map->error; i++) {
        void *value = GUINT_TO_POINTER(cells[i]);
        if (value && !g_hash_table_contains(tiles, value)) {
            g_hash_table_insert(tiles, value,
                                GUINT_TO_POINTER(add_intgrid_tile(instance, cells[i])));
        }
        cells[i] = value ? GPOINTER_TO_UINT(g_hash_table_lookup(tiles, value)) : 0;
        instance->filled[i] = value;
    }
}

// Returns the tile as it is placed, or 0 if the map has failed.
static uint32_t read_tile(const LayerInstance *instance, const json_t *tileset,
                          const json_t *node) {
    MapFile source = instance->ldtk->source;
    int side = map_file_required_size(source, tileset, "tileGridSize", MAP_MAX_TILE_SIDE);
    double from[2] = {0};
    map_file_numbers(source, node, "src", from, 2);
    if (from[0] < 0 ||
        from[0] >= map_file_required_size(source, tileset, "pxWid", MAP_MAX_IMAGE_SIDE) ||
        from[1] < 0 ||
        from[1] >= map_file_required_size(source, tileset, "pxHei", MAP_MAX_IMAGE_SIDE)) {
        map_fail(source.map, (FileLocation){source.path, 0},
                 "a tile is out of range: tileset \"%s\" has none at %.0f, %.0f",
                 map_file_string(tileset, "identifier"), from[0], from[1]);
    }
    if (source.map->error) {
        return 0;
    }
    int flips = map_file_int(source, node, "f", 0, 3);
    const char *image = map_file_string(tileset, "relPath");
    ArtRect rect = {(int)from[0], (int)from[1], side, side};
    return ldtk_get_tile(instance->ldtk, *image ? image : map_file_string(tileset, "identifier"),
                         tileset, rect, vec(side, side)) |
           (flips & 1 ? ART_FLIP_X : 0) | (flips & 2 ? ART_FLIP_Y : 0);
}

// The first tile that sits squarely in a cell goes into the layer's grid, if it has one.
static void read_tiles(const LayerInstance *instance, ArtLayer *layer, const char *list) {
    MapFile source = instance->ldtk->source;
    const json_t *tileset = ldtk_definition(instance->ldtk, instance->node, "__tilesetDefUid");
    tileset =
        tileset ? tileset : ldtk_definition(instance->ldtk, instance->definition, "tilesetDefUid");
    if (!tileset && *list) {
        map_fail(source.map, (FileLocation){source.path, 0},
                 "layer \"%s\" has tiles but no tileset",
                 map_file_string(instance->node, "__identifier"));
    }
    Vec pivot = map_file_point(source, instance->definition, "tilePivotX", "tilePivotY");
    for (json_t *node; (node = map_file_next_tile(source, &list)); json_decref(node)) {
        uint32_t tile_ref = read_tile(instance, tileset, node);
        double at[2] = {0}, opacity = map_file_number(source, node, "a", 1, 0, 1);
        map_file_numbers(source, node, "px", at, 2);
        Vec size = art_tile(source.map->art, tile_ref)->size;
        double column = at[0] / instance->size, row = at[1] / instance->size;
        bool inside = column >= 0 && column < instance->columns && row >= 0 && row < instance->rows;
        int cell = inside ? (int)row * instance->columns + (int)column : 0;
        instance->filled[cell] |= inside;
        if (inside && layer->grid.tiles && !layer->grid.tiles[cell] && opacity == 1 &&
            size.x == instance->size && column == floor(column) && row == floor(row)) {
            layer->grid.tiles[cell] = tile_ref;
            continue;
        }
        // The pivot places a tile that is not the size of its cell.
        Vec corner = vec_add(vec(at[0], at[1]), vec_scale(pivot, instance->size - size.x));
        ArtTransform transform = {corner, {size.x, 0}, {0, size.y}};
        ArtSprite sprite = {.transform = art_transform_flipped(transform, tile_ref),
                            .tile = tile_ref & ART_INDEX_MASK,
                            .opacity = (float)opacity};
        g_array_append_val(layer->sprites, sprite);
    }
}

// Reads the entity's first point field as waypoints relative to its own cell.
static const GArray *read_route(const LayerInstance *instance, const json_t *entity) {
    MapFile source = instance->ldtk->source;
    double own_cell[2] = {0};
    map_file_numbers(source, entity, "__grid", own_cell, 2);
    json_t *field = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(entity, "fieldInstances"), i, field) {
        const json_t *value = json_object_get(field, "__value");
        const json_t *point = json_is_array(value) ? json_array_get(value, 0) : value;
        GArray *route =
            json_object_get(point, "cx") ? map_new_array(source.map, sizeof(Vec)) : NULL;
        for (size_t next = 1; route && point; point = json_array_get(value, next++)) {
            Vec cells =
                vec_sub(map_file_point(source, point, "cx", "cy"), vec(own_cell[0], own_cell[1]));
            Vec move = vec_scale(cells, instance->size);
            g_array_append_val(route, move);
        }
        if (route) {
            return route;
        }
    }
    return NULL;
}

// The part of its tileset that an entity shows. Before LDtk 1.0 that is an array.
static ArtRect read_entity_rect(MapFile source, const json_t *tile) {
    static const char *const keys[] = {"x", "y", "w", "h"};
    double old[4] = {0};
    int sides[4];
    map_file_numbers(source, tile, "srcRect", old, 4);
    for (int i = 0; i < 4; i++) {
        sides[i] = map_file_int(source, tile, keys[i], (int)CLAMP(old[i], 0, MAP_MAX_IMAGE_SIDE),
                                MAP_MAX_IMAGE_SIDE);
    }
    return (ArtRect){sides[0], sides[1], sides[2], sides[3]};
}

// The size at which a render mode draws an entity's tile. It crops `rect` to the part that shows.
static Vec fit_entity_tile(const char *mode, Vec box, Vec pivot, ArtRect *rect) {
    double across = box.x / rect->width, down = box.y / rect->height, scale = 1;
    if (g_str_equal(mode, "FitInside")) {
        scale = fmin(across, down);
    } else if (g_str_equal(mode, "Cover") && box.x > 0 && box.y > 0) {
        int width = MAX((int)round(box.x / fmax(across, down)), 1);
        int height = MAX((int)round(box.y / fmax(across, down)), 1);
        *rect = (ArtRect){rect->x + (int)((rect->width - width) * CLAMP(pivot.x, 0, 1)),
                          rect->y + (int)((rect->height - height) * CLAMP(pivot.y, 0, 1)), width,
                          height};
        return box;
    } else if (g_str_equal(mode, "FullSizeCropped")) {
        rect->width = CLAMP((int)box.x, 1, rect->width);
        rect->height = CLAMP((int)box.y, 1, rect->height);
    } else if (!g_str_equal(mode, "FullSizeUncropped")) {
        return box;
    }
    return vec(rect->width * scale, rect->height * scale);
}

static uint32_t get_entity_tile(LdtkReader *ldtk, const json_t *tileset, ArtRect rect) {
    return ldtk_get_tile(ldtk, map_file_string(tileset, "relPath"), tileset, rect,
                         vec(rect.width, rect.height));
}

static void read_entity(const LayerInstance *instance, const json_t *node) {
    LdtkReader *ldtk = instance->ldtk;
    MapFile source = ldtk->source;
    // In the oldest files only the definition has the pivot and the size.
    const json_t *definition = ldtk_definition(ldtk, node, "defUid");
    const json_t *sized = json_object_get(node, "width") ? node : definition;
    Vec default_pivot = map_file_point(source, definition, "pivotX", "pivotY");
    double at[2] = {0}, pivot[2] = {default_pivot.x, default_pivot.y};
    map_file_numbers(source, node, "px", at, 2);
    map_file_numbers(source, node, "__pivot", pivot, 2);
    Vec size = vec(map_file_int(source, sized, "width", instance->size, MAP_MAX_COORDINATE),
                   map_file_int(source, sized, "height", instance->size, MAP_MAX_COORDINATE));
    Vec corner = vec(at[0] - pivot[0] * size.x, at[1] - pivot[1] * size.y);
    MapObject object = {.tags = {.class = map_file_string(node, "__identifier"),
                                 .properties = ldtk_fields(ldtk, node, instance->size)},
                        .id = ldtk_entity_id(ldtk, map_file_string(node, "iid")),
                        .transform = art_transform_from_box((Box){corner, vec_add(corner, size)}),
                        .route = read_route(instance, node)};
    // The editor's own icons have no image, and are not drawn.
    const json_t *tile = json_object_get(node, "__tile");
    const json_t *tileset = ldtk_definition(ldtk, tile, "tilesetUid");
    ArtRect rect = read_entity_rect(source, tile);
    if (*map_file_string(tileset, "relPath") && rect.width > 0 && rect.height > 0) {
        object.tile = get_entity_tile(ldtk, tileset, rect);
    }
    map_add_object(source.map, object, 1, (FileLocation){source.path, 0});
    if (object.tile && !source.map->error) {
        // The render mode changes only the picture. The entity acts by its whole box.
        Vec shown = fit_entity_tile(map_file_string(definition, "tileRenderMode"), size,
                                    vec(pivot[0], pivot[1]), &rect);
        Vec from = vec(at[0] - pivot[0] * shown.x, at[1] - pivot[1] * shown.y);
        GArray *sprites = map_last_art_layer(source.map)->sprites;
        ArtSprite *sprite = &g_array_index(sprites, ArtSprite, sprites->len - 1);
        sprite->transform = art_transform_from_box((Box){from, vec_add(from, shown)});
        sprite->tile = get_entity_tile(ldtk, tileset, rect);
    }
}

static void read_cells(LayerInstance *instance, ArtLayer *layer, const char *type) {
    Map *map = instance->ldtk->source.map;
    instance->filled = g_new0(bool, instance->count);
    if (g_str_equal(type, "Tiles")) {
        add_grid(instance, layer);
        read_tiles(instance, layer, map_file_string(instance->node, "gridTiles"));
    } else {
        if (g_str_equal(type, "IntGrid")) {
            read_intgrid(instance, layer);
            MapTags values = map_layer(map, map->layers->len - 1)->tags;
            layer = add_layer(instance, (MapTags){.group = map_keep_tags(map, values)});
        }
        if (layer) {
            read_tiles(instance, layer, map_file_string(instance->node, "autoLayerTiles"));
        }
    }
    map->tile_layers++;
    for (size_t i = 0; i < instance->count; i++) {
        map->cells += instance->filled[i];
    }
    g_free(instance->filled);
}

void ldtk_read_layer(LdtkReader *ldtk, const json_t *node) {
    MapFile source = ldtk->source;
    LayerInstance instance = {
        .ldtk = ldtk,
        .node = node,
        .definition = ldtk_definition(ldtk, node, "layerDefUid"),
        .size = map_file_required_size(source, node, "__gridSize", MAP_MAX_TILE_SIDE),
        .columns = map_file_required_size(source, node, "__cWid", G_MAXINT),
        .rows = map_file_required_size(source, node, "__cHei", G_MAXINT)};
    instance.count = (size_t)instance.columns * (size_t)instance.rows;
    const char *type = map_file_string(node, "__type");
    if (!g_strv_contains((const char *const[]){"IntGrid", "Entities", "Tiles", "AutoLayer", NULL},
                         type)) {
        map_fail(
            source.map, (FileLocation){source.path, 0},
            "a layer's \"__type\" is \"%.40s\"; it should be IntGrid, Entities, Tiles or AutoLayer",
            type);
        return;
    }
    ArtLayer *layer =
        add_layer(&instance, (MapTags){.name = map_file_string(node, "__identifier")});
    if (layer && g_str_equal(type, "Entities")) {
        const json_t *entities = json_object_get(node, "entityInstances");
        for (size_t i = 0; i < json_array_size(entities) && !source.map->error; i++) {
            read_entity(&instance, json_array_get(entities, i));
        }
    } else if (layer && map_reserve_cells(source.map, instance.columns, instance.rows,
                                          (FileLocation){source.path, 0})) {
        read_cells(&instance, layer, type);
    }
}
