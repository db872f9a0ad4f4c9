#include "cli/screen_table.h"

extern const ScreenType title_screen_type, level_select_screen_type, play_screen_type,
    pause_screen_type, goal_screen_type, options_screen_type, controls_screen_type,
    ending_screen_type, editor_screen_type, study_list_screen_type, speedrun_screen_type,
    rewards_screen_type;

const ScreenType *const screen_table[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &title_screen_type,       [SCREEN_LEVEL_SELECT] = &level_select_screen_type,
    [SCREEN_PLAY] = &play_screen_type,         [SCREEN_PAUSE] = &pause_screen_type,
    [SCREEN_GOAL] = &goal_screen_type,         [SCREEN_OPTIONS] = &options_screen_type,
    [SCREEN_CONTROLS] = &controls_screen_type, [SCREEN_ENDING] = &ending_screen_type,
    [SCREEN_EDITOR] = &editor_screen_type,     [SCREEN_STUDIES] = &study_list_screen_type,
    [SCREEN_SPEEDRUN] = &speedrun_screen_type, [SCREEN_REWARDS] = &rewards_screen_type,
};
