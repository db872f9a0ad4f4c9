// The widest gap and the highest ledge that a feel can clear.
#ifndef FEELKIT_LAB_REACH_H
#define FEELKIT_LAB_REACH_H

#include "lab/rig.h"

typedef struct Reach {
    double gap, ledge;
} Reach;

// The best of many ways to time the jump, the air jumps and the dashes, from `start` on the last
// pixel before the cliff. Walls are left out: a wall jump has no limit that a figure could state.
Reach reach_find(Rig *rig, const SimState *start);

#endif
