// Draws ground that is off the grid with the theme's tiles.
#ifndef FEELKIT_RENDER_GROUND_PATCH_TILES_H
#define FEELKIT_RENDER_GROUND_PATCH_TILES_H

#include "render/draw.h"

void ground_patch_tiles_draw(const DrawContext *context);

#endif
