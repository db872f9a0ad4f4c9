// The outlines of a level's colliders, for the workbench and for `feelkit render --collision`.
#ifndef FEELKIT_RENDER_COLLIDER_OVERLAY_H
#define FEELKIT_RENDER_COLLIDER_OVERLAY_H

#include "sim/sim.h"

typedef enum OutlineKind {
    OUTLINE_SOLID,
    OUTLINE_ONE_WAY,
    OUTLINE_HAZARD,
    OUTLINE_SENSOR,
    OUTLINE_PLAYER,
} OutlineKind;

enum { OUTLINE_MAX_POINTS = 25 };

typedef struct ColliderOverlay {
    const Level *level;
    const Sim *sim; // or NULL, for the level as it starts
    Box region;     // colliders outside it may be skipped
    Box player;
    bool show_paths; // of moving entities
    // Draws a polyline through at most OUTLINE_MAX_POINTS points of the level.
    void (*draw_line)(const void *context, const Vec *points, int count, OutlineKind kind);
    const void *context;
} ColliderOverlay;

void collider_overlay_draw(const ColliderOverlay *overlay);

#endif
