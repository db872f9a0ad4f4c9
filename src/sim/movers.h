// Moving platforms as kinematic bodies. Where one is follows from the time, so it has a body only
// while the hero is close to it or a rigid body is on its path.
#ifndef FEELKIT_SIM_MOVERS_H
#define FEELKIT_SIM_MOVERS_H

#include "sim/shape.h"
#include "sim/sim.h"

typedef struct Movers {
    GArray *bodies; // of MoverBody
    guint next;     // the index after the one that was last looked up
} Movers;

void movers_create(Sim *sim);
void movers_destroy(Sim *sim);

// The shape of the entity's collider as far as this tick has got, with its velocity over the tick.
// For a one-way platform, that is its top edge.
Shape movers_shape(const Sim *sim, guint entity);

// Before a step: gives bodies to the platforms that need them, and sets their velocities.
void movers_drive(Sim *sim, double seconds);

#endif
