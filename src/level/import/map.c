#include "level/import/map.h"

#include <string.h>

#include "base/image_size.h"
#include "base/text.h"

enum { MAX_WARNINGS = 50 };

Map *map_create(const char *path) {
    Map *map = g_new0(Map, 1);
    map->strings = g_string_chunk_new(4096);
    map->kept = json_array();
    map->arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    map->blocks = g_ptr_array_new_with_free_func(g_free);
    map->images = g_hash_table_new(g_str_hash, g_str_equal);
    map->read = g_hash_table_new(g_str_hash, g_str_equal);
    map->spellings = g_hash_table_new(g_str_hash, g_str_equal);
    map->path = map_printf(map, "%s", path);
    map->properties = map_keep(map, json_object());
    map->art = art_create();
    map->tiles = g_array_set_size(map_new_array(map, sizeof(MapTile)), 1);
    map->layers = map_new_array(map, sizeof(MapLayer));
    map->files = g_ptr_array_new_with_free_func(g_free);
    map->warnings = g_ptr_array_new_with_free_func(g_free);
    map->levels = g_ptr_array_new_with_free_func(g_free);
    return map;
}

void map_destroy(Map *map) {
    g_clear_pointer(&map->art, art_destroy);
    g_ptr_array_unref(map->files);
    g_ptr_array_unref(map->warnings);
    g_ptr_array_unref(map->levels);
    g_clear_error(&map->error);
    g_string_chunk_free(map->strings);
    json_decref(map->kept);
    g_ptr_array_unref(map->arrays);
    g_ptr_array_unref(map->blocks);
    g_hash_table_unref(map->images);
    g_hash_table_unref(map->read);
    g_hash_table_unref(map->spellings);
    g_free(map);
}

bool map_fail(Map *map, FileLocation location, const char *format, ...) {
    if (!map->error) {
        va_list arguments;
        va_start(arguments, format);
        g_autofree char *cause = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        error_set(&map->error, location, "%s", cause);
    }
    return false;
}

static void add_warning(Map *map, const char *text) {
    if (g_ptr_array_find_with_equal_func(map->warnings, text, g_str_equal, NULL)) {
        return;
    }
    if (map->warnings->len < MAX_WARNINGS) {
        g_ptr_array_add(map->warnings, g_strdup(text));
    } else if (map->warnings->len == MAX_WARNINGS) {
        g_ptr_array_add(map->warnings,
                        g_strconcat(map->path, ": more warnings are left out", NULL));
    }
}

void map_warn(Map *map, FileLocation location, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GError) warning = NULL;
    error_set(&warning, location, "%s", cause);
    add_warning(map, warning->message);
}

const char *map_printf(Map *map, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert_const(map->strings, text);
}

GArray *map_new_array(Map *map, guint element_size) {
    GArray *array = g_array_new(false, true, element_size);
    g_ptr_array_add(map->arrays, array);
    return array;
}

json_t *map_keep(Map *map, json_t *value) {
    json_array_append_new(map->kept, value);
    return value;
}

const MapTags *map_keep_tags(Map *map, MapTags tags) {
    MapTags *kept = g_memdup2(&tags, sizeof tags);
    g_ptr_array_add(map->blocks, kept);
    return kept;
}

void map_add_dependency(Map *map, const char *path) {
    if (g_hash_table_add(map->read, g_string_chunk_insert_const(map->strings, path))) {
        g_ptr_array_add(map->files, g_strdup(path));
    }
}

char *map_normalize_name(const char *name) {
    char *key = g_str_is_ascii(name) ? g_ascii_strdown(name, -1) : g_utf8_casefold(name, -1);
    char *end = key;
    for (const char *letter = key; *letter; letter++) {
        if (g_ascii_isalnum(*letter) || (guchar)*letter > 127) {
            *end++ = *letter;
        }
    }
    *end = '\0';
    return key;
}

void map_set_property(json_t *properties, const char *name, const char *value) {
    g_autofree char *key = map_normalize_name(name);
    // A space at either end cannot be seen in an editor's field.
    g_autofree char *trimmed = g_strdup(value);
    json_object_set_new(properties, key, json_string(trimmed ? g_strstrip(trimmed) : NULL));
}

json_t *map_inherit_properties(json_t *own, json_t *parent) {
    if (own && parent) {
        json_object_set(own, MAP_PARENT_KEY, parent);
    }
    return own ? own : parent;
}

const char *map_property(const json_t *properties, const char *key) {
    while (properties && !json_object_get(properties, key)) {
        properties = json_object_get(properties, MAP_PARENT_KEY);
    }
    return json_string_value(json_object_get(properties, key));
}

double map_number_property(Map *map, const json_t *properties, int line, const char *key,
                           double fallback, double min, double max) {
    g_autofree char *plain = properties ? map_normalize_name(key) : NULL;
    const char *text = plain ? map_property(properties, plain) : NULL;
    g_autoptr(GError) cause = NULL;
    double value = fallback;
    if (text &&
        !text_to_number(text, key, min, max, &value, (FileLocation){map->path, line}, &cause)) {
        add_warning(map, cause->message);
        return fallback;
    }
    return value;
}

