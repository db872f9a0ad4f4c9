#include "sim/feel_file.h"

#include <string.h>

#include "base/file.h"

enum { MOST_BASES = 16 };

// Those that the game's own levels are made for.
static const Shelf story_shelf = {"feel", "levels/feels", "feels", WORDS(".ini"), NULL};
const Shelf feel_shelf = {"feel", "assets/feels", "feels", WORDS(".ini"), &story_shelf};

static const Tunable *choose_tunable(const char *name, Place place, GError **error) {
    const char *names[TUNABLE_ROWS + 2] = {[TUNABLE_ROWS] = "feel.base"};
    for (int row = 0; row < TUNABLE_ROWS; row++) {
        names[row] = tunables[row].name;
    }
    // Only a feel file has a base, and it is read before its values are.
    if (g_ascii_strcasecmp(name, "feel.base") == 0) {
        problem_set(error, place, "feel.base belongs in a feel file; use --feel to start from one");
        return NULL;
    }
    int row = problem_choose("key", name, names, place, error);
    return row >= 0 ? &tunables[row] : NULL;
}

bool feel_parse_value(const Tunable *tunable, const char *text, double *value, Place place,
                      GError **error) {
    bool toggle = false;
    int count = 0;
    switch (tunable->kind) {
    case TUNABLE_TOGGLE:
        if (!text_to_bool(text, tunable->name, &toggle, place, error)) {
            return false;
        }
        *value = toggle;
        return true;
    case TUNABLE_COUNT:
        if (!text_to_int(text, tunable->name, (int)tunable->least, (int)tunable->most, &count,
                         place, error)) {
            return false;
        }
        *value = count;
        return true;
    default:
        return text_to_number(text, tunable->name, tunable->least, tunable->most, value, place,
                              error);
    }
}

static bool parse_pair(const char *name, const char *text, FeelChange *change, Place place,
                       GError **error) {
    change->tunable = choose_tunable(name, place, error);
    return change->tunable && feel_parse_value(change->tunable, text, &change->value, place, error);
}

bool feel_parse_change(const char *text, FeelChange *change, Place place, GError **error) {
    g_auto(GStrv) parts = g_strsplit(text, "=", 2);
    if (g_strv_length(parts) != 2) {
        return problem(error, place, "\"%s\" should be section.key=value, such as run.max_speed=9",
                       text);
    }
    return parse_pair(g_strstrip(parts[0]), g_strstrip(parts[1]), change, place, error);
}

bool feel_apply_entry(Feel *feel, const IniEntry *entry, GError **error) {
    if (!*entry->section) {
        return problem(error, entry->place, "\"%s\" needs a section above it, such as [run]",
                       entry->key);
    }
    g_autofree char *name = g_strconcat(entry->section, ".", entry->key, NULL);
    FeelChange change;
    if (!parse_pair(name, entry->value, &change, entry->place, error)) {
        return false;
    }
    tunable_set(change.tunable, feel, change.value);
    return true;
}

static bool is_base(const IniEntry *entry) {
    return g_str_equal(entry->section, "feel") && g_str_equal(entry->key, "base");
}

static bool read_feel(FeelFile *file, const Folders *folders, const char *path, GError **error);

static bool has_read(const FeelFile *file, const char *path) {
    for (guint i = 0; i < file->files->len; i++) {
        if (file_is_same(path, file->files->pdata[i])) {
            return true;
        }
    }
    return false;
}

static bool read_base(FeelFile *file, const Folders *folders, const IniEntry *entry,
                      GError **error) {
    g_autofree char *path = folders_find(folders, &feel_shelf, entry->value, entry->place, error);
    if (!path) {
        return false;
    }
    // The user's own instant.ini may build on the shipped one with "base = instant".
    if (has_read(file, path)) {
        g_free(path);
        path = folders_find_shipped(folders, &feel_shelf, entry->value);
    }
    if (!path || has_read(file, path)) {
        return problem(error, entry->place,
                       "the base \"%s\" leads back to this file; name another feel", entry->value);
    }
    if (file->files->len > MOST_BASES) {
        return problem(error, entry->place, "too many bases in a row; the limit is %d", MOST_BASES);
    }
    return read_feel(file, folders, path, error);
}

static bool read_feel(FeelFile *file, const Folders *folders, const char *path, GError **error) {
    g_ptr_array_add(file->files, g_strdup(path));
    g_autoptr(GArray) entries = inifile_read(path, error);
    for (guint i = 0; entries && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (is_base(entry) && !read_base(file, folders, entry, error)) {
            return false;
        }
    }
    for (guint i = 0; entries && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (!is_base(entry) && !feel_apply_entry(&file->feel, entry, error)) {
            return false;
        }
    }
    return entries;
}

FeelFile *feel_file_create(const char *name) {
    FeelFile *file = g_slice_new(FeelFile);
    *file =
        (FeelFile){g_strdup(name), g_ptr_array_new_with_free_func(g_free), feel_default(), false};
    return file;
}

FeelFile *feel_file_load(const Folders *folders, const char *name, GError **error) {
    g_autofree char *path = folders_find(folders, &feel_shelf, name, (Place){0}, error);
    if (!path) {
        return NULL;
    }
    g_autofree char *own_name = folders_name_of(path);
    g_autoptr(FeelFile) file = feel_file_create(own_name);
    return read_feel(file, folders, path, error) ? g_steal_pointer(&file) : NULL;
}

void feel_file_destroy(FeelFile *file) {
    if (file) {
        g_free(file->name);
        g_ptr_array_unref(file->files);
        g_slice_free(FeelFile, file);
    }
}

TextNumber feel_format_value(const Tunable *tunable, const Feel *feel) {
    double value = tunable_get(tunable, feel);
    if (tunable->kind == TUNABLE_TOGGLE) {
        static const TextNumber words[] = {{"false"}, {"true"}};
        return words[value != 0];
    }
    return text_from_number(value);
}

void feel_write(GString *out, const Feel *feel) {
    for (int row = 0; row < TUNABLE_ROWS; row++) {
        const Tunable *tunable = &tunables[row];
        if (row == 0 || !g_str_equal(tunable->section, tunable[-1].section)) {
            g_string_append_printf(out, "%s[%s]\n", row ? "\n" : "", tunable->section);
        }
        g_string_append_printf(out, "%s = %s\n", tunable->key,
                               feel_format_value(tunable, feel).text);
    }
}
