// Tilesets: cutting tiles from a sheet or a collection, with their animations and shapes.
#include <string.h>

#include "level/tiled/reader.h"

typedef struct TiledTile {
    json_t *node; // or NULL
    guint index;  // in the map's tiles, or 0 until it is cut
    bool used;
} TiledTile;

static TiledTile *find_tile(Tileset *tileset, guint id) {
    TiledTile *tile = g_hash_table_lookup(tileset->tiles, GUINT_TO_POINTER(id));
    if (!tile) {
        tile = g_new0(TiledTile, 1);
        g_hash_table_insert(tileset->tiles, GUINT_TO_POINTER(id), tile);
    }
    return tile;
}

static void index_tiles(Tileset *tileset) {
    json_t *tiles = json_object_get(tileset->node, "tiles");
    json_t *node = NULL;
    size_t i = 0;
    json_array_foreach(tiles, i, node) {
        int id = source_count(tileset->source, node, "id", 0, ART_INDEX);
        find_tile(tileset, (guint)id)->node = node;
    }
    // Before Tiled 1.2 they are members, named by id.
    const char *key = NULL;
    json_object_foreach(tiles, key, node) {
        find_tile(tileset, (guint)g_ascii_strtoull(key, NULL, 10))->node = node;
    }
}

static Vec read_anchor(const char *alignment) {
    if (!*alignment || g_str_equal(alignment, "unspecified")) {
        return vec(0, 1);
    }
    return vec(strstr(alignment, "left")    ? 0
               : strstr(alignment, "right") ? 1
                                            : 0.5,
               strstr(alignment, "top")      ? 0
               : strstr(alignment, "bottom") ? 1
                                             : 0.5);
}

static Tileset *add_tileset(Tiled *tiled, Source source, json_t *node) {
    Tileset *tileset = g_new(Tileset, 1);
    MapMarks marks = tiled_marks(source, node, false);
    marks.name = NULL; // it says what the pictures are of, not how they act
    *tileset =
        (Tileset){.marks = map_keep_marks(source.map, marks),
                  .source = source,
                  .node = node,
                  .tiles = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                  .anchor = read_anchor(source_text(node, "objectalignment")),
                  .keeps_shape = g_str_equal(source_text(node, "fillmode"), "preserve-aspect-fit"),
                  .themed = source_flag(marks.properties, "themed", false)};
    g_ptr_array_add(tiled->tilesets, tileset);
    index_tiles(tileset);
    return tileset;
}

void tiled_free_tileset(void *tileset) {
    g_hash_table_unref(((Tileset *)tileset)->tiles);
    g_free(tileset);
}

Numbered tiled_open_tileset(Tiled *tiled, Source source, json_t *node) {
    uint32_t first = (uint32_t)source_size(source, node, "firstgid", ART_INDEX);
    const char *path = source_path(source, source_text(node, "source"));
    // Maps often list a tileset that is gone, which matters only once a tile of it is used.
    if (!*source_text(node, "source") || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        return (Numbered){first, add_tileset(tiled, source, node)};
    }
    Tileset *tileset = g_hash_table_lookup(tiled->external, path);
    if (!tileset) {
        Source file = source_follow(source, node, "source");
        const char *type = source_text(file.root, "type");
        if (json_object_get(file.root, "source") || (*type && !g_str_equal(type, "tileset"))) {
            map_fail(source.map, (Place){path, 0}, "is used as a tileset, but does not hold one");
        }
        tileset = add_tileset(tiled, file, file.root);
        g_hash_table_insert(tiled->external, (char *)path, tileset);
    }
    return (Numbered){first, tileset};
}

Numbered tiled_find_tileset(Map *map, const GArray *numbering, uint32_t gid, Place place) {
    guint after = 0;
    for (guint high = numbering->len; after < high;) {
        guint middle = (after + high) / 2;
        if (g_array_index(numbering, Numbered, middle).first <= gid) {
            after = middle + 1;
        } else {
            high = middle;
        }
    }
    if (after == 0) {
        map_fail(map, place, "tile %u is out of range: no tileset holds it", gid);
        return (Numbered){0};
    }
    return g_array_index(numbering, Numbered, after - 1);
}

