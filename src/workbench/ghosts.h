// Other feels, playing the hero's input at the same time. Each has a simulation of its own, runs at
// its own tick rate and loses no press. Zero a Ghosts to start.
#ifndef FEELKIT_WORKBENCH_GHOSTS_H
#define FEELKIT_WORKBENCH_GHOSTS_H

#include "control/latch.h"
#include "sim/sim.h"

enum { GHOSTS_MAX = 4 };

typedef struct Ghost {
    char *name; // NULL in a free slot
    Sim *sim;
    ControlLatch latch;
    SimState before;          // its state some ticks ago, to draw from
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

// Brings them all to the hero, in the hero's level. Call it before the last level is destroyed.
void ghosts_move_to_hero(Ghosts *ghosts, const Sim *hero);

// After each of the hero's ticks, with its intent. They regroup when the hero respawns.
void ghosts_tick(Ghosts *ghosts, const Sim *hero, ControlIntent intent);

// How far a ghost is from `before` to its state when the hero is `fraction` through the last tick.
double ghosts_fraction(const Ghosts *ghosts, int slot, double fraction);

#endif
