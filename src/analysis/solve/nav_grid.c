#include "analysis/solve/nav_grid.h"

#include <math.h>

#include "sim/solver_hint.h"

enum { SKY_ROWS = 6 };

static const int direction_x[NAV_DIRECTIONS] = {1, -1, 0, 0},
                 direction_y[NAV_DIRECTIONS] = {0, 0, 1, -1};

// The sample point is off-centre so that it never lies exactly on a slope.
static const Vec sample_offset = {0.501, 0.56};

static bool find_neighbour(const NavGrid *grid, guint cell, NavDirection direction, guint *next) {
    int x = (int)cell % grid->width + direction_x[direction],
        y = (int)cell / grid->width + direction_y[direction];
    *next = (guint)(y * grid->width + x);
    return x >= 0 && x < grid->width && y >= 0 && y < grid->height;
}

bool nav_grid_has_wall(const NavGrid *grid, guint cell, NavDirection direction) {
    guint next;
    if (!find_neighbour(grid, cell, direction, &next)) {
        return direction < NAV_UP;
    }
    return grid->cells[MIN(cell, next)] & (direction < NAV_UP ? NAV_WALL_RIGHT : NAV_WALL_ABOVE);
}

static void mark_box(NavGrid *grid, Box box, uint16_t flag) {
    guint first = nav_grid_cell_at(grid, box.min.x, box.min.y), width = (guint)grid->width;
    guint last = nav_grid_cell_at(grid, box.max.x - 1e-6, box.max.y - 1e-6);
    for (guint y = first / width; y <= last / width; y++) {
        for (guint x = first % width; x <= last % width; x++) {
            grid->cells[y * width + x] |= flag;
        }
    }
}

static void mark_edge(NavGrid *grid, Vec from, Vec to, bool one_way) {
    Vec a = vec_sub(from, sample_offset), b = vec_sub(to, sample_offset);
    Box span = box_between(a, b);
    for (int x = (int)ceil(fmax(span.min.x, 0)); x < fmin(span.max.x, grid->width); x++) {
        double y = vec_lerp(a, b, (x - a.x) / (b.x - a.x)).y;
        if (y >= 0 && !one_way) {
            grid->cells[nav_grid_cell_at(grid, x, y)] |= NAV_WALL_ABOVE;
        }
        if (b.x < a.x) {
            grid->cells[nav_grid_cell_at(grid, x, y + 1)] |= NAV_FLOOR;
        }
    }
    for (int y = (int)ceil(fmax(span.min.y, 0)); y < fmin(span.max.y, grid->height); y++) {
        double x = vec_lerp(a, b, (y - a.y) / (b.y - a.y)).x;
        if (x >= 0 && !one_way) {
            grid->cells[nav_grid_cell_at(grid, x, y)] |= NAV_WALL_RIGHT;
        }
    }
}

// It is taken to be a tile thick at least, so that it cannot lie between two sample points.
static void mark_wall(NavGrid *grid, Box box) {
    box = box_union(box, box_around(box_centre(box), vec(1, 1)));
    const Vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < 4; i++) {
        mark_edge(grid, corners[i], corners[(i + 1) % 4], false);
    }
}

static void mark_top(NavGrid *grid, Box box) {
    mark_box(grid, (Box){{box.min.x, box.max.y}, {box.max.x, box.max.y + 0.5}}, NAV_SUPPORT);
}

// Samples its collider over one period, and joins the samples with straight lines.
static void mark_platform(NavGrid *grid, const Sim *sim, guint index) {
    const Entity *entity = level_entity(sim_level(sim), index);
    double period = entity_period(entity), now = sim_state(sim)->time;
    int samples = period > 0 ? 32 + (int)fmin(8 * vec_length(box_size(entity->box)), 4000) : 1;
    Box from = sim_entity_collider(sim, index, now).box;
    for (int i = 1; i <= samples; i++) {
        Collider to = sim_entity_collider(sim, index, now + period * i / samples);
        Vec way = vec_sub(to.box.min, from.min);
        int steps = (int)vec_length(way) + 1;
        for (int step = 1; step <= steps && to.type >= COLLIDER_ONE_WAY; step++) {
            mark_top(grid, box_move(from, vec_scale(way, (double)step / steps)));
        }
        from = to.box;
    }
}

