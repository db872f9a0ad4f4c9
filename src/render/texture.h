// An image that the renderer can draw, and flat fills.
//
// SDL joins consecutive drawing into one call to the graphics card while the texture and the blend
// mode stay the same. So on a graphics card, sprites, text and fills all come from one shared
// texture, and small things are blended even if they are opaque. With a software renderer each
// image has a texture of its own, and only what needs it is blended.
#ifndef FEELKIT_RENDER_TEXTURE_H
#define FEELKIT_RENDER_TEXTURE_H

#include <SDL.h>
#include <stdbool.h>

#include "render/raster.h"

// Zero is an image that is not loaded.
typedef struct Texture {
    SDL_Texture *handle;
    SDL_Rect rect;                // where the image is in `handle`
    struct SharedTexture *shared; // or NULL, if `handle` is its own
    unsigned generation;          // of `shared`, when the image was put there
} Texture;

// Does nothing for a software renderer. Stop only once every Texture has been cleared.
void texture_start_sharing(SDL_Renderer *renderer);
void texture_stop_sharing(SDL_Renderer *renderer);

// Goes up each time that the shared texture is emptied. It is 0 for a software renderer.
unsigned texture_generation(SDL_Renderer *renderer);

// The shared texture is emptied when it fills up, so ask before each use, and load it again if not.
bool texture_is_loaded(const Texture *texture);
// `opaque` says that no pixel is transparent. False if the renderer cannot hold the image.
bool texture_load(Texture *texture, SDL_Renderer *renderer, const Raster *pixels, bool opaque);
void texture_clear(Texture *texture);

// Says that many opaque images follow, which makes it worth a draw call not to blend them. That
// lasts until something else is drawn.
void texture_begin_opaque(SDL_Renderer *renderer);
// Sets the tint and the blend mode for drawing from it.
void texture_set_style(const Texture *texture, SDL_Color tint, bool opaque);

// Where a part of the image is in `handle`.
static inline SDL_Rect texture_part(const Texture *texture, SDL_Rect part) {
    SDL_Rect moved = {texture->rect.x + part.x, texture->rect.y + part.y, part.w, part.h};
    SDL_IntersectRect(&moved, &texture->rect, &moved);
    return moved;
}

void texture_fill_rects(SDL_Renderer *renderer, const SDL_Rect *rects, int count, SDL_Color colour);

#endif
