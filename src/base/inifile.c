#include "base/inifile.h"

#include <string.h>

#include "base/file.h"
#include "base/text.h"

typedef struct Reader {
    GArray *entries;
    GHashTable *first_lines; // of each "section]key"
    GString *section;
    FileLocation location;
} Reader;

static char *unquote(const char *value) {
    size_t length = strlen(value);
    bool quoted = length >= 2 && value[0] == '"' && strchr(value + 1, '"') == value + length - 1;
    return quoted ? g_strndup(value + 1, length - 2) : g_strdup(value);
}

static bool add_entry(Reader *reader, const char *key, const char *value, GError **error) {
    IniEntry entry = {g_ascii_strdown(reader->section->str, -1), g_strdup(reader->section->str),
                      g_ascii_strdown(key, -1), unquote(value), reader->location};
    g_array_append_val(reader->entries, entry);
    char *name = g_strconcat(entry.section, "]", entry.key, NULL);
    int first_line = GPOINTER_TO_INT(g_hash_table_lookup(reader->first_lines, name));
    g_hash_table_insert(reader->first_lines, name, GINT_TO_POINTER(entry.location.line));
    if (!*key) {
        return error_fail(error, entry.location, "a name is missing before the \"=\"");
    }
    if (first_line) {
        return error_fail(error, entry.location, "\"%s\" is also set on line %d; keep one of them",
                          entry.key, first_line);
    }
    return true;
}

static void cut_comment(char *line) {
    for (char *at = line; *at; at++) {
        if (g_ascii_isspace(at[0]) && at[1] == ';') {
            *at = '\0';
            return;
        }
    }
}

// In "[kind name]", any spaces and tabs after the kind count as one space.
static void set_section(GString *section, const char *typed) {
    size_t kind = strcspn(typed, " \t");
    const char *name = typed + kind + strspn(typed + kind, " \t");
    g_string_printf(section, "%.*s%s%s", (int)kind, typed, *name ? " " : "", name);
}

// Parses a line that has no indentation, modifying it in place.
static bool read_line(Reader *reader, char *line, GError **error) {
    const char *close = line[0] == '[' ? strchr(line, ']') : NULL;
    if (close && !strchr(";#", close[1 + strspn(close + 1, " \t")])) {
        return error_fail(error, reader->location, "a [section] should have its line to itself");
    }
    // Some editors add a BOM to text that already has one.
    line += reader->location.line == 1 ? file_skip_bom(line) - line : 0;
    if (strchr(";#", *g_strchug(line))) {
        return true;
    }
    cut_comment(line);
    char *separator = strpbrk(line, line[0] == '[' ? "]" : "=:");
    if (!separator) {
        return error_fail(error, reader->location,
                          "this line should be \"key = value\", a [section] or a ; comment");
    }
    *separator = '\0';
    if (line[0] == '[') {
        set_section(reader->section, g_strstrip(line + 1));
        return true;
    }
    return add_entry(reader, g_strchomp(line), g_strstrip(separator + 1), error);
}

static bool read_lines(Reader *reader, const char *text, int end_line, GError **error) {
    for (TextLines lines = text_lines(text); text_next_line(&lines) && lines.number != end_line;) {
        reader->location.line = lines.number;
        if (lines.rest - text > INIFILE_MAX_MIB << 20) {
            return error_fail(error, reader->location,
                              "the settings are too long; the limit is %d MiB", INIFILE_MAX_MIB);
        }
        // A comment on a line of its own may be of any length.
        size_t indent = strspn(lines.start, " \t");
        size_t length = strchr(";#", lines.start[indent]) ? 0 : lines.length - indent;
        if (length > INIFILE_MAX_LINE) {
            return error_fail(error, reader->location,
                              "the line is too long; the limit is %d bytes", INIFILE_MAX_LINE);
        }
        g_autofree char *line = g_strndup(lines.start + indent, length);
        if (!read_line(reader, line, error)) {
            return false;
        }
    }
    return true;
}

static void clear_entry(void *data) {
    IniEntry *entry = data;
    g_free(entry->section);
    g_free(entry->typed_section);
    g_free(entry->key);
    g_free(entry->value);
}

GArray *inifile_parse(const char *file, const char *text, int end_line, GError **error) {
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(IniEntry));
    g_array_set_clear_func(entries, clear_entry);
    g_autoptr(GHashTable) first_lines =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) section = g_string_new(NULL);
    Reader reader = {entries, first_lines, section, {file, 0}};
    return read_lines(&reader, file_skip_bom(text), end_line, error) ? g_steal_pointer(&entries)
                                                                     : NULL;
}

GArray *inifile_read(const char *path, GError **error) {
    g_autofree char *text = file_read_text(path, INIFILE_MAX_MIB, error);
    return text ? inifile_parse(path, text, 0, error) : NULL;
}
