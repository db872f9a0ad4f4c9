#include "level/import/map_ini.h"

#include <string.h>

#include "base/asset_path.h"
#include "base/file.h"
#include "base/inifile.h"
#include "base/text.h"
#include "level/import/map.h"

char *map_ini_standard_path(const char *map_path) {
    const char *dot = strrchr(map_path, '.');
    int stem = (int)(dot && !strpbrk(dot, "/\\") ? (size_t)(dot - map_path) : strlen(map_path));
    return g_strdup_printf("%.*s.map.ini", stem, map_path);
}

// Another letter case is accepted, and so is a trailing ".txt" from Notepad, or the map's extension
// in NAME.
char *map_ini_find(const char *map_path) {
    g_autofree char *standard = map_ini_standard_path(map_path);
    if (g_file_test(standard, G_FILE_TEST_IS_REGULAR)) {
        return g_steal_pointer(&standard);
    }
    g_autofree char *folder = g_path_get_dirname(map_path), *short_name = asset_path_stem(standard);
    g_autofree char *long_path = g_strconcat(map_path, ".map.ini", NULL);
    g_autofree char *long_name = asset_path_stem(long_path);
    g_autoptr(GPtrArray) paths = asset_path_list_folder(folder, STRING_LIST(".ini"));
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = asset_path_stem(paths->pdata[i]);
        if (g_ascii_strcasecmp(name, short_name) == 0 || g_ascii_strcasecmp(name, long_name) == 0) {
            return g_strdup(paths->pdata[i]);
        }
    }
    return g_steal_pointer(&standard);
}

// The key as the file already spells it. A new one has spaces for its punctuation, which names
// ignore but INI does not.
static char *spell_key(const GArray *entries, const char *section, const char *key) {
    g_autofree char *plain = map_normalize_name(key);
    for (guint i = entries->len; i-- > 0;) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        g_autofree char *other = map_normalize_name(entry->key);
        if (g_str_equal(entry->section, section) && g_str_equal(other, plain)) {
            return g_strdup(entry->key);
        }
    }
    char *spelled = g_ascii_strdown(key, -1);
    for (char *letter = spelled; *letter; letter++) {
        if (!g_ascii_isalnum(*letter) && *letter != '_' && (guchar)*letter < 128) {
            *letter = ' ';
        }
    }
    return g_strstrip(spelled);
}

static bool set_value(const LevelSummary *summary, const char *section, const char *key,
                      const char *value, GError **error) {
    g_autofree char *path = map_ini_find(summary->map_path);
    g_autofree char *old = g_file_test(path, G_FILE_TEST_EXISTS)
                               ? file_read_text_with_bom(path, INIFILE_MAX_MIB, error)
                               : g_strdup("");
    g_autoptr(GArray) entries = old ? inifile_parse(path, old, 0, error) : NULL;
    if (!entries) {
        return false;
    }
    g_autoptr(GString) text = g_string_new(old);
    g_autofree char *spelled = spell_key(entries, section, key);
    return inifile_set(text, path, section, spelled, value, error) &&
           file_write(path, text->str, -1, error);
}

bool map_ini_set_role(const LevelSummary *summary, const LevelSummaryEntry *entry, MapRole role,
                      GError **error) {
    g_assert(entry->key && role_is_choice(role));
    return set_value(summary, "names", entry->key, role_name(role), error);
}

bool map_ini_set_tile_size(const LevelSummary *summary, double pixels, GError **error) {
    TextNumber text = text_from_number(CLAMP(pixels, 1, MAP_MAX_TILE_SIDE));
    return set_value(summary, "level", "tile_size", text.text, error);
}

char *map_ini_start_key(const char *level) {
    return g_strconcat("start", level ? " " : NULL, level, NULL);
}

// It is stored in pixels, so that it stays in place when the scale changes.
bool map_ini_set_start(const LevelSummary *summary, Vec feet, GError **error) {
    Vec pixel = vec_add(summary->origin, vec_scale(vec(feet.x, -feet.y), summary->tile_size));
    g_autofree char *key = map_ini_start_key(summary->level);
    g_autofree char *value =
        g_strjoin(" ", text_from_fixed(pixel.x, 2).text, text_from_fixed(pixel.y, 2).text, NULL);
    return set_value(summary, "level", key, value, error);
}
