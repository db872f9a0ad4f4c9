// Layer instances: IntGrid values, tiles and entities.
#include <math.h>

#include "level/ldtk/project.h"

typedef struct Instance {
    Ldtk *ldtk;
    const json_t *node, *definition;
    int size, columns, rows;
    size_t count;
    bool *filled; // which cells hold a value or a tile
} Instance;

static ArtLayer *add_layer(const Instance *instance, MapMarks marks) {
    Source source = instance->ldtk->source;
    const json_t *node = instance->node, *definition = instance->definition;
    if (!map_add_layer(source.map, marks, (Place){source.path, 0})) {
        return NULL;
    }
    ArtLayer *layer = map_last_art(source.map);
    layer->visible = source_flag(node, "visible", true);
    layer->offset = source_point(source, node, "__pxTotalOffsetX", "__pxTotalOffsetY");
    layer->tint.alpha = (uint8_t)lround(source_number(source, node, "__opacity", 1, 0, 1) * 255);
    layer->parallax = vec(1 - source_number(source, definition, "parallaxFactorX", 0, -1, 1),
                          1 - source_number(source, definition, "parallaxFactorY", 0, -1, 1));
    if (source_flag(definition, "parallaxScaling", true)) {
        layer->zoom = fmax(layer->parallax.x, 0.01);
    } else {
        layer->anchor = box_centre(source.map->bounds);
    }
    return layer;
}

static void add_grid(const Instance *instance, ArtLayer *layer) {
    layer->grid = (ArtGrid){.columns = instance->columns,
                            .rows = instance->rows,
                            .cell = vec(instance->size, instance->size),
                            .tiles = g_new0(uint32_t, instance->count)};
}

// A patch of the value's colour, with its name and its group's.
static guint add_value(const Instance *instance, uint32_t value) {
    Source source = instance->ldtk->project;
    const json_t *values = json_object_get(instance->definition, "intGridValues");
    const json_t *item = ldtk_find(instance->ldtk, values, "value", value);
    // Before LDtk 0.9 they are only listed in order.
    if (!json_object_get(json_array_get(values, 0), "value")) {
        item = json_array_get(values, value - 1);
    }
    const char *layer = source_text(instance->node, "__identifier");
    if (!item) {
        map_fail(source.map, (Place){instance->ldtk->source.path, 0},
                 "value %u is out of range: layer \"%s\" does not define it", value, layer);
    }
    const json_t *group =
        ldtk_find(instance->ldtk, json_object_get(instance->definition, "intGridValuesGroups"),
                  "uid", json_integer_value(json_object_get(item, "groupUid")));
    ArtTile picture = {.image = ART_NO_IMAGE,
                       .colour = source_colour(source, item, "color", (ArtColour){0, 0, 0, 255}),
                       .size = vec(instance->size, instance->size)};
    MapTile meaning = {.marks = {.class = source_text(group, "identifier"),
                                 .name = source_text(item, "identifier"),
                                 .id = map_print(source.map, "%s %u", layer, value)}};
    return map_add_tile(source.map, picture, meaning, (Place){source.path, 0});
}

static void read_numbers(const Instance *instance, uint32_t *cells) {
    Source source = instance->ldtk->source;
    const json_t *node = instance->node;
    json_t *sparse = json_object_get(node, "intGrid");
    if (json_object_get(node, "intGridCsv") || !sparse) {
        SourceCells data = {node, "intGridCsv", source_text(node, "__identifier"), "", ""};
        source_cells(source, data, cells, instance->count);
        return;
    }
    // Before LDtk 0.8 only the filled cells are listed, with values from 0.
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach(sparse, i, item) {
        cells[source_count(source, item, "coordId", 0, (int)instance->count - 1)] =
            (uint32_t)source_count(source, item, "v", 0, G_MAXINT) + 1;
    }
}

// Whether tiles are placed by rules from this IntGrid, so that its colours are not its picture.
static bool has_rules(const Instance *instance) {
    const Ldtk *ldtk = instance->ldtk;
    const json_t *layers = json_object_get(ldtk->level, "layerInstances");
    for (size_t i = 0; i < MIN(json_array_size(layers), MAP_MOST_LAYERS); i++) {
        const json_t *node = json_array_get(layers, i);
        const json_t *definition = ldtk_definition(ldtk, node, "layerDefUid");
        if (*source_text(node, "autoLayerTiles") &&
            (node == instance->node ||
             ldtk_definition(ldtk, definition, "autoSourceLayerDefUid") == instance->definition)) {
            return true;
        }
    }
    return false;
}

static void read_values(const Instance *instance, ArtLayer *layer) {
    add_grid(instance, layer);
    layer->visible = layer->visible && !has_rules(instance);
    uint32_t *cells = layer->grid.tiles;
    read_numbers(instance, cells);
    g_autoptr(GHashTable) tiles = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < instance->count && !instance->ldtk->source.map->error; i++) {
        void *value = GUINT_TO_POINTER(cells[i]);
        if (value && !g_hash_table_contains(tiles, value)) {
            g_hash_table_insert(tiles, value, GUINT_TO_POINTER(add_value(instance, cells[i])));
        }
        cells[i] = value ? GPOINTER_TO_UINT(g_hash_table_lookup(tiles, value)) : 0;
        instance->filled[i] = value;
    }
}

