// Where a moving upright box first meets an edge. It is exact, where Box2D's own casts stop
// anywhere within 0.005 tile, and differently in each version.
#ifndef FEELKIT_SIM_SWEEP_H
#define FEELKIT_SIM_SWEEP_H

#include "base/geometry.h"

// An overlap of no more than this many tiles is only a touch.
#define SWEEP_SLOP 1e-6

// Solid is on the left of the way from a to b.
typedef struct Edge {
    Vec a, b, normal;
    Box bounds;
    Vec velocity;
    int mover;      // an index in Level.movers, or -1
    unsigned order; // its place in the level, which settles ties
    bool one_way;
} Edge;

typedef struct Impact {
    double share; // of the move, from 0 to 1
    double rank;  // orders impacts: by share, then a face before a corner, then a floor first
    Vec normal;
} Impact;

Edge sweep_edge(Vec a, Vec b, bool one_way);

// False if the box misses the edge, slides along it, or already overlaps it.
bool sweep_hits(const Edge *edge, Box box, Vec move, Impact *impact);

bool sweep_overlaps(const Edge *edge, Box box);

#endif
