// Draws a Tiled or LDtk map's layers (Level.art) with any SDL renderer. A frame costs the same
// on a map of any size.
//
//     tilemap_draw(tilemap, &frame, TILEMAP_BACK);
//     ... entities that have no tile, signs, the hero and the effects ...
//     tilemap_draw(tilemap, &frame, TILEMAP_FRONT);
#ifndef FEELKIT_RENDER_TILEMAP_H
#define FEELKIT_RENDER_TILEMAP_H

#include <SDL.h>

#include "level/art.h"
#include "sim/sim.h"

typedef enum TilemapPass {
    TILEMAP_BACK, // starts with the map's background colour, if its alpha is not 0
    TILEMAP_FRONT,
} TilemapPass;

typedef struct TilemapFrame {
    SDL_Rect viewport; // the caller clips to it
    Vec corner;        // the point of the level at the viewport's top left corner
    double scale;      // screen pixels per tile; the art has Level.art->unit of its own
    double time;       // as in SimState, for animations and for what moves
    const Sim *sim;    // says where the entities are; or NULL
    bool still; // as the map's editor exports it: with markers, and without the background colour
} TilemapFrame;

typedef struct Tilemap Tilemap;

// Reads the images. The level must have art, and it and the renderer must outlive the result.
// An image that cannot be shown gets a placeholder, and a line in `warnings` unless that is NULL.
Tilemap *tilemap_create(SDL_Renderer *renderer, const Level *level, GPtrArray *warnings);
void tilemap_destroy(Tilemap *tilemap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tilemap, tilemap_destroy)

// Skips entities that are gone and, unless the frame is still, markers such as the start's tile.
void tilemap_draw(Tilemap *tilemap, const TilemapFrame *frame, TilemapPass which);

#endif
