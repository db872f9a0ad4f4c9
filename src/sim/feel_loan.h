// The moves that a level lends to a feel that lacks them, so that it can be played with any feel.
// A set of moves has the bit 1 << move for each FeelMove.
#ifndef FEELKIT_SIM_FEEL_LOAN_H
#define FEELKIT_SIM_FEEL_LOAN_H

#include "sim/feel_moves.h"

// The moves that `lender` has and `feel` lacks. A dash that only goes sideways does not stand in
// for one that goes eight ways.
unsigned feel_loan_missing_moves(const Feel *feel, const Feel *lender);

// `feel` with those moves, at the lender's values.
Feel feel_loan_apply(const Feel *feel, const Feel *lender);

// Such as "wall jump, crouch and dash". The caller frees it.
char *feel_loan_list_moves(unsigned moves);

#endif
