// Whether the body ends a tick on the ground, and keeping it there over crests.
#ifndef FEELKIT_SIM_FOOTING_H
#define FEELKIT_SIM_FOOTING_H

#include "sim/body.h"

// What a tick's movement leaves for the search for ground.
typedef struct Footing {
    double when;
    bool skip_one_way;
    bool following;  // the body set out along the ground
    bool snap;       // and should be brought back down to it
    double run;      // how far it went sideways
    double steepest; // rise over run, of the ground that it touched
} Footing;

Footing footing_begin(const Body *body, const ControlResult *result, double dt);
void footing_note(const Body *body, Footing *footing, Vec normal);

// Sets the state's `grounded` and `ground`.
void footing_find(Body *body, const Footing *footing);

#endif
