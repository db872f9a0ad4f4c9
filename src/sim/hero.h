// The hero's body: a dynamic Box2D body with no friction, rotation or gravity of the world's. Each
// tick writes the controller's velocity into it, steps the world and keeps what Box2D gives.
//
// Against the ground and moving platforms its collider hovers a little above its feet, and
// hero_ground.h chooses the vertical speed that keeps them on the floor. On a rigid body it stands
// by contact, which carries its weight.
#ifndef FEELKIT_SIM_HERO_H
#define FEELKIT_SIM_HERO_H

#include "sim/shape.h"
#include "sim/sim.h"

// More than the 0.02 within which either version of Box2D makes a contact.
#define HERO_HOVER 0.03
// The collider is this much smaller at the sides and top, so that it fits a gap of its own size.
#define HERO_INSET 0.002

enum { HERO_MAX_CONTACTS = 16 };

typedef struct HeroContact {
    PhysicsId id;
    Vec normal; // towards the hero
} HeroContact;

// Nothing here outlasts a tick but the body.
typedef struct Hero {
    PhysicsBody body;
    Vec body_size, body_position; // as Box2D has them
    double body_mass, body_spin;
    bool is_ball; // see hero_tumble.h

    Vec velocity;      // that was written
    Vec expected;      // that the contacts which it already has will leave
    Vec reaction;      // the force of its feet on the body that it stands on, besides its weight
    double duration;   // of the step
    bool is_foreseen;  // the step ends no later than the next new contact
    bool following;    // it set out along the ground
    bool snap;         // and should be kept on it over a crest
    bool drop_through; // one-way platforms do not hold it
    // Its velocity leads to a place on the ground, with nothing else in the way. The straight line
    // there may cut through a crest.
    bool ignore_floors;

    HeroContact contacts[HERO_MAX_CONTACTS]; // that Box2D solved on the last step
    int contact_count;
} Hero;

Box hero_box(const Sim *sim);
// The part of that which Box2D stops at this shape.
Box hero_collider(Box box, const Shape *shape);
bool hero_can_stand_on(const Sim *sim, Vec normal);

// Carries out the controller's result, and steps the world through a tick. False if the hero was
// crushed.
bool hero_move(Sim *sim, const ControlResult *result);

// Takes the body out of the world until the hero next moves.
void hero_remove(Sim *sim);

#endif
