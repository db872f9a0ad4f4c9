// Measures, tints and resizes images in memory.
#ifndef FEELKIT_RENDER_RASTER_H
#define FEELKIT_RENDER_RASTER_H

#include <SDL.h>

// A view of ARGB8888 pixels. It does not own them.
typedef struct Raster {
    void *pixels;
    int pitch; // bytes from one row to the next
    int width, height;
    int tile; // pixels a side
} Raster;

// Bit flags, so that the opacity of several areas is the OR of theirs.
typedef enum Opacity { OPACITY_CLEAR = 1, OPACITY_OPAQUE = 2, OPACITY_MIXED = 3 } Opacity;

Opacity raster_opacity(const Raster *raster, SDL_Rect area);
// The bounding box of the pixels in `area` that are not clear.
SDL_Rect raster_visible_bounds(const Raster *raster, SDL_Rect area);

// Multiplies the colours, and leaves the alpha.
void raster_tint(const Raster *raster, SDL_Color tint);

// Both hold the same number of tiles. Each new pixel is the mean of the area that it covers, so
// pixel art stays sharp and even at any scale, and nothing bleeds from one tile into the next.
void raster_resample(const Raster *from, const Raster *to);

#endif
