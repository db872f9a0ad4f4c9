// NAME.map.ini, which lies beside a map and overrides how it is read. The map is never changed.
#ifndef FEELKIT_LEVEL_IMPORT_MAP_INI_H
#define FEELKIT_LEVEL_IMPORT_MAP_INI_H

#include "level/summary.h"

// The standard name of a map's file, and the one that is read, which may be spelled otherwise.
// Neither need exist. The caller frees them.
char *map_ini_standard_path(const char *map_path);
char *map_ini_find(const char *map_path);

// Each of these saves one choice for the map that `summary` describes, and keeps the rest of the
// file as it is. A file that cannot be read is left alone. Load the level again to see the result.

// `role` is one for which role_is_choice() holds.
bool map_ini_set_role(const LevelSummary *summary, const LevelSummaryEntry *entry, MapRole role,
                      GError **error);
// The map's pixels in one tile of the game.
bool map_ini_set_tile_size(const LevelSummary *summary, double pixels, GError **error);
// `feet` is in the tiles of the level that was loaded with `summary`.
bool map_ini_set_start(const LevelSummary *summary, Vec feet, GError **error);

// The key of [level] that holds the start. Each level of an LDtk project has its own. `level` may
// be NULL. The caller frees it.
char *map_ini_start_key(const char *level);

#endif
