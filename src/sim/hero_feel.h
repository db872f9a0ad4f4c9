// Keeps a Sim's effective feel in step with the played feel and SimState.feel_changes.
#ifndef FEELKIT_SIM_HERO_FEEL_H
#define FEELKIT_SIM_HERO_FEEL_H

#include "sim/sim.h"

// The changes with which the level starts.
FeelChanges hero_feel_at_start(const Level *level);

// Call whenever either of the two has changed.
void hero_feel_update(Sim *sim);

#endif
