// The level's outlines in Box2D. They go in piece by piece as the hero or a body comes near, so
// that neither starting nor a tick depends on the level's size.
#ifndef FEELKIT_SIM_TERRAIN_H
#define FEELKIT_SIM_TERRAIN_H

#include "sim/shape.h"
#include "sim/sim.h"

typedef struct Terrain {
    bool *loaded;  // for each of Level.stretches
    GArray *edges; // of Shape, by the index in their ids
    GArray *found; // scratch
} Terrain;

void terrain_create(Sim *sim);
void terrain_destroy(Sim *sim);

// Makes sure that Box2D has all the ground in the box.
void terrain_load(Sim *sim, Box box);

// It lasts until more ground is loaded.
const Shape *terrain_edge(const Sim *sim, PhysicsId id);

#endif
