// Objects that other objects refer to: a path, an end point, or what a switch works.
#include <string.h>

#include "level/import/level_builder.h"

static ObjectRef *find_by_id(const LevelBuilder *builder, int id) {
    return id > 0 ? g_hash_table_lookup(builder->objects_by_id, GINT_TO_POINTER(id)) : NULL;
}

static ObjectRef *find_by_value(const LevelBuilder *builder, const char *value) {
    char *end = NULL;
    guint64 id = value && *value == MAP_OBJECT_PREFIX ? g_ascii_strtoull(value + 1, &end, 10) : 0;
    return end && id <= G_MAXINT && (!*end || *end == ' ') ? find_by_id(builder, (int)id) : NULL;
}

const char *level_builder_next_reference(const char *value) {
    const char *space = value && *value == MAP_OBJECT_PREFIX ? strchr(value, ' ') : NULL;
    return space ? space + 1 : NULL;
}

const ObjectRef *level_builder_find_object(const LevelBuilder *builder, const char *value) {
    return find_by_value(builder, value);
}

const ObjectRef *level_builder_object_ref(const LevelBuilder *builder, const MapObject *object) {
    const ObjectRef *ref = object ? find_by_id(builder, object->id) : NULL;
    return ref && ref->object == object ? ref : NULL;
}

Vec level_builder_object_centre(LevelBuilder *builder, const ObjectRef *ref) {
    map_object_polygon(ref->object, builder->outline);
    Vec centre = vec_add(box_centre(map_points_bounds(builder->outline)), ref->offset);
    return art_to_level(builder->map->art, centre);
}

// A target keeps its own name unless it has none, or another object has the same.
static void name_targets(LevelBuilder *builder, const MapObject *object, GHashTable *name_counts) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object->tags.properties, key, value) {
        for (const char *text = json_string_value(value); text;
             text = level_builder_next_reference(text)) {
            ObjectRef *target = find_by_value(builder, text);
            if (!target) {
                continue;
            }
            const char *name = target->object->tags.name;
            bool unique =
                name && *name && GPOINTER_TO_INT(g_hash_table_lookup(name_counts, name)) == 1;
            target->name = unique ? name : map_printf(builder->map, "object%d", target->object->id);
        }
    }
}

void level_builder_index_objects(LevelBuilder *builder) {
    const Map *map = builder->map;
    g_autoptr(GHashTable) name_counts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < map->layers->len; i++) {
        const GArray *objects = map_layer(map, i)->objects;
        for (guint j = 0; j < objects->len; j++) {
            ObjectRef ref = {map_object(objects, j), art_layer(map->art, i)->offset, NULL};
            g_hash_table_insert(builder->objects_by_id, GINT_TO_POINTER(ref.object->id),
                                g_memdup2(&ref, sizeof ref));
            char *name = (char *)(ref.object->tags.name ? ref.object->tags.name : "");
            int count = GPOINTER_TO_INT(g_hash_table_lookup(name_counts, name));
            g_hash_table_insert(name_counts, name, GINT_TO_POINTER(count + 1));
        }
    }
    // Objects that share a template share its properties, which need only one visit.
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < map->layers->len; i++) {
        const GArray *objects = map_layer(map, i)->objects;
        for (guint j = 0; j < objects->len; j++) {
            if (g_hash_table_add(visited, map_object(objects, j)->tags.properties)) {
                name_targets(builder, map_object(objects, j), name_counts);
            }
        }
    }
}
