// Tiled maps, in XML or JSON.
#ifndef FEELKIT_LEVEL_TILED_TILED_H
#define FEELKIT_LEVEL_TILED_TILED_H

#include "level/import/map_file.h"

// Fills in `source.map`, or sets its error.
void tiled_read(MapFile source);

#endif
