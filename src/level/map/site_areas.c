// Ground, ladders and hazards. What fits the grid becomes cells, which merge and cost least.
#include <math.h>

#include "level/map/site.h"
#include "level/mover.h"

// Shapes are drawn by hand, so a corner this near to the grid is meant to be on it.
static const double snap = 0.025;
static const double line_thickness = 0.125;

// Areas may overlap, up to this many tiles in all.
enum { MOST_COVERED = 2 * MAP_MOST_CELLS, MOST_SLICES = 64 };

// The one after the last is the first.
static Vec *corner_at(const Site *site, guint index) {
    return &g_array_index(site->outline, Vec, index < site->outline->len ? index : 0);
}

static bool spend(Site *site, guint corners, Box box) {
    Vec size = box_size(box);
    site->corners += corners;
    site->covered +=
        (int64_t)(fmin(size.x, site->level->width) * fmin(size.y, site->level->height));
    if (site->corners > MAP_MOST_CORNERS || site->covered > MOST_COVERED) {
        map_fail(
            site->map, (Place){site->map->path, 0},
            "has too many shapes; the limits are %d corners off the grid, and %d tiles covered",
            MAP_MOST_CORNERS, MOST_COVERED);
    }
    return !site->map->error;
}

void site_add_thing(Site *site, Thing thing, bool pictured) {
    bool bare = !pictured;
    g_array_append_val(site->level->things, thing);
    g_array_append_val(site->map->art->bare_things, bare);
    spend(site, 1, thing.box);
}

static void add_shape(Site *site, const Vec *points, guint count, bool one_way) {
    if (spend(site, count, (Box){0})) {
        level_add_shape(site->level, points, count, one_way);
        site->unseen += site->themed;
    }
}

static double twice_area(const Site *site) {
    double sum = 0;
    for (guint i = 0; i < site->outline->len; i++) {
        sum += vec_cross(*corner_at(site, i), *corner_at(site, i + 1));
    }
    return sum;
}

// Each side that faces up is a line to stand on.
static void add_tops(Site *site) {
    double winding = twice_area(site);
    for (guint i = 0; i < site->outline->len; i++) {
        Vec side[] = {*corner_at(site, i), *corner_at(site, i + 1)};
        double run = winding < 0 ? side[1].x - side[0].x : side[0].x - side[1].x;
        if (run > fabs(side[1].y - side[0].y) / 2) {
            add_shape(site, side, 2, true);
        }
    }
}

// A solid line gets its thickness underneath, so that its top stays where it was drawn.
static void add_thick_line(Site *site) {
    for (guint i = 0; i + 1 < site->outline->len; i++) {
        Vec from = *corner_at(site, i), to = *corner_at(site, i + 1), way = vec_sub(to, from);
        double length = hypot(way.x, way.y) * (way.x < 0 ? -1 : 1);
        if (length != 0) {
            Vec under = vec_scale(vec(way.y, -way.x), line_thickness / length);
            add_shape(site, (Vec[]){from, to, vec_add(to, under), vec_add(from, under)}, 4, false);
        }
    }
}

