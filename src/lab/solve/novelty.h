// How unlike all earlier states a state is. Each is looked up on several grids, from coarse to
// fine, so the search sketches a whole level first and looks closely only where it is stuck.
#ifndef FEELKIT_LAB_SOLVE_NOVELTY_H
#define FEELKIT_LAB_SOLVE_NOVELTY_H

#include "sim/sim.h"

typedef enum Rank {
    RANK_NEW,    // the first on the coarsest grid
    RANK_RECORD, // on a better arc than the others there
    RANK_SOONER,
    RANK_MEDIUM,
    RANK_FINE,
    RANK_FINEST,
    RANK_SEEN,
} Rank;

typedef struct NoveltySlot NoveltySlot;

// Fill in the first three and zero the rest.
typedef struct Novelty {
    const Level *level;
    const Feel *feel;
    double speed; // the feel's, in tiles a second
    NoveltySlot *slots;
    size_t count, room;
} Novelty;

void novelty_clear(Novelty *novelty);
size_t novelty_bytes(const Novelty *novelty);

// Ranks the state and remembers it. States with different tags are never alike.
Rank novelty_rank(Novelty *novelty, const SimState *state, unsigned tag);

// Whether a state that has been ranked is still on the best arc of its place.
bool novelty_holds_record(const Novelty *novelty, const SimState *state, unsigned tag);

// Counts one more visit to the state's tile under this tag, and gives how many came before.
double novelty_crowd(Novelty *novelty, const SimState *state, unsigned tag);

// A number that states share if they are alike on the medium grid.
uint64_t novelty_likeness(const Novelty *novelty, const SimState *state, unsigned tag);

// Whether a rise has just ended. Such states are few and precious, so they are kept apart.
bool novelty_is_at_top(const SimState *state);

// The nearest mover, if one is near enough for timing to matter.
const Mover *novelty_near_mover(const Level *level, Vec feet);

#endif
