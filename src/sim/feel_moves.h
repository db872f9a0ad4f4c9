// The optional moves of a feel, by name: which ones it has, and how to add or remove one.
#ifndef FEELKIT_SIM_FEEL_MOVES_H
#define FEELKIT_SIM_FEEL_MOVES_H

#include "control/tunables.h"

// A move's number is part of the hash of a level that names it, so add new ones at the end.
typedef enum FeelMove {
    FEEL_MOVE_SPRINT,
    FEEL_MOVE_LADDER,
    FEEL_MOVE_WALL_JUMP,
    FEEL_MOVE_CROUCH,
    FEEL_MOVE_FAST_FALL,
    FEEL_MOVE_AIR_JUMP,
    FEEL_MOVE_DASH,
    FEEL_MOVE_ROPE,
    FEEL_MOVE_LEDGE,
    FEEL_MOVE_CARRY,
    FEEL_MOVE_SWIM,
    FEEL_MOVE_COUNT
} FeelMove;

// As files name them, such as "wall_jump". Ends in NULL.
extern const char *const feel_move_names[FEEL_MOVE_COUNT + 1];

bool feel_has_move(const Feel *feel, FeelMove move);
// Sets the move's values to their defaults, which turns it off.
void feel_remove_move(Feel *feel, FeelMove move);
// Gives `feel` the values that `from` has for the move.
void feel_copy_move(Feel *feel, const Feel *from, FeelMove move);

#endif
