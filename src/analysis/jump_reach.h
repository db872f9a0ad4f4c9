// The widest gap and the highest ledge that a feel can clear.
#ifndef FEELKIT_ANALYSIS_JUMP_REACH_H
#define FEELKIT_ANALYSIS_JUMP_REACH_H

#include "analysis/measure_rig.h"

typedef struct JumpReach {
    double gap, ledge;
} JumpReach;

// The input that made one of the jumps, facing right.
typedef struct Leap {
    GArray *inputs; // of ControlIntent, one a tick
    double run_up;  // how far before the edge it begins
    bool is_high;   // it is for a ledge, not a gap
} Leap;

// An empty array of Leap, which frees those in it.
GArray *reach_create_leaps(void);

// Hops that build up speed may take this many tiles, after top speed has been reached.
#define REACH_RUN_UP 64.0

// These search for the best order and timing of the jumps and dashes, and measure it on the real
// tick. Walls are left out: a wall jump has no limit that a figure could state. The jumps that
// they measure are appended to `leaps`.

// From `rig->rest`, on the last pixel before the cliff.
JumpReach reach_standing(MeasureRig *rig, GArray *leaps);

// From `rig->running`, with any dashes and hops before the cliff that add to the speed.
JumpReach reach_running(MeasureRig *rig, GArray *leaps);

#endif
