// The keys that the hero holds. The count follows from the states of the keys and the doors, so a
// death or a restored snapshot can never leave it at odds with them.
#ifndef FEELKIT_SIM_ENTITIES_KEY_H
#define FEELKIT_SIM_ENTITIES_KEY_H

#include "sim/sim.h"

int key_count_held(const Sim *sim);

#endif