// All of the image that a node names. A missing one has the size that the node declares.
static ArtTile whole_image(Source source, const json_t *node) {
    ArtColour key = source_colour(source, node, "transparentcolor", (ArtColour){0});
    int index = map_add_image(source.map, source_path(source, source_text(node, "image")), key);
    const ArtImage *image = &g_array_index(source.map->art->images, ArtImage, index);
    ArtTile tile = {.image = index, .source = {0, 0, image->width, image->height}};
    if (image->missing) {
        tile.source.width = source_count(source, node, "imagewidth", 0, MAP_MOST_IMAGE_SIDE);
        tile.source.height = source_count(source, node, "imageheight", 0, MAP_MOST_IMAGE_SIDE);
    }
    return tile;
}

// A collection's tile, or an image layer's picture.
static ArtTile cut_alone(Source source, const json_t *node, bool cropped) {
    ArtTile tile = whole_image(source, node);
    ArtRect *rect = &tile.source;
    if (cropped) {
        *rect = (ArtRect){source_count(source, node, "x", 0, MAP_MOST_IMAGE_SIDE),
                          source_count(source, node, "y", 0, MAP_MOST_IMAGE_SIDE),
                          source_count(source, node, "width", rect->width, MAP_MOST_IMAGE_SIDE),
                          source_count(source, node, "height", rect->height, MAP_MOST_IMAGE_SIDE)};
    }
    rect->width = rect->width ? rect->width : (int)source.map->cell.x;
    rect->height = rect->height ? rect->height : (int)source.map->cell.y;
    tile.size = vec(rect->width, rect->height);
    return tile;
}

guint tiled_add_picture(Source source, const json_t *node) {
    return map_add_tile(source.map, cut_alone(source, node, false), (MapTile){0},
                        source_place(source, node));
}

// False if the sheet has no such tile.
static bool cut_from_sheet(const Tileset *tileset, guint id, ArtTile *tile) {
    Source source = tileset->source;
    const json_t *node = tileset->node;
    int width = source_size(source, node, "tilewidth", MAP_MOST_IMAGE_SIDE);
    int height = source_size(source, node, "tileheight", MAP_MOST_IMAGE_SIDE);
    int margin = source_count(source, node, "margin", 0, MAP_MOST_IMAGE_SIDE);
    int spacing = source_count(source, node, "spacing", 0, MAP_MOST_IMAGE_SIDE);
    *tile = whole_image(source, node);
    int columns = MAX(0, (tile->source.width - margin + spacing) / (width + spacing));
    int rows = MAX(0, (tile->source.height - margin + spacing) / (height + spacing));
    int stated = source_count(source, node, "tilecount", 0, ART_INDEX);
    bool size_known = stated > 0 || tile->source.width > 0;
    // One that is only stated lies outside the image, and is drawn as a placeholder.
    ArtRect rect = {MAP_MOST_IMAGE_SIDE, 0, width, height};
    if (columns > 0 && (int)id < columns * rows) {
        rect.x = margin + (int)id % columns * (width + spacing);
        rect.y = margin + (int)id / columns * (height + spacing);
    }
    tile->source = rect;
    tile->size = vec(width, height);
    return !size_known || (int)id < MAX(columns * rows, stated);
}

static void stand_on_grid(const Tileset *tileset, ArtTile *tile) {
    Source source = tileset->source;
    tile->offset = source_point(source, json_object_get(tileset->node, "tileoffset"), "x", "y");
    if (g_str_equal(source_text(tileset->node, "tilerendersize"), "grid")) {
        Box box = {{0, -source.map->cell.y}, {source.map->cell.x, 0}};
        box = tileset->keeps_shape ? map_fit(box, tile->source) : box;
        tile->offset = vec(box.min.x + tile->offset.x * box_size(box).x / tile->size.x,
                           box.max.y + tile->offset.y * box_size(box).y / tile->size.y);
        tile->size = box_size(box);
    }
}

