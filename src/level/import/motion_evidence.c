#include "level/import/motion_evidence.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "level/import/object_cursor.h"

// A distance up to this is taken for cells, and a speed up to this for pixels on each frame.
enum { MAX_CELLS = 16, MAX_FRAME_SPEED = 8 };
enum { MAX_GUESSES = 1024, MAX_TRAVEL_CELLS = 64, CIRCLE_POINTS = 16, FRAMES_PER_SECOND = 60 };

// What an object's properties say of its motion, in pixels and seconds.
typedef struct Motion {
    double back, forward; // how far it goes each way; forward is right or down
    bool is_vertical;
    Vec velocity;
    double speed, radius;
} Motion;

static bool has_word(const char *key, const char *const *words) {
    while (*words && !strstr(key, *words)) {
        words++;
    }
    return *words;
}

static void read_number(Motion *motion, const char *key, double value, double cell) {
    double distance = fabs(value) * (fabs(value) <= MAX_CELLS ? cell : 1);
    bool is_x = *key == 'x' || g_str_has_suffix(key, "x");
    bool is_y = *key == 'y' || (g_str_has_suffix(key, "y") && !g_str_has_suffix(key, "ity"));
    if (has_word(key, STRING_LIST("speed", "veloc")) &&
        !has_word(key, STRING_LIST("anim", "rot", "spin"))) {
        value *= fabs(value) <= MAX_FRAME_SPEED ? FRAMES_PER_SECOND : 1;
        *(is_x ? &motion->velocity.x : is_y ? &motion->velocity.y : &motion->speed) = value;
    } else if (strstr(key, "radius") && !strstr(key, "light")) {
        motion->radius = distance;
    } else if (g_strv_contains(STRING_LIST("range", "distance"), key) ||
               (has_word(key, STRING_LIST("move", "travel", "patrol")) &&
                has_word(key, STRING_LIST("range", "dist")))) {
        *(value < 0 ? &motion->back : &motion->forward) = distance;
        motion->is_vertical |= is_y;
    } else if (has_word(key, STRING_LIST("off", "range"))) {
        motion->back = strstr(key, "neg") ? distance : motion->back;
        motion->forward = strstr(key, "pos") ? distance : motion->forward;
    }
}

// An object's own properties are read last, and so override its template's.
static void read_properties(Motion *motion, json_t *properties, double cell) {
    if (!properties) {
        return;
    }
    read_properties(motion, json_object_get(properties, MAP_PARENT_KEY), cell);
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(properties, key, item) {
        const char *text = json_is_string(item) ? json_string_value(item) : "";
        double value = 0;
        if (strstr(key, "vertical")) {
            text_to_bool(text, key, &motion->is_vertical, (FileLocation){0}, NULL);
        } else if (g_ascii_strcasecmp(text, "vertical") == 0) {
            motion->is_vertical = true;
        } else if (text_to_number(text, key, -MAP_MAX_TILE_SIDE, MAP_MAX_TILE_SIDE, &value,
                                  (FileLocation){0}, NULL)) {
            read_number(motion, key, value, cell);
        }
    }
}

static bool has_stated_path(const MapObject *object) {
    bool has = object->route && object->route->len > 0;
    for (const char *const *key =
             STRING_LIST("path", "route", "to", "target", "dx", "dy", "changex", "changey");
         *key; key++) {
        has |= map_property(object->tags.properties, *key) != NULL;
    }
    return has;
}

// How far the box can go before it meets the ground or leaves the map.
static Vec travel(const Map *map, const Occupancy *ground, Box box, Vec direction) {
    double step = fmin(map->cell.x, map->cell.y) / 2;
    Vec size = box_size(box);
    Vec front = vec_add(box_centre(box), vec(direction.x * size.x / 2, direction.y * size.y / 2));
    int steps = 0;
    for (; steps < 2 * MAX_TRAVEL_CELLS; steps++) {
        Vec ahead = vec_add(front, vec_scale(direction, (steps + 0.5) * step));
        if (occupancy_drop(ground, ahead) == 0 ||
            (!map->infinite && !box_contains(map->bounds, (Box){ahead, ahead}))) {
            break;
        }
    }
    return vec_scale(direction, steps * step);
}

static void set_route(Map *map, MapObject *object, const Vec *moves, guint count) {
    object->route = g_array_append_vals(map_new_array(map, sizeof(Vec)), moves, count);
}

