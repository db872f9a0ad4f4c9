// Keeps the hero's feet on the floor. Before a step, a cast downwards chooses the vertical speed
// that lands on the floor or follows it. After the step, another finds what the hero stands on.
#ifndef FEELKIT_SIM_HERO_GROUND_H
#define FEELKIT_SIM_HERO_GROUND_H

#include "sim/shape.h"
#include "sim/sim.h"

typedef struct GroundPlan {
    bool found;
    Vec feet; // where they should be after the step
    SimGround ground;
} GroundPlan;

// Changes Hero.velocity.y if the step should end on the ground.
GroundPlan hero_ground_plan(Sim *sim, double seconds);

// Sets the state's `grounded` and `ground`. `plan` is that of the step just taken, or NULL.
void hero_ground_sense(Sim *sim, const GroundPlan *plan);

// After a tick on the ground. A body that speeds up gets further than the hero expected, and the
// next tick makes that up, so that the hero keeps the same spot on it.
void hero_ground_keep_up(Sim *sim, const SimGround *before);

#endif
