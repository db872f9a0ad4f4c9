#include "level/ground_patches.h"

#include <math.h>
#include <stdlib.h>

static const double strip_width = 0.125;
enum { MAX_STRIPS = 512 };

static void add_patch(Level *level, GroundPatch patch) {
    if (!level->ground_patches) {
        level->ground_patches = g_new0(GroundPatches, 1);
        level->ground_patches->patches = g_array_new(false, false, sizeof(GroundPatch));
    }
    if (patch.one_way) {
        patch.box.min.y = patch.box.max.y - 1;
    }
    g_array_append_val(level->ground_patches->patches, patch);
}

static int compare_heights(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// A polygon is solid between each pair of its edges that cross the middle of the strip.
static void add_strip(Level *level, const Vec *points, guint count, bool one_way, Box strip) {
    g_autofree double *heights = g_new(double, count);
    double x = box_centre(strip).x;
    size_t found = 0;
    for (guint i = 0; i + one_way < count; i++) {
        Vec from = points[i], to = points[(i + 1) % count];
        if ((from.x <= x) != (to.x <= x)) {
            heights[found++] = vec_lerp(from, to, (x - from.x) / (to.x - from.x)).y;
        }
    }
    qsort(heights, found, sizeof *heights, compare_heights);
    for (size_t top = !one_way; top < found; top += one_way ? 1 : 2) {
        strip.min.y = heights[top - !one_way];
        strip.max.y = heights[top];
        add_patch(level, (GroundPatch){strip, one_way, false});
    }
}

int64_t ground_patches_add(Level *level, const Vec *points, guint count, bool one_way) {
    Box bounds = {points[0], points[0]};
    bool is_rectangle = count <= 4;
    for (guint i = 1; i <= count; i++) {
        Vec point = points[i % count];
        bounds = box_union(bounds, (Box){point, point});
        is_rectangle &= point.x == points[i - 1].x || point.y == points[i - 1].y;
    }
    if (is_rectangle && (!one_way || box_size(bounds).y == 0)) {
        add_patch(level, (GroundPatch){bounds, one_way, true});
        return count;
    }
    double width = box_size(bounds).x;
    int strips = (int)fmin(ceil(width / strip_width), MAX_STRIPS);
    for (int i = 0; i < strips; i++) {
        Box strip = {{bounds.min.x + width * i / strips, 0},
                     {bounds.min.x + width * (i + 1) / strips, 0}};
        add_strip(level, points, count, one_way, strip);
    }
    return (int64_t)strips * count;
}

void ground_patches_finish(Level *level) {
    GroundPatches *all = level->ground_patches;
    if (all) {
        all->index = spatial_index_create(all->patches, offsetof(GroundPatch, box),
                                          (Box){{0, 0}, {level->width, level->height}}, 32);
    }
}

void ground_patches_destroy(GroundPatches *patches) {
    spatial_index_clear(&patches->index);
    g_array_unref(patches->patches);
    g_free(patches);
}
