#include "level/tiled/tiled.h"

#include <math.h>
#include <string.h>

#include "level/tiled/reader.h"

// Tiled sizes an infinite map in squares of this many cells, however it is saved.
enum { CHUNK_SIDE = 16, GID_CACHE_SIZE = 256 };

// What a layer inherits from its groups.
typedef struct GroupStyle {
    const MapTags *group;
    int depth;
    bool visible;
    Vec offset, parallax;
    double tint[4]; // red, green, blue and alpha, from 0 to 1
} GroupStyle;

// Changes gids into the map's own tiles, and counts them.
static void resolve_gids(TiledReader *tiled, const ArtGrid *grid, FileLocation location) {
    Map *map = tiled->source.map;
    uint32_t gids[GID_CACHE_SIZE] = {0}, indexes[GID_CACHE_SIZE] = {0};
    for (size_t i = 0; i < (size_t)grid->columns * (size_t)grid->rows && !map->error; i++) {
        uint32_t gid = grid->tiles[i] & ART_INDEX_MASK, slot = gid % GID_CACHE_SIZE;
        if (gid && gids[slot] != gid) {
            TilesetRef owner = tiled_find_tileset(map, tiled->tileset_refs, gid, location);
            gids[slot] = gid;
            indexes[slot] = tiled_get_tile(tiled, owner, gid, location);
        }
        grid->tiles[i] = gid ? indexes[slot] | (grid->tiles[i] & ART_FLIP_MASK) : 0;
        map->cells += gid != 0;
    }
}

static ArtRect read_rect(MapFile source, const json_t *node) {
    Vec corner = map_file_point(source, node, "x", "y");
    return (ArtRect){(int)corner.x, (int)corner.y,
                     map_file_required_size(source, node, "width", G_MAXINT / 2),
                     map_file_required_size(source, node, "height", G_MAXINT / 2)};
}

static bool make_grid(Map *map, ArtRect rect, FileLocation location) {
    if (!map_reserve_cells(map, rect.width, rect.height, location)) {
        return false;
    }
    map_last_art_layer(map)->grid = (ArtGrid){
        rect.x,      rect.y,    rect.width,
        rect.height, map->cell, g_new0(uint32_t, (size_t)rect.width * (size_t)rect.height)};
    return true;
}

static void read_chunks(MapFile source, json_t *chunks, MapFileCells data) {
    Map *map = source.map;
    Box all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    double total = 0;
    json_t *chunk = NULL;
    size_t i = 0;
    json_array_foreach(chunks, i, chunk) {
        ArtRect rect = read_rect(source, chunk);
        Box box = {{rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height}};
        all = i == 0 ? box : box_union(all, box);
        total += (double)rect.width * rect.height;
    }
    Vec size = box_size(all);
    FileLocation location = map_file_location(source, data.node);
    if (!make_grid(map, (ArtRect){(int)all.min.x, (int)all.min.y, (int)size.x, (int)size.y},
                   location)) {
        return;
    }
    if (total > size.x * size.y) {
        map_fail(map, location, "the chunks of layer \"%s\" overlap", data.layer);
    }
    const ArtGrid *grid = &map_last_art_layer(map)->grid;
    for (i = 0; i < json_array_size(chunks) && !map->error; i++) {
        data.node = json_array_get(chunks, i);
        ArtRect rect = read_rect(source, data.node);
        size_t width = (size_t)rect.width, count = width * (size_t)rect.height;
        g_autofree uint32_t *cells = g_new(uint32_t, count);
        bool decoded = map_file_decode_cells(source, data, cells, count);
        for (int row = 0; decoded && row < rect.height; row++) {
            int first = (rect.y - grid->top + row) * grid->columns + rect.x - grid->left;
            memcpy(grid->tiles + first, cells + (size_t)row * width, width * sizeof *cells);
        }
    }
}

static void read_tiles(TiledReader *tiled, json_t *node) {
    MapFile source = tiled->source;
    Map *map = source.map;
    FileLocation location = map_file_location(source, node);
    MapFileCells data = {node, "data", map_file_string(node, "name"),
                         map_file_string(node, "encoding"), map_file_string(node, "compression")};
    const ArtGrid *grid = &map_last_art_layer(map)->grid;
    json_t *chunks = json_object_get(node, "chunks");
    const char *text = map_file_string(node, "data");
    bool empty = map->infinite && text[strspn(text, " \t\r\n")] == '\0';
    map->tile_layers++;
    if (json_array_size(chunks) > 0) {
        read_chunks(source, chunks, data);
    } else if (!empty && make_grid(map, read_rect(source, node), location)) {
        map_file_decode_cells(source, data, grid->tiles,
                              (size_t)grid->columns * (size_t)grid->rows);
    }
    resolve_gids(tiled, grid, location);
}

