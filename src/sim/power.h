// Switches and plates power the entities that their links name; see level/links.h.
#ifndef FEELKIT_SIM_POWER_H
#define FEELKIT_SIM_POWER_H

#include "sim/sim.h"

// For a kind that has `takes_power`: whether anything that is linked to the entity is on. One that
// nothing is linked to is always powered.
bool power_is_on(const Sim *sim, guint entity);

#endif
