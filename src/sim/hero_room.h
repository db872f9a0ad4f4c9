// Where there is room for the hero: for spawning, for a change of size, and for the controller.
#ifndef FEELKIT_SIM_HERO_ROOM_H
#define FEELKIT_SIM_HERO_ROOM_H

#include "sim/sim.h"

// Whether a box is clear of all that is solid. It is slow, for a hero who is being placed.
bool hero_room_is_clear(Sim *sim, Box box);

// The same for the box of a hero who is known not to be buried in the ground. It is quick.
bool hero_room_fits_in_place(Sim *sim);

// Moves the hero to the nearest clear place within `reach`, never through the ground.
bool hero_room_find(Sim *sim, double reach);

// Gives the hero the feel's size, clear of everything: standing, or else crouched where they are.
// With no room for either nearby, the hero is stuck.
void hero_room_fit(Sim *sim);

// No hero is wider than the level.
Vec hero_room_standing_size(const Sim *sim);

// A ControlCast, whose world is a pointer to a pointer to the Sim.
double hero_room_cast(const void *world, Vec from, Vec move, double height);

#endif