// The part of the outline's box between two values of x that the outline reaches.
static Box slice(const Site *site, double left, double right) {
    Box box = {{left, INFINITY}, {right, -INFINITY}};
    for (guint i = 0; i < site->outline->len; i++) {
        Vec from = *corner_at(site, i), to = *corner_at(site, i + 1);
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

static bool is_upright(const Site *site, Box box) {
    return fabs(fabs(twice_area(site)) - 2 * box_size(box).x * box_size(box).y) < 1e-6;
}

// Hazards are boxes, so any other shape is cut into strips.
static void add_hazard(Site *site, Box box) {
    double width = box_size(box).x;
    int count = is_upright(site, box) ? 1 : (int)CLAMP(width * 2, 1, MOST_SLICES);
    for (int i = 0; i < count; i++) {
        Box strip = count == 1 ? box
                               : slice(site, box.min.x + width * i / count,
                                       box.min.x + width * (i + 1) / count);
        site_add_thing(site, (Thing){.kind = THING_SPIKES, .box = strip}, true);
    }
}

static double belt_speed(Site *site, const Piece *piece, Role role) {
    double speed = site_number(site, piece, "speed", site->level->conveyor_speed, -MOVER_MOST_SPEED,
                               MOVER_MOST_SPEED);
    return role == CELL_CONVEYOR_LEFT ? -speed : speed;
}

static bool is_belt(Role role) {
    return role == CELL_CONVEYOR_LEFT || role == CELL_CONVEYOR_RIGHT;
}

static void add_surface(Site *site, const Piece *piece, Role role, Box box) {
    Thing thing = {.kind = role == CELL_ICE ? THING_ICE : THING_CONVEYOR,
                   .box = box,
                   .value = role == CELL_ICE ? 0 : belt_speed(site, piece, role)};
    site_add_thing(site, thing, true);
}

static void add_loose(Site *site, const Piece *piece, Role role, bool closed, Box box) {
    const Vec *points = corner_at(site, 0);
    if (role == CELL_SPIKES) {
        add_hazard(site, box);
    } else if (role == CELL_LADDER) {
        site_add_thing(site, (Thing){.kind = THING_LADDER, .box = box}, true);
    } else if (closed && role == CELL_ONE_WAY) {
        add_tops(site);
    } else if (closed || role == CELL_ONE_WAY) {
        add_shape(site, points, site->outline->len, !closed);
    } else {
        add_thick_line(site);
    }
    if (role == CELL_ICE || is_belt(role)) {
        add_surface(site, piece, role, box);
    }
}

// False if the cell is needed for something else.
static bool claim(Site *site, int x, int y, Cell cell) {
    Cell there = level_cell(site->level, x, y);
    if (there == CELL_EMPTY || site->themed ||
        (cell_is_block(cell) && survey_is_ground((Role)there))) {
        level_set_cell(site->level, x, y, cell);
        return true;
    }
    return there == cell || (cell_is_block(there) && survey_is_ground((Role)cell));
}

static void fill(Site *site, const Piece *piece, Role role, Box box) {
    box.min.y = role == CELL_ONE_WAY ? box.max.y - 1 : box.min.y;
    for (int y = (int)box.min.y; y < box.max.y && !site->map->error; y++) {
        for (int x = (int)box.min.x; x < box.max.x; x++) {
            if (!claim(site, x, y, (Cell)role)) {
                Box square = {{x, y}, {x + 1, y + 1}};
                map_outline(&(MapObject){.place = art_place_of_box(square)}, site->outline);
                add_loose(site, piece, role, true, square);
            }
        }
    }
}

// A set of the six places where a cell's corners can be: on each side, at each half tile.
static unsigned corner_bit(int side, int halves) {
    return 1u << (side * 3 + halves);
}

// The slope whose corners are those of the outline, in the cell at `corner`, or CELL_EMPTY.
static Cell match_slope(const Site *site, Vec corner) {
    unsigned corners = 0;
    for (guint i = 0; i < site->outline->len; i++) {
        Vec at = vec_sub(*corner_at(site, i), corner);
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

static double snapped(double value, double most) {
    double near = round(value * 2) / 2;
    value = fabs(value - near) < snap ? near : value;
    return CLAMP(value, -LEVEL_MOST_SIDE, most + LEVEL_MOST_SIDE);
}

// The game's art shows whole cells only, so there a rectangle takes the nearest ones.
static Box nearest_cells(const Level *level, Box box) {
    Vec min = vec(CLAMP(round(box.min.x), 0, level->width - 1),
                  CLAMP(round(box.max.y) - fmax(round(box_size(box).y), 1), 0, level->height - 1));
    return (Box){min,
                 {CLAMP(round(box.max.x), min.x + 1, level->width),
                  CLAMP(round(box.max.y), min.y + 1, level->height)}};
}

static bool is_whole(Box box) {
    return box.min.x == floor(box.min.x) && box.min.y == floor(box.min.y) &&
           box.max.x == floor(box.max.x) && box.max.y == floor(box.max.y);
}

void site_add_area(Site *site, const Piece *piece, Role role, bool closed) {
    const Level *level = site->level;
    for (guint i = 0; i < site->outline->len; i++) {
        Vec *corner = corner_at(site, i);
        *corner = vec(snapped(corner->x, level->width), snapped(corner->y, level->height));
    }
    Box box = map_bounds(site->outline), all = {{0, 0}, {level->width, level->height}};
    if (!spend(site, 0, box) || (!box_overlaps(box, all) && box.min.y < all.max.y)) {
        return;
    }
    bool upright = closed && is_upright(site, box) && box_size(box).x > 0 && box_size(box).y > 0;
    box = upright && site->themed && box_overlaps(box, all) ? nearest_cells(level, box) : box;
    bool inside = closed && box_contains(all, box);
    // A drawn zone hurts all over, where spikes in a cell would fill only part of it.
    bool zone = role == CELL_SPIKES && piece->object && !site->themed;
    Cell slope = inside && role == CELL_SOLID
                     ? match_slope(site, vec(floor(box.min.x), floor(box.min.y)))
                     : CELL_EMPTY;
    if (inside && upright && is_whole(box) && !zone) {
        bool own_speed = is_belt(role) && site_property(site, piece, "speed");
        fill(site, piece, own_speed ? CELL_SOLID : role, box);
        if (own_speed) {
            add_surface(site, piece, role, box);
        }
    } else if (slope == CELL_EMPTY || !claim(site, (int)box.min.x, (int)box.min.y, slope)) {
        add_loose(site, piece, role, closed, box);
    }
}
