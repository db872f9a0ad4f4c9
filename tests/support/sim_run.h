// Plays a script in a level through the real simulation, and keeps the state after every tick.
#ifndef FEELKIT_TESTS_SUPPORT_SIM_RUN_H
#define FEELKIT_TESTS_SUPPORT_SIM_RUN_H

#include "sim/sim.h"
#include "test.h"

// Box2D works in floats, and stops the hero up to this far inside a wall or short of it.
#define FLOAT_ERROR 1e-3
#define CONTACT_ERROR 0.02
#define PIXEL (1.0 / 16)

typedef struct SimRun {
    SimState *rows; // row 0 is the start
    int ticks;
} SimRun;

void sim_run_clear(SimRun *trial);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SimRun, sim_run_clear)

// The table's defaults, or a shipped feel, with changes such as "run.max_speed=5 jump.height=2".
Feel sim_run_feel(const char *changes, ...) G_GNUC_PRINTF(1, 2);
Feel sim_run_shipped_feel(const char *name);

Level *sim_run_level(const char *text, ...) G_GNUC_PRINTF(1, 2);
// A floor one tile thick, with the start in the middle. The width should be odd.
Level *sim_run_floor(int width);

// Lines of the script may be parted by "," as well as by line ends.
SimRun sim_run_play(const Level *level, Feel feel, const char *script, ...) G_GNUC_PRINTF(3, 4);

// Runs a Sim of the test's own with this input, and returns all the events.
unsigned sim_run_hold(Sim *sim, int ticks, ControlIntent intent);

// The first tick from `from` on with one of these events, or -1.
int sim_run_find_event(const SimRun *trial, unsigned events, int from);
int sim_run_count_events(const SimRun *trial, unsigned events);
// The first row that is off the ground, or -1.
int sim_run_first_in_air(const SimRun *trial);
// The highest that the feet get, from row `from` on.
double sim_run_peak(const SimRun *trial, int from);

static inline const SimState *sim_run_last(const SimRun *trial) {
    return &trial->rows[trial->ticks];
}

#endif
