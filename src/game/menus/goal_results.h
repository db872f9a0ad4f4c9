// What an attempt at a level has won, and the panel that shows it at the goal.
#ifndef FEELKIT_GAME_MENUS_GOAL_RESULTS_H
#define FEELKIT_GAME_MENUS_GOAL_RESULTS_H

#include "game/campaign/rewards.h"
#include "game/session.h"

typedef struct GoalResults {
    const LevelListEntry *entry; // NULL for a level outside the game's worlds
    bool has_medals;
    Medal medal;          // of this attempt
    const Reward *reward; // the last one that it opened, or NULL
    int reward_count;
} GoalResults;

// Call once the attempt has been stored. `index` is the level's in the list, or -1. The list must
// outlive the results.
GoalResults goal_results_collect(const Session *session, LevelList *level_list, int index);

double goal_results_height(const GoalResults *results);
// `age` is the seconds since the panel appeared.
void goal_results_draw(const GoalResults *results, const Session *session, UiRect area, double age);

#endif
