#include "analysis/solve/unreachable_proof.h"

#include <math.h>

#include "analysis/solve/flight_limits.h"
#include "analysis/solve/world_summary.h"

// Ground this near to a cell's side counts as on it.
static const double margin = 0.02;

// The two limits on the height of the feet: from rising, and from the distance flown.
typedef struct Ceiling {
    float rise, glide;
} Ceiling;

typedef struct GridCell {
    Ceiling from_foothold; // by a foothold here
    Ceiling reached;       // the best so far
    float ladder;          // the height that a ladder here leads to
    int winding;           // of the outlines round its middle
    bool has_edge;         // an outline passes through it
    bool queued;
} GridCell;

// The level's cells, and one more row for all of the sky.
typedef struct Grid {
    int width, height;
    GridCell *cells;
    FlightLimits limits;
    const Feel *feel;
    Vec body; // at its smallest
} Grid;

typedef struct Range {
    int left, bottom, right, top;
} Range;

static GridCell *cell_at(const Grid *grid, int x, int y) {
    return &grid->cells[(size_t)y * (size_t)grid->width + (size_t)x];
}

static Range range_of(const Grid *grid, Box box) {
    return (Range){
        (int)CLAMP(box.min.x, 0, grid->width - 1), (int)CLAMP(box.min.y, 0, grid->height - 1),
        (int)CLAMP(box.max.x, 0, grid->width - 1), (int)CLAMP(box.max.y, 0, grid->height - 1)};
}

// Where the feet are when the body touches the box.
static Box feet_touching(const Grid *grid, Box box) {
    double half = grid->body.x / 2 + margin;
    return (Box){{box.min.x - half, box.min.y - grid->feel->body_height - margin},
                 {box.max.x + half, box.max.y + margin}};
}

static bool is_solid(const Grid *grid, int x, int y) {
    if (x < 0 || x >= grid->width) {
        return true;
    }
    return y < grid->height - 1 && cell_at(grid, x, y)->winding > 0 &&
           !cell_at(grid, x, y)->has_edge;
}

static Ceiling ceiling_from(const Grid *grid, double height) {
    // Leaving a cell costs a whole step of the glide, even from its very edge.
    return (Ceiling){(float)(height + grid->limits.rise),
                     (float)(height + grid->limits.glide_height + grid->limits.glide_slope)};
}

static Ceiling higher(Ceiling a, Ceiling b) {
    return (Ceiling){MAX(a.rise, b.rise), MAX(a.glide, b.glide)};
}

static void add_foothold(Grid *grid, Box feet, Ceiling ceiling) {
    Range range = range_of(grid, feet);
    for (int y = range.bottom; y <= range.top; y++) {
        for (int x = range.left; x <= range.right; x++) {
            cell_at(grid, x, y)->from_foothold =
                higher(cell_at(grid, x, y)->from_foothold, ceiling);
        }
    }
}

// The part of an edge that lies in one column.
static void add_segment(Grid *grid, Box segment, Vec along, bool one_way) {
    Range inside = range_of(grid, box_grow(segment, -1e-6));
    bool in_level = segment.max.x > 0 && segment.min.x < grid->width && segment.max.y > 0;
    for (int y = inside.bottom; in_level && !one_way && y <= inside.top; y++) {
        for (int x = inside.left; x <= inside.right; x++) {
            cell_at(grid, x, y)->has_edge = true;
        }
    }
    const Feel *feel = grid->feel;
    bool sloped = along.x != 0 && along.y != 0;
    if (along.x < 0) {
        Ceiling ceiling = ceiling_from(grid, segment.max.y);
        if (sloped) {
            // A slope can throw the body upwards.
            double thrown = grid->limits.speed * along.y / along.x;
            ceiling = (Ceiling){ceiling.rise + (float)(thrown * thrown / grid->limits.gravity / 2),
                                INFINITY};
        }
        Box feet = feet_touching(grid, segment);
        feet.min.y = segment.min.y;
        add_foothold(grid, feet, ceiling);
    }
    if (along.y != 0 && !one_way && (feel->wall_jump_height > 0 || feel->wall_slide_speed > 0)) {
        Box feet = feet_touching(grid, box_grow(segment, feel->wall_reach + 0.05));
        Ceiling ceiling = ceiling_from(grid, feet.max.y);
        ceiling.rise = feel->wall_jump_height > 0 ? ceiling.rise : -INFINITY;
        add_foothold(grid, feet, ceiling);
    }
}

static void add_edge(Grid *grid, Vec from, Vec to, bool one_way) {
    Box span = box_between(from, to);
    Vec along = vec_sub(to, from);
    if (span.min.y >= LEVEL_SKY_HEIGHT) {
        return; // the roof that joins the level's side walls
    }
    if (along.x == 0) {
        add_segment(grid, span, along, one_way);
        return;
    }
    for (int x = (int)fmax(span.min.x, 0); x < fmin(span.max.x, grid->width); x++) {
        Vec left = vec_lerp(from, to, (fmax(x, span.min.x) - from.x) / along.x);
        Vec right = vec_lerp(from, to, (fmin(x + 1, span.max.x) - from.x) / along.x);
        add_segment(grid, box_between(left, right), along, one_way);
        double row = floor(vec_lerp(from, to, (x + 0.5 - from.x) / along.x).y - 0.5);
        if (!one_way && span.min.x <= x + 0.5 && x + 0.5 < span.max.x && row >= 0) {
            cell_at(grid, x, (int)fmin(row, grid->height - 1))->winding += along.x < 0 ? 1 : -1;
        }
    }
}

