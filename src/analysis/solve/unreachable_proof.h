// Proves that a target cannot be reached, and says why, without a search.
//
// It flood-fills the level's cells from the start, using upper bounds on the player's movement. It
// can miss an obstacle that is only just too large, but any that it reports is real. Anything
// without a bound, such as a moving platform or a body, is assumed to lead anywhere.
#ifndef FEELKIT_ANALYSIS_SOLVE_UNREACHABLE_PROOF_H
#define FEELKIT_ANALYSIS_SOLVE_UNREACHABLE_PROOF_H

#include "analysis/solve/solve.h"

// Returns the obstacle that keeps a player at `start` from all of the boxes, or OBSTACLE_NONE.
SolveObstacle unreachable_proof_find(const Level *level, const Feel *feel, const SimState *start,
                                     const Box *targets, guint count);

#endif
