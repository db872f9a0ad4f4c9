// Proves that a place cannot be reached, and says why, without a search.
//
// It floods the level's squares from the start, under limits that no play can beat. So it misses
// obstacles that are only just too much, but one that it reports is real. Whatever it has no limit
// for, such as a moving platform or a kind of thing that it does not know, may lead anywhere.
#ifndef FEELKIT_ANALYSIS_SOLVE_OBSTACLE_H
#define FEELKIT_ANALYSIS_SOLVE_OBSTACLE_H

#include "analysis/solve/solve.h"

// What keeps a player at `start` from touching any of the boxes.
SolveObstacle obstacle_find(const Level *level, const Feel *feel, const SimState *start,
                            const Box *targets, guint count);

#endif