static TiledTile *cut_tile(Tileset *tileset, guint id, Place place) {
    Source source = tileset->source;
    TiledTile *tile = find_tile(tileset, id);
    if (tile->index || source.map->error) {
        return tile;
    }
    ArtTile picture = {0};
    bool exists = *source_text(tile->node, "image");
    if (exists) {
        picture = cut_alone(source, tile->node, true);
    } else if (*source_text(tileset->node, "image")) {
        exists = cut_from_sheet(tileset, id, &picture);
    }
    if (!exists) {
        map_fail(source.map, place, "a tile id is out of range: tileset \"%s\" has no tile %u",
                 source_text(tileset->node, "name"), id);
        return tile;
    }
    stand_on_grid(tileset, &picture);
    tile->index = map_add_tile(source.map, picture, (MapTile){.themed = tileset->themed}, place);
    return tile;
}

static void read_animation(Tileset *tileset, const TiledTile *tile) {
    Source source = tileset->source;
    LevelArt *art = source.map->art;
    guint first = art->frames->len;
    ArtFrame frame = {0};
    json_t *node = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(tile->node, "animation"), i, node) {
        int id = source_count(source, node, "tileid", 0, ART_INDEX);
        frame.tile = cut_tile(tileset, (guint)id, source_place(source, node))->index;
        frame.end += source_count(source, node, "duration", 0, G_MAXINT);
        g_array_append_val(art->frames, frame);
    }
    art_tile(art, tile->index)->first_frame = first;
    art_tile(art, tile->index)->frame_count = art->frames->len - first;
}

// These are often painted into the ground's layer, with only their images' names to tell them by.
static const char *name_by_image(const char *image) {
    static const char *const words[] = {"lava", "spike", "water"};
    g_autofree char *file = g_path_get_basename(image);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (g_ascii_strncasecmp(file, words[i], strlen(words[i])) == 0) {
            return words[i];
        }
    }
    return NULL;
}

static MapMarks read_marks(const Tileset *tileset, const TiledTile *tile, guint id) {
    Source source = tileset->source;
    MapMarks marks = tiled_marks(source, tile->node, true);
    marks.id = map_print(source.map, "%s %u", source_text(tileset->node, "name"), id);
    marks.name = name_by_image(source_text(tile->node, "image"));
    // Before Tiled 1.2 the properties are kept apart.
    json_t *apart = json_object_get(tileset->node, "tileproperties");
    if (apart) {
        json_t *own = json_object_get(apart, map_print(source.map, "%u", id));
        marks.properties = tiled_properties(source, own);
    }
    // Before Tiled 1.1 they could be set on the group of shapes too.
    json_t *shapes = json_object_get(tile->node, "objectgroup");
    marks.properties = map_lend(marks.properties, tiled_marks(source, shapes, false).properties);
    marks.group = tileset->marks;
    return marks;
}

guint tiled_use_tile(Tiled *tiled, Numbered owner, uint32_t gid, Place place) {
    if (!owner.tileset) {
        return 0;
    }
    Tileset *tileset = owner.tileset;
    if (*source_text(tileset->node, "source")) {
        source_follow(tileset->source, tileset->node, "source"); // says that it is missing
    }
    guint id = gid - owner.first;
    TiledTile *tile = cut_tile(tileset, id, place);
    if (tile->index && !tile->used) {
        tile->used = true;
        read_animation(tileset, tile);
        GArray *shapes =
            tiled_read_shapes(tiled, tileset->source, json_object_get(tile->node, "objectgroup"));
        MapTile *meaning = map_tile(tiled->source.map, tile->index);
        meaning->marks = read_marks(tileset, tile, id);
        meaning->shapes = shapes;
    }
    return tile->index;
}
