// The parts of the picture that the high contrast assist changes.
#ifndef FEELKIT_RENDER_HIGH_CONTRAST_H
#define FEELKIT_RENDER_HIGH_CONTRAST_H

#include "render/draw.h"
#include "sim/sim.h"

// Covers what has been drawn with the plain backdrop. An opacity under 1 only dims it.
void high_contrast_draw_backdrop(const DrawContext *context, double opacity);

// White edges on all that can be stood on.
void high_contrast_draw_edges(const DrawContext *context, const Sim *sim);

// A red frame and tint on each hazard. Call it once they have been drawn.
void high_contrast_draw_hazards(const DrawContext *context, const Sim *sim);

#endif
