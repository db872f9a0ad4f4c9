// Follows a play with the game's camera, and reports hazards that come into view too late.
#ifndef FEELKIT_GAME_HAZARD_VISIBILITY_H
#define FEELKIT_GAME_HAZARD_VISIBILITY_H

#include "sim/sim.h"

typedef struct HazardVisibility HazardVisibility;

HazardVisibility *hazard_visibility_create(const Sim *sim);
void hazard_visibility_destroy(HazardVisibility *visibility);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HazardVisibility, hazard_visibility_destroy)

// Call after each tick. Adds a line to `warnings` if the hero has just come near a hazard for the
// first time, and it has been on screen for under half a second.
void hazard_visibility_tick(HazardVisibility *visibility, const Sim *sim, GPtrArray *warnings);

#endif
