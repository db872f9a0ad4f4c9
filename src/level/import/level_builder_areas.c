// Ground, ladders and hazards. What fits the grid becomes cells, which merge and cost least.
#include <math.h>

#include "level/ground_patches.h"
#include "level/import/level_builder.h"
#include "level/mover.h"

// Shapes are drawn by hand, so a corner this near to the grid is meant to be on it. For an object's
// own shape it must also be under half a pixel.
static const double snap_distance = 0.025;
static const double line_thickness = 0.125;

// Areas may overlap, up to this many tiles in all.
enum { MAX_COVERED_TILES = 2 * MAP_MAX_CELLS, MAX_SLICES = 64 };

// The one after the last is the first.
static Vec *corner_at(const LevelBuilder *builder, guint index) {
    return &g_array_index(builder->outline, Vec, index < builder->outline->len ? index : 0);
}

static bool count_against_limits(LevelBuilder *builder, guint corners, Box box) {
    Vec size = box_size(box);
    builder->corners += corners;
    builder->covered +=
        (int64_t)(fmin(size.x, builder->level->width) * fmin(size.y, builder->level->height));
    if (builder->corners > MAP_MAX_CORNERS || builder->covered > MAX_COVERED_TILES) {
        map_fail(
            builder->map, (FileLocation){builder->map->path, 0},
            "has too many shapes; the limits are %d corners off the grid, and %d tiles covered",
            MAP_MAX_CORNERS, MAX_COVERED_TILES);
    }
    return !builder->map->error;
}

void level_builder_add_entity(LevelBuilder *builder, Entity entity, bool has_art) {
    entity.has_map_art = has_art;
    level_add_entity(builder->level, entity);
    const Box no_area = {0};
    count_against_limits(builder, 1, entity_kind(&entity)->moves ? no_area : entity.box);
}

static void add_box_entity(LevelBuilder *builder, EntityType type, Box box) {
    Entity entity = entity_create(type);
    entity_fit_box(&entity, box);
    level_builder_add_entity(builder, entity, true);
}

static void add_shape(LevelBuilder *builder, const Vec *points, guint count, bool one_way) {
    if (count_against_limits(builder, count, (Box){0})) {
        level_add_shape(builder->level, points, count, one_way);
        if (builder->map->themed && builder->patch_work < MAP_MAX_CORNERS) {
            builder->patch_work += ground_patches_add(builder->level, points, count, one_way);
        }
    }
}

static double twice_area(const LevelBuilder *builder) {
    double sum = 0;
    for (guint i = 0; i < builder->outline->len; i++) {
        sum += vec_cross(*corner_at(builder, i), *corner_at(builder, i + 1));
    }
    return sum;
}

// Each side that faces up is a line to stand on.
static void add_one_way_edges(LevelBuilder *builder) {
    double winding = twice_area(builder);
    for (guint i = 0; i < builder->outline->len; i++) {
        Vec side[] = {*corner_at(builder, i), *corner_at(builder, i + 1)};
        double run = winding < 0 ? side[1].x - side[0].x : side[0].x - side[1].x;
        if (run > fabs(side[1].y - side[0].y) / 2) {
            add_shape(builder, side, 2, true);
        }
    }
}

// A solid line gets its thickness underneath, so that its top stays where it was drawn.
static void add_thick_line(LevelBuilder *builder) {
    for (guint i = 0; i + 1 < builder->outline->len; i++) {
        Vec from = *corner_at(builder, i), to = *corner_at(builder, i + 1),
            direction = vec_sub(to, from);
        double length = hypot(direction.x, direction.y) * (direction.x < 0 ? -1 : 1);
        if (length != 0) {
            Vec under = vec_scale(vec(direction.y, -direction.x), line_thickness / length);
            add_shape(builder, (Vec[]){from, to, vec_add(to, under), vec_add(from, under)}, 4,
                      false);
        }
    }
}