// A long, thin rectangle with a speed is the track of something that has no place of its own.
static bool follow_track(Map *map, MapObject *object) {
    Box box = art_transform_bounds(object->transform);
    Vec size = box_size(box), cell = map->cell;
    if (object->tile || fmax(size.x, size.y) < 3 * cell.x || fmin(size.x, size.y) > cell.x / 4) {
        return false;
    }
    Vec move = size.x > size.y ? vec(size.x, 0) : vec(0, size.y);
    Vec own_size = object->role == CELL_SPIKES || object->role == CELL_SAW
                       ? cell
                       : vec(2 * cell.x, cell.y / 2);
    object->transform = art_transform_from_box(
        box_around(vec_sub(box_centre(box), vec_scale(move, 0.5)), own_size));
    set_route(map, object, &move, 1);
    return true;
}

static void go_round(Map *map, MapObject *object, double radius) {
    Vec moves[CIRCLE_POINTS];
    for (int i = 0; i < CIRCLE_POINTS; i++) {
        double angle = 2 * G_PI * i / CIRCLE_POINTS;
        moves[i] = vec(radius * cos(angle), radius * sin(angle));
    }
    set_route(map, object, moves, CIRCLE_POINTS);
    object->route_style.circles = true;
}

static bool go_both_ways(Map *map, MapObject *object, Vec first, Vec second) {
    if (vec_equal(first, second)) {
        return false;
    }
    const Vec moves[] = {first, second};
    bool has_first = vec_length(first) > 0, has_second = vec_length(second) > 0;
    set_route(map, object, moves + !has_first, (guint)(has_first + has_second));
    object->route_style.loops = has_first && has_second;
    return true;
}

static bool guess_route(Map *map, const Occupancy *ground, ObjectCursor at, Motion motion) {
    MapObject *object = at.object;
    double speed = vec_length(motion.velocity);
    object->route_style.speed = speed > 0 ? speed : fabs(motion.speed);
    if (motion.back + motion.forward > 0) {
        Vec axis = motion.is_vertical || motion.velocity.y != 0 ? vec(0, 1) : vec(1, 0);
        return go_both_ways(map, object, vec_scale(axis, motion.forward),
                            vec_scale(axis, -motion.back));
    }
    if (speed > 0) {
        Box box = object_cursor_box(at);
        return go_both_ways(map, object,
                            travel(map, ground, box, vec_scale(motion.velocity, 1 / speed)),
                            travel(map, ground, box, vec_scale(motion.velocity, -1 / speed)));
    }
    if (motion.speed != 0 && motion.radius > 0) {
        go_round(map, object, motion.radius);
        return true;
    }
    return motion.speed != 0 && follow_track(map, object);
}

// A user who chooses spikes or one_way for it wants it to stay where it is.
static bool may_move(const MapObject *object) {
    MapRole role = object->role;
    return role == CELL_SAW || role == CELL_MOVER ||
           (!object->by_user && (role == CELL_SPIKES || role == CELL_ONE_WAY));
}

void motion_evidence_apply(Map *map, const Occupancy *ground) {
    int guesses = 0;
    for (ObjectCursor at = {.map = map};
         !map->themed && guesses < MAX_GUESSES && object_cursor_next(&at);) {
        MapObject *object = at.object;
        if (!(may_move(object) || object->ignored) || object->points || has_stated_path(object) ||
            map_tile(map, object->tile)->themed) {
            continue;
        }
        Motion motion = {0};
        read_properties(&motion, object->tags.properties, map->cell.x);
        if (object->ignored) {
            // An unknown thing that patrols to both sides along the ground is an enemy.
            Vec feet = vec(box_centre(object_cursor_box(at)).x, object_cursor_box(at).max.y);
            if (motion.back > 0 && motion.forward > 0 && !motion.is_vertical &&
                occupancy_drop(ground, feet) < map->cell.y) {
                object->role = CELL_WALKER;
                object->guessed = true;
                object->ignored = false;
                guesses++;
            }
        } else if (guess_route(map, ground, at, motion)) {
            object->role = object->role == CELL_SPIKES    ? CELL_SAW
                           : object->role == CELL_ONE_WAY ? CELL_MOVER
                                                          : object->role;
            object->route_style.guessed = true;
            object->guessed = !object->by_user && !at.layer->by_user;
            guesses++;
        }
    }
}
