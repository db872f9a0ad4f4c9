// The tumbling hero: a ball that is free to turn, with friction, in place of the upright box. It
// fits inside that box. SimState.size is the square around it, and the feet are its lowest point.
#ifndef FEELKIT_SIM_HERO_TUMBLE_H
#define FEELKIT_SIM_HERO_TUMBLE_H

#include "sim/shape.h"
#include "sim/sim.h"

// Curls the hero up or stands them up, when the controller's state asks for the other.
void hero_tumble_change_shape(Sim *sim, Vec velocity);

// Whether the upright box fits at or near the ball.
bool hero_tumble_has_room_to_stand(Sim *sim);

// Steps the world through a tick, with the ball starting at this velocity. False if it was crushed.
bool hero_tumble_move(Sim *sim, Vec velocity);

// Box2D's question about one of the ball's contacts.
PhysicsResponse hero_tumble_pre_solve(Sim *sim, PhysicsId other, Vec normal);

#endif
