// Tilesets: cutting tiles from a sheet or a collection, with their animations and shapes.
#include <string.h>

#include "base/asset_path.h"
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
        int id = map_file_int(tileset->source, node, "id", 0, ART_INDEX_MASK);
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

static Tileset *add_tileset(TiledReader *tiled, MapFile source, json_t *node) {
    Tileset *tileset = g_new(Tileset, 1);
    MapTags tags = tiled_read_tags(source, node, false);
    tags.name = NULL; // it says what the pictures are of, not how they act
    *tileset = (Tileset){.tags = map_keep_tags(source.map, tags),
                         .source = source,
                         .node = node,
                         .tiles = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                         .anchor = read_anchor(map_file_string(node, "objectalignment")),
                         .keeps_aspect =
                             g_str_equal(map_file_string(node, "fillmode"), "preserve-aspect-fit"),
                         .themed = map_file_bool(tags.properties, "themed", false)};
    g_ptr_array_add(tiled->tilesets, tileset);
    index_tiles(tileset);
    return tileset;
}

void tiled_free_tileset(void *tileset) {
    g_hash_table_unref(((Tileset *)tileset)->tiles);
    g_free(tileset);
}

TilesetRef tiled_open_tileset(TiledReader *tiled, MapFile source, json_t *node) {
    uint32_t first = (uint32_t)map_file_required_size(source, node, "firstgid", ART_INDEX_MASK);
    const char *path = map_file_resolve_path(source, map_file_string(node, "source"));
    // Maps often list a tileset that is gone, which matters only once a tile of it is used.
    if (!*map_file_string(node, "source") || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        return (TilesetRef){first, add_tileset(tiled, source, node)};
    }
    Tileset *tileset = g_hash_table_lookup(tiled->external, path);
    if (!tileset) {
        MapFile file = map_file_read_referenced(source, node, "source");
        const char *type = map_file_string(file.root, "type");
        if (json_object_get(file.root, "source") || (*type && !g_str_equal(type, "tileset"))) {
            map_fail(source.map, (FileLocation){path, 0},
                     "is used as a tileset, but does not hold one");
        }
        tileset = add_tileset(tiled, file, file.root);
        g_hash_table_insert(tiled->external, (char *)path, tileset);
    }
    return (TilesetRef){first, tileset};
}

TilesetRef tiled_find_tileset(Map *map, const GArray *tileset_refs, uint32_t gid,
                              FileLocation location) {
    guint after = 0;
    for (guint high = tileset_refs->len; after < high;) {
        guint middle = (after + high) / 2;
        if (g_array_index(tileset_refs, TilesetRef, middle).first <= gid) {
            after = middle + 1;
        } else {
            high = middle;
        }
    }
    if (after == 0) {
        map_fail(map, location, "tile %u is out of range: no tileset contains it", gid);
        return (TilesetRef){0};
    }
    return g_array_index(tileset_refs, TilesetRef, after - 1);
}

// All of the image that a node names. A missing one has the size that the node declares.
static ArtTile full_image_tile(MapFile source, const json_t *node) {
    ArtColour key = map_file_colour(source, node, "transparentcolor", (ArtColour){0});
    int index = map_add_image(source.map,
                              map_file_resolve_path(source, map_file_string(node, "image")), key);
    const ArtImage *image = &g_array_index(source.map->art->images, ArtImage, index);
    ArtTile tile = {.image = index, .source = {0, 0, image->width, image->height}};
    if (image->missing) {
        tile.source.width = map_file_int(source, node, "imagewidth", 0, MAP_MAX_IMAGE_SIDE);
        tile.source.height = map_file_int(source, node, "imageheight", 0, MAP_MAX_IMAGE_SIDE);
    }
    return tile;
}

// A collection's tile, or an image layer's picture.
static ArtTile tile_from_image(MapFile source, const json_t *node, bool cropped) {
    ArtTile tile = full_image_tile(source, node);
    ArtRect *rect = &tile.source;
    if (cropped) {
        *rect = (ArtRect){map_file_int(source, node, "x", 0, MAP_MAX_IMAGE_SIDE),
                          map_file_int(source, node, "y", 0, MAP_MAX_IMAGE_SIDE),
                          map_file_int(source, node, "width", rect->width, MAP_MAX_IMAGE_SIDE),
                          map_file_int(source, node, "height", rect->height, MAP_MAX_IMAGE_SIDE)};
    }
    rect->width = rect->width ? rect->width : (int)source.map->cell.x;
    rect->height = rect->height ? rect->height : (int)source.map->cell.y;
    tile.size = vec(rect->width, rect->height);
    return tile;
}

guint tiled_add_image_tile(MapFile source, const json_t *node) {
    return map_add_tile(source.map, tile_from_image(source, node, false), (MapTile){0},
                        map_file_location(source, node));
}

