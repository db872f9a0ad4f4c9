// Lists the inputs to try from a state, given the feel's abilities.
#ifndef FEELKIT_ANALYSIS_SOLVE_MOVES_H
#define FEELKIT_ANALYSIS_SOLVE_MOVES_H

#include "analysis/solve/route.h"

enum { MOVES_MAX = 96 };

// Keys to hold.
typedef struct Move {
    uint8_t keys;
    bool release_first;       // the first tick lets go of the jump button, so as to press it again
    uint16_t expected_events; // ControlEvent bits; the move is dropped if none occurs
    uint16_t charge_ticks;    // for which a jump is charged before the keys release it
} Move;

static inline uint8_t move_keys(Move move, int tick) {
    if (tick < move.charge_ticks) {
        return ROUTE_JUMP | (move.keys & ROUTE_GRAB);
    }
    return tick == 0 && move.release_first ? move.keys & (uint8_t)~ROUTE_JUMP : move.keys;
}

// How many ticks come before the move's own keys.
static inline int move_lead_ticks(Move move) {
    return move.release_first + move.charge_ticks;
}

// Fills `moves` for the Sim's present state, and says how many. `rare` adds walking, fast falls
// and other lengths of charge.
// `scratch` is an array of guint.
int moves_list(const Sim *sim, bool rare, GArray *scratch, Move moves[MOVES_MAX]);

// Whether an air jump or a dash is left.
bool moves_has_air_move(const Feel *feel, const SimState *state);

#endif
