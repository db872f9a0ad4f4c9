// A level's card in the level select: its picture, title, best time and coins.
#ifndef FEELKIT_APP_GAME_CARD_H
#define FEELKIT_APP_GAME_CARD_H

#include "app/game/catalogue.h"
#include "view/view.h"

enum { CARD_WIDTH = 276, CARD_HEIGHT = 344 };

// The level's liveliest part at the Ui's present scale, or NULL.
SDL_Texture *card_paint(const Shell *shell, View *view, const Level *level);

// `picture` may be NULL.
void card_draw(const Shell *shell, UiRect area, const Listing *listing, SDL_Texture *picture,
               bool lit);

#endif
