// Darkens the bottomless pits of a level that is drawn from its cells, so that they look deadly.
#ifndef FEELKIT_RENDER_PITS_H
#define FEELKIT_RENDER_PITS_H

#include "render/draw.h"

// Call between the scenery and the ground. A level with `backdrop = none` stays flat.
void pits_draw(const DrawContext *context);

#endif