bool map_parse_pair(const char *text, double min, double max, Vec *pair) {
    char *middle = NULL, *end = NULL;
    Vec found = {g_ascii_strtod(text, &middle), 0};
    const char *second = middle + (*middle == ',');
    found.y = g_ascii_strtod(second, &end);
    bool valid = middle > text && end > second && !*end && found.x >= min && found.x <= max &&
                 found.y >= min && found.y <= max;
    *pair = valid ? found : *pair;
    return valid;
}

bool map_add_layer(Map *map, MapTags tags, FileLocation location) {
    if (map->layers->len == MAP_MAX_LAYERS) {
        return map_fail(map, location, "has too many layers; the limit is %d", MAP_MAX_LAYERS);
    }
    tags.id = tags.name ? map_printf(map, "layer %u", map->layers->len + 1) : NULL;
    MapLayer layer = {.tags = tags, .objects = map_new_array(map, sizeof(MapObject))};
    g_array_append_val(map->layers, layer);
    art_add_layer(map->art);
    return true;
}

bool map_reserve_cells(Map *map, int64_t columns, int64_t rows, FileLocation location) {
    if (columns > LEVEL_MAX_SIDE || rows > LEVEL_MAX_SIDE || columns * rows > LEVEL_MAX_CELLS) {
        return map_fail(map, location,
                        "a layer of %" G_GINT64_FORMAT " x %" G_GINT64_FORMAT
                        " cells is too large; the limits are %d a side and %d in all",
                        columns, rows, LEVEL_MAX_SIDE, LEVEL_MAX_CELLS);
    }
    map->grid_cells += columns * rows;
    if (map->grid_cells > MAP_MAX_CELLS) {
        return map_fail(map, location, "the layers are too large together; the limit is %d cells",
                        MAP_MAX_CELLS);
    }
    return !map->error;
}

guint map_add_tile(Map *map, ArtTile picture, MapTile info, FileLocation location) {
    if (map->tiles->len > MAP_MAX_TILES) {
        map_fail(map, location, "uses too many different tiles; the limit is %d", MAP_MAX_TILES);
        return 0;
    }
    g_array_append_val(map->art->tiles, picture);
    g_array_append_val(map->tiles, info);
    return map->tiles->len - 1;
}

void map_add_object(Map *map, MapObject object, double opacity, FileLocation location) {
    if (++map->objects > MAP_MAX_OBJECTS) {
        map_fail(map, location, "has too many objects; the limit is %d", MAP_MAX_OBJECTS);
        return;
    }
    GArray *sprites = map_last_art_layer(map)->sprites;
    object.sprite = object.tile && opacity > 0 ? (int)sprites->len : -1;
    if (object.sprite >= 0) {
        ArtSprite sprite = {.transform = art_transform_flipped(object.transform, object.tile),
                            .tile = object.tile & ART_INDEX_MASK,
                            .opacity = (float)opacity};
        g_array_append_val(sprites, sprite);
    }
    g_array_append_val(map_layer(map, map->layers->len - 1)->objects, object);
}

static void read_image_size(Map *map, ArtImage *image) {
    FileLocation location = {image->path, 0};
    map_add_dependency(map, image->path);
    if (!g_file_test(image->path, G_FILE_TEST_IS_REGULAR)) {
        map_warn(map, (FileLocation){map->path, 0},
                 "the image %s is missing; a placeholder is drawn", image->path);
        return;
    }
    ImageSize size = image_size_read(image->path);
    if (size.width <= 0 || size.height <= 0) {
        map_warn(map, location,
                 "is not a PNG, JPEG, GIF, BMP or WebP image; a placeholder is drawn");
    } else if (MAX(size.width, size.height) > MAP_MAX_IMAGE_SIDE) {
        map_fail(map, location, "is too large; the limit is %d pixels a side", MAP_MAX_IMAGE_SIDE);
    } else if ((map->image_pixels += size.width * size.height) > MAP_MAX_IMAGE_PIXELS) {
        map_fail(map, location, "makes the map's images too large; the limit is %d pixels in all",
                 MAP_MAX_IMAGE_PIXELS);
    } else {
        *image = (ArtImage){image->path, (int)size.width, (int)size.height, false, image->key};
    }
}

int map_add_image(Map *map, const char *path, ArtColour key) {
    const char *name =
        map_printf(map, "%d %d %d %d %s", key.red, key.green, key.blue, key.alpha, path);
    void *index = NULL;
    if (!g_hash_table_lookup_extended(map->images, name, NULL, &index)) {
        ArtImage image = {.path = g_strdup(path), .missing = true, .key = key};
        read_image_size(map, &image);
        index = GUINT_TO_POINTER(map->art->images->len);
        g_array_append_val(map->art->images, image);
        g_hash_table_insert(map->images, (char *)name, index);
    }
    return GPOINTER_TO_INT(index);
}
