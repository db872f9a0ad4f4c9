// How the hero and the rigid bodies press on each other, beyond what a collision does.
#ifndef FEELKIT_SIM_HERO_WEIGHT_H
#define FEELKIT_SIM_HERO_WEIGHT_H

#include "sim/sim.h"

// Tells the controller of a loose body that the hero is up against, on that side.
void hero_weight_sense_load(const Sim *sim, double direction, ControlSenses *senses);

// Once a tick: works out how hard the feet push back on a body that the hero stands on.
void hero_weight_react(Sim *sim, const ControlResult *result);

// Before each step: gives the hero weight if they stand on a body, and applies that push.
void hero_weight_apply(Sim *sim);

#endif
