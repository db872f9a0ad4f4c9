// Draws the cells that never change, each joined to its neighbours, and decorates them.
#ifndef FEELKIT_VIEW_TERRAIN_H
#define FEELKIT_VIEW_TERRAIN_H

#include "view/stage.h"

// The screen row from which opaque ground fills the viewport, or else its bottom.
int terrain_hides_from(const Stage *stage);

// Trees, bushes and the like, which go behind everything else in the level.
void terrain_draw_scenery(const Stage *stage);

void terrain_draw(const Stage *stage);
void terrain_draw_cell(const Stage *stage, int x, int y);

// The frame of the spikes that point this way.
int terrain_spike_frame(Vec direction);
// The frame of a conveyor with that speed to the right, and through `name` its sprite.
int terrain_belt_frame(const Stage *stage, double speed, SpriteName *name);

#endif