static void read_image(MapFile source, const json_t *node) {
    guint tile = *map_file_string(node, "image") ? tiled_add_image_tile(source, node) : 0;
    if (tile) {
        ArtLayer *layer = map_last_art_layer(source.map);
        Box box = {{0, 0}, art_tile(source.map->art, tile)->size};
        ArtSprite sprite = {.transform = art_transform_from_box(box), .tile = tile, .opacity = 1};
        g_array_append_val(layer->sprites, sprite);
        layer->repeat_x = map_file_bool(node, "repeatx", false);
        layer->repeat_y = map_file_bool(node, "repeaty", false);
    }
}

static GroupStyle combine_style(MapFile source, const json_t *node, GroupStyle from) {
    ArtColour tint = map_file_colour(source, node, "tintcolor", (ArtColour){255, 255, 255, 255});
    Vec offset = map_file_point(source, node, "offsetx", "offsety");
    // Very old image layers have a position instead.
    if (g_str_equal(map_file_string(node, "type"), "imagelayer") &&
        !json_object_get(node, "offsetx")) {
        offset = vec_add(offset, map_file_point(source, node, "x", "y"));
    }
    offset = vec_add(from.offset, offset);
    if (fabs(offset.x) > LEVEL_MAX_SIDE * source.map->cell.x ||
        fabs(offset.y) > LEVEL_MAX_SIDE * source.map->cell.y) {
        map_fail(source.map, map_file_location(source, node),
                 "a layer's offset is too large; the limit is %d cells", LEVEL_MAX_SIDE);
    }
    Vec parallax = vec(from.parallax.x * map_file_number(source, node, "parallaxx", 1, -100, 100),
                       from.parallax.y * map_file_number(source, node, "parallaxy", 1, -100, 100));
    return (GroupStyle){
        from.group,
        from.depth + 1,
        from.visible && map_file_bool(node, "visible", true),
        offset,
        {CLAMP(parallax.x, -100, 100), CLAMP(parallax.y, -100, 100)},
        {from.tint[0] * tint.red / 255, from.tint[1] * tint.green / 255,
         from.tint[2] * tint.blue / 255,
         from.tint[3] * tint.alpha / 255 * map_file_number(source, node, "opacity", 1, 0, 1)}};
}

static void apply_style(Map *map, const json_t *node, const GroupStyle *style) {
    ArtLayer *layer = map_last_art_layer(map);
    const char *mode = map_file_string(node, "mode");
    layer->visible = style->visible;
    layer->offset = style->offset;
    layer->parallax = style->parallax;
    layer->anchor = map->art->static_camera;
    layer->tint =
        (ArtColour){(uint8_t)lround(style->tint[0] * 255), (uint8_t)lround(style->tint[1] * 255),
                    (uint8_t)lround(style->tint[2] * 255), (uint8_t)lround(style->tint[3] * 255)};
    layer->blend = g_str_equal(mode, "add")        ? ART_BLEND_ADD
                   : g_str_equal(mode, "multiply") ? ART_BLEND_MULTIPLY
                                                   : ART_BLEND_NORMAL;
}

static void read_layers(TiledReader *tiled, const json_t *parent, GroupStyle parent_style) {
    MapFile source = tiled->source;
    Map *map = source.map;
    if (parent_style.depth > MAP_MAX_DEPTH) {
        map_fail(map, map_file_location(source, parent),
                 "is nested too deeply; the limit is %d groups", MAP_MAX_DEPTH);
    }
    json_t *layers = json_object_get(parent, "layers");
    for (size_t i = 0; i < json_array_size(layers) && !map->error; i++) {
        json_t *node = json_array_get(layers, i);
        const char *type = map_file_string(node, "type");
        GroupStyle style = combine_style(source, node, parent_style);
        MapTags tags = tiled_read_tags(source, node, false);
        tiled_inherit_class_defaults(tiled, &tags);
        tags.group = parent_style.group;
        if (g_str_equal(type, "group")) {
            style.group = map_keep_tags(map, tags);
            read_layers(tiled, node, style);
        } else if (map_add_layer(map, tags, map_file_location(source, node))) {
            apply_style(map, node, &style);
            if (g_str_equal(type, "tilelayer")) {
                read_tiles(tiled, node);
            } else if (g_str_equal(type, "objectgroup")) {
                tiled_read_objects(tiled, node);
            } else if (g_str_equal(type, "imagelayer")) {
                read_image(source, node);
            }
        }
    }
}

