#include "render/mirror.h"

#include <glib.h>

// A software renderer flips a texture slowly, so its pixels are swapped in place instead. This is
// NULL for a graphics card.
static SDL_Surface *software_surface(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    SDL_Surface *surface = info.flags & SDL_RENDERER_SOFTWARE
                               ? SDL_GetWindowSurface(SDL_RenderGetWindow(renderer))
                               : NULL;
    return surface && surface->format->BytesPerPixel == 4 ? surface : NULL;
}

static void flip_pixels(SDL_Surface *surface, SDL_Rect area) {
    SDL_Rect all = {0, 0, surface->w, surface->h};
    SDL_IntersectRect(&area, &all, &area);
    for (int y = area.y; y < area.y + area.h; y++) {
        Uint32 *line = (Uint32 *)surface->pixels + (size_t)y * (size_t)(surface->pitch / 4);
        for (int left = area.x, right = area.x + area.w - 1; left < right; left++, right--) {
            Uint32 pixel = line[left];
            line[left] = line[right];
            line[right] = pixel;
        }
    }
}

void mirror_begin(Mirror *mirror, SDL_Renderer *renderer) {
    if (software_surface(renderer)) {
        return;
    }
    SDL_Point size = {0};
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    if (size.x != mirror->size.x || size.y != mirror->size.y) {
        mirror_clear(mirror);
        *mirror = (Mirror){SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_TARGET, size.x, size.y),
                           size};
    }
    SDL_SetRenderTarget(renderer, mirror->canvas);
}

void mirror_end(const Mirror *mirror, SDL_Renderer *renderer, SDL_Rect viewport) {
    SDL_Surface *surface = software_surface(renderer);
    if (surface) {
        SDL_RenderFlush(renderer);
        flip_pixels(surface, viewport);
    } else if (mirror->canvas) {
        SDL_SetRenderTarget(renderer, NULL);
        SDL_RenderCopyEx(renderer, mirror->canvas, &viewport, &viewport, 0, NULL,
                         SDL_FLIP_HORIZONTAL);
    }
}

void mirror_clear(Mirror *mirror) {
    g_clear_pointer(&mirror->canvas, SDL_DestroyTexture);
    mirror->size = (SDL_Point){0};
}
