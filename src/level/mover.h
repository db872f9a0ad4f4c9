// Where a mover is. That depends on the time alone, so movers have no state to save or step.
#ifndef FEELKIT_LEVEL_MOVER_H
#define FEELKIT_LEVEL_MOVER_H

#include "level/level.h"

enum { MOVER_MAX_COUNT = 4096, MOVER_MAX_WAYPOINTS = 256, MOVER_MAX_SPEED = 50 };

// A one-way platform with the usual size and speed, and an empty path.
Mover mover_default(void);

// Sets `period` and `reach`.
void mover_finish(Mover *mover);

Box mover_box(const Mover *mover, double seconds);

#endif
