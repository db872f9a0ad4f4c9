// Traces chains round a level's cells. A box per tile would snag the player on every join.
#ifndef FEELKIT_LEVEL_OUTLINE_TRACE_H
#define FEELKIT_LEVEL_OUTLINE_TRACE_H

#include "level/level.h"

// One loop round each piece of ground and each hole, and a line along each one-way platform.
// Cells that touch only at a corner are kept apart there.
void outline_trace_cells(Level *level);

#endif
