#include "base/inifile.h"

#include <ini.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"

typedef struct Reader {
    const char *file, *text;
    TextLines lines;
    int end_line;
    GArray *entries;
    GHashTable *first_lines; // of each "section]key"
    GError *error;
} Reader;

// Hands inih each line without its indentation, which it would take as more of the last value.
static char *next_line(char *buffer, int size, void *stream) {
    Reader *reader = stream;
    TextLines *lines = &reader->lines;
    if (reader->error || !text_next_line(lines) || lines->number == reader->end_line) {
        return NULL;
    }
    Place place = {reader->file, lines->number};
    if (lines->rest - reader->text > INIFILE_LIMIT_MIB << 20) {
        problem_set(&reader->error, place, "the settings are too long; the limit is %d MiB",
                    INIFILE_LIMIT_MIB);
        return NULL;
    }
    size_t indent = strspn(lines->start, " \t");
    size_t length = strchr(";#", lines->start[indent]) ? 0 : lines->length - indent;
    // Newer inih takes a full buffer for part of a longer line, so a byte is left over.
    if (length + 2 > (size_t)size) {
        problem_set(&reader->error, place, "the line is too long; the limit is %d bytes", size - 2);
        return NULL;
    }
    memcpy(buffer, lines->start + indent, length);
    buffer[length] = '\0';
    // inih would silently drop a key that follows a section's name on its line.
    const char *close = buffer[0] == '[' ? strchr(buffer, ']') : NULL;
    if (close && !strchr(";#", close[1 + strspn(close + 1, " \t")])) {
        problem_set(&reader->error, place, "a [section] should have its line to itself");
        return NULL;
    }
    return buffer;
}

static char *unquote(const char *value) {
    size_t length = strlen(value);
    bool quoted = length >= 2 && value[0] == '"' && strchr(value + 1, '"') == value + length - 1;
    return quoted ? g_strndup(value + 1, length - 2) : g_strdup(value);
}

static int add_entry(void *user, const char *section, const char *key, const char *value) {
    Reader *reader = user;
    IniEntry entry = {g_strstrip(g_ascii_strdown(section, -1)),
                      g_ascii_strdown(key, -1),
                      unquote(value),
                      {reader->file, reader->lines.number}};
    g_array_append_val(reader->entries, entry);
    char *name = g_strconcat(entry.section, "]", entry.key, NULL);
    int first_line = GPOINTER_TO_INT(g_hash_table_lookup(reader->first_lines, name));
    g_hash_table_insert(reader->first_lines, name, GINT_TO_POINTER(entry.place.line));
    if (!*key) {
        problem_set(&reader->error, entry.place, "a name is missing before the \"=\"");
    } else if (first_line) {
        problem_set(&reader->error, entry.place, "\"%s\" is also set on line %d; keep one of them",
                    entry.key, first_line);
    }
    return 1;
}

static void clear_entry(void *data) {
    IniEntry *entry = data;
    g_free(entry->section);
    g_free(entry->key);
    g_free(entry->value);
}

GArray *inifile_parse(const char *file, const char *text, int end_line, GError **error) {
#ifdef INIH_HAS_RUNTIME_OPTIONS
    ini_max_line = INIFILE_LONGEST_LINE + 2;
#endif
    text = file_skip_mark(text);
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(IniEntry));
    g_array_set_clear_func(entries, clear_entry);
    g_autoptr(GHashTable) first_lines =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {file, text, text_lines(text), end_line, entries, first_lines, NULL};
    int bad_line = ini_parse_stream(next_line, &reader, add_entry, &reader);
    if (bad_line != 0) {
        g_clear_error(&reader.error);
        problem_set(&reader.error, (Place){file, bad_line},
                    "this line should be \"key = value\", a [section] or a ; comment");
    }
    if (reader.error) {
        g_propagate_error(error, reader.error);
        return NULL;
    }
    return g_steal_pointer(&entries);
}

GArray *inifile_read(const char *path, GError **error) {
    g_autofree char *text = file_read_text(path, INIFILE_LIMIT_MIB, error);
    return text ? inifile_parse(path, text, 0, error) : NULL;
}