// The part of the outline's box between two values of x that the outline reaches.
static Box strip_bounds(const LevelBuilder *builder, double left, double right) {
    Box box = {{left, INFINITY}, {right, -INFINITY}};
    for (guint i = 0; i < builder->outline->len; i++) {
        Vec from = *corner_at(builder, i), to = *corner_at(builder, i + 1);
        if (from.x != to.x && fmax(from.x, to.x) > left && fmin(from.x, to.x) < right) {
            double a =
                vec_lerp(from, to, (CLAMP(from.x, left, right) - from.x) / (to.x - from.x)).y;
            double b = vec_lerp(from, to, (CLAMP(to.x, left, right) - from.x) / (to.x - from.x)).y;
            box.min.y = fmin(box.min.y, fmin(a, b));
            box.max.y = fmax(box.max.y, fmax(a, b));
        }
    }
    return box;
}

static bool is_axis_aligned_box(const LevelBuilder *builder, Box box) {
    return fabs(fabs(twice_area(builder)) - 2 * box_size(box).x * box_size(box).y) < 1e-6;
}

// Hazards are boxes, so any other shape is cut into strips.
static void add_hazard(LevelBuilder *builder, Box box) {
    double width = box_size(box).x;
    int count = is_axis_aligned_box(builder, box) ? 1 : (int)CLAMP(width * 2, 1, MAX_SLICES);
    for (int i = 0; i < count; i++) {
        Box strip = count == 1 ? box
                               : strip_bounds(builder, box.min.x + width * i / count,
                                              box.min.x + width * (i + 1) / count);
        add_box_entity(builder, ENTITY_SPIKES, strip);
    }
}

static double item_conveyor_speed(LevelBuilder *builder, const MapItem *item, MapRole role) {
    double speed = level_builder_number(builder, item, "speed", builder->level->conveyor_speed,
                                        -MOVER_MAX_SPEED, MOVER_MAX_SPEED);
    return role == CELL_CONVEYOR_LEFT ? -speed : speed;
}

static bool is_conveyor(MapRole role) {
    return role == CELL_CONVEYOR_LEFT || role == CELL_CONVEYOR_RIGHT;
}

static void add_surface(LevelBuilder *builder, const MapItem *item, MapRole role, Box box) {
    Entity entity = entity_create((EntityType)cell_entity_type((Cell)role));
    entity_fit_box(&entity, box);
    if (is_conveyor(role)) {
        double *speed = entity_property(&entity, entity_conveyor.properties);
        *speed = item_conveyor_speed(builder, item, role);
    }
    level_builder_add_entity(builder, entity, true);
}

static void add_off_grid(LevelBuilder *builder, const MapItem *item, MapRole role, bool closed,
                         Box box) {
    const Vec *points = corner_at(builder, 0);
    if (role == CELL_SPIKES) {
        add_hazard(builder, box);
    } else if (role == CELL_LADDER) {
        add_box_entity(builder, ENTITY_LADDER, box);
    } else if (closed && role == CELL_ONE_WAY) {
        add_one_way_edges(builder);
    } else if (closed || role == CELL_ONE_WAY) {
        add_shape(builder, points, builder->outline->len, !closed);
    } else {
        add_thick_line(builder);
    }
    if (role == CELL_ICE || is_conveyor(role)) {
        add_surface(builder, item, role, box);
    }
}

// Returns false if the cell already holds something incompatible.
static bool try_set_cell(LevelBuilder *builder, int x, int y, Cell cell) {
    Cell existing = level_cell(builder->level, x, y);
    if (existing == CELL_EMPTY || builder->map->themed ||
        (cell_is_block(cell) && role_is_ground((MapRole)existing))) {
        level_set_cell(builder->level, x, y, cell);
        return true;
    }
    return existing == cell || (cell_is_block(existing) && role_is_ground((MapRole)cell));
}

