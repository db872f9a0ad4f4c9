// Predicts the path of a jump by running a separate simulation ahead.
#ifndef FEELKIT_ANALYSIS_JUMP_ARC_H
#define FEELKIT_ANALYSIS_JUMP_ARC_H

#include "sim/sim.h"

enum { JUMP_ARC_MAX_SECONDS = 4 };

typedef enum JumpArcEnd { JUMP_ARC_AIRBORNE, JUMP_ARC_LANDS, JUMP_ARC_DIES } JumpArcEnd;
typedef enum JumpArcKind { JUMP_ARC_FULL, JUMP_ARC_SHORTEST } JumpArcKind;

// The position of the feet at the start and after each tick. The points are valid until the next
// prediction.
typedef struct JumpArc {
    const Vec *points;
    int count;
    JumpArcEnd end;
} JumpArc;

typedef struct JumpArcPredictor JumpArcPredictor;

// The level must outlive it.
JumpArcPredictor *jump_arc_create(const Level *level);
void jump_arc_destroy(JumpArcPredictor *predictor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JumpArcPredictor, jump_arc_destroy)

// On the ground, predicts a jump that starts now with `held` as the input. In the air, predicts the
// rest of the flight, with the jump button released for JUMP_ARC_SHORTEST. It starts among the
// hero's bodies, and holds all but the nearest still. `hero` must be on the predictor's level.
JumpArc jump_arc_predict(JumpArcPredictor *predictor, const Sim *hero, ControlIntent held,
                         JumpArcKind jump);

// A jump at top speed from the nearest free position to `feet`, as if there were ground there.
// `direction` is -1 or 1, or 0 for a standing jump.
JumpArc jump_arc_predict_at(JumpArcPredictor *predictor, const Feel *feel, Vec feet,
                            double direction, JumpArcKind jump);

#endif
