// Which of the hero's contacts Box2D should solve, and what they tell afterwards.
#ifndef FEELKIT_SIM_HERO_CONTACTS_H
#define FEELKIT_SIM_HERO_CONTACTS_H

#include "sim/shape.h"
#include "sim/sim.h"

// How high an edge of this shape can be for the hero to walk on to it.
double hero_contacts_step_height(const Sim *sim, const Shape *shape);

// Whether the side of the shape that has this normal is such an edge, for feet at this height.
bool hero_contacts_is_step(const Sim *sim, const Shape *shape, Vec normal, double feet);

// Whether the feet are above a one-way platform, so that it can hold them.
bool hero_contacts_is_above(const Sim *sim, const Shape *platform);

// Whether the shape stops a hero who meets it with this box and has `move` still to go. It does not
// if it is a step that the move climbs, a corner that is only grazed, or a one-way platform from
// below.
bool hero_contacts_blocks(const Sim *sim, const Shape *shape, Vec normal, Box box, Vec move);

// Sets Hero.expected from what the hero touches already. A rigid body may give way, so the
// velocity that is returned leaves those out.
Vec hero_contacts_expect_velocity(Sim *sim);

// Before a step of at most `seconds`. Returns how long it should be, so that Box2D has a contact
// ready when the hero meets something; see PhysicsTraits. `to_ground` says that the
// velocity leads to a place on the ground.
double hero_contacts_look_ahead(Sim *sim, double seconds, bool to_ground);

// Box2D's question about a contact, with where the other body and the feet are at that moment.
PhysicsResponse hero_contacts_pre_solve(Sim *sim, PhysicsId other, Vec other_centre, Vec feet,
                                        Vec normal);

// After a step: updates SimState.deflected.
void hero_contacts_note_deflection(Sim *sim);

// Whether Box2D solved a contact with this shape on the last step.
bool hero_contacts_include(const Sim *sim, PhysicsId id);

// Whether the hero is being squeezed between two things. `floor_height` is that of the fixed floor
// on which the step should have ended, or minus infinity.
bool hero_contacts_crush(const Sim *sim, double floor_height);

// Whether the hero is held up where no cast finds a floor: between two sides that are too steep to
// stand on, or on the very tip of one.
bool hero_contacts_wedged(const Sim *sim);

#endif
