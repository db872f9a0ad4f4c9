// A speedrun: the game's levels in order, on one clock. It is stored in progress/speedrun.json in
// the player's folder, with the best run, so it can be left and continued. Each set of versions of
// the levels has its own entry there. A file that is damaged or newer is never overwritten.
#ifndef FEELKIT_GAME_CAMPAIGN_SPEEDRUN_H
#define FEELKIT_GAME_CAMPAIGN_SPEEDRUN_H

#include "base/asset_path.h"
#include "sim/sim.h"

enum { SPEEDRUN_FORMAT = 1, SPEEDRUN_MAX_LEVELS = 100 };

// The clock's reading at each goal so far, in seconds.
typedef struct Splits {
    int count;
    double seconds[SPEEDRUN_MAX_LEVELS];
} Splits;

// Plain data.
typedef struct Speedrun {
    char levels_hash[17];
    int level_count;
    Splits splits;
    double seconds;      // the clock, which counts deaths and restarts too
    bool unranked;       // a level was passed without being ranked, so the run sets no record
    bool at_goal;        // a split was taken, and the clock waits for the next level; not stored
    Splits best;         // as it was when loaded; empty if there is none
    double earlier_best; // the best total on other versions of the levels, or 0
} Speedrun;

// `hashes` are those of the levels, and end in NULL. After an error the run is a new one.
bool speedrun_load(Speedrun *run, const AssetFolders *folders, const char *const *hashes,
                   GError **error);
// Stores the run, and makes it the best if it is finished, ranked and faster than the stored best.
bool speedrun_save(const Speedrun *run, const AssetFolders *folders, GError **error);

// Goes back to the first level, with the clock at zero.
void speedrun_reset(Speedrun *run);

// Call after each tick. At the goal it takes a split and returns true, unless that would cost the
// run its rank: the player can then try the level again.
bool speedrun_tick(Speedrun *run, const Sim *sim, bool ranked);
// Takes the split that speedrun_tick() did not, and gives up the rank.
void speedrun_split_unranked(Speedrun *run);

bool speedrun_is_finished(const Speedrun *run);
// Whether it is finished, ranked and faster than `best`, which may be empty.
bool speedrun_beats(const Speedrun *run, const Splits *best);
// The last of the splits, or 0.
double splits_total(const Splits *splits);

#endif