// False if the sheet has no such tile.
static bool tile_from_sheet(const Tileset *tileset, guint id, ArtTile *tile) {
    MapFile source = tileset->source;
    const json_t *node = tileset->node;
    int width = map_file_required_size(source, node, "tilewidth", MAP_MAX_IMAGE_SIDE);
    int height = map_file_required_size(source, node, "tileheight", MAP_MAX_IMAGE_SIDE);
    int margin = map_file_int(source, node, "margin", 0, MAP_MAX_IMAGE_SIDE);
    int spacing = map_file_int(source, node, "spacing", 0, MAP_MAX_IMAGE_SIDE);
    *tile = full_image_tile(source, node);
    int columns = MAX(0, (tile->source.width - margin + spacing) / (width + spacing));
    int rows = MAX(0, (tile->source.height - margin + spacing) / (height + spacing));
    int declared_count = map_file_int(source, node, "tilecount", 0, ART_INDEX_MASK);
    bool size_known = declared_count > 0 || tile->source.width > 0;
    // A tile that only "tilecount" declares lies outside the image, and is drawn as a placeholder.
    ArtRect rect = {MAP_MAX_IMAGE_SIDE, 0, width, height};
    if (columns > 0 && (int)id < columns * rows) {
        rect.x = margin + (int)id % columns * (width + spacing);
        rect.y = margin + (int)id / columns * (height + spacing);
    }
    tile->source = rect;
    tile->size = vec(width, height);
    return !size_known || (int)id < MAX(columns * rows, declared_count);
}

static void align_to_grid(const Tileset *tileset, ArtTile *tile) {
    MapFile source = tileset->source;
    tile->offset = map_file_point(source, json_object_get(tileset->node, "tileoffset"), "x", "y");
    if (g_str_equal(map_file_string(tileset->node, "tilerendersize"), "grid")) {
        Box box = {{0, -source.map->cell.y}, {source.map->cell.x, 0}};
        box = tileset->keeps_aspect ? map_fit_box(box, tile->source) : box;
        tile->offset = vec(box.min.x + tile->offset.x * box_size(box).x / tile->size.x,
                           box.max.y + tile->offset.y * box_size(box).y / tile->size.y);
        tile->size = box_size(box);
    }
}

static TiledTile *load_tile(Tileset *tileset, guint id, FileLocation location) {
    MapFile source = tileset->source;
    TiledTile *tile = find_tile(tileset, id);
    if (tile->index || source.map->error) {
        return tile;
    }
    ArtTile picture = {0};
    bool exists = *map_file_string(tile->node, "image");
    if (exists) {
        picture = tile_from_image(source, tile->node, true);
    } else if (*map_file_string(tileset->node, "image")) {
        exists = tile_from_sheet(tileset, id, &picture);
    }
    if (!exists) {
        map_fail(source.map, location, "a tile id is out of range: tileset \"%s\" has no tile %u",
                 map_file_string(tileset->node, "name"), id);
        return tile;
    }
    align_to_grid(tileset, &picture);
    tile->index = map_add_tile(source.map, picture, (MapTile){.themed = tileset->themed}, location);
    return tile;
}

static void read_animation(Tileset *tileset, const TiledTile *tile) {
    MapFile source = tileset->source;
    LevelArt *art = source.map->art;
    guint first = art->frames->len;
    ArtFrame frame = {0};
    json_t *node = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(tile->node, "animation"), i, node) {
        int id = map_file_int(source, node, "tileid", 0, ART_INDEX_MASK);
        frame.tile = load_tile(tileset, (guint)id, map_file_location(source, node))->index;
        frame.end += map_file_int(source, node, "duration", 0, G_MAXINT);
        g_array_append_val(art->frames, frame);
    }
    art_tile(art, tile->index)->first_frame = first;
    art_tile(art, tile->index)->frame_count = art->frames->len - first;
}

// These tiles are often painted in the ground layer, and only their image names identify them.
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

static MapTags read_tile_tags(const Tileset *tileset, const TiledTile *tile, guint id) {
    MapFile source = tileset->source;
    MapTags tags = tiled_read_tags(source, tile->node, true);
    tags.id = map_printf(source.map, "%s %u", map_file_string(tileset->node, "name"), id);
    tags.name = name_by_image(map_file_string(tile->node, "image"));
    // Before Tiled 1.2 the properties are kept apart.
    json_t *legacy_properties = json_object_get(tileset->node, "tileproperties");
    if (legacy_properties) {
        json_t *own = json_object_get(legacy_properties, map_printf(source.map, "%u", id));
        tags.properties = tiled_read_properties(source, own);
    }
    // Before Tiled 1.1 they could be set on the group of shapes too.
    json_t *shapes = json_object_get(tile->node, "objectgroup");
    tags.properties =
        map_inherit_properties(tags.properties, tiled_read_tags(source, shapes, false).properties);
    tags.group = tileset->tags;
    return tags;
}

guint tiled_get_tile(TiledReader *tiled, TilesetRef owner, uint32_t gid, FileLocation location) {
    if (!owner.tileset) {
        return 0;
    }
    Tileset *tileset = owner.tileset;
    if (*map_file_string(tileset->node, "source")) {
        map_file_read_referenced(tileset->source, tileset->node,
                                 "source"); // says that it is missing
    }
    guint id = gid - owner.first;
    TiledTile *tile = load_tile(tileset, id, location);
    if (tile->index && !tile->used) {
        tile->used = true;
        read_animation(tileset, tile);
        GArray *shapes =
            tiled_read_shapes(tiled, tileset->source, json_object_get(tile->node, "objectgroup"));
        MapTile *info = map_tile(tiled->source.map, tile->index);
        info->tags = read_tile_tags(tileset, tile, id);
        tiled_inherit_class_defaults(tiled, &info->tags);
        g_autofree char *image_name = asset_path_stem(map_file_string(tile->node, "image"));
        info->image_name = map_printf(tiled->source.map, "%s", image_name);
        info->shapes = shapes;
    }
    return tile->index;
}
