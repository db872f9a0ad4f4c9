// Opens a level of any format.
#ifndef FEELKIT_LEVEL_LOAD_H
#define FEELKIT_LEVEL_LOAD_H

#include "base/folders.h"
#include "level/level.h"

extern const Shelf level_shelf;

// A finished level from a name or a path, or NULL.
Level *level_load(const Folders *folders, const char *name, GError **error);

#endif
