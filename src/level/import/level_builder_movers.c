// Moving platforms and saws. A route is a list of moves, in tiles, from where the object is.
#include <math.h>

#include "base/text.h"
#include "level/import/level_builder.h"
#include "level/mover.h"

enum { FRAMES_PER_SECOND = 60 };

static void add_waypoint(GArray *route, Vec move) {
    g_array_append_val(route, move);
}

static ObjectRef *find_path_object(LevelBuilder *builder, const MapItem *item) {
    static const char *const keys[] = {"path", "route", "to", "target", "end", "endpoint"};
    // On anything else the other names may mean something else, such as what a switch opens.
    for (size_t i = 0; i < (item->role == CELL_MOVER ? G_N_ELEMENTS(keys) : 1); i++) {
        const char *value = level_builder_property(builder, item, keys[i]);
        if (value && *value == '#') {
            int id = (int)g_ascii_strtoll(value + 1, NULL, 10);
            return g_hash_table_lookup(builder->objects_by_id, GINT_TO_POINTER(id));
        }
    }
    return NULL;
}

// A line or polygon gives the moves; any other object is a place to go to.
static void read_path_object(LevelBuilder *builder, ObjectRef *target, Box box, Mover *mover) {
    target->followed = true;
    const LevelArt *art = builder->map->art;
    map_object_polygon(target->object, builder->outline);
    const Vec *points = &g_array_index(builder->outline, Vec, 0);
    if (!target->object->points) {
        Vec centre = vec_add(box_centre(map_points_bounds(builder->outline)), target->offset);
        add_waypoint(mover->path, vec_sub(art_to_level(art, centre), box_centre(box)));
    }
    for (guint i = 1; target->object->points && i < builder->outline->len; i++) {
        add_waypoint(mover->path,
                     vec_sub(art_to_level(art, points[i]), art_to_level(art, points[0])));
    }
    mover->loop = target->object->shape_kind == MAP_POLYGON;
}

// The Arcade library's way: edges in pixels from the bottom left, and a change for each frame.
static void read_arcade_boundaries(LevelBuilder *builder, const MapItem *item, Box box,
                                   Mover *mover) {
    static const char *const keys[2][3] = {{"change_x", "boundary_left", "boundary_right"},
                                           {"change_y", "boundary_bottom", "boundary_top"}};
    double unit = builder->map->art->unit, max = unit * LEVEL_MAX_SIDE;
    for (int axis = 0; axis < 2 && mover->path->len == 1; axis++) {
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
            add_waypoint(mover->path, vec_scale(direction, change > 0 ? forward : back));
            add_waypoint(mover->path, vec_scale(direction, change > 0 ? back : forward));
            mover->speed = fmin(fabs(change) * FRAMES_PER_SECOND / unit, MOVER_MAX_SPEED);
            mover->loop = true;
        }
    }
}

static void read_route(LevelBuilder *builder, const MapItem *item, Box box, Mover *mover) {
    const GArray *route = item->object->route;
    ObjectRef *target = find_path_object(builder, item);
    Vec move = vec(level_builder_number(builder, item, "dx", 0, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE),
                   level_builder_number(builder, item, "dy", 0, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE));
    add_waypoint(mover->path, vec(0, 0));
    for (guint i = 0; route && i < route->len; i++) {
        Vec pixels = g_array_index(route, Vec, i);
        add_waypoint(mover->path, vec_scale(vec(pixels.x, -pixels.y), 1 / builder->map->art->unit));
    }
    if (target) {
        read_path_object(builder, target, box, mover);
    } else if (move.x != 0 || move.y != 0) {
        add_waypoint(mover->path, move);
    }
    read_arcade_boundaries(builder, item, box, mover);
}

static void read_settings(LevelBuilder *builder, const MapItem *item, Mover *mover) {
    FileLocation location = {builder->map->path, item->object->line};
    MapRole kind =
        item->role == CELL_MOVER
            ? role_from_word(builder->names, level_builder_property(builder, item, "kind"))
            : item->role;
    mover->kind = kind == CELL_SAW ? MOVER_SAW : kind == CELL_SOLID ? MOVER_SOLID : MOVER_ONE_WAY;
    mover->speed = level_builder_number(builder, item, "speed", mover->speed, 0, MOVER_MAX_SPEED);
    mover->wait = level_builder_number(builder, item, "wait", mover->wait, 0, 3600);
    mover->phase = level_builder_number(builder, item, "phase", mover->phase, 0, 1);
    const char *loop = level_builder_property(builder, item, "loop");
    if (loop && !text_to_bool(loop, "loop", &mover->loop, location, NULL)) {
        map_warn(builder->map, location, "loop is \"%.40s\"; it must be true or false", loop);
    }
    if (mover->path->len == 1) {
        map_warn(builder->map, location, "a mover has nowhere to go; give it dx and dy, or a path");
    }
}

static bool within_limits(LevelBuilder *builder, const MapItem *item, const Mover *mover) {
    Box allowed = box_grow((Box){0}, 2 * LEVEL_MAX_SIDE);
    if (mover->path->len <= MOVER_MAX_WAYPOINTS && builder->movers++ < MOVER_MAX_COUNT &&
        box_contains(allowed, map_points_bounds(mover->path)) &&
        box_contains(allowed, (Box){{0, 0}, mover->size})) {
        return true;
    }
    return map_fail(builder->map, (FileLocation){builder->map->path, item->object->line},
                    "a mover exceeds the limits: %d movers, each with %d waypoints near the level",
                    MOVER_MAX_COUNT, MOVER_MAX_WAYPOINTS);
}

bool level_builder_add_mover(LevelBuilder *builder, const MapItem *item) {
    MapRole role = item->role;
    if (role != CELL_MOVER && role != CELL_SAW && role != CELL_SOLID && role != CELL_ONE_WAY) {
        return false;
    }
    Mover mover = {.size = {3, 0.5}, .path = g_array_new(false, false, sizeof(Vec)), .speed = 3};
    Box box = level_builder_item_bounds(builder, item);
    read_route(builder, item, box, &mover);
    if (role != CELL_MOVER && mover.path->len == 1) {
        g_array_unref(mover.path);
        return false;
    }
    read_settings(builder, item, &mover);
    if (box_size(box).x < 0.1 || box_size(box).y < 0.1) {
        Vec half = vec_scale(mover.kind == MOVER_SAW ? vec(1, 1) : mover.size, 0.5);
        box = (Box){vec_sub(box_centre(box), half), vec_add(box_centre(box), half)};
    }
    mover.size = box_size(box);
    for (guint i = 0; i < mover.path->len; i++) {
        g_array_index(mover.path, Vec, i) = vec_add(g_array_index(mover.path, Vec, i), box.min);
    }
    within_limits(builder, item, &mover);
    Entity entity = entity_create(ENTITY_MOVER);
    entity.has_map_art = item->has_art;
    *mover_of(&entity) = mover;
    entity_update_box(&entity);
    level_add_entity(builder->level, entity);
    return true;
}
