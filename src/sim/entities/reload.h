#ifndef FEELKIT_SIM_ENTITIES_RELOAD_H
#define FEELKIT_SIM_ENTITIES_RELOAD_H

#include "sim/sim.h"

// Tells the reload that would put this body back, if there is one, that its trap has done its work.
void reload_retire(Sim *sim, guint body);

#endif
