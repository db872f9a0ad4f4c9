// Loads the images of a Tiled or LDtk map, and finds each tile's rectangle in them.
#ifndef FEELKIT_RENDER_TILESET_IMAGES_H
#define FEELKIT_RENDER_TILESET_IMAGES_H

#include <SDL.h>

#include "level/art.h"

// Where a tile's pixels are.
typedef struct TileSource {
    guint surface; // an index in TilesetImages.surfaces
    SDL_Rect rect;
    ArtColour tint;
    bool opaque;
} TileSource;

typedef struct TilesetImages {
    GPtrArray *surfaces; // RGBA32: one or NULL for each of LevelArt.images, then the placeholders
    TileSource *tiles;   // one for each of LevelArt.tiles
} TilesetImages;

// An image that is unreadable, or over `max_side` pixels a side, gets a placeholder and a line in
// `warnings`, which may be NULL.
TilesetImages tileset_images_load(const LevelArt *art, int max_side, GPtrArray *warnings);
void tileset_images_clear(TilesetImages *images);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TilesetImages, tileset_images_clear)

// One row of pixels of an RGBA32 surface.
static inline ArtColour *surface_row(const SDL_Surface *surface, int y) {
    return (ArtColour *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

#endif
