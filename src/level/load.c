#include "level/load.h"

#include <string.h>

#include "base/file.h"
#include "level/ldtk/ldtk.h"
#include "level/map/build.h"
#include "level/text_level.h"
#include "level/tiled/tiled.h"

static const char *const level_endings[] = {".txt", ".tmx", ".tmj", ".ldtk", NULL};

// A level's name finds a course too, and a course's name a level.
static const Shelf levels_alone = {"level", "levels", "levels", level_endings, NULL};
static const Shelf courses_alone = {"course", "levels/courses", "courses", level_endings, NULL};
const Shelf level_shelf = {"level", "levels", "levels", level_endings, &courses_alone};
const Shelf course_shelf = {"course", "levels/courses", "courses", level_endings, &levels_alone};

// Those that are only parts of a map get a clear refusal.
const char *const level_map_endings[] = {".tmx", ".tmj", ".json", ".xml", ".ldtk",  ".ldtkl",
                                         ".tsx", ".tsj", ".tx",   ".tj",  ".world", NULL};

// Where "#LEVEL" starts, or the end of the name. A file's own name may hold a "#".
static const char *find_part(const char *name) {
    const char *mark = strrchr(name, '#');
    bool whole =
        !mark || mark == name || strpbrk(mark, "./\\") || g_file_test(name, G_FILE_TEST_IS_REGULAR);
    return whole ? name + strlen(name) : mark;
}

char *level_find(const Folders *folders, const char *name, Place asker, GError **error) {
    const char *part = find_part(name);
    g_autofree char *file = g_strndup(name, (size_t)(part - name));
    g_autofree char *path = folders_find(folders, &level_shelf, file, asker, error);
    return path ? g_strconcat(path, part, NULL) : NULL;
}

static bool is_ldtk(const json_t *root) {
    return json_object_get(root, "defs") || json_object_get(root, "jsonVersion");
}

static void read_map(Source source, const char *part) {
    const char *type = source_text(source.root, "type");
    Place place = {source.path, 0};
    if (is_ldtk(source.root)) {
        ldtk_read(source, part);
    } else if (json_object_get(source.root, "layerInstances")) {
        map_fail(source.map, place, "this is one level of an LDtk project; open PROJECT.ldtk#%s",
                 source_text(source.root, "identifier"));
    } else if (*type ? !g_str_equal(type, "map") : !json_object_get(source.root, "layers")) {
        map_fail(source.map, place, "this is not a Tiled map or an LDtk project%s%.40s",
                 *type ? ", but a " : "", type);
    } else {
        tiled_read(source);
    }
}

static Level *load_map(const char *file, const char *path, LevelFacts *facts, GError **error) {
    const char *part = path + strlen(file);
    g_autoptr(Map) map = map_create(file);
    Source source = source_read(map, map->path);
    if (source.root) {
        read_map(source, *part ? part + 1 : NULL);
    }
    Level *level = build_level(map, path, facts);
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
    g_autofree char *name = folders_name_of(path);
    if (folders_has_ending(name, level_map_endings)) {
        problem_set(error, (Place){path, 0},
                    "this is a map, but an ending was added to its name; rename it to %s", name);
    } else {
        problem_set(error, (Place){path, 0},
                    "this looks like a map, not a text level; end its name in .tmx, .tmj or .ldtk");
    }
}

static Level *load_text(const char *path, LevelFacts *facts, GError **error) {
    g_autofree char *text = file_read_text(path, LEVEL_LIMIT_MIB, error);
    if (text && looks_like_map(text)) {
        refuse_misnamed_map(path, error);
        return NULL;
    }
    Level *level = text ? text_level_parse(path, text, error) : NULL;
    if (level && facts) {
        facts_of_text(facts, level);
    }
    return level;
}

Level *level_load_with_facts(const Folders *folders, const char *name, LevelFacts *facts,
                             GError **error) {
    g_autofree char *path = level_find(folders, name, (Place){0}, error);
    if (!path) {
        return NULL;
    }
    const char *part = find_part(path);
    g_autofree char *file = g_strndup(path, (size_t)(part - path));

    if (folders_has_ending(file, WORDS(".ldtk", ".json"))) {
        return load_map(file, path, facts, error);
    }
    g_autoptr(Level) level = folders_has_ending(file, level_map_endings)
                                 ? load_map(file, file, facts, error)
                                 : load_text(file, facts, error);
    if (level && *part) {
        problem_set(error, (Place){file, 0}, "holds one level; leave out \"%s\"", part);
        return NULL;
    }
    return g_steal_pointer(&level);
}

Level *level_load(const Folders *folders, const char *name, GError **error) {
    return level_load_with_facts(folders, name, NULL, error);
}
