// Draws a speedrun's clock, and how it compares with the best run.
#ifndef FEELKIT_GAME_HUD_SPEEDRUN_HUD_H
#define FEELKIT_GAME_HUD_SPEEDRUN_HUD_H

#include "game/campaign/speedrun.h"
#include "ui/ui.h"

// A panel with the level's number, the clock, and the difference from the best run at the last
// split.
void speedrun_hud_draw(Ui *ui, UiRect area, const Speedrun *run);
double speedrun_hud_width(const Speedrun *run);

// How far `seconds` is from the best run's split with this index, if there is a best run.
void speedrun_hud_draw_difference(Ui *ui, UiRect area, const Speedrun *run, int index,
                                  double seconds);

#endif
