// What a [level NAME] section of levels/worlds.ini says about one of the game's levels.
#ifndef FEELKIT_GAME_CAMPAIGN_LEVEL_INFO_H
#define FEELKIT_GAME_CAMPAIGN_LEVEL_INFO_H

#include "base/inifile.h"

// In rising order of merit.
typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

// All zeros for a level without a section.
typedef struct LevelInfo {
    double medal_times[MEDAL_COUNT]; // the slowest time that wins each, in seconds; or 0
    GStrv earlier;                   // the hashes of its earlier versions, or NULL
} LevelInfo;

// Reads the level's section from the entries of worlds.ini. Clear `info` even after an error.
bool level_info_read(LevelInfo *info, const GArray *entries, const char *name, GError **error);
void level_info_clear(LevelInfo *info);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LevelInfo, level_info_clear)

// The best medal that a time wins. A time of 0 wins none.
Medal level_info_medal(const LevelInfo *info, double seconds);

#endif