// Returns the tile as it is placed, or 0 if the map has failed.
static uint32_t read_tile(const Instance *instance, const json_t *tileset, const json_t *node) {
    Source source = instance->ldtk->source;
    int side = source_size(source, tileset, "tileGridSize", MAP_MOST_TILE_SIDE);
    double from[2] = {0};
    source_numbers(source, node, "src", from, 2);
    if (from[0] < 0 || from[0] >= source_size(source, tileset, "pxWid", MAP_MOST_IMAGE_SIDE) ||
        from[1] < 0 || from[1] >= source_size(source, tileset, "pxHei", MAP_MOST_IMAGE_SIDE)) {
        map_fail(source.map, (Place){source.path, 0},
                 "a tile is out of range: tileset \"%s\" has none at %.0f, %.0f",
                 source_text(tileset, "identifier"), from[0], from[1]);
    }
    if (source.map->error) {
        return 0;
    }
    int flips = source_count(source, node, "f", 0, 3);
    const char *image = source_text(tileset, "relPath");
    ArtRect rect = {(int)from[0], (int)from[1], side, side};
    return ldtk_cut(instance->ldtk, *image ? image : source_text(tileset, "identifier"), tileset,
                    rect, vec(side, side)) |
           (flips & 1 ? ART_FLIP_X : 0) | (flips & 2 ? ART_FLIP_Y : 0);
}

// The first tile that sits squarely in a cell goes into the layer's grid, if it has one.
static void read_tiles(const Instance *instance, ArtLayer *layer, const char *list) {
    Source source = instance->ldtk->source;
    const json_t *tileset = ldtk_definition(instance->ldtk, instance->node, "__tilesetDefUid");
    tileset =
        tileset ? tileset : ldtk_definition(instance->ldtk, instance->definition, "tilesetDefUid");
    if (!tileset && *list) {
        map_fail(source.map, (Place){source.path, 0}, "layer \"%s\" has tiles but no tileset",
                 source_text(instance->node, "__identifier"));
    }
    Vec pivot = source_point(source, instance->definition, "tilePivotX", "tilePivotY");
    for (json_t *node; (node = source_next_tile(source, &list)); json_decref(node)) {
        uint32_t placed = read_tile(instance, tileset, node);
        double at[2] = {0}, opacity = source_number(source, node, "a", 1, 0, 1);
        source_numbers(source, node, "px", at, 2);
        Vec size = art_tile(source.map->art, placed)->size;
        double column = at[0] / instance->size, row = at[1] / instance->size;
        bool inside = column >= 0 && column < instance->columns && row >= 0 && row < instance->rows;
        int cell = inside ? (int)row * instance->columns + (int)column : 0;
        instance->filled[cell] |= inside;
        if (inside && layer->grid.tiles && !layer->grid.tiles[cell] && opacity == 1 &&
            size.x == instance->size && column == floor(column) && row == floor(row)) {
            layer->grid.tiles[cell] = placed;
            continue;
        }
        // The pivot places a tile that is not the size of its cell.
        Vec corner = vec_add(vec(at[0], at[1]), vec_scale(pivot, instance->size - size.x));
        ArtPlace place = {corner, {size.x, 0}, {0, size.y}};
        ArtSprite sprite = {.place = art_place_flipped(place, placed),
                            .tile = placed & ART_INDEX,
                            .opacity = (float)opacity};
        g_array_append_val(layer->sprites, sprite);
    }
}

