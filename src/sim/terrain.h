// A level as one Sim meets it: its Box2D world, and probes of what is near the body.
//
// Outlines go into Box2D when the body first comes near, so that neither starting nor a tick
// depends on the level's size. The edges that Box2D finds round the body are kept for the probes
// until it moves on.
#ifndef FEELKIT_SIM_TERRAIN_H
#define FEELKIT_SIM_TERRAIN_H

#include "level/level.h"
#include "physics/physics.h"
#include "sim/sweep.h"

typedef struct Terrain Terrain;

Terrain *terrain_create(const Level *level);
void terrain_destroy(Terrain *terrain);

// Sets the tick that the movers are in. Times below are seconds into that tick.
void terrain_begin_tick(Terrain *terrain, double time, double dt);

typedef struct Cast {
    Box box;
    Vec move;
    double start, duration; // movers stand still for a cast with no duration
    bool skip_one_way;
    double least_normal_y; // if above 0, steeper surfaces are passed through
} Cast;

typedef struct Hit {
    double share;
    Vec normal;
    Edge edge;
} Hit;

bool terrain_cast(Terrain *terrain, const Cast *cast, Hit *hit);

// Whether a box is clear of all that is solid. It is slow, for a body that is being placed.
bool terrain_has_room(Terrain *terrain, Box box, double when);

// A mover over the present tick.
typedef struct NearMover {
    int index;
    Box box; // at the start
    Vec velocity;
} NearMover;

typedef struct Surroundings {
    const GArray *things; // of guint
    const GArray *movers; // of NearMover
} Surroundings;

// At least what `box` could touch on this tick. It lasts until the next call on the terrain.
Surroundings terrain_around(Terrain *terrain, Box box);

// The Box2D world, with the platforms that are near `path` where they are at that time.
Physics *terrain_world(Terrain *terrain, Box path, double when);

#endif
