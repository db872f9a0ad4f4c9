#include "formats/feel_file.h"

#include "base/file.h"

enum { MAX_BASES = 16 };

// The feels that the game's own levels are designed for.
static const AssetKind story_feel_asset_kind = {"feel", "levels/feels", "feels",
                                                STRING_LIST(".ini"), NULL};
const AssetKind feel_asset_kind = {"feel", "assets/feels", "feels", STRING_LIST(".ini"),
                                   &story_feel_asset_kind};

static const Tunable *choose_tunable(const char *name, FileLocation location, GError **error) {
    const char *names[TUNABLE_ROWS + 3] = {[TUNABLE_ROWS] = "feel.base", "feel.description"};
    for (int row = 0; row < TUNABLE_ROWS; row++) {
        names[row] = tunables[row].name;
    }
    // Only a feel file has a base, and it is read before its values are.
    if (g_ascii_strcasecmp(name, "feel.base") == 0) {
        error_set(error, location,
                  "feel.base belongs in a feel file; use --feel to start from one");
        return NULL;
    }
    int row = error_match_choice("key", name, names, location, error);
    if (row >= TUNABLE_ROWS) {
        error_set(error, location, "%s belongs in a feel file", names[row]);
        return NULL;
    }
    return row >= 0 ? &tunables[row] : NULL;
}

bool feel_parse_value(const Tunable *tunable, const char *text, double *value,
                      FileLocation location, GError **error) {
    bool toggle = false;
    int count = 0;
    switch (tunable->kind) {
    case TUNABLE_TOGGLE:
        if (!text_to_bool(text, tunable->name, &toggle, location, error)) {
            return false;
        }
        *value = toggle;
        return true;
    case TUNABLE_COUNT:
        if (!text_to_int(text, tunable->name, (int)tunable->least, (int)tunable->most, &count,
                         location, error)) {
            return false;
        }
        *value = count;
        return true;
    default:
        return text_to_number(text, tunable->name, tunable->least, tunable->most, value, location,
                              error);
    }
}

static bool parse_pair(const char *name, const char *text, FeelChange *change,
                       FileLocation location, GError **error) {
    change->tunable = choose_tunable(name, location, error);
    return change->tunable &&
           feel_parse_value(change->tunable, text, &change->value, location, error);
}

bool feel_parse_change(const char *text, FeelChange *change, FileLocation location,
                       GError **error) {
    g_auto(GStrv) parts = g_strsplit(text, "=", 2);
    if (g_strv_length(parts) != 2) {
        return error_fail(error, location,
                          "\"%s\" should be section.key=value, such as run.max_speed=9", text);
    }
    return parse_pair(g_strstrip(parts[0]), g_strstrip(parts[1]), change, location, error);
}

bool feel_apply_entry(Feel *feel, const IniEntry *entry, GError **error) {
    if (!*entry->section) {
        return error_fail(error, entry->location, "\"%s\" needs a section above it, such as [run]",
                          entry->key);
    }
    g_autofree char *name = g_strconcat(entry->section, ".", entry->key, NULL);
    FeelChange change;
    if (!parse_pair(name, entry->value, &change, entry->location, error)) {
        return false;
    }
    tunable_set(change.tunable, feel, change.value);
    return true;
}

static bool is_feel_key(const IniEntry *entry, const char *key) {
    return g_str_equal(entry->section, "feel") && g_str_equal(entry->key, key);
}

static bool read_feel(FeelFile *file, const AssetFolders *folders, const char *path,
                      GError **error);

static bool read_base(FeelFile *file, const AssetFolders *folders, const IniEntry *entry,
                      GError **error) {
    g_autofree char *path =
        asset_path_find(folders, &feel_asset_kind, entry->value, entry->location, error);
    if (!path) {
        return false;
    }
    // The user's own instant.ini may build on the shipped one with "base = instant".
    if (file_find_same(file->files, path) >= 0) {
        g_free(path);
        path = asset_path_find_shipped(folders, &feel_asset_kind, entry->value);
    }
    if (!path || file_find_same(file->files, path) >= 0) {
        return error_fail(error, entry->location,
                          "the base \"%s\" leads back to this file; name another feel",
                          entry->value);
    }
    if (file->files->len > MAX_BASES) {
        return error_fail(error, entry->location, "too many bases in a row; the limit is %d",
                          MAX_BASES);
    }
    return read_feel(file, folders, path, error);
}

static bool read_feel(FeelFile *file, const AssetFolders *folders, const char *path,
                      GError **error) {
    g_ptr_array_add(file->files, g_strdup(path));
    g_autoptr(GArray) entries = inifile_read(path, error);
    for (guint i = 0; entries && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (is_feel_key(entry, "base") && !read_base(file, folders, entry, error)) {
            return false;
        }
    }
    g_clear_pointer(&file->description, g_free);
    for (guint i = 0; entries && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (is_feel_key(entry, "description")) {
            file->description = *entry->value ? g_strdup(entry->value) : NULL;
        } else if (!is_feel_key(entry, "base") && !feel_apply_entry(&file->feel, entry, error)) {
            return false;
        }
    }
    return entries;
}

FeelFile *feel_file_create(const char *name) {
    FeelFile *file = g_slice_new(FeelFile);
    *file = (FeelFile){.name = g_strdup(name),
                       .files = g_ptr_array_new_with_free_func(g_free),
                       .feel = feel_default()};
    return file;
}

FeelFile *feel_file_load(const AssetFolders *folders, const char *name, GError **error) {
    g_autofree char *path =
        asset_path_find(folders, &feel_asset_kind, name, (FileLocation){0}, error);
    if (!path) {
        return NULL;
    }
    g_autofree char *own_name = asset_path_stem(path);
    g_autoptr(FeelFile) file = feel_file_create(own_name);
    return read_feel(file, folders, path, error) ? g_steal_pointer(&file) : NULL;
}

void feel_file_destroy(FeelFile *file) {
    if (file) {
        g_free(file->name);
        g_free(file->description);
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
