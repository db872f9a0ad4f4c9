// A level's card in the level select: its thumbnail, title, medal, secret and coins.
#ifndef FEELKIT_GAME_MENUS_LEVEL_CARD_H
#define FEELKIT_GAME_MENUS_LEVEL_CARD_H

#include "game/campaign/level_list.h"
#include "render/view.h"

enum { LEVEL_CARD_WIDTH = 224, LEVEL_CARD_HEIGHT = 290 };

// Renders the most interesting part of the level at the Ui's current scale. NULL on failure.
SDL_Texture *level_card_render_thumbnail(const App *app, View *view, const Level *level);

// `thumbnail` may be NULL.
void level_card_draw(const App *app, UiRect area, const LevelListEntry *entry,
                     SDL_Texture *thumbnail, bool highlighted);

#endif
