// The coarse grid behind level_find_things().
#ifndef FEELKIT_LEVEL_THING_INDEX_H
#define FEELKIT_LEVEL_THING_INDEX_H

#include "level/level.h"

void thing_index_build(Level *level);

#endif
