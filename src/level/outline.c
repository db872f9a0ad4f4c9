#include "level/outline.h"

#include <math.h>

#include "level/outline_trace.h"

// Box2D cannot make an edge that is much shorter.
static const double min_edge_length = 0.01;

static bool are_apart(Vec a, Vec b) {
    return hypot(a.x - b.x, a.y - b.y) >= min_edge_length;
}

// Twice the area; positive for an anticlockwise loop.
static double twice_signed_area(const Vec *points, guint count) {
    double area = 0;
    for (guint i = 2; i < count; i++) {
        area += vec_cross(vec_sub(points[i - 1], points[0]), vec_sub(points[i], points[0]));
    }
    return area;
}

void level_add_shape(Level *level, const Vec *points, guint count, bool one_way) {
    if (count < 2) {
        return;
    }
    double winding = one_way ? points[0].x - points[count - 1].x : twice_signed_area(points, count);
    GArray *corners = level->corners;
    Chain chain = {corners->len, 0, one_way};
    for (guint i = 0; i < count; i++) {
        Vec point = points[winding < 0 ? count - 1 - i : i];
        if (i == 0 || are_apart(point, g_array_index(corners, Vec, corners->len - 1))) {
            g_array_append_val(corners, point);
        }
    }
    const Vec *kept = &g_array_index(corners, Vec, chain.first);
    chain.count = corners->len - chain.first;
    while (!one_way && chain.count > 1 && !are_apart(kept[0], kept[chain.count - 1])) {
        chain.count--;
    }
    if (chain.count < (one_way ? 2U : 3U) || (!one_way && fabs(winding) < 1e-6)) {
        chain.count = 0;
    } else {
        g_array_append_val(level->chains, chain);
    }
    g_array_set_size(corners, chain.first + chain.count);
}

Vec level_corner(const Level *level, const Chain *chain, int64_t number) {
    int64_t count = chain->count;
    if (number < 0 || number >= count) {
        number = chain->one_way ? CLAMP(number, 0, count - 1) : (number + count) % count;
    }
    return g_array_index(level->corners, Vec, chain->first + number);
}

// The side walls and the roof are one shape, which is open at the bottom.
static void add_side_walls(Level *level) {
    double right = level->width, top = level->height + LEVEL_SKY_HEIGHT, bottom = -128,
           thickness = 4;
    Vec arch[] = {{-thickness, bottom},
                  {0, bottom},
                  {0, top},
                  {right, top},
                  {right, bottom},
                  {right + thickness, bottom},
                  {right + thickness, top + thickness},
                  {-thickness, top + thickness}};
    level_add_shape(level, arch, G_N_ELEMENTS(arch), false);
}

void outline_finish(Level *level) {
    outline_trace_cells(level);
    add_side_walls(level);
    for (guint i = 0; i < level->chains->len; i++) {
        const Chain *chain = &g_array_index(level->chains, Chain, i);
        guint edges = chain->count - chain->one_way;
        for (guint first = 0; first < edges; first += LEVEL_STRETCH_EDGES) {
            Vec start = level_corner(level, chain, first);
            Stretch stretch = {i, first, MIN(edges - first, LEVEL_STRETCH_EDGES), {start, start}};
            for (guint edge = 1; edge <= stretch.edges; edge++) {
                Vec corner = level_corner(level, chain, first + edge);
                stretch.bounds = box_union(stretch.bounds, (Box){corner, corner});
            }
            g_array_append_val(level->stretches, stretch);
        }
    }
}

// Counts how the outlines cross a ray that goes up from the point.
bool level_is_solid_at(const Level *level, Vec point) {
    g_autoptr(GArray) above = g_array_new(false, false, sizeof(guint));
    spatial_index_find(&level->stretch_index,
                       box_grow((Box){point, {point.x, INFINITY}}, min_edge_length), above);
    int winding = 0;
    for (guint i = 0; i < above->len; i++) {
        const Stretch *stretch =
            &g_array_index(level->stretches, Stretch, g_array_index(above, guint, i));
        const Chain *chain = &g_array_index(level->chains, Chain, stretch->chain);
        for (guint edge = 0; edge < stretch->edges && !chain->one_way; edge++) {
            Vec a = level_corner(level, chain, stretch->first + edge);
            Vec b = level_corner(level, chain, stretch->first + edge + 1);
            if ((a.x <= point.x) != (b.x <= point.x) &&
                vec_lerp(a, b, (point.x - a.x) / (b.x - a.x)).y > point.y) {
                winding += b.x < a.x ? 1 : -1;
            }
        }
    }
    return winding != 0;
}
