// Decides which rigid bodies are active: those in a region round the hero. The region grows until
// nothing lies across its edge, so no body is active without what it rests on. The ground is loaded
// well beyond it.
#ifndef FEELKIT_SIM_ACTIVATION_H
#define FEELKIT_SIM_ACTIVATION_H

#include "sim/sim.h"

// On every tick. It does its work only when the hero or the bodies may have gone far enough.
void activation_update(Sim *sim);

#endif
