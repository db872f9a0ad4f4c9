// Reads the path that an object travels, in each of the ways that maps give one.
#include <math.h>

#include "level/import/level_builder.h"

enum { FRAMES_PER_SECOND = 60 };

static void add_move(ItemPath *path, Vec move) {
    g_array_append_val(path->moves, move);
}

// The value that lists the objects of its path, or NULL.
static const char *find_path_objects(LevelBuilder *builder, const MapItem *item, const char *key) {
    const char *const keys[] = {key,        "route",  "to",          "target",   "end",
                                "endpoint", "patrol", "patrolroute", "waypoints"};
    // On ground the other names may mean something else, such as what a switch opens.
    bool is_ground = role_is_ground(item->role) || item->role == CELL_SAW;
    for (size_t i = 0; i < (is_ground ? 1 : G_N_ELEMENTS(keys)); i++) {
        const char *value = level_builder_property(builder, item, keys[i]);
        if (level_builder_find_object(builder, value)) {
            return value;
        }
    }
    return NULL;
}

// A line or polygon gives the moves; any other object is a place to go to.
static void read_path_object(LevelBuilder *builder, const ObjectRef *target, Box box,
                             ItemPath *path) {
    const LevelArt *art = builder->map->art;
    if (!target->object->points) {
        add_move(path, vec_sub(level_builder_object_centre(builder, target), box_centre(box)));
        return;
    }
    map_object_polygon(target->object, builder->outline);
    const Vec *points = &g_array_index(builder->outline, Vec, 0);
    for (guint i = 1; i < builder->outline->len; i++) {
        add_move(path, vec_sub(art_to_level(art, points[i]), art_to_level(art, points[0])));
    }
    path->loop = target->object->shape_kind == MAP_POLYGON;
}

// The Arcade library's way: edges in pixels from the bottom left, and a change for each frame.
static void read_arcade_boundaries(LevelBuilder *builder, const MapItem *item, Box box,
                                   ItemPath *path) {
    static const char *const keys[2][3] = {{"change_x", "boundary_left", "boundary_right"},
                                           {"change_y", "boundary_bottom", "boundary_top"}};
    double unit = builder->map->art->unit, max = unit * LEVEL_MAX_SIDE;
    for (int axis = 0; axis < 2 && path->moves->len == 0; axis++) {
        double change = level_builder_number(builder, item, keys[axis][0], 0, -unit, unit);
        double low = axis ? box.min.y : box.min.x, high = axis ? box.max.y : box.max.x;
        if (change != 0) {
            double back =
                level_builder_number(builder, item, keys[axis][1], low * unit, -max, max) / unit -
                low;
            double forward =
                level_builder_number(builder, item, keys[axis][2], high * unit, -max, max) / unit -
                high;
            Vec direction = vec(!axis, axis);
            add_move(path, vec_scale(direction, change > 0 ? forward : back));
            add_move(path, vec_scale(direction, change > 0 ? back : forward));
            path->speed = fabs(change) * FRAMES_PER_SECOND / unit;
            path->loop = true;
        }
    }
}

ItemPath level_builder_read_path(LevelBuilder *builder, const MapItem *item, const char *key) {
    ItemPath path = {g_array_new(false, false, sizeof(Vec)), 0, false};
    Box box = level_builder_item_bounds(builder, item);
    const GArray *route = item->object ? item->object->route : NULL;
    for (guint i = 0; route && i < route->len; i++) {
        Vec pixels = g_array_index(route, Vec, i);
        add_move(&path, vec_scale(vec(pixels.x, -pixels.y), 1 / builder->map->art->unit));
    }
    if (route && item->object->route_style.guessed) {
        MapRouteStyle style = item->object->route_style;
        path.speed = style.speed / builder->map->art->unit;
        path.loop = style.loops || style.circles;
        return path;
    }
    const char *targets = find_path_objects(builder, item, key);
    Vec move = vec(level_builder_number(builder, item, "dx", 0, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE),
                   level_builder_number(builder, item, "dy", 0, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE));
    for (const char *rest = targets; rest; rest = level_builder_next_reference(rest)) {
        const ObjectRef *target = level_builder_find_object(builder, rest);
        if (target && path.moves->len <= MAP_MAX_POINTS) {
            read_path_object(builder, target, box, &path);
        }
    }
    if (!targets && (move.x != 0 || move.y != 0)) {
        add_move(&path, move);
    }
    read_arcade_boundaries(builder, item, box, &path);
    return path;
}
