// A guess at how far each place is from a target, round walls and allowing for gravity. It only
// orders the search: no place is ever ruled out by it.
#ifndef FEELKIT_ANALYSIS_SOLVE_HEURISTIC_H
#define FEELKIT_ANALYSIS_SOLVE_HEURISTIC_H

#include "sim/sim.h"

// The level as a grid, with what the feel can plausibly do in each square.
typedef struct NavGrid {
    int width, height;
    uint16_t *cells;
    double speed; // the feel's, in tiles a second
} NavGrid;

NavGrid nav_grid_create(const Level *level, const Feel *feel);
void nav_grid_clear(NavGrid *nav_grid);

typedef struct Heuristic {
    const NavGrid *nav_grid;
    float *costs, *lengths; // of the way from each square
} Heuristic;

// Leads to the nearest of the boxes. The chart must outlive it.
Heuristic heuristic_create(const NavGrid *nav_grid, const Box *targets, guint count);
void heuristic_clear(Heuristic *heuristic);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Heuristic, heuristic_clear)

double heuristic_seconds(const Heuristic *heuristic, Vec feet);

#endif
