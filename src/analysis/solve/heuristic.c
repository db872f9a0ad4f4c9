#include "analysis/solve/heuristic.h"

#include <math.h>

#include "analysis/solve/heap.h"

enum { SKY_ROWS = 6 };

// A wall lies between a square's sample point and that of its neighbour.
enum {
    WALL_RIGHT = 1 << 0,
    WALL_ABOVE = 1 << 1,
    FLOOR = 1 << 2,
    SUPPORT = 1 << 3, // a ladder, or the path of a platform
    HAZARD = 1 << 4,
    NARROW = 1 << 5,
    CLIMBABLE = 1 << 6, // a jump could rise into it
    CROSSABLE = 1 << 7, // a jump could carry sideways into it
};

typedef enum Direction { RIGHT, LEFT, UP, DOWN, DIRECTIONS } Direction;
static const int direction_x[DIRECTIONS] = {1, -1, 0, 0}, direction_y[DIRECTIONS] = {0, 0, 1, -1};

// Off the middle, so that it lies on no slope.
static const Vec sample_offset = {0.501, 0.56};

static guint cell_at(const NavGrid *nav_grid, double x, double y) {
    return (guint)CLAMP(y, 0, nav_grid->height - 1) * (guint)nav_grid->width +
           (guint)CLAMP(x, 0, nav_grid->width - 1);
}

static guint cell_count(const NavGrid *nav_grid) {
    return (guint)(nav_grid->width * nav_grid->height);
}

static bool find_neighbour(const NavGrid *nav_grid, guint cell, Direction direction, guint *next) {
    int x = (int)cell % nav_grid->width + direction_x[direction],
        y = (int)cell / nav_grid->width + direction_y[direction];
    *next = (guint)(y * nav_grid->width + x);
    return x >= 0 && x < nav_grid->width && y >= 0 && y < nav_grid->height;
}

static bool has_wall(const NavGrid *nav_grid, guint cell, Direction direction) {
    guint next;
    if (!find_neighbour(nav_grid, cell, direction, &next)) {
        return direction < UP;
    }
    return nav_grid->cells[MIN(cell, next)] & (direction < UP ? WALL_RIGHT : WALL_ABOVE);
}

static void mark_box(NavGrid *nav_grid, Box box, uint16_t flag) {
    guint first = cell_at(nav_grid, box.min.x, box.min.y), width = (guint)nav_grid->width;
    guint last = cell_at(nav_grid, box.max.x - 1e-6, box.max.y - 1e-6);
    for (guint y = first / width; y <= last / width; y++) {
        for (guint x = first % width; x <= last % width; x++) {
            nav_grid->cells[y * width + x] |= flag;
        }
    }
}

static void mark_edge(NavGrid *nav_grid, Vec from, Vec to, bool one_way) {
    Vec a = vec_sub(from, sample_offset), b = vec_sub(to, sample_offset);
    Box span = box_between(a, b);
    for (int x = (int)ceil(fmax(span.min.x, 0)); x < fmin(span.max.x, nav_grid->width); x++) {
        double y = vec_lerp(a, b, (x - a.x) / (b.x - a.x)).y;
        if (y >= 0 && !one_way) {
            nav_grid->cells[cell_at(nav_grid, x, y)] |= WALL_ABOVE;
        }
        if (b.x < a.x) {
            nav_grid->cells[cell_at(nav_grid, x, y + 1)] |= FLOOR;
        }
    }
    for (int y = (int)ceil(fmax(span.min.y, 0)); y < fmin(span.max.y, nav_grid->height); y++) {
        double x = vec_lerp(a, b, (y - a.y) / (b.y - a.y)).x;
        if (x >= 0 && !one_way) {
            nav_grid->cells[cell_at(nav_grid, x, y)] |= WALL_RIGHT;
        }
    }
}

static void mark_platform(NavGrid *nav_grid, const Mover *mover) {
    const Vec *waypoints = (const Vec *)(void *)mover->path->data;
    for (guint i = 0; i < mover->path->len; i++) {
        Vec to = waypoints[i + 1 < mover->path->len ? i + 1 : mover->loop ? 0 : i];
        int steps = (int)hypot(to.x - waypoints[i].x, to.y - waypoints[i].y) + 1;
        for (int step = 0; step <= steps; step++) {
            Box top = {{0, mover->size.y}, {mover->size.x, mover->size.y + 0.5}};
            mark_box(nav_grid, box_move(top, vec_lerp(waypoints[i], to, (double)step / steps)),
                     SUPPORT);
        }
    }
}

