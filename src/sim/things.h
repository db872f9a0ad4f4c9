// What the things and movers in a level do to the body that touches them.
#ifndef FEELKIT_SIM_THINGS_H
#define FEELKIT_SIM_THINGS_H

#include "sim/body.h"

// Adds what the controller needs to know of them: ladders, ice, and the ground's own motion.
void things_sense(const Level *level, const Body *body, ControlSenses *senses);

typedef struct Passage {
    Vec from; // where the feet were at the start of the tick
    double dt;
    double hurt_margin;
    bool *taken; // for each thing
} Passage;

// Sets off all that the body passed through on this tick, however fast, and returns the events.
unsigned things_touch(const Level *level, const Body *body, const Passage *passage);

#endif
