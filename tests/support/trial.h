// Plays a script in a level through the real simulation, and keeps the state after every tick.
#ifndef FEELKIT_TESTS_TRIAL_H
#define FEELKIT_TESTS_TRIAL_H

#include "check.h"
#include "sim/sim.h"

typedef struct Trial {
    SimState *rows; // row 0 is the start
    int ticks;
} Trial;

void trial_clear(Trial *trial);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

// The table's defaults, or a shipped feel, with changes such as "run.max_speed=5 jump.height=2".
Feel trial_feel(const char *changes, ...) G_GNUC_PRINTF(1, 2);
Feel trial_shipped_feel(const char *name);

Level *trial_level(const char *text, ...) G_GNUC_PRINTF(1, 2);
// A floor one tile thick, with the start in the middle. The width should be odd.
Level *trial_floor(int width);

// Lines of the script may be parted by "," as well as by line ends.
Trial trial_play(const Level *level, Feel feel, const char *script, ...) G_GNUC_PRINTF(3, 4);

// The first tick from `from` on with one of these events, or -1.
int trial_find(const Trial *trial, unsigned events, int from);
int trial_count(const Trial *trial, unsigned events);
// The first row that is off the ground, or -1.
int trial_first_in_air(const Trial *trial);
// The highest that the feet get, from row `from` on.
double trial_peak(const Trial *trial, int from);

static inline const SimState *trial_end(const Trial *trial) {
    return &trial->rows[trial->ticks];
}

#endif
