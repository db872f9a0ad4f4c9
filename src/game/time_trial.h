// One go at a level, from its start: whether it may set a best time, and the ghost that it races.
#ifndef FEELKIT_GAME_TIME_TRIAL_H
#define FEELKIT_GAME_TIME_TRIAL_H

#include "app/app.h"
#include "game/progress.h"
#include "render/view.h"

// Zero it to start.
typedef struct TimeTrial {
    ProgressKey key;
    Progress before;            // as stored when it began
    Progress own;               // its time is set at the goal
    const char *untimed_reason; // why it sets no best time, or NULL
    bool replayed;              // so nothing of it is stored
    Vec last;                   // the feet before the tick
} TimeTrial;

// Call when the Sim has started or restarted.
void time_trial_begin(TimeTrial *time_trial, App *app, const Sim *sim);
void time_trial_clear(TimeTrial *time_trial);

// Call after each tick. At the goal it stores the result; a failure is a toast.
void time_trial_tick(TimeTrial *time_trial, App *app, const Sim *sim);

// Call when the level, the feel or the game's speed may have changed.
void time_trial_check_rules(TimeTrial *time_trial, const App *app, const Sim *sim);

bool time_trial_is_best(const TimeTrial *time_trial);

// The best run as it was that many seconds from its start. False if there is nothing to draw.
bool time_trial_ghost(const TimeTrial *time_trial, double seconds, ViewGhost *ghost);

#endif
