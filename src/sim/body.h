// The player's body in the world: moving it through a tick, and finding what it stands on.
//
// The controller's velocity is written into the Box2D body, and each step is cut short where the
// body would meet a surface, so that it ends on the surface and the next step goes along it.
// Left alone, Box2D 3 lets a body sink in or drops the rest of its travel, and 2.4 differs again.
#ifndef FEELKIT_SIM_BODY_H
#define FEELKIT_SIM_BODY_H

#include "sim/sim.h"
#include "sim/terrain.h"

typedef struct Body {
    Terrain *terrain;
    SimState *state; // its position, velocity, size and ground are the body's
    double walkable; // the least normal.y that can be stood on
    Vec box2d_centre, box2d_size;
} Body;

static inline Box body_box(const Body *body) {
    return box_standing(body->state->position, body->state->size);
}

// Carries out the controller's result over a tick. False if the body was crushed.
bool body_move(Body *body, const ControlResult *result, double dt, double crush_escape);

// Moves the body to the nearest place that has room for it, and looks for ground there. It is
// never moved through ground, unless it starts inside it. With no such place, it is stuck.
void body_fit(Body *body, double when);

// A ControlCast, whose world is a Body.
double body_cast(const void *world, Vec from, Vec move, double height);

#endif
