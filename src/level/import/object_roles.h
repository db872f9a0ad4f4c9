// Settles the roles that depend on what else the map holds: which object is the start, which is
// the way out, and what a door, a flag or a lone platform is.
#ifndef FEELKIT_LEVEL_IMPORT_OBJECT_ROLES_H
#define FEELKIT_LEVEL_IMPORT_OBJECT_ROLES_H

#include "level/import/classify.h"

// Before the ground is looked for, since the start and the goal are evidence for it.
void object_roles_prepare(Map *map, RoleNames *names);

// Replaces each object's own mark with its final role.
void object_roles_resolve(Map *map);

// The key of [names] that picks out this object alone: its id in Tiled, or else its position. The
// caller frees it.
char *object_roles_key(const Map *map, const MapObject *object);

#endif
