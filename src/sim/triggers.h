// Sets off the triggers and hazards that the hero and the bodies touch.
#ifndef FEELKIT_SIM_TRIGGERS_H
#define FEELKIT_SIM_TRIGGERS_H

#include "sim/shape.h"
#include "sim/sim.h"

typedef struct Triggers {
    Vec from; // where the hero's feet were at the start of the tick
} Triggers;

// Lets each entity near the hero add to what the controller senses.
void triggers_sense(Sim *sim, ControlSenses *senses);

// After the hero has moved from `from`. Box2D's sensors see only where a step ends, so this uses
// its casts, which miss nothing at any speed. Returns the events.
unsigned triggers_touch_hero(Sim *sim, Vec from);

// For an entity's `touch`: whether the hero also touched this other entity on this tick.
bool triggers_touching(const Sim *sim, guint entity);

// The part of the hero's box that a hazard has to reach.
Box triggers_vulnerable_part(const Sim *sim, Box box);
// Whether the box touches the shape anywhere along the move.
bool triggers_sweep(const Shape *shape, Box box, Vec move);

unsigned triggers_touch_bodies(Sim *sim);

#endif
