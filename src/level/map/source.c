#include "level/map/source.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "level/tiled/xml.h"

static const char blanks[] = " \t\r\n";

// The members whose arrays are read as text.
static const char *const cell_keys[] = {"data", "intGridCsv", "gridTiles", "autoLayerTiles", NULL};

// The bracket that closes the array at `open`, or the first thing that makes it hard to tell.
static char *find_close(char *open) {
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
    char *close = find_close(open);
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
        at += strspn(at, blanks);
        if (*at == ':') {
            at += 1 + strspn(at + 1, blanks);
            at = *at == '[' ? quote_array(at) : at;
        }
    }
}

static json_t *parse_json(Map *map, const char *path, char *text) {
    for (const char *const *key = cell_keys; *key; key++) {
        quote_cells(text, map_print(map, "\"%s\"", *key));
    }
    json_error_t cause;
    json_t *root = json_loads(text, 0, &cause);
    if (!root) {
        map_fail(map, (Place){path, cause.line}, "this file is broken or cut short: %s",
                 cause.text);
    }
    return root;
}

// A name or a value may be used again for each tile and object, so its length multiplies their
// cost.
static void shorten_texts(json_t *node) {
    const char *key = NULL;
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach(node, i, item) {
        shorten_texts(item);
    }
    json_object_foreach(node, key, item) {
        if (json_string_length(item) > MAP_MOST_TEXT && !g_strv_contains(cell_keys, key) &&
            !g_str_equal(key, "points")) {
            const char *text = json_string_value(item);
            const char *end = g_utf8_prev_char(text + MAP_MOST_TEXT + 1);
            json_string_setn_nocheck(item, text, (size_t)(end - text));
        }
        shorten_texts(item);
    }
}

Source source_read(Map *map, const char *path) {
    Source source = {map, path, NULL};
    size_t length = 0;
    g_autofree char *bytes =
        map->error ? NULL : file_read(path, LEVEL_LIMIT_MIB, &length, &map->error);
    if (!bytes) {
        return source;
    }
    map_note_file(map, path);
    map->bytes += (int64_t)length;
    if (map->bytes > (int64_t)MAP_MOST_MIB << 20) {
        map_fail(map, (Place){path, 0},
                 "makes the map's files too large; the limit is %d MiB in all", MAP_MOST_MIB);
        return source;
    }
    char *text = bytes + (file_skip_mark(bytes) - bytes);
    char *first = text + strspn(text, blanks);
    size_t skipped = (size_t)(*first == '<' ? first - bytes : 0);
    // XML may also be UTF-16, whose mark starts with FE or FF.
    bool xml = *first == '<' || (guchar)*first >= 0xFE;
    source.root = map_keep(map, xml ? xml_parse(map, path, bytes + skipped, length - skipped)
                                    : parse_json(map, path, text));
    // The parsers report a wrong encoding as a syntax error.
    GError *encoding = NULL;
    if (!source.root && !file_check_utf8(path, bytes, length, &encoding)) {
        g_clear_error(&map->error);
        map->error = encoding;
    }
    shorten_texts(source.root);
    return source;
}

json_t *source_next_tile(Source source, const char **list) {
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
        map_fail(source.map, (Place){source.path, 0}, "this tile is not valid JSON: %.80s", text);
    }
    return tile;
}

const char *source_path(Source source, const char *written) {
    g_autofree char *path = file_beside(source.path, written);
    return map_print(source.map, "%s", path);
}

Source source_follow(Source source, const json_t *node, const char *key) {
    const char *path = source_path(source, source_text(node, key));
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        map_fail(source.map, source_place(source, node),
                 "it needs %s, which is missing; put it there, or correct the path", path);
    }
    return source_read(source.map, path);
}

Place source_place(Source source, const json_t *node) {
    return (Place){source.path, (int)json_integer_value(json_object_get(node, SOURCE_LINE))};
}

const char *source_text(const json_t *node, const char *key) {
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

const char *source_scalar(Source source, const json_t *value) {
    if (json_is_number(value)) {
        return map_print(source.map, "%s", text_from_number(json_number_value(value)).text);
    }
    return json_is_boolean(value) ? (json_is_true(value) ? "true" : "false")
                                  : json_string_value(value);
}

bool source_flag(const json_t *node, const char *key, bool fallback) {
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
    return end > text && end[strspn(end, blanks)] == '\0' ? number : NAN;
}

static double checked(Source source, const json_t *node, const char *key, const json_t *value,
                      double fallback, double least, double most) {
    double number = to_number(value);
    if (number >= least && number <= most) {
        return number;
    }
    const char *found = source_scalar(source, value);
    map_fail(source.map, source_place(source, node),
             "\"%s\" is %.40s; it must be a number from %.0f to %.0f", key,
             found ? found : "missing", least, most);
    return fallback;
}

double source_number(Source source, const json_t *node, const char *key, double fallback,
                     double least, double most) {
    const json_t *value = json_object_get(node, key);
    return value && !json_is_null(value) ? checked(source, node, key, value, fallback, least, most)
                                         : fallback;
}

int source_count(Source source, const json_t *node, const char *key, int fallback, int most) {
    return (int)source_number(source, node, key, fallback, 0, most);
}

int source_size(Source source, const json_t *node, const char *key, int most) {
    return (int)checked(source, node, key, json_object_get(node, key), 1, 1, most);
}

Vec source_point(Source source, const json_t *node, const char *x, const char *y) {
    return vec(source_number(source, node, x, 0, -MAP_MOST_COORDINATE, MAP_MOST_COORDINATE),
               source_number(source, node, y, 0, -MAP_MOST_COORDINATE, MAP_MOST_COORDINATE));
}

bool source_numbers(Source source, const json_t *node, const char *key, double *values, int count) {
    const json_t *array = json_object_get(node, key);
    for (int i = 0; array && i < count; i++) {
        values[i] = checked(source, node, key, json_array_get(array, (size_t)i), 0,
                            -MAP_MOST_COORDINATE, MAP_MOST_COORDINATE);
    }
    return array;
}

ArtColour source_colour(Source source, const json_t *node, const char *key, ArtColour fallback) {
    const char *text = source_text(node, key);
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        if (*text) {
            map_warn(source.map, source_place(source, node),
                     "\"%s\" is %.40s; a colour is written #RRGGBB or #AARRGGBB", key, text);
        }
        return fallback;
    }
    guint64 value = g_ascii_strtoull(digits, NULL, 16);
    return (ArtColour){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value,
                       (uint8_t)(length == 8 ? value >> 24 : 255)};
}
