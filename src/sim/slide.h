// What is left of a velocity that runs into surfaces.
#ifndef FEELKIT_SIM_SLIDE_H
#define FEELKIT_SIM_SLIDE_H

#include "base/geometry.h"

typedef struct Surface {
    Vec normal, velocity;
} Surface;

// Along one surface. Ground, whose normal.y is at least `walkable`, keeps the horizontal speed.
Vec slide_along(Vec velocity, Surface surface, double walkable);

// The nearest velocity that enters none of the surfaces. False if they close in on the body.
bool slide_between(Vec *velocity, const Surface *surfaces, int count, double walkable);

#endif
