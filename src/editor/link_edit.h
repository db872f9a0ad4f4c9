// Reads and changes the names in an entity's link. See level/links.h.
#ifndef FEELKIT_EDITOR_LINK_EDIT_H
#define FEELKIT_EDITOR_LINK_EDIT_H

#include "level/links.h"

// Empty for an entity that has no link. `level` says whether a comma is part of a name. The caller
// frees the list.
GStrv link_edit_names(const Level *level, const Entity *entity);

// The first entity from `first` on that the name would power, in an array of Entity; or -1.
int link_edit_find(const GArray *entities, const char *name, int first);

// These do nothing to a kind that has no link.
void link_edit_clear(Entity *entity);
void link_edit_add(Entity *entity, const char *name);
// Returns whether the name was there.
bool link_edit_remove(const Level *level, Entity *entity, const char *name);

#endif
