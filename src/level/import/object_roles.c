#include "level/import/object_roles.h"

#include <math.h>
#include <string.h>

#include "level/import/object_cursor.h"

static bool is_named(const MapObject *object, const char *const *names) {
    g_autofree char *name = map_normalize_name(object->tags.name ? object->tags.name : "");
    return g_strv_contains(names, name);
}

static bool label_has(const MapObject *object, const char *word) {
    g_autofree char *label = map_normalize_name(map_object_label(object));
    return strstr(label, word);
}

// How sure it is that an object is the start; 0 if it is not one. A layer such as "Spawns" holds
// other objects too, and a "spawn" that is named "potion" is not the hero's.
static int start_rank(const RoleNames *names, ObjectCursor at) {
    const MapTags *tags = &at.object->tags;
    LayerItem item = classify_object_item(at.map, at.object);
    if (classify_object(at.map, at.layer, at.object) != CELL_START) {
        return 0;
    }
    bool by_name = role_from_word(names, tags->name) == CELL_START;
    bool spawns_other = g_ascii_strncasecmp(tags->class, "spawn", strlen("spawn")) == 0 &&
                        tags->name && *tags->name && !by_name;
    if (item.role != CELL_START || item.guessed || (spawns_other && !item.by_user)) {
        return item.role == CELL_START ? 2 : 1;
    }
    return item.by_user ? 5 : 3 + (by_name || role_from_word(names, tags->class) == CELL_START);
}

static void keep_surest_starts(Map *map, const RoleNames *names) {
    int best = 0;
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        if (at.object->role == ROLE_DOOR &&
            is_named(at.object, STRING_LIST("main", "entry", "in"))) {
            at.object->role = CELL_START;
        }
        best = MAX(best, start_rank(names, at));
    }
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        int rank = start_rank(names, at);
        if (rank > 1 && rank < best) {
            at.object->role = at.object->tile_role = ROLE_NONE;
        }
    }
    for (guint i = 0; best > 1 && i < map->layers->len; i++) {
        MapLayer *layer = map_layer(map, i);
        layer->role = layer->role == CELL_START ? ROLE_NONE : layer->role;
    }
}

// Counts objects, and groups of tiles. A tile that continues the one above it or to its left is
// part of the same door or flag.
static void count_roles(const Map *map, int *counts) {
    for (guint i = 0; i < map->layers->len; i++) {
        const MapLayer *layer = map_layer(map, i);
        const ArtGrid *grid = &art_layer(map->art, i)->grid;
        for (MapRun run = {0}; map_next_run(grid, &run);) {
            MapRole role = classify_tile_hint(map, layer, run.tile);
            if (role < ROLE_DOOR) {
                counts[role] += run.length;
                continue;
            }
            bool continues = false;
            for (int side = 0; side < 2; side++) {
                int other = run.position - (side ? grid->columns : 1);
                continues |=
                    other >= 0 && classify_tile_hint(map, layer, grid->tiles[other]) == role;
            }
            counts[role] += !continues;
        }
    }
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        MapRole role = classify_object(map, at.layer, at.object);
        counts[role] += role != ROLE_DOOR || !label_has(at.object, "top");
    }
}

static bool leads_to_another_level(const MapObject *object) {
    bool leads = false;
    for (const char *const *key = STRING_LIST("to", "level", "nextlevel", "targetlevel", "scene");
         *key && (object->role == ROLE_NONE || object->role == ROLE_DOOR); key++) {
        const char *value = map_property(object->tags.properties, *key);
        leads |= value && g_ascii_isalpha(*value);
    }
    return leads;
}

// Of the objects that name another level, the one that is furthest from the start.
static MapObject *find_way_out(const Map *map) {
    Vec start = {0};
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        bool is_start = classify_object(map, at.layer, at.object) == CELL_START;
        start = is_start ? at.object->transform.origin : start;
    }
    MapObject *best = NULL;
    double furthest = -1;
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        double distance = vec_length(vec_sub(at.object->transform.origin, start));
        if (distance > furthest && leads_to_another_level(at.object)) {
            best = at.object;
            furthest = distance;
        }
    }
    return best;
}

static MapObject *find_unchosen_object(const Map *map, MapRole role) {
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        if (classify_object(map, at.layer, at.object) == role && !at.object->by_user &&
            !at.layer->by_user) {
            return at.object;
        }
    }
    return NULL;
}

// Beside a lone door that is drawn, an unseen "exit trigger" only opens that door.
static void prefer_door_to_trigger(const Map *map, int *counts) {
    MapObject *goal = find_unchosen_object(map, CELL_GOAL);
    const MapObject *door = find_unchosen_object(map, ROLE_DOOR);
    if (counts[CELL_GOAL] == 1 && counts[ROLE_DOOR] == 1 && counts[ROLE_FLAG] == 0 &&
        counts[role_from_glyph('K')] == 0 && goal && door && door->tile && !goal->tile &&
        label_has(goal, "trigger")) {
        goal->role = ROLE_DECOR;
        counts[CELL_GOAL] = 0;
    }
}