// Apart from launching. A collider that only hurts is no help.
static EntityAid aid_of(const Entity *entity, const Feel *feel) {
    const EntityKind *kind = entity_kind(entity);
    if (kind->aid == AID_SWIM) {
        return feel->swim_speed > 0 ? AID_UNKNOWN : AID_NONE;
    }
    bool only_hurts = entity_collider(entity, 0).type == COLLIDER_HAZARD && !kind->build &&
                      (!kind->behaviour || kind->takes_power);
    return only_hurts || kind->launch_height ? AID_NONE : kind->aid;
}

static void add_entity(Grid *grid, const Entity *entity) {
    const EntityKind *kind = entity_kind(entity);
    Box feet = feet_touching(grid, entity->box);
    if (kind->launch_height) {
        double top = feet.max.y + kind->launch_height(entity);
        add_foothold(grid, feet, (Ceiling){ceiling_from(grid, top).rise, INFINITY});
    } else if (aid_of(entity, grid->feel) == AID_CLIMB) {
        Range range = range_of(grid, feet);
        for (int y = range.bottom; y <= range.top; y++) {
            for (int x = range.left; x <= range.right; x++) {
                GridCell *cell = cell_at(grid, x, y);
                cell->ladder = MAX(cell->ladder, (float)feet.max.y + 1);
            }
        }
    } else if (aid_of(entity, grid->feel) == AID_UNKNOWN) {
        add_foothold(grid, feet, (Ceiling){INFINITY, INFINITY});
    }
}

// Whether the level has entities that may add speed, or slopes that pull or are too steep to stand
// on.
static bool level_adds_speed(const Level *level, const Feel *feel) {
    bool adds_speed = false;
    for (guint i = 0; i < level->entities->len; i++) {
        EntityAid aid = aid_of(level_entity(level, i), feel);
        adds_speed |= aid == AID_SPEED || aid == AID_UNKNOWN;
    }
    for (guint i = 0; i < level->chains->len; i++) {
        const Chain *chain = &g_array_index(level->chains, Chain, i);
        for (guint edge = 0; edge < chain->count; edge++) {
            Vec along =
                vec_sub(level_corner(level, chain, edge + 1), level_corner(level, chain, edge));
            double angle = atan2(fabs(along.y), -along.x) * 180 / G_PI;
            adds_speed |= along.x != 0 && along.y != 0 &&
                          (feel->slope_pull > 0 || feel->slope_slide_angle > 0 ||
                           angle > feel->slope_max_angle);
        }
    }
    return adds_speed;
}

// A tumbling hero is a ball, as wide as the body's shorter side.
static Vec smallest_body(const Feel *feel, const SimState *start) {
    bool tumbles = control_can_tumble(feel) || start->feel_changes.has_gates;
    double ball = tumbles ? fmin(start->size.x, feel->body_height) : INFINITY;
    return vec(fmin(start->size.x, ball), fmin(control_crouched_height(feel), ball));
}

static Grid grid_create(const Level *level, const Feel *feel, const SimState *start) {
    Grid grid = {.width = level->width,
                 .height = level->height + 1,
                 .limits = flight_limits(feel, level_adds_speed(level, feel)),
                 .feel = feel,
                 .body = smallest_body(feel, start)};
    grid.cells = g_new0(GridCell, (size_t)grid.width * (size_t)grid.height);
    for (int i = 0; i < grid.width * grid.height; i++) {
        grid.cells[i] = (GridCell){.from_foothold = {-INFINITY, -INFINITY}, .ladder = -INFINITY};
    }
    for (guint i = 0; i < level->chains->len; i++) {
        const Chain *chain = &g_array_index(level->chains, Chain, i);
        for (guint edge = 0; edge < chain->count - chain->one_way; edge++) {
            add_edge(&grid, level_corner(level, chain, edge), level_corner(level, chain, edge + 1),
                     chain->one_way);
        }
    }
    for (int i = grid.width * (grid.height - 1) - 1; i >= 0; i--) {
        grid.cells[i].winding += grid.cells[i + grid.width].winding;
    }
    for (guint i = 0; i < level->entities->len; i++) {
        add_entity(&grid, level_entity(level, i));
    }
    // A body may come to the hero from anywhere, and be climbed on or throw them.
    if (level->bodies->len > 0) {
        add_foothold(&grid, (Box){{0, 0}, {grid.width, grid.height}},
                     (Ceiling){INFINITY, INFINITY});
    }
    return grid;
}