static void mark_level(NavGrid *nav_grid, const Level *level, const Feel *feel) {
    for (guint i = 0; i < level->stretches->len; i++) {
        const Stretch *stretch = &g_array_index(level->stretches, Stretch, i);
        const Chain *chain = &g_array_index(level->chains, Chain, stretch->chain);
        for (guint edge = stretch->first; edge < stretch->first + stretch->edges; edge++) {
            mark_edge(nav_grid, level_corner(level, chain, edge),
                      level_corner(level, chain, edge + 1), chain->one_way);
        }
    }
    for (guint i = 0; i < level->things->len; i++) {
        const Thing *thing = &g_array_index(level->things, Thing, i);
        if (thing->kind == THING_SPIKES || thing->kind == THING_SAW) {
            mark_box(nav_grid, thing->box, HAZARD);
        } else if (thing->kind == THING_LADDER && feel->ladder_speed > 0) {
            mark_box(nav_grid, thing->box, SUPPORT);
        }
    }
    for (guint i = 0; i < level->movers->len; i++) {
        const Mover *mover = &g_array_index(level->movers, Mover, i);
        if (mover->kind != MOVER_SAW) {
            mark_platform(nav_grid, mover);
        }
    }
    bool tall = feel->body_height * feel->crouch_height > 1, wide = feel->body_width > 1;
    for (guint i = 0; (tall || wide) && i < cell_count(nav_grid); i++) {
        if ((tall && has_wall(nav_grid, i, UP) && has_wall(nav_grid, i, DOWN)) ||
            (wide && has_wall(nav_grid, i, LEFT) && has_wall(nav_grid, i, RIGHT))) {
            nav_grid->cells[i] |= NARROW;
        }
    }
}

// Dijkstra's search over the squares.
typedef struct Dijkstra {
    const NavGrid *nav_grid;
    float *costs;
    float *lengths; // or NULL: of the same cheapest ways, at other prices
    const double *length_weights;
    Heap open;
} Dijkstra;

typedef double StepCost(const NavGrid *nav_grid, guint from, guint to, Direction direction,
                        const double *weights);

static Dijkstra dijkstra_create(const NavGrid *nav_grid, float limit) {
    Dijkstra dijkstra = {.nav_grid = nav_grid, .costs = g_new(float, cell_count(nav_grid))};
    for (guint i = 0; i < cell_count(nav_grid); i++) {
        dijkstra.costs[i] = limit;
    }
    return dijkstra;
}

static bool dijkstra_relax(Dijkstra *dijkstra, guint cell, double cost) {
    bool cheaper = (float)cost < dijkstra->costs[cell];
    if (cheaper) {
        dijkstra->costs[cell] = (float)cost;
        heap_push(&dijkstra->open, cost, cell);
    }
    return cheaper;
}

// The caller frees the costs.
static float *dijkstra_run(Dijkstra *dijkstra, StepCost *step_cost, const double *weights) {
    const NavGrid *nav_grid = dijkstra->nav_grid;
    while (dijkstra->open.count > 0) {
        HeapItem item = heap_pop(&dijkstra->open);
        for (Direction direction = 0;
             direction < DIRECTIONS && item.cost == dijkstra->costs[item.id]; direction++) {
            guint next;
            if (find_neighbour(nav_grid, item.id, direction, &next) &&
                dijkstra_relax(dijkstra, next,
                               item.cost +
                                   step_cost(nav_grid, item.id, next, direction, weights)) &&
                dijkstra->lengths) {
                dijkstra->lengths[next] =
                    dijkstra->lengths[item.id] +
                    (float)step_cost(nav_grid, item.id, next, direction, dijkstra->length_weights);
            }
        }
    }
    g_free(dijkstra->open.items);
    return dijkstra->costs;
}

static double flight_cost(const NavGrid *nav_grid, guint from, guint to, Direction direction,
                          const double *weights) {
    (void)to;
    return has_wall(nav_grid, from, direction) ? INFINITY : weights[direction];
}

// Flags what is within `range` of something to jump from, at these prices for each way.
static void mark_range(NavGrid *nav_grid, const Level *level, const Feel *feel, double range,
                       const double *weights, uint16_t flag) {
    Dijkstra dijkstra = dijkstra_create(nav_grid, (float)range);
    for (guint i = 0; i < cell_count(nav_grid); i++) {
        bool by_wall = feel->wall_jump_height > 0 &&
                       (has_wall(nav_grid, i, LEFT) || has_wall(nav_grid, i, RIGHT));
        if ((nav_grid->cells[i] & (FLOOR | SUPPORT) || by_wall) && !(nav_grid->cells[i] & HAZARD)) {
            dijkstra_relax(&dijkstra, i, 0);
        }
    }
    for (guint i = 0; i < level->things->len; i++) {
        const Thing *thing = &g_array_index(level->things, Thing, i);
        if (thing->kind == THING_SPRING) {
            Vec centre = box_centre(thing->box);
            dijkstra_relax(&dijkstra, cell_at(nav_grid, centre.x, centre.y),
                           feel->jump_height - thing->value);
        }
    }
    g_autofree float *costs = dijkstra_run(&dijkstra, flight_cost, weights);
    for (guint i = 0; i < cell_count(nav_grid); i++) {
        nav_grid->cells[i] |= costs[i] < (float)range ? flag : 0;
    }
}

