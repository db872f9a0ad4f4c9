// Draws the background: a theme's parallax layers or flat sky, and its ambient particles (motes).
#ifndef FEELKIT_RENDER_BACKDROP_H
#define FEELKIT_RENDER_BACKDROP_H

#include "render/draw.h"

// Fills the viewport above the screen row `hidden_from`. The layers are far away, so they have a
// `scale` of their own that the zoom does not change.
void backdrop_draw(const DrawContext *context, int scale, int hidden_from);

#endif
