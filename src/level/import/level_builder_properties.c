// Reads an entity's settings from a map's properties, by its kind's table.
#include <math.h>

#include "base/text.h"
#include "level/import/level_builder.h"
#include "level/mover.h"

// One property that a map gives.
typedef struct GivenProperty {
    const EntityProperty *property;
    const char *text;
    FileLocation location;
} GivenProperty;

static void read_point(LevelBuilder *builder, GivenProperty given, Vec *point) {
    const ObjectRef *target = level_builder_find_object(builder, given.text);
    Vec found = {0};
    bool valid = target;
    if (target) {
        found = level_builder_object_centre(builder, target);
    } else if (*given.text == MAP_POINT_PREFIX) {
        valid = map_parse_pair(given.text + 1, -INFINITY, INFINITY, &found);
        found = art_to_level(builder->map->art, vec_add(found, builder->offset));
    } else {
        valid = map_parse_pair(given.text, -INFINITY, INFINITY, &found);
    }
    if (valid && level_builder_is_near_level((Box){found, found})) {
        *point = found;
    } else {
        map_warn(builder->map, given.location,
                 "%s is \"%.40s\"; it must be an object near the level, or x and y in tiles such "
                 "as \"12 4.5\"",
                 given.property->key, given.text);
    }
}

// A choice may also be given by any other name of the role that it names.
static void read_choice(LevelBuilder *builder, GivenProperty given, MapRole own, int *choice) {
    const char *const *choices = given.property->choices;
    g_autofree char *key = map_normalize_name(given.text);
    MapRole role = role_from_word(builder->names, given.text);
    role = role == ROLE_GROUND ? CELL_SOLID : role;
    int found = -1;
    for (int i = 0; choices[i]; i++) {
        g_autofree char *name = map_normalize_name(choices[i]);
        if (g_str_equal(name, key) ||
            (found < 0 && role != ROLE_NONE && role == role_from_word(builder->names, name))) {
            found = i;
        }
    }
    if (found >= 0) {
        *choice = found;
    } else if (role != own) {
        g_autofree char *list = g_strjoinv(", ", (char **)choices);
        map_warn(builder->map, given.location, "%s is \"%.40s\"; it must be one of %s",
                 given.property->key, given.text, list);
    }
}

static void read_property(LevelBuilder *builder, const MapItem *item, GivenProperty given,
                          void *value) {
    const EntityProperty *property = given.property;
    if (property->type == PROPERTY_NUMBER) {
        *(double *)value = level_builder_number(builder, item, property->key, *(double *)value,
                                                property->min, property->max);
    } else if (property->type == PROPERTY_POINT) {
        read_point(builder, given, value);
    } else if (property->type == PROPERTY_CHOICE) {
        read_choice(builder, given, item->role, value);
    } else if (property->type == PROPERTY_TEXT || property->type == PROPERTY_LINK) {
        const ObjectRef *target = level_builder_find_object(builder, given.text);
        g_free(*(char **)value);
        *(char **)value = g_strdup(target && target->name ? target->name : given.text);
    } else if (property->type == PROPERTY_SIZE &&
               !map_parse_pair(given.text, property->min, property->max, value)) {
        map_warn(builder->map, given.location,
                 "%s is \"%.40s\"; it must be two numbers from %s to %s, with a space between",
                 property->key, given.text, text_from_number(property->min).text,
                 text_from_number(property->max).text);
    } else if (property->type == PROPERTY_FLAG &&
               !text_to_bool(given.text, property->key, value, given.location, NULL)) {
        map_warn(builder->map, given.location, "%s is \"%.40s\"; it must be true or false",
                 property->key, given.text);
    }
}

// Some ways of giving a path also say how fast it is travelled, and whether it loops.
static void apply_path_style(Entity *entity, ItemPath path) {
    for (const EntityProperty *property = entity_kind(entity)->properties; property->key;
         property++) {
        void *value = entity_property(entity, property);
        if (property->type == PROPERTY_FLAG && g_str_equal(property->key, "loop")) {
            *(bool *)value |= path.loop;
        } else if (property->type == PROPERTY_NUMBER && g_str_equal(property->key, "speed") &&
                   path.speed > 0) {
            *(double *)value = CLAMP(path.speed, property->min, property->max);
        }
    }
}

// The path starts where the kind's fit_box put it, or else at the box's bottom left corner.
static void read_path(LevelBuilder *builder, const MapItem *item, Entity *entity,
                      const EntityProperty *property) {
    GArray **waypoints = entity_property(entity, property);
    g_auto(ItemPath) path = level_builder_read_path(builder, item, property->key);
    FileLocation location = level_builder_location(builder, item);
    if (!*waypoints) {
        *waypoints = g_array_append_val(g_array_new(false, false, sizeof(Vec)), entity->box.min);
    }
    Vec start = g_array_index(*waypoints, Vec, 0);
    if (path.moves->len > 0 || entity->type == ENTITY_MOVER) {
        g_array_set_size(*waypoints, 1);
    }
    for (guint i = 0; i < path.moves->len; i++) {
        Vec waypoint = vec_add(g_array_index(path.moves, Vec, i), start);
        g_array_append_val(*waypoints, waypoint);
    }
    if (item->object && item->object->route_style.circles) {
        g_array_remove_index(*waypoints, 0);
    }
    apply_path_style(entity, path);
    if ((*waypoints)->len > MOVER_MAX_WAYPOINTS ||
        !level_builder_is_near_level(map_points_bounds(*waypoints))) {
        map_fail(builder->map, location, "a path exceeds the limit of %d waypoints near the level",
                 MOVER_MAX_WAYPOINTS);
    } else if (property->required && (*waypoints)->len == 1) {
        map_warn(builder->map, location, "a %s has nowhere to go; give it dx and dy, or a path",
                 entity_kind(entity)->name);
    }
}

// The speed of a guessed route is in the map's own units, and has been read with it.
static const char *property_text(const LevelBuilder *builder, const MapItem *item,
                                 const char *key) {
    const MapObject *object = item->object;
    if (object && object->route_style.guessed && g_str_equal(key, "speed")) {
        return NULL;
    }
    const char *text = level_builder_property(builder, item, key);
    return !text && object && object->faces_right && g_str_equal(key, "facing") ? "right" : text;
}

bool level_builder_read_properties(LevelBuilder *builder, const MapItem *item, Entity *entity) {
    const EntityKind *kind = entity_kind(entity);
    FileLocation location = level_builder_location(builder, item);
    for (const EntityProperty *property = kind->properties; property && property->key; property++) {
        if (property->type == PROPERTY_PATH) {
            read_path(builder, item, entity, property);
        }
    }
    for (const EntityProperty *property = kind->properties; property && property->key; property++) {
        const char *text = property_text(builder, item, property->key);
        void *value = entity_property(entity, property);
        if (text && *text) {
            read_property(builder, item, (GivenProperty){property, text, location}, value);
        } else if (property->required && property->type == PROPERTY_TEXT && !*(char **)value) {
            map_warn(builder->map, (FileLocation){location.file, 0},
                     "a %s does nothing without the property \"%s\": %s", kind->name, property->key,
                     property->help);
            return false;
        }
    }
    const char *fault = kind->check ? kind->check(entity) : NULL;
    if (fault) {
        map_warn(builder->map, location, "a %s is left out: %s", kind->name, fault);
    }
    return !fault && !builder->map->error;
}
