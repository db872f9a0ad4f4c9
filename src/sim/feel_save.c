#include "sim/feel_save.h"

#include <errno.h>
#include <string.h>

#include "base/file.h"

static TextLines find_line(const char *text, int number) {
    TextLines lines = text_lines(text);
    while (lines.number < number && text_next_line(&lines)) {
    }
    return lines;
}

static const char *line_end_of(const char *text) {
    const char *end = text + strcspn(text, "\r\n");
    return *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

// No value of a tunable holds a space or a semicolon, outside any quotes round it.
static void replace_value(GString *text, int line, const char *value) {
    const char *at = find_line(text->str, line).start;
    at += strcspn(at, "=:") + 1;
    at += strspn(at, " \t");
    size_t length = *at == '"' ? strcspn(at + 1, "\"") + 2 : strcspn(at, " \t;\r\n");
    gssize offset = at - text->str;
    g_string_insert(g_string_erase(text, offset, (gssize)length), offset, value);
}

static void add_after(GString *text, int line, const char *key, const char *value) {
    TextLines last = find_line(text->str, line);
    g_autofree char *added =
        g_strdup_printf("%s%.*s%s = %s", line_end_of(text->str), (int)strspn(last.start, " \t"),
                        last.start, key, value);
    g_string_insert(text, last.start + last.length - text->str, added);
}

static void add_section(GString *text, const Tunable *tunable, const char *value) {
    const char *end = line_end_of(text->str);
    if (text->len > 0) {
        g_string_append(text, strchr("\r\n", text->str[text->len - 1]) ? "" : end);
        g_string_append(text, end);
    }
    g_string_append_printf(text, "[%s]%s%s = %s%s", tunable->section, end, tunable->key, value,
                           end);
}

static bool put_value(GString *text, const char *path, const Tunable *tunable, const char *value,
                      GError **error) {
    g_autoptr(GArray) entries = inifile_parse(path, text->str, 0, error);
    if (!entries) {
        return false;
    }
    int last_of_section = 0;
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (strcmp(entry->section, tunable->section) != 0) {
            continue;
        }
        if (strcmp(entry->key, tunable->key) == 0) {
            replace_value(text, entry->place.line, value);
            return true;
        }
        last_of_section = entry->place.line;
    }
    if (last_of_section) {
        add_after(text, last_of_section, tunable->key, value);
    } else {
        add_section(text, tunable, value);
    }
    return true;
}

bool feel_save_over(const Folders *folders, const char *path, const Feel *feel, GError **error) {
    g_autoptr(FeelFile) file = feel_file_load(folders, path, error);
    g_autofree char *before = file ? file_read_marked_text(path, INIFILE_LIMIT_MIB, error) : NULL;
    if (!before) {
        return false;
    }
    const char *body = file_skip_mark(before);
    g_autoptr(GString) text = g_string_new(body);
    for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
        if (tunable_get(tunable, feel) != tunable_get(tunable, &file->feel) &&
            !put_value(text, path, tunable, feel_format_value(tunable, feel).text, error)) {
            return false;
        }
    }
    // A longer value may take its line or the file past a limit.
    g_string_prepend_len(text, before, body - before);
    g_autoptr(GArray) entries = inifile_parse(path, text->str, 0, error);
    return entries && file_write(path, text->str, -1, error);
}

bool feel_save_whole(const char *path, const Feel *feel, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        return problem(error, (Place){folder, 0}, "cannot make this folder: %s", g_strerror(errno));
    }
    g_autoptr(GString) text = g_string_new("");
    feel_write(text, feel);
    return file_write(path, text->str, -1, error);
}
