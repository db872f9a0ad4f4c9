// LDtk projects, with their levels inside or in files of their own.
#ifndef FEELKIT_LEVEL_LDTK_LDTK_H
#define FEELKIT_LEVEL_LDTK_LDTK_H

#include "level/import/map_file.h"

// Fills in `source.map` with one level, or sets its error. `wanted` is the level's name, its number
// from 1, or NULL for the first.
void ldtk_read(MapFile source, const char *wanted);

#endif
