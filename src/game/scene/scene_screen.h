// The screen that plays a scene before a level.
#ifndef FEELKIT_GAME_SCENE_SCENE_SCREEN_H
#define FEELKIT_GAME_SCENE_SCENE_SCREEN_H

#include "game/campaign/level_list.h"

// Plays the level with this index. If it is the first of a world that has a scene, that plays
// first. A speedrun launches its levels without this.
void scene_screen_launch_level(App *app, const LevelList *level_list, guint index);

#endif
