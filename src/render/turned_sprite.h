// Draws a sliced or stretched sprite at any angle. A graphics card draws it straight from the
// sheet. A software renderer turns sprites slowly, so there each angle is drawn once and then
// copied.
#ifndef FEELKIT_RENDER_TURNED_SPRITE_H
#define FEELKIT_RENDER_TURNED_SPRITE_H

#include "base/geometry.h"
#include "render/nine_slice.h"
#include "render/sprite_sheet.h"

typedef struct TurnedSprite {
    SDL_FRect frame; // in tiles
    SliceAxis across, down;
    Vec rotation; // a cosine and a sine, anticlockwise
    bool mirrored;
} TurnedSprite;

// `centre` is in screen pixels.
void turned_sprite_draw(SpriteSheet *sheet, const TurnedSprite *sprite, SDL_Point centre);

#endif
