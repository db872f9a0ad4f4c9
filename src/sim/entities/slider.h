// A console that sets one tunable. The value is the hero's, so consoles with one key share it.
#ifndef FEELKIT_SIM_ENTITIES_SLIDER_H
#define FEELKIT_SIM_ENTITIES_SLIDER_H

#include "sim/sim.h"

typedef struct SliderReading {
    const Tunable *tunable; // or NULL if the entity is no slider
    double value;
    bool has_hero; // up and down work it
} SliderReading;

// Of the entity with this index in Level.entities.
SliderReading slider_read(const Sim *sim, guint index);

#endif
