#include "sim/feel_moves.h"

const char *const feel_move_names[FEEL_MOVE_COUNT + 1] = {
    "sprint", "ladder", "wall_jump", "crouch", "fast_fall", "air_jump",
    "dash",   "rope",   "ledge",     "carry",  "swim",      NULL};

// Rows of the table of tunables. A move is on if the `enables` row is not at its default, and its
// values are the rows from `first` to `last`.
typedef struct MoveRows {
    int enables, first, last;
} MoveRows;

#define ROWS(section, enables, first, last)                                                        \
    { TUNABLE_##section##_##enables, TUNABLE_##section##_##first, TUNABLE_##section##_##last }

static const MoveRows move_rows[FEEL_MOVE_COUNT] = {
    [FEEL_MOVE_SPRINT] = ROWS(sprint, speed, speed, jump_time),
    [FEEL_MOVE_LADDER] = ROWS(ladder, speed, speed, speed),
    [FEEL_MOVE_WALL_JUMP] = ROWS(wall, jump_height, slide_speed, reach),
    [FEEL_MOVE_CROUCH] = ROWS(crouch, height, height, speed),
    [FEEL_MOVE_FAST_FALL] = ROWS(fast_fall, speed, speed, gravity),
    [FEEL_MOVE_AIR_JUMP] = ROWS(jump, air_jumps, air_jumps, air_jumps),
    [FEEL_MOVE_DASH] = ROWS(dash, speed, speed, floor_snap),
    [FEEL_MOVE_ROPE] = ROWS(grab, rope, rope, climb_speed),
    [FEEL_MOVE_LEDGE] = ROWS(grab, ledge_reach, ledge_reach, ledge_reach),
    [FEEL_MOVE_CARRY] = ROWS(grab, strength, strength, throw_speed),
    [FEEL_MOVE_SWIM] = ROWS(swim, speed, speed, jump_height),
};

bool feel_has_move(const Feel *feel, FeelMove move) {
    const Tunable *row = &tunables[move_rows[move].enables];
    return tunable_get(row, feel) != row->initial;
}

void feel_remove_move(Feel *feel, FeelMove move) {
    const Feel plain = feel_default();
    feel_copy_move(feel, &plain, move);
}

void feel_copy_move(Feel *feel, const Feel *from, FeelMove move) {
    for (int i = move_rows[move].first; i <= move_rows[move].last; i++) {
        tunable_set(&tunables[i], feel, tunable_get(&tunables[i], from));
    }
}
