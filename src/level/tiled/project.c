// The defaults of classes, which Tiled keeps in the project and not in its maps.
#include "base/asset_path.h"
#include "base/file.h"
#include "level/entity_defaults.h"
#include "level/tiled/reader.h"

enum { MAX_FOLDERS_UP = 3 };

// The project in the map's folder, or else in the nearest folder above it. NULL if there is none.
static const char *find_project(MapFile source) {
    g_autoptr(GString) up = g_string_new("");
    for (int i = 0; i <= MAX_FOLDERS_UP; i++, g_string_append(up, "../")) {
        g_autofree char *folder = file_relative_to(source.path, i > 0 ? up->str : ".");
        g_autoptr(GPtrArray) paths = asset_path_list_folder(folder, STRING_LIST(".tiled-project"));
        if (paths->len > 0) {
            g_autofree char *name = g_path_get_basename(paths->pdata[0]);
            return map_file_resolve_path(source, g_string_append(up, name)->str);
        }
    }
    return NULL;
}

// The starter's classes list the game's own defaults. Those must not count as set, since a level's
// spring_height, or a path that loops, overrides them.
static void drop_game_defaults(const char *class, json_t *defaults) {
    MapRole role = role_from_own_name(class);
    const EntityKind *kind = role == CELL_SAW ? &entity_mover : role_entity_kind(role);
    for (const EntityProperty *row = kind ? kind->properties : NULL; row && row->key; row++) {
        g_autofree char *key = map_normalize_name(row->key);
        g_autofree char *usual = entity_property_default_text(kind, row);
        const char *given = map_property(defaults, key);
        if (given && g_str_equal(given, usual)) {
            json_object_del(defaults, key);
        }
    }
}

static void add_classes(TiledReader *tiled, MapFile source, json_t *list, const char *members) {
    json_t *node = NULL;
    size_t i = 0;
    json_array_foreach(list, i, node) {
        const char *name = map_file_string(node, "name");
        json_t *defaults = tiled_read_properties(source, json_object_get(node, members));
        if (defaults && *name) {
            drop_game_defaults(name, defaults);
            g_hash_table_insert(
                tiled->classes, (char *)name,
                (void *)map_keep_tags(source.map, (MapTags){.properties = defaults}));
        }
    }
}

void tiled_read_project(TiledReader *tiled) {
    Map *map = tiled->source.map;
    const char *path = map->error ? NULL : find_project(tiled->source);
    if (!path) {
        return;
    }
    MapFile project = map_file_read(map, path);
    // Before Tiled 1.9 the classes of objects are in a file of their own.
    if (*map_file_string(project.root, "objectTypesFile")) {
        MapFile types = map_file_read_referenced(project, project.root, "objectTypesFile");
        json_t *list =
            json_is_array(types.root) ? types.root : json_object_get(types.root, "objecttypes");
        add_classes(tiled, types, list, "properties");
    }
    add_classes(tiled, project, json_object_get(project.root, "propertyTypes"), "members");
    // The map may well play without them.
    if (map->error) {
        g_autoptr(GError) cause = g_steal_pointer(&map->error);
        map_warn(map, (FileLocation){map->path, 0}, "the defaults of its classes are not used: %s",
                 cause->message);
    }
}

const MapTags *tiled_class_defaults(const TiledReader *tiled, const char *class) {
    return g_hash_table_lookup(tiled->classes, class);
}

void tiled_inherit_class_defaults(const TiledReader *tiled, MapTags *tags) {
    const MapTags *defaults = tiled_class_defaults(tiled, tags->class);
    json_t *last = tags->properties;
    while (json_object_get(last, MAP_PARENT_KEY)) {
        last = json_object_get(last, MAP_PARENT_KEY);
    }
    last = map_inherit_properties(last, defaults ? defaults->properties : NULL);
    tags->properties = tags->properties ? tags->properties : last;
}