// A body that hangs alone may swing as far to the other side.
static void mark_body(NavGrid *grid, const Sim *sim, guint index) {
    const Level *level = sim_level(sim);
    const LevelBody *body = level_body(level, index);
    const Assembly *assembly = level_body_assembly(level, index);
    if (assembly->joint_count == 0) {
        mark_top(grid, box_around(sim_body(sim, index)->centre, body->size));
        return;
    }
    Box box = box_around(body->centre, body->size);
    mark_top(grid, box);
    if (assembly->body_count == 1) {
        double across = 2 * (box_centre(level_body_entity(level, index)->box).x - body->centre.x);
        mark_top(grid, box_union(box, box_move(box, vec(across, 0))));
    }
}

static void mark_entities(NavGrid *grid, const Sim *sim) {
    const Level *level = sim_level(sim);
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        const EntityKind *kind = entity_kind(entity);
        SolverHint hint = sim_solver_hint(sim, i);
        if (hint.is_wall) {
            mark_wall(grid, box_size(hint.wall).x > 0 ? hint.wall : entity->box);
        } else if (entity_is_platform(entity)) {
            mark_platform(grid, sim, i);
        } else if (entity_collider(entity, 0).type == COLLIDER_HAZARD && !kind->moves) {
            mark_box(grid, entity->box, NAV_HAZARD);
        } else if ((kind->aid == AID_CLIMB && sim_feel(sim)->ladder_speed > 0) ||
                   (kind->aid == AID_SWIM && sim_feel(sim)->swim_speed > 0)) {
            mark_box(grid, entity->box, NAV_SUPPORT);
        }
    }
    for (guint i = 0; i < level->bodies->len; i++) {
        mark_body(grid, sim, i);
    }
}

static void mark_terrain(NavGrid *grid, const Level *level, const Feel *feel) {
    for (guint i = 0; i < level->stretches->len; i++) {
        const Stretch *stretch = &g_array_index(level->stretches, Stretch, i);
        const Chain *chain = &g_array_index(level->chains, Chain, stretch->chain);
        for (guint edge = stretch->first; edge < stretch->first + stretch->edges; edge++) {
            mark_edge(grid, level_corner(level, chain, edge), level_corner(level, chain, edge + 1),
                      chain->one_way);
        }
    }
    bool tall = feel->body_height * feel->crouch_height > 1, wide = feel->body_width > 1;
    for (guint i = 0; (tall || wide) && i < nav_grid_cell_count(grid); i++) {
        if ((tall && nav_grid_has_wall(grid, i, NAV_UP) && nav_grid_has_wall(grid, i, NAV_DOWN)) ||
            (wide && nav_grid_has_wall(grid, i, NAV_LEFT) &&
             nav_grid_has_wall(grid, i, NAV_RIGHT))) {
            grid->cells[i] |= NAV_NARROW;
        }
    }
}

Dijkstra dijkstra_create(const NavGrid *grid, float limit) {
    Dijkstra dijkstra = {.grid = grid, .costs = g_new(float, nav_grid_cell_count(grid))};
    for (guint i = 0; i < nav_grid_cell_count(grid); i++) {
        dijkstra.costs[i] = limit;
    }
    return dijkstra;
}

bool dijkstra_relax(Dijkstra *dijkstra, guint cell, double cost) {
    bool cheaper = (float)cost < dijkstra->costs[cell];
    if (cheaper) {
        dijkstra->costs[cell] = (float)cost;
        heap_push(&dijkstra->open, cost, cell);
    }
    return cheaper;
}

