// The widest gap and the highest ledge that a feel can clear.
#ifndef FEELKIT_ANALYSIS_JUMP_REACH_H
#define FEELKIT_ANALYSIS_JUMP_REACH_H

#include "analysis/measure_world.h"

typedef struct JumpReach {
    double gap, ledge;
} JumpReach;

// The inputs of one measured jump, facing right.
typedef struct Leap {
    GArray *inputs; // of ControlIntent, one a tick
    double run_up;  // how far before the edge it begins
    bool is_high;   // it is for a ledge, not a gap
} Leap;

// Creates an empty array of Leap that owns its elements.
GArray *jump_reach_create_leaps(void);

// Hops that build up speed may take this many tiles, after top speed has been reached.
#define JUMP_REACH_MAX_RUN_UP 64.0

// These search for the best order and timing of jumps and dashes, and measure the result in the
// full simulation. Wall jumps are left out, since their height is unbounded. The measured jumps are
// appended to `leaps`. A standing jump starts from `world->rest`, at the very edge of the cliff.

// From `world->rest`, on the last pixel before the cliff.
JumpReach jump_reach_standing(MeasureWorld *world, GArray *leaps);

// From `world->running`, with any dashes and hops before the cliff that add to the speed.
JumpReach jump_reach_running(MeasureWorld *world, GArray *leaps);

#endif
