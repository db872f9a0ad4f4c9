#include "level/tiled/tiled.h"

#include <math.h>
#include <string.h>

#include "level/tiled/reader.h"

// Tiled sizes an infinite map in squares of this many cells, however it is saved.
enum { CHUNK_SIDE = 16, REMEMBERED_GIDS = 256 };

// What a layer takes from the groups that it is in.
typedef struct Inherited {
    const MapMarks *group;
    int depth;
    bool visible;
    Vec offset, parallax;
    double tint[4]; // red, green, blue and alpha, from 0 to 1
} Inherited;

// Changes gids into the map's own tiles, and counts them.
static void renumber(Tiled *tiled, const ArtGrid *grid, Place place) {
    Map *map = tiled->source.map;
    uint32_t gids[REMEMBERED_GIDS] = {0}, indexes[REMEMBERED_GIDS] = {0};
    for (size_t i = 0; i < (size_t)grid->columns * (size_t)grid->rows && !map->error; i++) {
        uint32_t gid = grid->tiles[i] & ART_INDEX, slot = gid % REMEMBERED_GIDS;
        if (gid && gids[slot] != gid) {
            Numbered owner = tiled_find_tileset(map, tiled->numbering, gid, place);
            gids[slot] = gid;
            indexes[slot] = tiled_use_tile(tiled, owner, gid, place);
        }
        grid->tiles[i] = gid ? indexes[slot] | (grid->tiles[i] & ART_FLIPS) : 0;
        map->cells += gid != 0;
    }
}

static ArtRect read_rect(Source source, const json_t *node) {
    Vec corner = source_point(source, node, "x", "y");
    return (ArtRect){(int)corner.x, (int)corner.y, source_size(source, node, "width", G_MAXINT / 2),
                     source_size(source, node, "height", G_MAXINT / 2)};
}

static bool make_grid(Map *map, ArtRect rect, Place place) {
    if (!map_spend_cells(map, rect.width, rect.height, place)) {
        return false;
    }
    map_last_art(map)->grid = (ArtGrid){
        rect.x,      rect.y,    rect.width,
        rect.height, map->cell, g_new0(uint32_t, (size_t)rect.width * (size_t)rect.height)};
    return true;
}

static void read_chunks(Source source, json_t *chunks, SourceCells data) {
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
    Place place = source_place(source, data.node);
    if (!make_grid(map, (ArtRect){(int)all.min.x, (int)all.min.y, (int)size.x, (int)size.y},
                   place)) {
        return;
    }
    if (total > size.x * size.y) {
        map_fail(map, place, "the chunks of layer \"%s\" overlap", data.layer);
    }
    const ArtGrid *grid = &map_last_art(map)->grid;
    for (i = 0; i < json_array_size(chunks) && !map->error; i++) {
        data.node = json_array_get(chunks, i);
        ArtRect rect = read_rect(source, data.node);
        size_t width = (size_t)rect.width, count = width * (size_t)rect.height;
        g_autofree uint32_t *cells = g_new(uint32_t, count);
        bool whole = source_cells(source, data, cells, count);
        for (int row = 0; whole && row < rect.height; row++) {
            int first = (rect.y - grid->top + row) * grid->columns + rect.x - grid->left;
            memcpy(grid->tiles + first, cells + (size_t)row * width, width * sizeof *cells);
        }
    }
}

static void read_tiles(Tiled *tiled, json_t *node) {
    Source source = tiled->source;
    Map *map = source.map;
    Place place = source_place(source, node);
    SourceCells data = {node, "data", source_text(node, "name"), source_text(node, "encoding"),
                        source_text(node, "compression")};
    const ArtGrid *grid = &map_last_art(map)->grid;
    json_t *chunks = json_object_get(node, "chunks");
    const char *text = source_text(node, "data");
    bool empty = map->infinite && text[strspn(text, " \t\r\n")] == '\0';
    map->tile_layers++;
    if (json_array_size(chunks) > 0) {
        read_chunks(source, chunks, data);
    } else if (!empty && make_grid(map, read_rect(source, node), place)) {
        source_cells(source, data, grid->tiles, (size_t)grid->columns * (size_t)grid->rows);
    }
    renumber(tiled, grid, place);
}

static void read_image(Source source, const json_t *node) {
    guint tile = *source_text(node, "image") ? tiled_add_picture(source, node) : 0;
    if (tile) {
        ArtLayer *layer = map_last_art(source.map);
        Box box = {{0, 0}, art_tile(source.map->art, tile)->size};
        ArtSprite sprite = {.place = art_place_of_box(box), .tile = tile, .opacity = 1};
        g_array_append_val(layer->sprites, sprite);
        layer->repeat_x = source_flag(node, "repeatx", false);
        layer->repeat_y = source_flag(node, "repeaty", false);
    }
}

