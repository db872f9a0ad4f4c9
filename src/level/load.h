// Opens a level of any format.
#ifndef FEELKIT_LEVEL_LOAD_H
#define FEELKIT_LEVEL_LOAD_H

#include "base/folders.h"
#include "level/facts.h"

extern const Shelf level_shelf;
// The short levels of playtests.
extern const Shelf course_shelf;

// Of maps and their parts. Any other file is a text level.
extern const char *const level_map_endings[];

// A finished level from a name or a path, or NULL. "FILE#LEVEL" picks a level of an LDtk project by
// its name or its number; Level.path then keeps the "#LEVEL", so that it opens the same one again.
// The file itself is always the first of Level.files.
Level *level_load(const Folders *folders, const char *name, GError **error);

// The same, and fills in `facts`, which came from facts_create().
Level *level_load_with_facts(const Folders *folders, const char *name, LevelFacts *facts,
                             GError **error);

// As folders_find() on the level shelf, for a name that may end in "#LEVEL".
char *level_find(const Folders *folders, const char *name, Place asker, GError **error);

#endif
