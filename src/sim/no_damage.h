// The assist under which nothing kills the hero. The world is never reset, so a chase or a collapse
// goes on.
#ifndef FEELKIT_SIM_NO_DAMAGE_H
#define FEELKIT_SIM_NO_DAMAGE_H

#include "sim/sim.h"

typedef struct NoDamage {
    bool on;
    bool needs_rescue; // the hero has fallen out of the level, or cannot get clear
    // Two places where the hero stood on fixed ground, unhurt. The older is at least a step back
    // from any edge that they then fell off.
    Vec newer_footing, older_footing;
    double hurt_seconds; // spent touching hazards since they last stood unhurt
} NoDamage;

// Call when a life starts.
void no_damage_reset(Sim *sim);

// Call after the hero has moved, with the tick's events. Returns them without SIM_DIE. A crushed
// hero is moved clear if there is room nearby.
unsigned no_damage_tick(Sim *sim, unsigned events, bool crushed, bool fell);

// Where a hero who needs rescuing goes.
Vec no_damage_take_footing(Sim *sim);

#endif
