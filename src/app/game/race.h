// One go at a level, from its start: whether it may set a best time, and the ghost that it races.
#ifndef FEELKIT_APP_GAME_RACE_H
#define FEELKIT_APP_GAME_RACE_H

#include "app/game/progress.h"
#include "app/shell.h"
#include "view/view.h"

// Zero it to start.
typedef struct Race {
    ProgressKey key;
    Progress before;     // as stored when it began
    Progress own;        // its time is set at the goal
    const char *untimed; // why it sets no best time, or NULL
    bool replayed;       // so nothing of it is stored
    Vec last;            // the feet before the tick
} Race;

// Call when the Sim has started or restarted.
void race_begin(Race *race, Shell *shell, const Sim *sim);
void race_clear(Race *race);

// Call after each tick. At the goal it stores the result; a failure is a toast.
void race_tick(Race *race, Shell *shell, const Sim *sim);

// Call when the level, the feel or the game's speed may have changed.
void race_check(Race *race, const Shell *shell, const Sim *sim);

bool race_is_best(const Race *race);

// The best run as it was that many seconds from its start. False if there is nothing to draw.
bool race_ghost(const Race *race, double seconds, ViewGhost *ghost);

#endif
