// What the hero runs into, and what throws the hero.
#ifndef FEELKIT_SIM_HERO_IMPACT_H
#define FEELKIT_SIM_HERO_IMPACT_H

#include "sim/sim.h"

// For an entity to call. On the next tick the hero has this velocity, whatever the feel, and gets
// back air jumps and dashes. Pass the hero's own vx to leave the steering alone, as a stomp does.
void hero_launch(Sim *sim, Vec velocity);

// The same for a blow, which the feel may scale, and which may stun or tumble the hero.
void hero_hit(Sim *sim, Vec velocity);

// After a step that the hero began at this velocity: keeps the tick's hardest collision in
// SimState.collision.
void hero_impact_note_contacts(Sim *sim, Vec before);

// The same for a landing, which the ground's cast finds before Box2D has a contact.
void hero_impact_note_landing(Sim *sim, Vec before);

#endif
