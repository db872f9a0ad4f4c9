// Draws the text of signs: the nearest one's speech bubble, and every label in view.
#ifndef FEELKIT_GAME_HUD_SIGN_TEXT_H
#define FEELKIT_GAME_HUD_SIGN_TEXT_H

#include "game/hud/sign_placement.h"
#include "render/view.h"
#include "ui/ui.h"

// Draws the texts of the level's first signs at a place out of sight.
void sign_text_prepare(Ui *ui, const Level *level, Vec hidden);

void sign_text_draw_labels(Ui *ui, const View *view, const Level *level, SDL_Rect pixels);

// The bubble stays inside `area`.
void sign_text_draw_bubble(Ui *ui, const View *view, const Sim *sim, SignPlacement *placement,
                           UiRect area);

#endif
