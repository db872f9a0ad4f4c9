// Flips what is drawn in a viewport from left to right.
#ifndef FEELKIT_RENDER_MIRROR_H
#define FEELKIT_RENDER_MIRROR_H

#include <SDL.h>

// A zeroed one is ready for use.
typedef struct Mirror {
    SDL_Texture *canvas; // what a graphics card draws on first, or NULL
    SDL_Point size;
} Mirror;

// Draw between these two. The renderer must be a window's, and have no other target.
void mirror_begin(Mirror *mirror, SDL_Renderer *renderer);
void mirror_end(const Mirror *mirror, SDL_Renderer *renderer, SDL_Rect viewport);

void mirror_clear(Mirror *mirror);

#endif
