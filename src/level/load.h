// Opens a level of any format.
#ifndef FEELKIT_LEVEL_LOAD_H
#define FEELKIT_LEVEL_LOAD_H

#include "base/asset_path.h"
#include "level/summary.h"

extern const AssetKind level_asset_kind;
// The short levels of playtests.
extern const AssetKind course_asset_kind;

// The extensions of maps and their parts. Any other file is a text level.
extern const char *const level_map_extensions[];

// A finished level from a name or a path, or NULL. "FILE#LEVEL" picks a level of an LDtk project by
// its name or its number; Level.path then keeps the "#LEVEL", so that it opens the same one again.
// The file itself is always the first of Level.files.
Level *level_load(const AssetFolders *folders, const char *name, GError **error);

// The same, and fills in `summary`, which came from level_summary_create().
Level *level_load_with_summary(const AssetFolders *folders, const char *name, LevelSummary *summary,
                               GError **error);

// Whether it was loaded from a Tiled or LDtk map.
bool level_is_map(const Level *level);

// Like asset_path_find() for levels, but the name may end in "#LEVEL".
char *level_find(const AssetFolders *folders, const char *name, FileLocation referrer,
                 GError **error);

#endif
