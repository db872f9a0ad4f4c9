// Finds what can hurt the hero, where it is now.
#ifndef FEELKIT_SIM_HAZARDS_H
#define FEELKIT_SIM_HAZARDS_H

#include "sim/sim.h"

typedef struct Hazard {
    guint entity; // an index in Level.entities
    Box box;
    bool only_crushes; // it is a moving block, which is safe to touch
} Hazard;

// Of Hazard: those that overlap the region. The caller frees the array.
GArray *hazards_find(const Sim *sim, Box region);

#endif
