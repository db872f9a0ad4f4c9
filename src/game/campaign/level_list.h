// The levels in the level select: those of levels/worlds.ini, then the one from the command line,
// the gym and the user's own.
#ifndef FEELKIT_GAME_CAMPAIGN_LEVEL_LIST_H
#define FEELKIT_GAME_CAMPAIGN_LEVEL_LIST_H

#include "app/app.h"
#include "game/campaign/level_info.h"
#include "game/campaign/progress.h"

typedef struct LevelWorld {
    const char *title, *theme; // interned
    const char *scene;         // the one that leads to its first level; interned, or NULL
} LevelWorld;

typedef struct LevelListEntry {
    char *name; // in worlds.ini, or NULL for a level outside the game's worlds
    char *path; // NULL for the "New level" entry
    guint world;
    int number; // in its world, from 1
    LevelInfo info;
    // Set by level_list_load_entry():
    bool is_loaded;
    char *title;
    char *error_message; // why it cannot be played, or NULL
    char hash[17];
    int coins;
    bool has_secret;
    // With the feel and the speed that it would be played at, and with its earlier versions:
    Progress progress;
    double medal_time; // the best with its own movement at full speed, or 0
    Medal medal;
} LevelListEntry;

typedef struct LevelList {
    GArray *worlds;       // of LevelWorld; the last holds the user's own levels
    GPtrArray *entries;   // world by world
    guint campaign_count; // how many of them are in the game's worlds
} LevelList;

// Only the levels of worlds.ini, or none if it cannot be read. A mistake in a level's own section
// is an error too, but the level is still listed.
LevelList level_list_load_worlds(const AssetFolders *folders, GError **error);

// Lists the levels without loading them. An error in worlds.ini is shown as a toast.
LevelList level_list_create(App *app);
void level_list_clear(LevelList *level_list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LevelList, level_list_clear)

// Fills in an entry, and returns its level for the caller to destroy, or NULL. The other levels
// of an LDtk project are then listed after it.
Level *level_list_load_entry(LevelList *level_list, App *app, guint index);

// What the player has of all that is in the game's worlds.
typedef struct CampaignTotals {
    int coins, max_coins;
    int secrets, max_secrets;
    int medals[MEDAL_COUNT]; // how many levels have each as their best
} CampaignTotals;

// Loads any of those levels that are not loaded yet.
CampaignTotals level_list_totals(LevelList *level_list, App *app);

// The entry with that name or file, or -1.
int level_list_find(const LevelList *level_list, const char *name_or_path);

// The entry that Continue opens: the one after the last cleared level, or else the first.
guint level_list_resume_index(const LevelList *level_list, const App *app);

// Writes a small text level in the user's folder, under a name not yet in use. Returns its path.
char *level_list_create_level(const AssetFolders *folders, GError **error);

#endif