static void fill_cells(LevelBuilder *builder, const MapItem *item, MapRole role, Box box) {
    box.min.y = role == CELL_ONE_WAY ? box.max.y - 1 : box.min.y;
    for (int y = (int)box.min.y; y < box.max.y && !builder->map->error; y++) {
        for (int x = (int)box.min.x; x < box.max.x; x++) {
            if (!try_set_cell(builder, x, y, (Cell)role)) {
                Box square = {{x, y}, {x + 1, y + 1}};
                map_object_polygon(&(MapObject){.transform = art_transform_from_box(square)},
                                   builder->outline);
                add_off_grid(builder, item, role, true, square);
            }
        }
    }
}

// The bit for one of the six possible corners of a cell: left or right, at each half tile of
// height.
static unsigned corner_bit(int side, int halves) {
    return 1u << (side * 3 + halves);
}

// The slope whose corners are those of the outline, in the cell at `corner`, or CELL_EMPTY.
static Cell match_slope(const LevelBuilder *builder, Vec corner) {
    unsigned corners = 0;
    for (guint i = 0; i < builder->outline->len; i++) {
        Vec at = vec_sub(*corner_at(builder, i), corner);
        if ((at.x != 0 && at.x != 1) || (at.y != 0 && at.y != 0.5 && at.y != 1)) {
            return CELL_EMPTY;
        }
        corners |= corner_bit((int)at.x, (int)(at.y * 2));
    }
    for (Cell cell = CELL_SLOPE_UP; cell <= CELL_GENTLE_DOWN_LOW; cell++) {
        if (corners == (corner_bit(0, 0) | corner_bit(1, 0) | corner_bit(0, cell_kinds[cell].left) |
                        corner_bit(1, cell_kinds[cell].right))) {
            return cell;
        }
    }
    return CELL_EMPTY;
}

static double snapped(double value, double max, double distance) {
    double near = round(value * 2) / 2;
    value = fabs(value - near) < distance ? near : value;
    return CLAMP(value, -LEVEL_MAX_SIDE, max + LEVEL_MAX_SIDE);
}

static bool is_on_grid(Box box) {
    return box.min.x == floor(box.min.x) && box.min.y == floor(box.min.y) &&
           box.max.x == floor(box.max.x) && box.max.y == floor(box.max.y);
}

void level_builder_add_area(LevelBuilder *builder, const MapItem *item, MapRole role, bool closed) {
    const Level *level = builder->level;
    double distance = item->object && !item->tile
                          ? fmin(snap_distance, 0.5 / builder->map->art->unit)
                          : snap_distance;
    for (guint i = 0; i < builder->outline->len; i++) {
        Vec *corner = corner_at(builder, i);
        *corner = vec(snapped(corner->x, level->width, distance),
                      snapped(corner->y, level->height, distance));
    }
    Box box = map_points_bounds(builder->outline), all = {{0, 0}, {level->width, level->height}};
    if (!count_against_limits(builder, 0, box) ||
        (!box_overlaps(box, all) && box.min.y < all.max.y)) {
        return;
    }
    bool axis_aligned =
        closed && is_axis_aligned_box(builder, box) && box_size(box).x > 0 && box_size(box).y > 0;
    bool inside = closed && box_contains(all, box);
    // A hazard object hurts over its whole area, whereas spikes in a cell fill only part of it.
    bool zone = role == CELL_SPIKES && item->object && !builder->map->themed;
    Cell slope = inside && role == CELL_SOLID
                     ? match_slope(builder, vec(floor(box.min.x), floor(box.min.y)))
                     : CELL_EMPTY;
    if (inside && axis_aligned && is_on_grid(box) && !zone) {
        bool own_speed = is_conveyor(role) && level_builder_property(builder, item, "speed");
        fill_cells(builder, item, own_speed ? CELL_SOLID : role, box);
        if (own_speed) {
            add_surface(builder, item, role, box);
        }
    } else if (slope == CELL_EMPTY ||
               !try_set_cell(builder, (int)box.min.x, (int)box.min.y, slope)) {
        add_off_grid(builder, item, role, closed, box);
    }
}
