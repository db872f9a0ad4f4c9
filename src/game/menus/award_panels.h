// The small panels of medals, coins and secrets that several menus show.
#ifndef FEELKIT_GAME_MENUS_AWARD_PANELS_H
#define FEELKIT_GAME_MENUS_AWARD_PANELS_H

#include "game/campaign/level_list.h"
#include "ui/pixel.h"

PixelAward award_for_medal(Medal medal);
const char *award_medal_name(Medal medal); // such as "Gold"
SDL_Color award_medal_colour(Medal medal);

// The three medals and their times in a row. Those up to `won` are lit.
void award_draw_medal_times(Ui *ui, UiRect area, const LevelInfo *info, Medal won);

// The top row of a menu: a button back to the title, a heading, and the counts of gold medals,
// secrets and coins unless `totals` is NULL. Returns whether the button was clicked.
bool award_run_header(Ui *ui, UiRect area, const char *heading, const CampaignTotals *totals);

#endif