static Inherited inherit(Source source, const json_t *node, Inherited from) {
    ArtColour tint = source_colour(source, node, "tintcolor", (ArtColour){255, 255, 255, 255});
    Vec offset = source_point(source, node, "offsetx", "offsety");
    // Very old image layers have a position instead.
    if (g_str_equal(source_text(node, "type"), "imagelayer") && !json_object_get(node, "offsetx")) {
        offset = vec_add(offset, source_point(source, node, "x", "y"));
    }
    offset = vec_add(from.offset, offset);
    if (fabs(offset.x) > LEVEL_MOST_SIDE * source.map->cell.x ||
        fabs(offset.y) > LEVEL_MOST_SIDE * source.map->cell.y) {
        map_fail(source.map, source_place(source, node),
                 "a layer's offset is too large; the limit is %d cells", LEVEL_MOST_SIDE);
    }
    Vec parallax = vec(from.parallax.x * source_number(source, node, "parallaxx", 1, -100, 100),
                       from.parallax.y * source_number(source, node, "parallaxy", 1, -100, 100));
    return (Inherited){
        from.group,
        from.depth + 1,
        from.visible && source_flag(node, "visible", true),
        offset,
        {CLAMP(parallax.x, -100, 100), CLAMP(parallax.y, -100, 100)},
        {from.tint[0] * tint.red / 255, from.tint[1] * tint.green / 255,
         from.tint[2] * tint.blue / 255,
         from.tint[3] * tint.alpha / 255 * source_number(source, node, "opacity", 1, 0, 1)}};
}

static void set_looks(Map *map, const json_t *node, const Inherited *looks) {
    ArtLayer *layer = map_last_art(map);
    const char *mode = source_text(node, "mode");
    layer->visible = looks->visible;
    layer->offset = looks->offset;
    layer->parallax = looks->parallax;
    layer->anchor = map->art->still_eye;
    layer->tint =
        (ArtColour){(uint8_t)lround(looks->tint[0] * 255), (uint8_t)lround(looks->tint[1] * 255),
                    (uint8_t)lround(looks->tint[2] * 255), (uint8_t)lround(looks->tint[3] * 255)};
    layer->blend = g_str_equal(mode, "add")        ? ART_BLEND_ADD
                   : g_str_equal(mode, "multiply") ? ART_BLEND_MULTIPLY
                                                   : ART_BLEND_NORMAL;
}

static void read_layers(Tiled *tiled, const json_t *parent, Inherited inherited) {
    Source source = tiled->source;
    Map *map = source.map;
    if (inherited.depth > MAP_MOST_DEPTH) {
        map_fail(map, source_place(source, parent), "is nested too deeply; the limit is %d groups",
                 MAP_MOST_DEPTH);
    }
    json_t *layers = json_object_get(parent, "layers");
    for (size_t i = 0; i < json_array_size(layers) && !map->error; i++) {
        json_t *node = json_array_get(layers, i);
        const char *type = source_text(node, "type");
        Inherited looks = inherit(source, node, inherited);
        MapMarks marks = tiled_marks(source, node, false);
        marks.group = inherited.group;
        if (g_str_equal(type, "group")) {
            looks.group = map_keep_marks(map, marks);
            read_layers(tiled, node, looks);
        } else if (map_add_layer(map, marks, source_place(source, node))) {
            set_looks(map, node, &looks);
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
static Box find_frame(const Map *map) {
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
            Box image = art_place_bounds(g_array_index(layer->sprites, ArtSprite, 0).place);
            frame = box_union(frame, box_move(image, layer->offset));
        }
    }
    return map_round_outward(frame, vec(1, 1));
}

static void read_header(Source source) {
    Map *map = source.map;
    json_t *root = source.root;
    const char *orientation = source_text(root, "orientation");
    if (*orientation && g_ascii_strcasecmp(orientation, "orthogonal") != 0) {
        map_fail(map, source_place(source, root),
                 "this map is %.40s; only orthogonal maps can be played", orientation);
    }
    map->format = "tiled";
    map->infinite = source_flag(root, "infinite", false);
    map->cell = vec(source_size(source, root, "tilewidth", MAP_MOST_TILE_SIDE),
                    source_size(source, root, "tileheight", MAP_MOST_TILE_SIDE));
    map->columns = map->infinite ? source_count(source, root, "width", 0, G_MAXINT)
                                 : source_size(source, root, "width", LEVEL_MOST_SIDE);
    map->rows = map->infinite ? source_count(source, root, "height", 0, G_MAXINT)
                              : source_size(source, root, "height", LEVEL_MOST_SIDE);
    map->bounds.max = vec(MAX(map->columns, 1) * map->cell.x, MAX(map->rows, 1) * map->cell.y);
    json_object_update(map->properties, tiled_marks(source, root, false).properties);
    map->art->background = source_colour(source, root, "backgroundcolor", (ArtColour){0});
    map->art->still_eye = source_point(source, root, "parallaxoriginx", "parallaxoriginy");
    map->art->leftward = g_str_has_prefix(source_text(root, "renderorder"), "left");
    map->art->upward = g_str_has_suffix(source_text(root, "renderorder"), "up");
}

static int compare_firsts(const void *a, const void *b) {
    return (int)((const Numbered *)a)->first - (int)((const Numbered *)b)->first;
}

void tiled_read(Source source) {
    Map *map = source.map;
    g_autoptr(GPtrArray) tilesets = g_ptr_array_new_with_free_func(tiled_free_tileset);
    g_autoptr(GHashTable) external = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) templates = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    Tiled tiled = {source, map_new_array(map, sizeof(Numbered)), tilesets, external, templates};
    read_header(source);
    json_t *list = json_object_get(source.root, "tilesets");
    for (size_t i = 0; i < json_array_size(list) && !map->error; i++) {
        Numbered numbered = tiled_open_tileset(&tiled, source, json_array_get(list, i));
        g_array_append_val(tiled.numbering, numbered);
    }
    g_array_sort(tiled.numbering, compare_firsts);
    read_layers(&tiled, source.root,
                (Inherited){.visible = true, .parallax = {1, 1}, .tint = {1, 1, 1, 1}});
    map->art->frame = find_frame(map);
}
