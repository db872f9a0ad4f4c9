// Draws a text level's terrain with autotiling, and scatters scenery on it.
#ifndef FEELKIT_RENDER_TERRAIN_TILES_H
#define FEELKIT_RENDER_TERRAIN_TILES_H

#include "render/draw.h"
#include "render/occlusion.h"

// A tile's frame is the sum of its open sides.
enum { OPEN_TOP = 1, OPEN_RIGHT = 2, OPEN_BOTTOM = 4, OPEN_LEFT = 8 };
// The same for a row of platforms.
enum { ENDS_LEFT = 1, ENDS_RIGHT = 2 };

// The plain ground in view, as runs of cells that are drawn together. The caller frees it.
GArray *terrain_tiles_find_ground(const DrawContext *context);
// Covers the parts of the screen that this ground will hide.
void terrain_tiles_occlude(const DrawContext *context, const GArray *ground, Occlusion *occlusion);

// Trees, bushes and the like, which go behind everything else in the level.
void terrain_tiles_draw_scenery(const DrawContext *context);

// Draws that ground, and the other terrain in view.
void terrain_tiles_draw(const DrawContext *context, const GArray *ground);
// Draws one of the context's covers, and the ground round it again so that the two join.
void terrain_tiles_draw_cover(const DrawContext *context, Box cover);
// Draws ground that is off the grid with the same tiles.
void ground_patch_tiles_draw(const DrawContext *context);
// Returns false, and draws nothing, for a cell that is not terrain.
bool terrain_tiles_draw_cell(const DrawContext *context, int x, int y);

#endif
