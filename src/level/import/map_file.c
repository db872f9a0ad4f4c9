#include "level/import/map_file.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "level/tiled/xml_to_json.h"

static const char whitespace[] = " \t\r\n";

// The members whose arrays are read as text.
static const char *const cell_keys[] = {"data", "intGridCsv", "gridTiles", "autoLayerTiles", NULL};

// Returns the bracket that closes the array at `open`. Stops early at an apostrophe, a backslash or
// the end of the text.
static char *find_closing_bracket(char *open) {
    bool quoted = false;
    char *at = open;
    for (size_t depth = 1; *(at += 1 + strcspn(at + 1, "[]\"'\\"));) {
        quoted ^= *at == '"';
        depth += !quoted && *at == '[';
        depth -= !quoted && *at == ']';
        if (depth == 0 || *at == '\'' || *at == '\\') {
            break;
        }
    }
    return at;
}

// Rewrites the array at `open` as a string, in place and keeping the line count. As a tree it would
// take twenty times the memory. Returns where to carry on.
static char *quote_array(char *open) {
    char *close = find_closing_bracket(open);
    if (*close != ']') {
        return close;
    }
    char *end = open;
    size_t lines = 0;
    *end++ = '"';
    for (const char *from = open + 1; from < close; from++) {
        lines += *from == '\n';
        if (!g_ascii_isspace(*from)) {
            *end++ = *from == '"' ? '\'' : *from;
        } else if (*from == ' ' && g_ascii_isdigit(end[-1])) {
            *end++ = ' ';
        }
    }
    *end++ = '"';
    memset(end, ' ', (size_t)(close + 1 - end));
    memset(end, '\n', lines);
    return close;
}

static void quote_cells(char *text, const char *key) {
    for (char *at = text; (at = strstr(at, key));) {
        at += strlen(key);
        at += strspn(at, whitespace);
        if (*at == ':') {
            at += 1 + strspn(at + 1, whitespace);
            at = *at == '[' ? quote_array(at) : at;
        }
    }
}

static json_t *parse_json(Map *map, const char *path, char *text) {
    for (const char *const *key = cell_keys; *key; key++) {
        quote_cells(text, map_printf(map, "\"%s\"", *key));
    }
    json_error_t cause;
    json_t *root = json_loads(text, 0, &cause);
    if (!root) {
        map_fail(map, (FileLocation){path, cause.line}, "this file is broken or cut short: %s",
                 cause.text);
    }
    return root;
}

// A name or a value may be used again for each tile and object, so its length multiplies their
// cost.
static void truncate_strings(json_t *node) {
    const char *key = NULL;
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach(node, i, item) {
        truncate_strings(item);
    }
    json_object_foreach(node, key, item) {
        if (json_string_length(item) > MAP_MAX_TEXT_BYTES && !g_strv_contains(cell_keys, key) &&
            !g_str_equal(key, "points")) {
            const char *text = json_string_value(item);
            const char *end = g_utf8_prev_char(text + MAP_MAX_TEXT_BYTES + 1);
            json_string_setn_nocheck(item, text, (size_t)(end - text));
        }
        truncate_strings(item);
    }
}

MapFile map_file_read(Map *map, const char *path) {
    MapFile source = {map, path, NULL};
    size_t length = 0;
    g_autofree char *bytes =
        map->error ? NULL : file_read(path, LEVEL_MAX_MIB, &length, &map->error);
    if (!bytes) {
        return source;
    }
    map_add_dependency(map, path);
    map->bytes += (int64_t)length;
    if (map->bytes > (int64_t)MAP_MAX_MIB << 20) {
        map_fail(map, (FileLocation){path, 0},
                 "makes the map's files too large; the limit is %d MiB in all", MAP_MAX_MIB);
        return source;
    }
    char *text = bytes + (file_skip_bom(bytes) - bytes);
    char *first = text + strspn(text, whitespace);
    if (first == bytes + length) {
        map_fail(map, (FileLocation){path, 0}, "this file is empty; save or export it again");
        return source;
    }
    size_t skipped = (size_t)(*first == '<' ? first - bytes : 0);
    // XML may also be UTF-16, whose mark starts with FE or FF.
    bool xml = *first == '<' || (guchar)*first >= 0xFE;
    source.root = map_keep(map, xml ? xml_to_json(map, path, bytes + skipped, length - skipped)
                                    : parse_json(map, path, text));
    // The parsers report a wrong encoding as a syntax error.
    GError *encoding = NULL;
    if (!source.root && !file_check_utf8(path, bytes, length, &encoding)) {
        g_clear_error(&map->error);
        map->error = encoding;
    }
    truncate_strings(source.root);
    return source;
}

