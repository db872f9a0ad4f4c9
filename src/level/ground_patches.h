// Ground that is off the grid, cut into boxes so that the game's own art can show it.
#ifndef FEELKIT_LEVEL_GROUND_PATCHES_H
#define FEELKIT_LEVEL_GROUND_PATCHES_H

#include "level/level.h"

typedef struct GroundPatch {
    Box box;
    bool one_way;
    bool has_sides; // it is a whole rectangle, and not one of the strips of another shape
} GroundPatch;

struct GroundPatches {
    GArray *patches; // of GroundPatch
    SpatialIndex index;
};

// For a shape as level_add_shape() takes it. Returns how much work that was, in edges visited.
int64_t ground_patches_add(Level *level, const Vec *points, guint count, bool one_way);
// Call after the last shape.
void ground_patches_finish(Level *level);
void ground_patches_destroy(GroundPatches *patches);

#endif
