// The level's rigid bodies. Only those round the hero are active, which is to say in Box2D's world.
// The rest keep their state here and cost nothing; activation.h decides which are which.
#ifndef FEELKIT_SIM_BODIES_H
#define FEELKIT_SIM_BODIES_H

#include "sim/shape.h"
#include "sim/sim.h"

typedef struct AssemblyState {
    bool active;
    bool held;         // see hold_far_bodies.h
    double stopped_at; // the time at which it was last active
    Box bounds;        // of its bodies, and of what they hang from
} AssemblyState;

// All is zero in a level with no bodies.
typedef struct Bodies {
    SimBody *states;           // for each of Level.bodies
    PhysicsBody *handles;      // likewise; 0 unless it is active
    AssemblyState *assemblies; // for each of Level.assemblies
    guint active_count;        // of assemblies
    GArray *moved;             // of guint: the bodies that moved on this tick
    guint load;                // SimState.load, as Box2D has it
} Bodies;

void bodies_create(Sim *sim);
void bodies_destroy(Sim *sim);

void bodies_activate(Sim *sim, guint assembly);
void bodies_deactivate(Sim *sim, guint assembly);
// Works out AssemblyState.bounds again.
void bodies_update_bounds(Sim *sim, guint assembly);

// Makes an active, loose body afresh at this place, as its entity's `adjust_body` now has it.
void bodies_recreate(Sim *sim, guint body, Vec centre, Vec velocity);

// Puts a loose body at rest and upright at this place, whether it is active or not.
void bodies_move(Sim *sim, guint body, Vec centre);

// The first body of an entity that has any, as an index in Level.bodies.
guint bodies_first_of_entity(const Sim *sim, guint entity);

void bodies_begin_tick(Sim *sim);
// Keeps what Box2D's last step gave.
void bodies_read(Sim *sim, double seconds);

// Whether any has moved on this tick, or on the last if this one has not begun.
bool bodies_have_moved(const Sim *sim);

Shape bodies_shape(const Sim *sim, guint body);
// Whether no joint holds it.
bool bodies_is_loose(const Sim *sim, guint body);
void bodies_set_velocity(Sim *sim, guint body, Vec velocity);

#endif
