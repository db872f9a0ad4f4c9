// The pixels of a map's images, and a painter that needs no renderer and samples as Tiled does.
#ifndef FEELKIT_RENDER_TILEMAP_PIXELS_H
#define FEELKIT_RENDER_TILEMAP_PIXELS_H

#include <SDL.h>

#include "level/art.h"

// Where a tile's pixels are.
typedef struct TilemapRegion {
    guint surface;
    SDL_Rect source;
    ArtColour colour; // multiplies them
    bool opaque;
} TilemapRegion;

typedef struct TilemapPixels {
    GPtrArray *surfaces;    // RGBA32: those of LevelArt.images, or NULL; then the stand-ins
    TilemapRegion *regions; // one for each of LevelArt.tiles
} TilemapPixels;

// An image that is unreadable, or over `max_side` pixels a side, gets a placeholder and a line in
// `warnings`, which may be NULL.
TilemapPixels tilemap_pixels_read(const LevelArt *art, int max_side, GPtrArray *warnings);
void tilemap_pixels_clear(TilemapPixels *pixels);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TilemapPixels, tilemap_pixels_clear)

// A stamp's tint, with its tile's own colour.
ArtColour tilemap_tint(const TilemapRegion *region, const ArtQuad *quad);

// Paints a stamp, whose place is in the pixels of `target`, which is RGBA32. Only the rows of
// `clip` are touched.
void tilemap_paint(const TilemapPixels *pixels, const ArtQuad *quad, SDL_Surface *target,
                   SDL_Rect clip);

// Scale colours by their alpha. The surface may be NULL.
ArtColour tilemap_premultiply(ArtColour colour);
void tilemap_premultiply_all(SDL_Surface *surface);

// Lays one colour over a pixel.
void tilemap_blend(ArtColour *under, ArtColour over);

static inline ArtColour *tilemap_row(const SDL_Surface *surface, int y) {
    return (ArtColour *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

// The nearest edge of a pixel, from 0 to `max`.
static inline int tilemap_nearest(double value, int max) {
    return (int)(CLAMP(value, 0, max) + 0.5);
}

#endif