// The first field of points, as moves from the entity's own cell.
static const GArray *read_route(const Instance *instance, const json_t *entity) {
    Source source = instance->ldtk->source;
    double home[2] = {0};
    source_numbers(source, entity, "__grid", home, 2);
    json_t *field = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(entity, "fieldInstances"), i, field) {
        const json_t *value = json_object_get(field, "__value");
        const json_t *point = json_is_array(value) ? json_array_get(value, 0) : value;
        GArray *route =
            json_object_get(point, "cx") ? map_new_array(source.map, sizeof(Vec)) : NULL;
        for (size_t next = 1; route && point; point = json_array_get(value, next++)) {
            Vec cells = vec_sub(source_point(source, point, "cx", "cy"), vec(home[0], home[1]));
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
static ArtRect read_entity_rect(Source source, const json_t *tile) {
    static const char *const keys[] = {"x", "y", "w", "h"};
    double old[4] = {0};
    int sides[4];
    source_numbers(source, tile, "srcRect", old, 4);
    for (int i = 0; i < 4; i++) {
        sides[i] = source_count(source, tile, keys[i], (int)CLAMP(old[i], 0, MAP_MOST_IMAGE_SIDE),
                                MAP_MOST_IMAGE_SIDE);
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

static uint32_t cut_entity_tile(Ldtk *ldtk, const json_t *tileset, ArtRect rect) {
    return ldtk_cut(ldtk, source_text(tileset, "relPath"), tileset, rect,
                    vec(rect.width, rect.height));
}

static void read_entity(const Instance *instance, const json_t *node) {
    Ldtk *ldtk = instance->ldtk;
    Source source = ldtk->source;
    // In the oldest files only the definition has the pivot and the size.
    const json_t *definition = ldtk_definition(ldtk, node, "defUid");
    const json_t *sized = json_object_get(node, "width") ? node : definition;
    Vec shared = source_point(source, definition, "pivotX", "pivotY");
    double at[2] = {0}, pivot[2] = {shared.x, shared.y};
    source_numbers(source, node, "px", at, 2);
    source_numbers(source, node, "__pivot", pivot, 2);
    Vec size = vec(source_count(source, sized, "width", instance->size, MAP_MOST_COORDINATE),
                   source_count(source, sized, "height", instance->size, MAP_MOST_COORDINATE));
    Vec corner = vec(at[0] - pivot[0] * size.x, at[1] - pivot[1] * size.y);
    MapObject object = {.marks = {.class = source_text(node, "__identifier"),
                                  .properties = ldtk_fields(ldtk, node)},
                        .place = art_place_of_box((Box){corner, vec_add(corner, size)}),
                        .route = read_route(instance, node)};
    // The editor's own icons have no image, and are not drawn.
    const json_t *tile = json_object_get(node, "__tile");
    const json_t *tileset = ldtk_definition(ldtk, tile, "tilesetUid");
    ArtRect rect = read_entity_rect(source, tile);
    if (*source_text(tileset, "relPath") && rect.width > 0 && rect.height > 0) {
        object.tile = cut_entity_tile(ldtk, tileset, rect);
    }
    map_add_object(source.map, object, 1, (Place){source.path, 0});
    if (object.tile && !source.map->error) {
        // The render mode changes only the picture. The entity acts by its whole box.
        Vec shown = fit_entity_tile(source_text(definition, "tileRenderMode"), size,
                                    vec(pivot[0], pivot[1]), &rect);
        Vec from = vec(at[0] - pivot[0] * shown.x, at[1] - pivot[1] * shown.y);
        GArray *sprites = map_last_art(source.map)->sprites;
        ArtSprite *sprite = &g_array_index(sprites, ArtSprite, sprites->len - 1);
        sprite->place = art_place_of_box((Box){from, vec_add(from, shown)});
        sprite->tile = cut_entity_tile(ldtk, tileset, rect);
    }
}

static void read_cells(Instance *instance, ArtLayer *layer, const char *type) {
    Map *map = instance->ldtk->source.map;
    instance->filled = g_new0(bool, instance->count);
    if (g_str_equal(type, "Tiles")) {
        add_grid(instance, layer);
        read_tiles(instance, layer, source_text(instance->node, "gridTiles"));
    } else {
        if (g_str_equal(type, "IntGrid")) {
            read_values(instance, layer);
            MapMarks values = map_layer(map, map->layers->len - 1)->marks;
            layer = add_layer(instance, (MapMarks){.group = map_keep_marks(map, values)});
        }
        if (layer) {
            read_tiles(instance, layer, source_text(instance->node, "autoLayerTiles"));
        }
    }
    map->tile_layers++;
    for (size_t i = 0; i < instance->count; i++) {
        map->cells += instance->filled[i];
    }
    g_free(instance->filled);
}

void ldtk_read_layer(Ldtk *ldtk, const json_t *node) {
    Source source = ldtk->source;
    Instance instance = {.ldtk = ldtk,
                         .node = node,
                         .definition = ldtk_definition(ldtk, node, "layerDefUid"),
                         .size = source_size(source, node, "__gridSize", MAP_MOST_TILE_SIDE),
                         .columns = source_size(source, node, "__cWid", G_MAXINT),
                         .rows = source_size(source, node, "__cHei", G_MAXINT)};
    instance.count = (size_t)instance.columns * (size_t)instance.rows;
    const char *type = source_text(node, "__type");
    if (!g_strv_contains((const char *const[]){"IntGrid", "Entities", "Tiles", "AutoLayer", NULL},
                         type)) {
        map_fail(
            source.map, (Place){source.path, 0},
            "a layer's \"__type\" is \"%.40s\"; it should be IntGrid, Entities, Tiles or AutoLayer",
            type);
        return;
    }
    ArtLayer *layer = add_layer(&instance, (MapMarks){.name = source_text(node, "__identifier")});
    if (layer && g_str_equal(type, "Entities")) {
        const json_t *entities = json_object_get(node, "entityInstances");
        for (size_t i = 0; i < json_array_size(entities) && !source.map->error; i++) {
            read_entity(&instance, json_array_get(entities, i));
        }
    } else if (layer && map_spend_cells(source.map, instance.columns, instance.rows,
                                        (Place){source.path, 0})) {
        read_cells(&instance, layer, type);
    }
}
