// Ghosts replay the hero's input live with other feels. Each has its own simulation and tick rate,
// and never misses a press. Zero-initialise a Ghosts before use.
#ifndef FEELKIT_WORKBENCH_GHOSTS_H
#define FEELKIT_WORKBENCH_GHOSTS_H

#include "control/latch.h"
#include "formats/feel_file.h"
#include "sim/sim.h"

enum { GHOSTS_MAX = 4 };

typedef struct Ghost {
    char *name;     // NULL in a free slot
    FeelFile *file; // that its feel was read from, or NULL; the ghost owns it
    Sim *sim;
    ControlLatch latch;
    SimState before;          // an earlier state, for interpolation
    double before_time, time; // of those two states, in seconds ahead of the hero
} Ghost;

typedef struct Ghosts {
    Ghost slots[GHOSTS_MAX];
    double hero_tick; // how long the hero's last tick was
} Ghosts;

// Puts a ghost where the hero is, in place of any in that slot.
void ghosts_set(Ghosts *ghosts, int slot, const char *name, const Feel *feel, const Sim *hero);
void ghosts_remove(Ghosts *ghosts, int slot);
void ghosts_clear(Ghosts *ghosts);

// Moves every ghost to the hero, in the hero's level. Call it before the old level is destroyed.
void ghosts_move_to_hero(Ghosts *ghosts, const Sim *hero);

// Call after each of the hero's ticks, with its intent. Ghosts move to the hero when it respawns.
void ghosts_tick(Ghosts *ghosts, const Sim *hero, ControlIntent intent);

// Converts the hero's interpolation `fraction` to the ghost's, between `before` and its state.
double ghosts_fraction(const Ghosts *ghosts, int slot, double fraction);

#endif
