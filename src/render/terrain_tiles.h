// Draws a text level's terrain with autotiling, and scatters scenery on it.
#ifndef FEELKIT_RENDER_TERRAIN_TILES_H
#define FEELKIT_RENDER_TERRAIN_TILES_H

#include "render/draw.h"

// The screen row from which opaque ground fills the viewport, or else its bottom.
int terrain_tiles_opaque_row(const DrawContext *context);

// Trees, bushes and the like, which go behind everything else in the level.
void terrain_tiles_draw_scenery(const DrawContext *context);

void terrain_tiles_draw(const DrawContext *context);
// Returns false, and draws nothing, for a cell that is not terrain.
bool terrain_tiles_draw_cell(const DrawContext *context, int x, int y);

#endif
