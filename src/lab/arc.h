// Where a jump would go, found by running the real tick ahead in a simulation of its own.
#ifndef FEELKIT_LAB_ARC_H
#define FEELKIT_LAB_ARC_H

#include "sim/sim.h"

enum { ARC_MOST_SECONDS = 4 };

typedef enum ArcEnd { ARC_OPEN, ARC_LANDS, ARC_DIES } ArcEnd;
typedef enum ArcJump { ARC_FULL, ARC_SHORTEST } ArcJump;

// The feet at the start and after each tick. The points last until the Arc's next prediction.
typedef struct ArcPath {
    const Vec *points;
    int count;
    ArcEnd end;
} ArcPath;

typedef struct Arc Arc;

// The level must outlive it.
Arc *arc_create(const Level *level);
void arc_destroy(Arc *arc);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arc, arc_destroy)

// From the ground, a jump pressed now with `held` kept. From the air, the rest of the flight: with
// `held` kept, or for the shortest, with the jump button let go.
ArcPath arc_predict(Arc *arc, const Feel *feel, const SimState *from, ControlIntent held,
                    ArcJump jump);

// A jump at top speed from the nearest free place to `feet`, as if there were ground there.
// `direction` is -1 or 1, or 0 for a standing jump.
ArcPath arc_predict_at(Arc *arc, const Feel *feel, Vec feet, double direction, ArcJump jump);

#endif
