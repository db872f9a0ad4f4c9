// Resizes pixel art. Each new pixel is the mean of the area that it covers, so the art stays sharp
// and even at any scale, and nothing bleeds from one tile into the next.
#ifndef FEELKIT_VIEW_RESAMPLE_H
#define FEELKIT_VIEW_RESAMPLE_H

#include <SDL.h>

// Both are ARGB8888, and hold the same tiles at `from_tile` and `to_tile` pixels a side.
void resample(const SDL_Surface *from, int from_tile, SDL_Surface *to, int to_tile);

static inline Uint32 *resample_row(const SDL_Surface *surface, int y) {
    return (Uint32 *)surface->pixels + (size_t)y * (size_t)(surface->pitch / 4);
}

#endif
