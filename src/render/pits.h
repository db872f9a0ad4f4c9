// Darkens the bottomless pits of a level that is drawn from its cells, so that they look deadly.
#ifndef FEELKIT_RENDER_PITS_H
#define FEELKIT_RENDER_PITS_H

#include "render/draw.h"

// Call between the backdrop and the ground. It leaves a map with its own tiles alone.
void pits_draw(const DrawContext *context);

#endif
