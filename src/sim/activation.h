// Decides which rigid bodies and entities are active: those in a region round the hero. The region
// grows until no body lies across its edge, so none is active without what it rests on. The ground
// is loaded well beyond it.
#ifndef FEELKIT_SIM_ACTIVATION_H
#define FEELKIT_SIM_ACTIVATION_H

#include "sim/sim.h"

typedef struct Activation {
    // Of guint, the active entities:
    GArray *carriers; // platforms that an active body may meet
    GArray *triggers; // those that act on the bodies that touch them
    GArray *ticking;
    // Of guint, in order: the assemblies that are active or reach into `district`. A check looks
    // at no others, so its cost does not depend on how many the level has.
    GArray *candidates;
    Box district;
    // When and where the hero was at the last check:
    bool is_checked;
    double checked_at;
    Vec checked_from;
} Activation;

void activation_create(Sim *sim);
void activation_destroy(Sim *sim);

// On every tick. It does its work only when the hero or the bodies may have gone far enough.
void activation_update(Sim *sim);

#endif
