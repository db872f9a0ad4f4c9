// The parts of a map, in the order in which the map roles screen lists them.
#ifndef FEELKIT_GAME_MAP_ROLES_MAP_ROLES_LIST_H
#define FEELKIT_GAME_MAP_ROLES_MAP_ROLES_LIST_H

#include "level/summary.h"

// Sorts the entries: guesses, then unused objects, then what acts, then decor. With `before`, the
// summary from before a change, each entry keeps its position instead, so that no row jumps.
void map_roles_list_sort(LevelSummary *summary, const LevelSummary *before);

// The index of the entry that is at a point of the level, or -1. What acts is preferred to decor,
// and then what covers least.
int map_roles_list_find_at(const GArray *entries, Vec point);

// What a choice for the entry should change. That is its only object, where others of the same name
// have other roles, as two doors may; or else the entry itself.
const LevelSummaryEntry *map_roles_list_target(const LevelSummary *summary, guint index);

// Whether the key names an entry or a member that has this role.
bool map_roles_list_has_role(const GArray *entries, const char *key, MapRole role);

#endif
