#include "analysis/solve/heuristic.h"

#include <math.h>

// These weights follow the four direction weights.
enum { WEIGHT_WALL = NAV_DIRECTIONS, WEIGHT_UNLIKELY, WEIGHT_HAZARD, WEIGHT_COUNT };

enum { WALL_COST = 3000 };

// The search starts at the target, so the player moves from `to` to `from`, against `direction`.
static double travel_cost(const NavGrid *grid, guint from, guint to, NavDirection direction,
                          const double *weights) {

    static const unsigned needs[NAV_DIRECTIONS] = {NAV_CROSSABLE, NAV_CROSSABLE, 0, NAV_CLIMBABLE};
    unsigned entered = grid->cells[from];
    return weights[direction] +
           (nav_grid_has_wall(grid, from, direction) || grid->cells[to] & NAV_NARROW
                ? weights[WEIGHT_WALL]
                : 0) +
           (needs[direction] & ~entered ? weights[WEIGHT_UNLIKELY] : 0) +
           (entered & NAV_HAZARD ? weights[WEIGHT_HAZARD] : 0);
}

Heuristic heuristic_create(const NavGrid *grid, const Box *targets, guint count) {
    // The path weights avoid cells that look unreachable at almost any cost. The estimate uses
    // milder weights, since a steep one would hold the search at an obstacle that may need a
    // run-up.
    static const double path_weights[WEIGHT_COUNT] = {1, 1, 0.25, 0.7, WALL_COST, 100, 30};
    static const double estimate_weights[WEIGHT_COUNT] = {1, 1, 0.25, 0.7, 30, 1.5, 1.5};
    Dijkstra dijkstra = dijkstra_create(grid, INFINITY);
    dijkstra.estimates = g_new0(float, nav_grid_cell_count(grid));
    dijkstra.estimate_weights = estimate_weights;
    for (const Box *box = targets; box < targets + count; box++) {
        Vec centre = box_centre(*box);
        double top = fmin(box->max.y, grid->height);
        dijkstra_relax(&dijkstra, nav_grid_cell_at(grid, centre.x, centre.y), 0);
        for (int y = (int)fmax(box->min.y, 0); y + 0.5 < top; y++) {
            dijkstra_relax(&dijkstra, nav_grid_cell_at(grid, centre.x, y), 0);
        }
    }
    return (Heuristic){grid, dijkstra_run(&dijkstra, travel_cost, path_weights),
                       dijkstra.estimates};
}

void heuristic_add_distance(Heuristic *heuristic, double tiles, double if_walled) {
    for (guint i = 0; i < nav_grid_cell_count(heuristic->nav_grid); i++) {
        heuristic->estimates[i] +=
            (float)(tiles + (heuristic->costs[i] >= WALL_COST ? if_walled : 0));
    }
}

void heuristic_clear(Heuristic *heuristic) {
    g_clear_pointer(&heuristic->costs, g_free);
    g_clear_pointer(&heuristic->estimates, g_free);
}

double heuristic_seconds(const Heuristic *heuristic, Vec feet) {
    const NavGrid *grid = heuristic->nav_grid;
    double left = floor(feet.x - 0.5), row = floor(feet.y + 0.05);
    // Feet on a slope may be in a cell that counts as solid, so the one above is tried too.
    const guint cells[] = {nav_grid_cell_at(grid, left, row), nav_grid_cell_at(grid, left + 1, row),
                           nav_grid_cell_at(grid, feet.x, row + 1)};
    const double steps[] = {feet.x - left - 0.5, left + 1.5 - feet.x, 2};
    size_t best = 0;
    for (size_t i = 1; i < G_N_ELEMENTS(cells); i++) {
        best = heuristic->costs[cells[i]] + steps[i] < heuristic->costs[cells[best]] + steps[best]
                   ? i
                   : best;
    }
    return (heuristic->estimates[cells[best]] + steps[best]) / grid->speed;
}
