// Draws the background: a theme's parallax layers or flat sky, and its ambient particles (motes).
#ifndef FEELKIT_RENDER_BACKDROP_H
#define FEELKIT_RENDER_BACKDROP_H

#include "render/draw.h"
#include "render/occlusion.h"

// Fills what `occlusion` leaves visible of the viewport, and covers it. The layers are far away, so
// they have a `scale` of their own that the zoom does not change.
void backdrop_draw(const DrawContext *context, int scale, Occlusion *occlusion);

#endif
