// The text that goes with a level's changes to the feel: the banner for a new move, the word at a
// feel gate, and the name and value over each slider.
#ifndef FEELKIT_GAME_HUD_FEEL_HUD_H
#define FEELKIT_GAME_HUD_FEEL_HUD_H

#include "render/view.h"
#include "ui/ui.h"

// Draws the texts of the sliders, and of the moves that the hero has yet to get, out of sight.
void feel_hud_prepare(Ui *ui, const Sim *sim, Vec hidden);

// Call after view_draw(). `viewport` is the game's.
void feel_hud_draw(Ui *ui, const View *view, const Sim *sim, SDL_Rect viewport);

#endif
