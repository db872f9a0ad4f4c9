// One timed attempt at a level: whether it may set a best time, and the ghost of the best run.
#ifndef FEELKIT_GAME_CAMPAIGN_TIME_TRIAL_H
#define FEELKIT_GAME_CAMPAIGN_TIME_TRIAL_H

#include "app/app.h"
#include "game/campaign/progress.h"
#include "render/view.h"

// Zero it before the first time_trial_begin().
typedef struct TimeTrial {
    ProgressKey key;
    ProgressKey medal_key;      // for the level as it was at the first attempt
    Progress before;            // the stored progress when the attempt began
    Progress own;               // this attempt; its time is set at the goal
    const char *untimed_reason; // why it sets no best time, or NULL
    bool replayed;              // a script played part of it, so nothing is stored
    bool started;               // the clock does not wait for the first input
    Vec last_position;          // of the hero's feet, before the tick
} TimeTrial;

// The key of the times that win medals: the level's own movement, at full speed.
ProgressKey time_trial_medal_key(const AssetFolders *folders, const Level *level);

// Call when the Sim has started or restarted.
void time_trial_begin(TimeTrial *time_trial, App *app, const Sim *sim);
void time_trial_clear(TimeTrial *time_trial);

// Call before each tick. True if the tick should be skipped, because the hero is standing at the
// start and the player has not moved yet. The whole world waits with the clock, so that movers are
// in the same place at the same time in every run, and ghosts stay in step with them.
bool time_trial_waits(TimeTrial *time_trial, const Sim *sim, ControlIntent intent);

// Call after each tick. At the goal it saves the result and the place for Continue, and shows a
// toast if that fails.
void time_trial_tick(TimeTrial *time_trial, App *app, const Sim *sim);

// Call when the level, the feel or the game's speed may have changed. A change during the run
// makes it untimed. One before the first input or after the goal costs nothing.
void time_trial_check_rules(TimeTrial *time_trial, App *app, const Sim *sim);

bool time_trial_is_best(const TimeTrial *time_trial);

// Whether the attempt's time counts for medals and for a speedrun's record.
bool time_trial_is_ranked(const TimeTrial *time_trial);

// The ghost of the best run, `seconds` after its start. False if there is nothing to draw.
bool time_trial_ghost(const TimeTrial *time_trial, double seconds, ViewGhost *ghost);

#endif
