// A level's chains: those traced round its cells, those of free shapes, and its side walls.
#ifndef FEELKIT_LEVEL_OUTLINE_H
#define FEELKIT_LEVEL_OUTLINE_H

#include "level/level.h"

// Adds the cells' chains and the side walls, and cuts every chain into stretches.
void outline_finish(Level *level);

#endif
