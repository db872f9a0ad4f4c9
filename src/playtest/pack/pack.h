// What an archive is for: a study, or a plain game with some feels. Each adds the launcher and the
// note for whoever unpacks it, and warns of a level that has no route for one of the feels.
#ifndef FEELKIT_PLAYTEST_PACK_PACK_H
#define FEELKIT_PLAYTEST_PACK_PACK_H

#include "playtest/pack/staging_dir.h"

void pack_add_study(StagingDir *staging, const AssetFolders *folders, const char *name);

// `names` are the feels, and end in NULL. Without a level, the game starts as it usually does.
void pack_add_game(StagingDir *staging, const AssetFolders *folders, char **names,
                   const char *level_name);

#endif
