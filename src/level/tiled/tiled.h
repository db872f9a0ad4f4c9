// Tiled maps, in XML or JSON.
#ifndef FEELKIT_LEVEL_TILED_TILED_H
#define FEELKIT_LEVEL_TILED_TILED_H

#include "level/map/source.h"

// Fills the source's map, or fails it.
void tiled_read(Source source);

#endif
