// Ranks how different a state is from all earlier ones. Each state is looked up on grids from
// coarse to fine, so the search covers the level roughly first and refines only where it is stuck.
#ifndef FEELKIT_ANALYSIS_SOLVE_NOVELTY_H
#define FEELKIT_ANALYSIS_SOLVE_NOVELTY_H

#include "analysis/solve/world_summary.h"

typedef enum NoveltyRank {
    RANK_NEW,      // the first on the coarsest grid
    RANK_BEST_ARC, // on a better arc than the others there
    RANK_EARLIER,
    RANK_MEDIUM,
    RANK_FINE,
    RANK_FINEST,
    RANK_SEEN,
} NoveltyRank;

// What is ranked. States with different tags, or different changes to the world, are never alike.
typedef struct NoveltyState {
    const SimState *hero;
    WorldSummary world;
    unsigned tag;
} NoveltyState;

typedef struct NoveltySlot NoveltySlot;

// Set the first two fields and zero the rest.
typedef struct Novelty {
    const Feel *feel;
    double speed; // the feel's, in tiles a second
    NoveltySlot *slots;
    size_t count, capacity;
} Novelty;

void novelty_clear(Novelty *novelty);
size_t novelty_bytes(const Novelty *novelty);

// Ranks the state and remembers it.
NoveltyRank novelty_rank(Novelty *novelty, const NoveltyState *state);

// Whether a state that has been ranked is still on the best arc through its coarse grid cell.
bool novelty_is_best_arc(const Novelty *novelty, const NoveltyState *state);

// Counts one more visit to the state's tile, and gives how many came before.
double novelty_count_visit(Novelty *novelty, const NoveltyState *ranked);
// Likewise for a wide region and the feel that the level has given the hero. It is always 0 in a
// level with no feel gate or slider.
double novelty_count_feel_visit(Novelty *novelty, const NoveltyState *ranked);

// A hash that is equal for states in the same cell of the medium grid.
uint64_t novelty_state_key(const Novelty *novelty, const NoveltyState *state);

// Whether a rise has just ended. Such states are rare and useful, so they are ranked separately.
bool novelty_is_at_apex(const SimState *state);

#endif
