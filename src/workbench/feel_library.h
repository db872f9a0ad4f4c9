// Names, renames and deletes the feels in the user's folder, without breaking the feels, studies
// and levels there that name them.
#ifndef FEELKIT_WORKBENCH_FEEL_LIBRARY_H
#define FEELKIT_WORKBENCH_FEEL_LIBRARY_H

#include "base/asset_path.h"
#include "control/tunables.h"

// Returns the path in the user's folder for a feel with this name, or NULL if the name is invalid.
char *feel_library_path_for(const AssetFolders *folders, const char *name, GError **error);

// Saves the feel under an unused name that starts with `name`, and returns its path. If such a feel
// already has the same values, that one's path is returned.
char *feel_library_add(const AssetFolders *folders, const char *name, const Feel *feel,
                       GError **error);

// Whether the feel's file is in the user's folder.
bool feel_library_is_own(const AssetFolders *folders, const char *path);

// Fails with the name of a feel, study or level that needs this feel.
bool feel_library_is_unused(const AssetFolders *folders, const char *path, GError **error);
// Deletes a feel if it is unused.
bool feel_library_delete(const AssetFolders *folders, const char *path, GError **error);

// Also changes the name in other feels and in studies. A feel that a level names is refused, since
// maps cannot be rewritten. Returns the new path, or NULL.
char *feel_library_rename(const AssetFolders *folders, const char *path, const char *name,
                          GError **error);

#endif
