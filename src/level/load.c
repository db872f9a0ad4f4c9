#include "level/load.h"

#include <string.h>

#include "base/file.h"
#include "level/import/import.h"
#include "level/ldtk/ldtk.h"
#include "level/text/text_level.h"
#include "level/tiled/tiled.h"

static const char *const level_extensions[] = {".txt", ".tmx", ".tmj", ".ldtk", NULL};

// A level's name finds a course too, and a course's name a level.
static const AssetKind levels_only = {"level", "levels", "levels", level_extensions, NULL};
static const AssetKind courses_only = {"course", "levels/courses", "courses", level_extensions,
                                       NULL};
const AssetKind level_asset_kind = {"level", "levels", "levels", level_extensions, &courses_only};
const AssetKind course_asset_kind = {"course", "levels/courses", "courses", level_extensions,
                                     &levels_only};

// Tilesets, templates and the like are listed too, so that opening one gives a clear error.
const char *const level_map_extensions[] = {".tmx", ".tmj", ".json", ".xml", ".ldtk",  ".ldtkl",
                                            ".tsx", ".tsj", ".tx",   ".tj",  ".world", NULL};

// Where "#LEVEL" starts, or the end of the name. A file's own name may hold a "#".
static const char *find_level_suffix(const char *name) {
    const char *hash_sign = strrchr(name, '#');
    bool no_suffix = !hash_sign || hash_sign == name || strpbrk(hash_sign, "./\\") ||
                     g_file_test(name, G_FILE_TEST_IS_REGULAR);
    return no_suffix ? name + strlen(name) : hash_sign;
}

char *level_find(const AssetFolders *folders, const char *name, FileLocation referrer,
                 GError **error) {
    const char *suffix = find_level_suffix(name);
    g_autofree char *file = g_strndup(name, (size_t)(suffix - name));
    g_autofree char *path = asset_path_find(folders, &level_asset_kind, file, referrer, error);
    return path ? g_strconcat(path, suffix, NULL) : NULL;
}

static bool is_ldtk(const json_t *root) {
    return json_object_get(root, "defs") || json_object_get(root, "jsonVersion");
}

static void read_map(MapFile source, const char *suffix) {
    const char *type = map_file_string(source.root, "type");
    FileLocation location = {source.path, 0};
    if (is_ldtk(source.root)) {
        ldtk_read(source, suffix);
    } else if (json_object_get(source.root, "layerInstances")) {
        map_fail(source.map, location, "this is one level of an LDtk project; open PROJECT.ldtk#%s",
                 map_file_string(source.root, "identifier"));
    } else if (*type ? !g_str_equal(type, "map") : !json_object_get(source.root, "layers")) {
        map_fail(source.map, location, "this is not a Tiled map or an LDtk project%s%.40s",
                 *type ? ", but a " : "", type);
    } else {
        tiled_read(source);
    }
}

static Level *load_map(const char *file, const char *path, LevelSummary *summary, GError **error) {
    const char *suffix = path + strlen(file);
    g_autoptr(Map) map = map_create(file);
    MapFile source = map_file_read(map, map->path);
    if (source.root) {
        read_map(source, *suffix ? suffix + 1 : NULL);
    }
    Level *level = import_map(map, path, summary);
    if (!level) {
        g_propagate_error(error, g_steal_pointer(&map->error));
    }
    return level;
}

// Whether the text starts as XML or JSON does. No text level can.
static bool looks_like_map(const char *text) {
    text += strspn(text, " \t\r\n");
    return *text == '{' || g_str_has_prefix(text, "<?xml") || g_str_has_prefix(text, "<map");
}

static void refuse_misnamed_map(const char *path, GError **error) {
    g_autofree char *name = asset_path_stem(path);
    if (asset_path_has_extension(name, level_map_extensions)) {
        error_set(error, (FileLocation){path, 0},
                  "this is a map, but an extension was added to its name; rename it to %s", name);
    } else {
        error_set(error, (FileLocation){path, 0},
                  "this looks like a map, not a text level; end its name in .tmx, .tmj or .ldtk");
    }
}

static Level *load_text(const char *path, LevelSummary *summary, GError **error) {
    g_autofree char *text = file_read_text(path, LEVEL_MAX_MIB, error);
    if (text && looks_like_map(text)) {
        refuse_misnamed_map(path, error);
        return NULL;
    }
    Level *level = text ? text_level_parse(path, text, error) : NULL;
    if (level && summary) {
        level_summary_from_text(summary, level);
    }
    return level;
}

Level *level_load_with_summary(const AssetFolders *folders, const char *name, LevelSummary *summary,
                               GError **error) {
    g_autofree char *path = level_find(folders, name, (FileLocation){0}, error);
    if (!path) {
        return NULL;
    }
    const char *suffix = find_level_suffix(path);
    g_autofree char *file = g_strndup(path, (size_t)(suffix - path));

    if (asset_path_has_extension(file, STRING_LIST(".ldtk", ".json"))) {
        return load_map(file, path, summary, error);
    }
    g_autoptr(Level) level = asset_path_has_extension(file, level_map_extensions)
                                 ? load_map(file, file, summary, error)
                                 : load_text(file, summary, error);
    if (level && *suffix) {
        error_set(error, (FileLocation){file, 0}, "holds one level; leave out \"%s\"", suffix);
        return NULL;
    }
    return g_steal_pointer(&level);
}

Level *level_load(const AssetFolders *folders, const char *name, GError **error) {
    return level_load_with_summary(folders, name, NULL, error);
}

bool level_is_map(const Level *level) {
    return level->files->len > 0 &&
           asset_path_has_extension(level->files->pdata[0], level_map_extensions);
}