float *dijkstra_run(Dijkstra *dijkstra, NavStepCost *step_cost, const double *weights) {
    const NavGrid *grid = dijkstra->grid;
    while (dijkstra->open.count > 0) {
        HeapItem item = heap_pop(&dijkstra->open);
        for (NavDirection direction = 0;
             direction < NAV_DIRECTIONS && item.cost == dijkstra->costs[item.id]; direction++) {
            guint next;
            if (find_neighbour(grid, item.id, direction, &next) &&
                dijkstra_relax(dijkstra, next,
                               item.cost + step_cost(grid, item.id, next, direction, weights)) &&
                dijkstra->estimates) {
                dijkstra->estimates[next] =
                    dijkstra->estimates[item.id] +
                    (float)step_cost(grid, item.id, next, direction, dijkstra->estimate_weights);
            }
        }
    }
    g_free(dijkstra->open.items);
    return dijkstra->costs;
}

static double flight_cost(const NavGrid *grid, guint from, guint to, NavDirection direction,
                          const double *weights) {
    (void)to;
    return nav_grid_has_wall(grid, from, direction) ? INFINITY : weights[direction];
}

// Sets `flag` on the cells within `range` of something to jump from, given a weight per direction.
static void mark_range(NavGrid *grid, const Level *level, const Feel *feel, double range,
                       const double *weights, uint16_t flag) {
    Dijkstra dijkstra = dijkstra_create(grid, (float)range);
    for (guint i = 0; i < nav_grid_cell_count(grid); i++) {
        bool by_wall = feel->wall_jump_height > 0 && (nav_grid_has_wall(grid, i, NAV_LEFT) ||
                                                      nav_grid_has_wall(grid, i, NAV_RIGHT));
        if ((grid->cells[i] & (NAV_FLOOR | NAV_SUPPORT) || by_wall) &&
            !(grid->cells[i] & NAV_HAZARD)) {
            dijkstra_relax(&dijkstra, i, 0);
        }
    }
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        if (entity_kind(entity)->launch_height) {
            Vec centre = box_centre(entity->box);
            dijkstra_relax(&dijkstra, nav_grid_cell_at(grid, centre.x, centre.y),
                           feel->jump_height - entity_kind(entity)->launch_height(entity));
        }
    }
    float *costs = dijkstra_run(&dijkstra, flight_cost, weights);
    for (guint i = 0; i < nav_grid_cell_count(grid); i++) {
        grid->cells[i] |= costs[i] < (float)range ? flag : 0;
    }
    g_free(costs);
}

NavGrid nav_grid_create(const Sim *sim) {
    const Level *level = sim_level(sim);
    const Feel *feel = sim_feel(sim);
    NavGrid grid = {.width = level->width,
                    .height = level->height + SKY_ROWS,
                    .speed = fmax(control_top_speed(feel) * feel->sprint_speed, 1)};
    grid.cells = g_new0(uint16_t, nav_grid_cell_count(&grid));
    mark_terrain(&grid, level, feel);
    mark_entities(&grid, sim);

    double dash = feel->dash_speed * feel->dash_time * feel->dash_count * 1.2;
    double jumps = 1 + feel->jump_air_jumps;
    double max_rise = feel->jump_height * jumps + feel->jump_run_height + feel->sprint_jump_height +
                      feel->assist_ledge_correction + (feel->dash_level_only ? 0 : dash);
    double max_distance = grid.speed * (2 * feel->jump_time_to_apex * jumps + 0.1) + dash + 1;
    double drift = fmin(0.5 * max_rise / max_distance, 0.3);
    mark_range(&grid, level, feel, max_rise + drift + 0.05,
               (double[NAV_DIRECTIONS]){drift, drift, 1, INFINITY}, NAV_CLIMBABLE);
    mark_range(&grid, level, feel, max_distance,
               (double[NAV_DIRECTIONS]){1, 1, 0.4 * max_distance / max_rise, 0}, NAV_CROSSABLE);
    return grid;
}

void nav_grid_clear(NavGrid *grid) {
    g_clear_pointer(&grid->cells, g_free);
}