// With no goal, it is a lone flag, a way to another level, a lone door or a lone checkpoint, in
// that order. Other doors are locked if the map has a key, and other flags are checkpoints.
static void find_goal(Map *map, const int *counts) {
    bool has_key = role_from_glyph('K') != ROLE_NONE && counts[role_from_glyph('K')] > 0;
    map->flag_role = CELL_CHECKPOINT;
    map->door_role = has_key ? role_from_glyph('D') : ROLE_NONE;
    MapObject *goal = counts[CELL_GOAL] == 0 ? find_way_out(map) : NULL;
    if (counts[CELL_GOAL] > 0) {
        return;
    }
    if (counts[ROLE_FLAG] == 1) {
        map->flag_role = CELL_GOAL;
        return;
    }
    if (!goal && counts[ROLE_DOOR] == 1) {
        map->door_role = CELL_GOAL;
    } else if (!goal && counts[CELL_CHECKPOINT] == 1 && !map->themed) {
        goal = find_unchosen_object(map, CELL_CHECKPOINT);
    }
    if (goal) {
        goal->role = CELL_GOAL;
        goal->guessed = true;
    }
}

// In a map where nothing else is solid, "platform" is its author's word for ground.
static void harden_lone_platforms(Map *map, const int *counts) {
    for (ObjectCursor at = {.map = map}; counts[CELL_SOLID] == 0 && object_cursor_next(&at);) {
        if (at.object->role == CELL_ONE_WAY && !at.object->by_user && !map->themed &&
            (g_ascii_strcasecmp(at.object->tags.class, "platform") == 0 ||
             is_named(at.object, STRING_LIST("platform")))) {
            at.object->role = CELL_SOLID;
            at.object->guessed = true;
        }
    }
}

char *object_roles_key(const Map *map, const MapObject *object) {
    Vec at = object->transform.origin;
    return object->id > 0 && !map->level ? g_strdup_printf("object %d", object->id)
                                         : g_strdup_printf("object x%.0f y%.0f", at.x, at.y);
}

static void apply_single_choices(Map *map, RoleNames *names) {
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        g_autofree char *key = object_roles_key(map, at.object);
        RoleReading reading = role_from_tags(names, &(MapTags){.id = key}, NULL);
        if (reading.by_user) {
            at.object->role = reading.role;
            at.object->by_user = true;
            at.object->guessed = false;
        }
    }
}

void object_roles_prepare(Map *map, RoleNames *names) {
    apply_single_choices(map, names);
    keep_surest_starts(map, names);
    int counts[ROLE_KINDS] = {0};
    count_roles(map, counts);
    prefer_door_to_trigger(map, counts);
    find_goal(map, counts);
    harden_lone_platforms(map, counts);
}

// Whether an object with no role was left so on purpose: decor, a note or a nameless picture.
static bool is_scenery(const MapLayer *layer, const MapObject *object, MapRole own) {
    return own == ROLE_DECOR || own == ROLE_PASSABLE || layer->role == ROLE_DECOR ||
           object->is_text || (object->tile && !map_object_has_name(object));
}

// A bridge that is a line, or too short to hang, is a piece of one that stays where it is.
static bool is_fixed_bridge(const Map *map, const MapObject *object) {
    return !map->themed && !object->by_user &&
           (object->points || vec_length(object->transform.across) < 2 * map->cell.x);
}

static bool is_guess(const Map *map, const MapLayer *layer, LayerItem item, const MapObject *object,
                     MapRole role) {
    if (item.by_user || role == ROLE_NONE || map_tile(map, object->tile)->themed) {
        return false;
    }
    // A layer such as "Items" says less about an object that has a name of its own.
    if (item.role == ROLE_NONE) {
        return layer->guessed ||
               (map_object_has_name(object) && !role_is_area(role) && !layer->by_user);
    }
    // In many games what is only named as a crate is fixed, and such water is a picture.
    bool may_be_fixed = !map->themed && !*object->tags.class &&
                        (role == CELL_CRATE || role == role_from_glyph('~'));
    return item.guessed || may_be_fixed || role == ROLE_DOOR || role == ROLE_FLAG;
}

void object_roles_resolve(Map *map) {
    for (ObjectCursor at = {.map = map}; object_cursor_next(&at);) {
        MapObject *object = at.object;
        LayerItem item = classify_object_item(map, object);
        MapRole role = classify_object(map, at.layer, object);
        bool guessed = is_guess(map, at.layer, item, object, role);
        if (role == ROLE_DOOR) {
            role = map_tile(map, object->tile)->themed ? role_from_glyph('D') : map->door_role;
        } else if (role == ROLE_FLAG || role == ROLE_DYNAMIC) {
            role = role == ROLE_FLAG ? map->flag_role : CELL_CRATE;
        } else if (role == CELL_BRIDGE && is_fixed_bridge(map, object)) {
            role = CELL_ONE_WAY;
        }
        object->role = role;
        object->ignored = role == ROLE_NONE && !is_scenery(at.layer, object, item.role);
        object->guessed = guessed && role != ROLE_NONE;
    }
}
