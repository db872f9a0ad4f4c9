// Lists the inputs to try from a state, given the feel's abilities.
#ifndef FEELKIT_ANALYSIS_SOLVE_MOVES_H
#define FEELKIT_ANALYSIS_SOLVE_MOVES_H

#include "analysis/solve/route.h"

enum { MOVES_MAX = 48 };

// Keys to hold.
typedef struct Move {
    uint8_t keys;
    bool release_first;      // the first tick lets go of the jump button, so as to press it again
    uint8_t expected_events; // ControlEvent bits; the move is dropped if none occurs
} Move;

static inline uint8_t move_keys(Move move, int tick) {
    return tick == 0 && move.release_first ? move.keys & (uint8_t)~ROUTE_JUMP : move.keys;
}

// Fills `moves` for the Sim's present state, and says how many. `rare` adds walking and fast falls.
// `scratch` is an array of guint.
int moves_list(const Sim *sim, bool rare, GArray *scratch, Move moves[MOVES_MAX]);

// Whether an air jump or a dash is left.
bool moves_has_air_move(const Feel *feel, const SimState *state);

#endif
