// The pixels of a map's images, and a painter that needs no renderer and samples as Tiled does.
#ifndef FEELKIT_VIEW_MAP_ART_PIXELS_H
#define FEELKIT_VIEW_MAP_ART_PIXELS_H

#include <SDL.h>

#include "level/art.h"

// Where a tile's pixels are.
typedef struct MapArtCut {
    guint surface;
    SDL_Rect source;
    ArtColour colour; // multiplies them
    bool opaque;
} MapArtCut;

typedef struct MapArtPixels {
    GPtrArray *surfaces; // RGBA32: those of LevelArt.images, or NULL; then the stand-ins
    MapArtCut *cuts;     // one for each of LevelArt.tiles
} MapArtPixels;

// An image that is unreadable, or over `most_side` pixels a side, gets a placeholder and a line in
// `warnings`, which may be NULL.
MapArtPixels map_art_pixels_read(const LevelArt *art, int most_side, GPtrArray *warnings);
void map_art_pixels_clear(MapArtPixels *pixels);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MapArtPixels, map_art_pixels_clear)

// A stamp's tint, with its tile's own colour.
ArtColour map_art_tint(const MapArtCut *cut, const ArtStamp *stamp);

// Paints a stamp, whose place is in the pixels of `target`, which is RGBA32. Only the rows of
// `clip` are touched.
void map_art_paint(const MapArtPixels *pixels, const ArtStamp *stamp, SDL_Surface *target,
                   SDL_Rect clip);

// Scale colours by their alpha. The surface may be NULL.
ArtColour map_art_premultiply(ArtColour colour);
void map_art_premultiply_all(SDL_Surface *surface);

// Lays one colour over a pixel.
void map_art_blend(ArtColour *under, ArtColour over);

static inline ArtColour *map_art_row(const SDL_Surface *surface, int y) {
    return (ArtColour *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

// The nearest edge of a pixel, from 0 to `most`.
static inline int map_art_nearest(double value, int most) {
    return (int)(CLAMP(value, 0, most) + 0.5);
}

#endif
