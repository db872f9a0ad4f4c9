// Estimates the time from any position to a target, allowing for walls and gravity. It only orders
// the search, and never rules a position out.
#ifndef FEELKIT_ANALYSIS_SOLVE_HEURISTIC_H
#define FEELKIT_ANALYSIS_SOLVE_HEURISTIC_H

#include "analysis/solve/nav_grid.h"

typedef struct Heuristic {
    const NavGrid *nav_grid;
    float *costs, *estimates; // of the path from each cell
} Heuristic;

// Estimates the time to the nearest of the boxes. `nav_grid` must outlive the result.
Heuristic heuristic_create(const NavGrid *nav_grid, const Box *targets, guint count);
// Adds this many tiles to every estimate, and `if_walled` more wherever no target can
// be reached without going through a wall.
void heuristic_add_distance(Heuristic *heuristic, double tiles, double if_walled);
void heuristic_clear(Heuristic *heuristic);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Heuristic, heuristic_clear)

double heuristic_seconds(const Heuristic *heuristic, Vec feet);

#endif
