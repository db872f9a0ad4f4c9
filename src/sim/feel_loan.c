#include "sim/feel_loan.h"

#include <glib.h>

unsigned feel_loan_missing_moves(const Feel *feel, const Feel *lender) {
    unsigned moves = 0;
    for (FeelMove move = 0; move < FEEL_MOVE_COUNT; move++) {
        bool is_limited =
            move == FEEL_MOVE_DASH && feel->dash_level_only && !lender->dash_level_only;
        if (feel_has_move(lender, move) && (!feel_has_move(feel, move) || is_limited)) {
            moves |= 1U << move;
        }
    }
    return moves;
}

Feel feel_loan_apply(const Feel *feel, const Feel *lender) {
    Feel result = *feel;
    unsigned moves = feel_loan_missing_moves(feel, lender);
    for (FeelMove move = 0; move < FEEL_MOVE_COUNT; move++) {
        if (moves & 1U << move) {
            feel_copy_move(&result, lender, move);
        }
    }
    return result;
}

char *feel_loan_list_moves(unsigned moves) {
    GString *text = g_string_new(NULL);
    for (FeelMove move = 0; move < FEEL_MOVE_COUNT; move++) {
        if (moves & 1U << move) {
            moves &= ~(1U << move);
            g_string_append(text, text->len == 0 ? "" : moves ? ", " : " and ");
            g_string_append(text, feel_move_names[move]);
        }
    }
    return g_strdelimit(g_string_free(text, false), "_", ' ');
}
