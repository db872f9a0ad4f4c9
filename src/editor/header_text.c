#include "editor/header_text.h"

#include <string.h>

#include "base/inifile.h"
#include "editor/properties.h"
#include "level/text/text_header.h"
#include "level/text/text_level.h"

// Rounding avoids floating-point noise such as 3.1000000000000001.
static TextNumber format_number(double value) {
    return text_from_number(round(value * 1e9) / 1e9 + 0.0);
}

static char *format_points(const Vec *points, guint count) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        g_string_append_printf(text, "%s%s %s", i ? ", " : "", format_number(points[i].x).text,
                               format_number(points[i].y).text);
    }
    return g_string_free(text, false);
}

char *header_text_value(const Entity *entity, const EntityProperty *property) {
    const void *value = entity_property(entity, property);
    switch (property->type) {
    case PROPERTY_NUMBER:
        return g_strdup(format_number(*(const double *)value).text);
    case PROPERTY_POINT:
    case PROPERTY_SIZE:
        return format_points(value, 1);
    case PROPERTY_PATH: {
        const GArray *path = *(GArray *const *)value;
        return path ? format_points(&g_array_index(path, Vec, 0), path->len) : g_strdup("");
    }
    case PROPERTY_FLAG:
        return g_strdup(*(const bool *)value ? "true" : "false");
    case PROPERTY_CHOICE:
        return g_strdup(property->choices[*(const int *)value]);
    case PROPERTY_TEXT:
    case PROPERTY_LINK:
        break;
    }
    return g_strdup(*(char *const *)value ? *(char *const *)value : "");
}

static bool is_blank(const TextLines *line) {
    return strspn(line->start, " \t") >= line->length;
}

static char first_character(const TextLines *line) {
    return line->start[strspn(line->start, " \t")];
}

static bool is_comment(const TextLines *line) {
    return first_character(line) == ';' || first_character(line) == '#';
}

// A new section goes before the [map] line. Comments just above that line stay with it, unless they
// open the file.
static gssize find_insertion_point(const GString *header, bool *after_blank) {
    int map_line = text_level_find_grid(header->str).map_line;
    const char *point = header->str;
    bool only_comments = true;
    *after_blank = true;
    TextLines line = text_lines(header->str);
    while (text_next_line(&line) && line.number < map_line) {
        only_comments &= is_comment(&line);
        if (only_comments || !is_comment(&line)) {
            *after_blank = is_blank(&line);
            point = line.rest;
        }
    }
    return point - header->str;
}

void header_text_add(GString *header, const Entity *entity, const char *name,
                     const char *line_end) {
    if (text_level_find_grid(header->str).map_line == 0) {
        g_string_prepend(g_string_prepend(header, line_end), "[map]");
    }
    bool after_blank = false;
    gssize at = find_insertion_point(header, &after_blank);
    g_autoptr(GString) section = g_string_new(after_blank ? "" : line_end);
    g_string_append_printf(section, "[%s]%s", name, line_end);
    Entity plain = entity_create(entity->type);
    ENTITY_FOR_EACH_PROPERTY(entity) {
        g_autofree char *value = header_text_value(entity, property);
        g_autofree char *usual = header_text_value(&plain, property);
        if (property->required || !g_str_equal(value, usual)) {
            g_string_append_printf(section, "%s =%s%s%s", property->key, *value ? " " : "", value,
                                   line_end);
        }
    }
    entity_clear(&plain);
    g_string_insert(header, at, g_string_append(section, line_end)->str);
}

// Returns the section's first entry, and sets `last` to its last.
static const IniEntry *find_section(const GArray *entries, guint index, const IniEntry **last) {
    const IniEntry *first = NULL;
    guint found = 0;
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        bool begins = i == 0 || !g_str_equal(entry[-1].section, entry->section);
        if (begins && first) {
            break;
        }
        if (begins && text_header_property(entry) && found++ == index) {
            first = entry;
        }
        *last = entry;
    }
    g_assert(first);
    return first;
}

void header_text_remove(GString *header, guint index) {
    g_autoptr(GArray) entries = inifile_parse("", header->str, 0, NULL);
    const IniEntry *last = NULL, *first = find_section(entries, index, &last);
    g_autofree char *old = g_strdup(header->str);
    int title_line = 0;
    for (TextLines line = text_lines(old);
         text_next_line(&line) && line.number < first->location.line;) {
        title_line = first_character(&line) == '[' ? line.number : title_line;
    }
    g_string_truncate(header, 0);
    bool after_blank = true;
    for (TextLines line = text_lines(old); text_next_line(&line);) {
        bool inside = line.number >= title_line && line.number <= last->location.line;
        bool is_spare = line.number == last->location.line + 1 && is_blank(&line) && after_blank;
        if ((!inside || is_comment(&line)) && !is_spare) {
            g_string_append_len(header, line.start, line.rest - line.start);
            after_blank = is_blank(&line);
        }
    }
}

bool header_text_set(GString *header, guint index, const char *key, const char *value,
                     GError **error) {
    g_autoptr(GArray) entries = inifile_parse("", header->str, 0, NULL);
    const IniEntry *last = NULL, *first = find_section(entries, index, &last);
    if (strstr(value, " ;") || strstr(value, "\t;") || *value == ';') {
        return error_fail(error, first->location, "a \";\" after a space would start a comment");
    }
    return inifile_set(header, "", first->section, key, value, error);
}