// Whether the middle of the feet could be somewhere in the cell.
static bool has_room(const Grid *grid, int x, int y, Vec body) {
    // In the bottom row, the feet may hang below the level.
    for (int row = y; row == y || (y > 0 && row < y + body.y - margin); row++) {
        int left = x, right = x;
        while (right - left + 1 < body.x - margin && !is_solid(grid, left - 1, row)) {
            left--;
        }
        while (right - left + 1 < body.x - margin && !is_solid(grid, right + 1, row)) {
            right++;
        }
        if (is_solid(grid, x, row) || right - left + 1 < body.x - margin) {
            return false;
        }
    }
    return true;
}

// One flood fill. It ignores obstacles up to and including `ignored`, to test if they are the
// cause.
typedef struct Flood {
    Grid *grid;
    SolveObstacle ignored;
    GArray *queue; // of int: a cell's index
} Flood;

static void flood_visit(Flood *flood, int x, int y, Ceiling ceiling) {
    Grid *grid = flood->grid;
    ceiling.glide = flood->ignored >= OBSTACLE_GAP ? INFINITY : ceiling.glide;
    ceiling.rise = flood->ignored >= OBSTACLE_HEIGHT ? INFINITY : ceiling.rise;
    double bottom = y > 0 ? y : -grid->feel->body_height;
    Vec body = flood->ignored >= OBSTACLE_PASSAGE ? vec(0, 0) : grid->body;
    if (y < 0 || y >= grid->height || MIN(ceiling.rise, ceiling.glide) < bottom ||
        !has_room(grid, x, y, body)) {
        return;
    }
    GridCell *cell = cell_at(grid, x, y);
    ceiling = higher(higher(ceiling, cell->from_foothold), cell->reached);
    if (grid->feel->ladder_speed > 0 || flood->ignored == OBSTACLE_LADDER) {
        ceiling = higher(ceiling, ceiling_from(grid, cell->ladder));
    }
    bool better = ceiling.rise > cell->reached.rise || ceiling.glide > cell->reached.glide;
    cell->reached = ceiling;
    if (better && !cell->queued) {
        cell->queued = true;
        g_array_append_val(flood->queue, (int){y * grid->width + x});
    }
}

// False if it took too long to finish.
static bool flood_from(Grid *grid, SolveObstacle ignored, Vec start) {
    enum { MAX_STEPS = 8000000 };
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof(int));
    Flood flood = {grid, ignored, queue};
    for (int i = 0; i < grid->width * grid->height; i++) {
        grid->cells[i].reached = (Ceiling){-INFINITY, -INFINITY};
        grid->cells[i].queued = false;
    }
    Range first = range_of(grid, (Box){start, vec_add(start, vec(0, margin))});
    flood_visit(&flood, first.left, first.top, ceiling_from(grid, start.y));
    for (guint next = 0; next < MIN(queue->len, MAX_STEPS); next++) {
        int index = g_array_index(queue, int, next), x = index % grid->width,
            y = index / grid->width;
        grid->cells[index].queued = false;
        Ceiling ceiling = grid->cells[index].reached;
        flood_visit(&flood, x, y + 1, ceiling);
        flood_visit(&flood, x, y - 1, ceiling);
        ceiling.glide -= (float)grid->limits.glide_slope;
        flood_visit(&flood, x - 1, y, ceiling);
        flood_visit(&flood, x + 1, y, ceiling);
    }
    return queue->len > 0 && queue->len <= MAX_STEPS;
}

static bool is_reached(const Grid *grid, Box target) {
    Box feet = feet_touching(grid, target);
    Range range = range_of(grid, feet);
    for (int y = range.bottom; y <= range.top; y++) {
        for (int x = range.left; x <= range.right; x++) {
            Ceiling ceiling = cell_at(grid, x, y)->reached;
            if (MIN(ceiling.rise, ceiling.glide) >= feet.min.y) {
                return true;
            }
        }
    }
    return false;
}

// A platform or a body may move off, and what ticks may open or fall apart.
static bool may_make_room(const Level *level, const SimState *start) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    bool may = level->bodies->len > 0 || world_summarize_clock(level, start, found).is_timed;
    Vec reach = vec_add(start->size, vec(1, 1));
    level_find_entities(level, box_around(start->position, vec_scale(reach, 4)), found);
    for (guint i = 0; i < found->len; i++) {
        may |= entity_kind(level_entity(level, g_array_index(found, guint, i)))->ticks;
    }
    return may;
}

SolveObstacle unreachable_proof_find(const Level *level, const Feel *feel, const SimState *start,
                                     const Box *targets, guint count) {
    if (start->stuck) {
        return may_make_room(level, start) ? OBSTACLE_NONE : OBSTACLE_START;
    }
    // Pickups are counted as taken. Past a slider or a feel gate, anything is counted as possible.
    FeelChanges changes = start->feel_changes;
    changes.withheld = 0;
    Feel at_best = feel_changes_apply(&changes, feel);
    Grid grid = grid_create(level, &at_best, start);
    SolveObstacle ignored = OBSTACLE_NONE;
    for (; ignored < OBSTACLE_WALLS; ignored++) {
        bool open = !flood_from(&grid, ignored, start->position);
        for (guint i = 0; i < count; i++) {
            open |= is_reached(&grid, targets[i]);
        }
        if (open) {
            break;
        }
    }
    g_free(grid.cells);
    return ignored;
}
