// The world's side of the grab button: which rope or loose body is within reach, and moving the
// one that is held along with the hero. What is held is part of SimState.
#ifndef FEELKIT_SIM_HERO_GRAB_H
#define FEELKIT_SIM_HERO_GRAB_H

#include "sim/sim.h"

// Before the controller runs. Returns the body that `senses->liftable_mass` is of, or -1.
int hero_grab_sense(const Sim *sim, ControlSenses *senses);

// After the controller runs and before the world is stepped. `liftable` is from hero_grab_sense().
void hero_grab_apply(Sim *sim, const ControlResult *result, int liftable);

// Drops whatever is held, for a world that is made afresh.
void hero_grab_forget(SimState *state);

// Whether the body is being carried, or has been released but is not yet clear of the hero. It
// stays a dynamic body, and collides with everything but the hero.
static inline bool hero_grab_is_load(const SimState *state, guint body) {
    return state->load == body + 1;
}

#endif