NavGrid nav_grid_create(const Level *level, const Feel *feel) {
    NavGrid nav_grid = {.width = level->width,
                        .height = level->height + SKY_ROWS,
                        .speed = fmax(control_top_speed(feel) * feel->sprint_speed, 1)};
    nav_grid.cells = g_new0(uint16_t, cell_count(&nav_grid));
    mark_level(&nav_grid, level, feel);

    double dash = feel->dash_speed * feel->dash_time * feel->dash_count * 1.2;
    double jumps = 1 + feel->jump_air_jumps;
    double max_rise = feel->jump_height * jumps + feel->jump_run_height + feel->sprint_jump_height +
                      feel->assist_ledge_correction + (feel->dash_level_only ? 0 : dash);
    double max_distance = nav_grid.speed * (2 * feel->jump_time_to_apex * jumps + 0.1) + dash + 1;
    double drift = fmin(0.5 * max_rise / max_distance, 0.3);
    mark_range(&nav_grid, level, feel, max_rise + drift + 0.05,
               (double[DIRECTIONS]){drift, drift, 1, INFINITY}, CLIMBABLE);
    mark_range(&nav_grid, level, feel, max_distance,
               (double[DIRECTIONS]){1, 1, 0.4 * max_distance / max_rise, 0}, CROSSABLE);
    return nav_grid;
}

void nav_grid_clear(NavGrid *nav_grid) {
    g_clear_pointer(&nav_grid->cells, g_free);
}

// More prices, after those of the ways.
enum { WEIGHT_WALL = DIRECTIONS, WEIGHT_UNLIKELY, WEIGHT_HAZARD, WEIGHT_COUNT };

// The flood runs from the target, so the player goes from `to` to `from`, against `direction`.
static double travel_cost(const NavGrid *nav_grid, guint from, guint to, Direction direction,
                          const double *weights) {

    static const unsigned needs[DIRECTIONS] = {CROSSABLE, CROSSABLE, 0, CLIMBABLE};
    unsigned entered = nav_grid->cells[from];
    return weights[direction] +
           (has_wall(nav_grid, from, direction) || nav_grid->cells[to] & NARROW
                ? weights[WEIGHT_WALL]
                : 0) +
           (needs[direction] & ~entered ? weights[WEIGHT_UNLIKELY] : 0) +
           (entered & HAZARD ? weights[WEIGHT_HAZARD] : 0);
}

Heuristic heuristic_create(const NavGrid *nav_grid, const Box *targets, guint count) {
    // The way is chosen to avoid what looks out of reach at almost any cost. Where it cannot, a
    // steep guess would pin the search to the obstacle, when the answer may be a run-up.
    static const double path_weights[WEIGHT_COUNT] = {1, 1, 0.25, 0.7, 3000, 100, 30};
    static const double estimate_weights[WEIGHT_COUNT] = {1, 1, 0.25, 0.7, 30, 1.5, 1.5};
    Dijkstra dijkstra = dijkstra_create(nav_grid, INFINITY);
    dijkstra.lengths = g_new0(float, cell_count(nav_grid));
    dijkstra.length_weights = estimate_weights;
    for (const Box *box = targets; box < targets + count; box++) {
        Vec centre = box_centre(*box);
        double top = fmin(box->max.y, nav_grid->height);
        dijkstra_relax(&dijkstra, cell_at(nav_grid, centre.x, centre.y), 0);
        for (int y = (int)fmax(box->min.y, 0); y + 0.5 < top; y++) {
            dijkstra_relax(&dijkstra, cell_at(nav_grid, centre.x, y), 0);
        }
    }
    return (Heuristic){nav_grid, dijkstra_run(&dijkstra, travel_cost, path_weights),
                       dijkstra.lengths};
}

void heuristic_clear(Heuristic *heuristic) {
    g_clear_pointer(&heuristic->costs, g_free);
    g_clear_pointer(&heuristic->lengths, g_free);
}

double heuristic_seconds(const Heuristic *heuristic, Vec feet) {
    const NavGrid *nav_grid = heuristic->nav_grid;
    double left = floor(feet.x - 0.5), row = floor(feet.y + 0.05);
    // Feet on a slope may be in a square that counts as solid, so the one above is tried too.
    const guint cells[] = {cell_at(nav_grid, left, row), cell_at(nav_grid, left + 1, row),
                           cell_at(nav_grid, feet.x, row + 1)};
    const double steps[] = {feet.x - left - 0.5, left + 1.5 - feet.x, 2};
    size_t best = 0;
    for (size_t i = 1; i < G_N_ELEMENTS(cells); i++) {
        best = heuristic->costs[cells[i]] + steps[i] < heuristic->costs[cells[best]] + steps[best]
                   ? i
                   : best;
    }
    return (heuristic->lengths[cells[best]] + steps[best]) / nav_grid->speed;
}
