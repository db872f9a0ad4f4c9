// Fills a staging folder with a study, or with the game and some feels. Each function adds the
// launcher and a README, and warns if a level has no route for one of the feels.
#ifndef FEELKIT_PLAYTEST_PACK_PACK_H
#define FEELKIT_PLAYTEST_PACK_PACK_H

#include "playtest/pack/staging_dir.h"

void pack_add_study(StagingDir *staging, const AssetFolders *folders, const char *name);

// `names` are the feels, and end in NULL. Without a level, the game starts as it usually does.
void pack_add_game(StagingDir *staging, const AssetFolders *folders, char **names,
                   const char *level_name);

#endif
