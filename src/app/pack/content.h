// What an archive is for: a study, or a plain game with some feels. Each adds the launcher and the
// note for whoever unpacks it, and warns of a level that has no route for one of the feels.
#ifndef FEELKIT_APP_PACK_CONTENT_H
#define FEELKIT_APP_PACK_CONTENT_H

#include "app/pack/stage.h"

void content_add_study(Stage *stage, const Folders *folders, const char *name);

// `names` are the feels, and end in NULL. Without a level, the game starts as it usually does.
void content_add_game(Stage *stage, const Folders *folders, char **names, const char *level_name);

#endif