json_t *map_file_next_tile(MapFile source, const char **list) {
    *list += strspn(*list, ", ");
    if (!**list || source.map->error) {
        return NULL;
    }
    size_t length = strcspn(*list, "}");
    length += (*list)[length] == '}';
    g_autofree char *text = g_strdelimit(g_strndup(*list, length), "'", '"');
    *list += length;
    json_t *tile = json_loads(text, 0, NULL);
    if (!tile) {
        map_fail(source.map, (FileLocation){source.path, 0}, "this tile is not valid JSON: %.80s",
                 text);
    }
    return tile;
}

const char *map_file_resolve_path(MapFile source, const char *written) {
    g_autofree char *joined = file_relative_to(source.path, written);
    const char *path = map_printf(source.map, "%s", joined);
    if (!g_hash_table_contains(source.map->spellings, path)) {
        g_autofree char *found = file_find_in_any_case(path);
        g_hash_table_insert(source.map->spellings, (char *)path,
                            (char *)map_printf(source.map, "%s", found));
    }
    return g_hash_table_lookup(source.map->spellings, path);
}

MapFile map_file_read_referenced(MapFile source, const json_t *node, const char *key) {
    const char *path = map_file_resolve_path(source, map_file_string(node, key));
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        map_fail(source.map, map_file_location(source, node),
                 "it needs %s, which is missing; put it there, or correct the path", path);
    }
    return map_file_read(source.map, path);
}

FileLocation map_file_location(MapFile source, const json_t *node) {
    return (FileLocation){source.path,
                          (int)json_integer_value(json_object_get(node, MAP_FILE_LINE_KEY))};
}

const char *map_file_string(const json_t *node, const char *key) {
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

const char *map_file_scalar(MapFile source, const json_t *value) {
    if (json_is_number(value)) {
        return map_printf(source.map, "%s", text_from_number(json_number_value(value)).text);
    }
    return json_is_boolean(value) ? (json_is_true(value) ? "true" : "false")
                                  : json_string_value(value);
}

bool map_file_bool(const json_t *node, const char *key, bool fallback) {
    const json_t *value = json_object_get(node, key);
    const char *text = json_string_value(value);
    if (text) {
        return !g_str_equal(text, "0") && g_ascii_strcasecmp(text, "false") != 0;
    }
    return value ? json_is_true(value) || json_number_value(value) != 0 : fallback;
}

static double to_number(const json_t *value) {
    const char *text = json_string_value(value);
    if (!text) {
        return json_is_number(value) ? json_number_value(value) : NAN;
    }
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    return end > text && end[strspn(end, whitespace)] == '\0' ? number : NAN;
}

static double number_in_range(MapFile source, const json_t *node, const char *key,
                              const json_t *value, double fallback, double min, double max) {
    double number = to_number(value);
    if (number >= min && number <= max) {
        return number;
    }
    const char *found = map_file_scalar(source, value);
    map_fail(source.map, map_file_location(source, node),
             "\"%s\" is %.40s; it must be a number from %.0f to %.0f", key,
             found ? found : "missing", min, max);
    return fallback;
}

double map_file_number(MapFile source, const json_t *node, const char *key, double fallback,
                       double min, double max) {
    const json_t *value = json_object_get(node, key);
    return value && !json_is_null(value)
               ? number_in_range(source, node, key, value, fallback, min, max)
               : fallback;
}

int map_file_int(MapFile source, const json_t *node, const char *key, int fallback, int max) {
    return (int)map_file_number(source, node, key, fallback, 0, max);
}

int map_file_required_size(MapFile source, const json_t *node, const char *key, int max) {
    return (int)number_in_range(source, node, key, json_object_get(node, key), 1, 1, max);
}

Vec map_file_point(MapFile source, const json_t *node, const char *x, const char *y) {
    return vec(map_file_number(source, node, x, 0, -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE),
               map_file_number(source, node, y, 0, -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE));
}

bool map_file_numbers(MapFile source, const json_t *node, const char *key, double *values,
                      int count) {
    const json_t *array = json_object_get(node, key);
    for (int i = 0; array && i < count; i++) {
        values[i] = number_in_range(source, node, key, json_array_get(array, (size_t)i), 0,
                                    -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE);
    }
    return array;
}

ArtColour map_file_colour(MapFile source, const json_t *node, const char *key, ArtColour fallback) {
    const char *text = map_file_string(node, key);
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        if (*text) {
            map_warn(source.map, map_file_location(source, node),
                     "\"%s\" is %.40s; a colour is written #RRGGBB or #AARRGGBB", key, text);
        }
        return fallback;
    }
    guint64 value = g_ascii_strtoull(digits, NULL, 16);
    return (ArtColour){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value,
                       (uint8_t)(length == 8 ? value >> 24 : 255)};
}