// What Tiled exports as an image: the grid, widened by the layers' offsets and image layers.
static Box image_bounds(const Map *map) {
    Box frame = map->bounds, offsets = {0};
    bool found = false;
    for (guint i = 0; i < map->layers->len; i++) {
        const ArtLayer *layer = art_layer(map->art, i);
        Box used;
        offsets = box_union(offsets, (Box){layer->offset, layer->offset});
        if (map->infinite && map_grid_bounds(&layer->grid, &used)) {
            used = map_round_outward(used, vec_scale(map->cell, CHUNK_SIDE));
            frame = found ? box_union(frame, used) : used;
            found = true;
        }
    }
    frame = (Box){vec_add(frame.min, offsets.min), vec_add(frame.max, offsets.max)};
    for (guint i = 0; i < map->layers->len; i++) {
        const ArtLayer *layer = art_layer(map->art, i);
        if (layer->sprites->len > 0 && map_layer(map, i)->objects->len == 0) {
            Box image = art_transform_bounds(g_array_index(layer->sprites, ArtSprite, 0).transform);
            frame = box_union(frame, box_move(image, layer->offset));
        }
    }
    return map_round_outward(frame, vec(1, 1));
}

static void read_header(MapFile source) {
    Map *map = source.map;
    json_t *root = source.root;
    const char *orientation = map_file_string(root, "orientation");
    if (*orientation && g_ascii_strcasecmp(orientation, "orthogonal") != 0) {
        map_fail(map, map_file_location(source, root),
                 "this map is %.40s; only orthogonal maps can be played", orientation);
    }
    map->format = "tiled";
    map->infinite = map_file_bool(root, "infinite", false);
    map->cell = vec(map_file_required_size(source, root, "tilewidth", MAP_MAX_TILE_SIDE),
                    map_file_required_size(source, root, "tileheight", MAP_MAX_TILE_SIDE));
    map->columns = map->infinite ? map_file_int(source, root, "width", 0, G_MAXINT)
                                 : map_file_required_size(source, root, "width", LEVEL_MAX_SIDE);
    map->rows = map->infinite ? map_file_int(source, root, "height", 0, G_MAXINT)
                              : map_file_required_size(source, root, "height", LEVEL_MAX_SIDE);
    map->bounds.max = vec(MAX(map->columns, 1) * map->cell.x, MAX(map->rows, 1) * map->cell.y);
    map->art->background = map_file_colour(source, root, "backgroundcolor", (ArtColour){0});
    map->art->static_camera = map_file_point(source, root, "parallaxoriginx", "parallaxoriginy");
    map->art->right_to_left = g_str_has_prefix(map_file_string(root, "renderorder"), "left");
    map->art->bottom_to_top = g_str_has_suffix(map_file_string(root, "renderorder"), "up");
}

static int compare_first_gids(const void *a, const void *b) {
    return (int)((const TilesetRef *)a)->first - (int)((const TilesetRef *)b)->first;
}

void tiled_read(MapFile source) {
    Map *map = source.map;
    g_autoptr(GPtrArray) tilesets = g_ptr_array_new_with_free_func(tiled_free_tileset);
    g_autoptr(GHashTable) external = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) templates = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) classes = g_hash_table_new(g_str_hash, g_str_equal);
    TiledReader tiled = {
        source, map_new_array(map, sizeof(TilesetRef)), tilesets, external, templates, classes};
    read_header(source);
    tiled_read_project(&tiled);
    MapTags tags = tiled_read_tags(source, source.root, false);
    tiled_inherit_class_defaults(&tiled, &tags);
    json_object_update(map->properties, tags.properties);
    json_t *list = json_object_get(source.root, "tilesets");
    for (size_t i = 0; i < json_array_size(list) && !map->error; i++) {
        TilesetRef ref = tiled_open_tileset(&tiled, source, json_array_get(list, i));
        g_array_append_val(tiled.tileset_refs, ref);
    }
    g_array_sort(tiled.tileset_refs, compare_first_gids);
    read_layers(&tiled, source.root,
                (GroupStyle){.visible = true, .parallax = {1, 1}, .tint = {1, 1, 1, 1}});
    map->art->frame = image_bounds(map);
}
