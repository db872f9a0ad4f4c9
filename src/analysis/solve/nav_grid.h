// The level as a grid of flags that say what a feel can plausibly do in each cell, and a shortest
// path search over that grid.
#ifndef FEELKIT_ANALYSIS_SOLVE_NAV_GRID_H
#define FEELKIT_ANALYSIS_SOLVE_NAV_GRID_H

#include "analysis/solve/heap.h"
#include "sim/sim.h"

// Cell flags. A wall lies between a cell's sample point and that of its neighbour.
enum {
    NAV_WALL_RIGHT = 1 << 0,
    NAV_WALL_ABOVE = 1 << 1,
    NAV_FLOOR = 1 << 2,
    NAV_SUPPORT = 1 << 3, // a ladder, the top of a body, or the path of a platform
    NAV_HAZARD = 1 << 4,
    NAV_NARROW = 1 << 5,
    NAV_CLIMBABLE = 1 << 6, // a jump could rise into it
    NAV_CROSSABLE = 1 << 7, // a jump could carry sideways into it
};

typedef enum NavDirection { NAV_RIGHT, NAV_LEFT, NAV_UP, NAV_DOWN, NAV_DIRECTIONS } NavDirection;

typedef struct NavGrid {
    int width, height;
    uint16_t *cells;
    double speed; // the feel's, in tiles a second
} NavGrid;

// Of the Sim's level and feel, with its bodies and entities as they are.
NavGrid nav_grid_create(const Sim *sim);
void nav_grid_clear(NavGrid *grid);

bool nav_grid_has_wall(const NavGrid *grid, guint cell, NavDirection direction);

static inline guint nav_grid_cell_at(const NavGrid *grid, double x, double y) {
    return (guint)CLAMP(y, 0, grid->height - 1) * (guint)grid->width +
           (guint)CLAMP(x, 0, grid->width - 1);
}

static inline guint nav_grid_cell_count(const NavGrid *grid) {
    return (guint)(grid->width * grid->height);
}

// Dijkstra's algorithm over the cells.
typedef struct Dijkstra {
    const NavGrid *grid;
    float *costs;
    float *estimates; // or NULL: the same paths' costs under `estimate_weights`
    const double *estimate_weights;
    Heap open;
} Dijkstra;

typedef double NavStepCost(const NavGrid *grid, guint from, guint to, NavDirection direction,
                           const double *weights);

// Every cell starts with the cost `limit`.
Dijkstra dijkstra_create(const NavGrid *grid, float limit);
// Queues the cell if `cost` is lower than its current cost, and returns whether it was.
bool dijkstra_relax(Dijkstra *dijkstra, guint cell, double cost);
// Returns the cost of each cell, which the caller frees.
float *dijkstra_run(Dijkstra *dijkstra, NavStepCost *step_cost, const double *weights);

#endif
