#include "base/inifile_update.h"

#include "base/file.h"
#include "base/text.h"

const IniEntry *inifile_find(const GArray *entries, const char *section, const char *key) {
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (g_str_equal(entry->section, section) && g_str_equal(entry->key, key)) {
            return entry;
        }
    }
    return NULL;
}

static void remove_line(GString *text, int number) {
    TextLines line = text_lines(file_skip_bom(text->str));
    while (line.number < number && text_next_line(&line)) {
    }
    g_string_erase(text, line.start - text->str, line.rest - line.start);
}

bool inifile_update(const char *path, const char *section, const char *key, const char *value,
                    GError **error) {
    g_autofree char *before = file_read_text_with_bom(path, INIFILE_MAX_MIB, error);
    if (!before) {
        return false;
    }
    g_autoptr(GString) text = g_string_new(before);
    if (value && !inifile_set(text, path, section, key, value, error)) {
        return false;
    }
    g_autoptr(GArray) entries = inifile_parse(path, text->str, 0, error);
    if (!entries) {
        return false;
    }
    const IniEntry *entry = inifile_find(entries, section, key);
    if (value && !(entry && g_str_equal(entry->value, value))) {
        return error_fail(error, ((FileLocation){path, 0}),
                          "cannot hold “%s”; leave out any semicolon after a space, and any quotes "
                          "round the whole text",
                          value);
    }
    if (!value && entry) {
        remove_line(text, entry->location.line);
    }
    return file_write(path, text->str, -1, error);
}
