// The shapes and entities round the hero. Box2D's broad phase finds them once for a neighbourhood,
// and the hero's casts then go through this short list.
#ifndef FEELKIT_SIM_NEARBY_H
#define FEELKIT_SIM_NEARBY_H

#include "sim/shape.h"
#include "sim/sim.h"

typedef struct Nearby {
    Box box;
    GArray *shapes; // of Shape: the ground's edges, then moving platforms, then rigid bodies
    guint edge_count, mover_count;
    GArray *entities; // of guint: indexes in Level.entities, in order
    GArray *movers;   // of guint: those of them that can be stood on
    double moved_at;  // how far into the tick the platforms' shapes are
} Nearby;

void nearby_create(Sim *sim);
void nearby_destroy(Sim *sim);

// Makes the lists hold at least all that is in the box. Pointers into them do not outlast this.
void nearby_cover(Sim *sim, Box box);

// These bring the shapes that move up to date: for a new tick, and after a step.
void nearby_begin_tick(Sim *sim);
void nearby_update(Sim *sim);

// NULL if it is not near.
const Shape *nearby_find(const Sim *sim, PhysicsId id);

// NOLINTBEGIN(bugprone-macro-parentheses): `shape` is declared here
#define NEARBY_FOR_EACH(shape, sim)                                                                \
    for (const Shape *shape = (const Shape *)(const void *)(sim)->nearby.shapes->data,             \
                     *end_ = shape + (sim)->nearby.shapes->len;                                    \
         shape < end_; shape++)
// NOLINTEND(bugprone-macro-parentheses)

#endif
