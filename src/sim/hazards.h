// Finds what can hurt the hero, where it is now.
#ifndef FEELKIT_SIM_HAZARDS_H
#define FEELKIT_SIM_HAZARDS_H

#include "sim/sim.h"

typedef struct Hazard {
    guint entity; // an index in Level.entities
    Box box;
    bool is_platform; // it is a moving block that could crush, but is not a crusher
} Hazard;

// Of Hazard: those that overlap the region. The caller frees the array.
GArray *hazards_find(const Sim *sim, Box region);

#endif
