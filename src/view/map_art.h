// Draws a Tiled or LDtk map's own pictures (Level.art) through any renderer. A frame costs the same
// on a map of any size.
//
//     map_art_draw(art, &frame, MAP_ART_BACK);
//     ... what art_lacks_thing() and art_lacks_mover() name, signs, the hero and the effects ...
//     map_art_draw(art, &frame, MAP_ART_FRONT);
#ifndef FEELKIT_VIEW_MAP_ART_H
#define FEELKIT_VIEW_MAP_ART_H

#include <SDL.h>

#include "level/art.h"
#include "sim/sim.h"

typedef enum MapArtPart {
    MAP_ART_BACK, // starts with the map's background colour, if its alpha is not 0
    MAP_ART_FRONT,
} MapArtPart;

typedef struct MapArtFrame {
    SDL_Rect viewport; // the caller clips to it
    Vec corner;        // the point of the level at the viewport's top left corner
    double scale;      // screen pixels per tile; the art has Level.art->unit of its own
    double time;       // as in SimState, for animations and movers
    const Sim *sim;    // says which coins are taken; or NULL
} MapArtFrame;

typedef struct MapArt MapArt;

// Reads the images. The level must have art, and it and the renderer must outlive the result.
// An image that cannot be shown gets a placeholder, and a line in `warnings` unless that is NULL.
MapArt *map_art_create(SDL_Renderer *renderer, const Level *level, GPtrArray *warnings);
void map_art_destroy(MapArt *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapArt, map_art_destroy)

// Leaves out taken coins, and markers such as the start's picture.
void map_art_draw(MapArt *art, const MapArtFrame *frame, MapArtPart part);

#endif
