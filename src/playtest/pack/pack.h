// Packs a study, or the game with some feels, into one file that plays on a machine without
// feelkit. The output's extension chooses the kind: .html for a page, .zip for Windows, and .tar.gz
// and the like for Linux.
#ifndef FEELKIT_PLAYTEST_PACK_PACK_H
#define FEELKIT_PLAYTEST_PACK_PACK_H

#include "base/asset_path.h"

// Whether this copy of feelkit can make that kind of pack. The error says how to get it.
bool pack_can_make(const AssetFolders *folders, const char *output, GError **error);

// `warnings`, unless it is NULL, gains allocated lines, such as that a level has no route.
bool pack_study(const AssetFolders *folders, const char *study, const char *output,
                GPtrArray *warnings, GError **error);

// `feels` ends in NULL. Without a level, the game starts as it usually does.
bool pack_game(const AssetFolders *folders, char **feels, const char *level, const char *output,
               GPtrArray *warnings, GError **error);

// Says how to start a pack that has been made, and on what. The caller frees it.
char *pack_instructions(const char *output);

#endif
