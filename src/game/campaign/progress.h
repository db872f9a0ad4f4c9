// The player's progress, stored as small JSON files in progress/ in their folder:
//
//     LEVEL/cleared.json          coins, deaths and the secret
//     LEVEL/MOVEMENT-SPEED.json   the best time, and its ghost
//
// LEVEL is Level.hash. Saving locks the folder, merges with the stored file and replaces it.
// A file that is damaged or newer is an error, and is never overwritten.
#ifndef FEELKIT_GAME_CAMPAIGN_PROGRESS_H
#define FEELKIT_GAME_CAMPAIGN_PROGRESS_H

#include "base/asset_path.h"
#include "control/tunables.h"
#include "level/level.h"

enum { PROGRESS_FORMAT = 1, PROGRESS_GHOST_RATE = 30, PROGRESS_MAX_GHOST_POINTS = 30 * 60 * 20 };

// Each combination of these has its own best time.
typedef struct ProgressKey {
    char level[17], movement[17];
    int speed; // in per cent
} ProgressKey;

// Only movement values that differ from their defaults count, so a new tunable changes no key.
ProgressKey progress_key(const Level *level, const Feel *feel, int speed);

bool progress_key_equal(const ProgressKey *a, const ProgressKey *b);

typedef struct Progress {
    int clears;
    int coins;     // the most in one run
    int deaths;    // in all the runs that reached the goal
    double time;   // the best, or 0
    GArray *ghost; // of Vec: the feet in that run, PROGRESS_GHOST_RATE times a second; or NULL
    bool secret;   // it was carried to the goal
    double earlier_time; // the best on an earlier version of the level, or 0
} Progress;

void progress_clear(Progress *progress);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Progress, progress_clear)

// After an error it holds as much as could be read.
bool progress_load(Progress *progress, const AssetFolders *folders, const ProgressKey *key,
                   GError **error);

// Adds what is stored for earlier versions of the level, whose hashes end in NULL. Their files are
// only read. The earlier time is the best at the key's speed: with its movement if there is one,
// and otherwise with any, since the level's own feel may have changed too.
bool progress_load_earlier(Progress *progress, const AssetFolders *folders, const ProgressKey *key,
                           const char *const *hashes, GError **error);

// Adds one run to the stored progress. With a time of 0 it sets no best time. The title is written
// only to make the files easier to read.
bool progress_add(const Progress *run, const AssetFolders *folders, const ProgressKey *key,
                  const char *title, GError **error);

#endif
