#include "level/import/occupancy.h"

#include <math.h>

enum { MAX_SQUARES = 1 << 17, MAX_SIDE = 4096, MAX_VISITS = 1 << 23 };

static Box map_extent(const Map *map) {
    Box extent = map->bounds, box;
    bool found = false;
    for (guint i = 0; map->infinite && i < map->layers->len; i++) {
        const ArtLayer *layer = art_layer(map->art, i);
        if (map_grid_bounds(&layer->grid, &box)) {
            box = box_move(box, layer->offset);
            extent = found ? box_union(extent, box) : box;
            found = true;
        }
    }
    // An infinite map has sky above its highest tile.
    extent.min.y -= found ? map->cell.y : 0;
    return extent;
}

Occupancy occupancy_create(const Map *map) {
    Box extent = map_extent(map);
    Vec size = box_size(extent), cells = vec(size.x / map->cell.x, size.y / map->cell.y);
    double factor =
        ceil(fmax(sqrt(cells.x * cells.y / MAX_SQUARES), fmax(cells.x, cells.y) / MAX_SIDE));
    return occupancy_like(&(Occupancy){.origin = extent.min,
                                       .step = vec_scale(map->cell, factor),
                                       .columns = (int)ceil(cells.x / factor),
                                       .rows = (int)ceil(cells.y / factor)});
}

Occupancy occupancy_like(const Occupancy *other) {
    return (Occupancy){other->origin, other->step, other->columns, other->rows,
                       .squares = g_new0(bool, (size_t)other->columns *(size_t)other->rows)};
}

void occupancy_clear(Occupancy *occupancy) {
    g_clear_pointer(&occupancy->squares, g_free);
}

static Vec to_squares(const Occupancy *occupancy, Vec point) {
    Vec from_origin = vec_sub(point, occupancy->origin);
    return vec(CLAMP(from_origin.x / occupancy->step.x, -1, occupancy->columns + 1),
               CLAMP(from_origin.y / occupancy->step.y, -1, occupancy->rows + 1));
}

// A square counts unless the box only grazes it. A line marks the squares that it lies in.
void occupancy_mark(Occupancy *occupancy, Box box) {
    const double graze = 0.25;
    Vec min = to_squares(occupancy, box.min), max = to_squares(occupancy, box.max);
    int left = (int)floor(min.x + fmin(graze, (max.x - min.x) / 2));
    int top = (int)floor(min.y + fmin(graze, (max.y - min.y) / 2));
    int right = MIN(MAX((int)ceil(max.x - graze), left + 1), occupancy->columns);
    int bottom = MIN(MAX((int)ceil(max.y - graze), top + 1), occupancy->rows);
    for (int row = MAX(top, 0); row < bottom && occupancy->visits < MAX_VISITS; row++) {
        for (int column = MAX(left, 0); column < right; column++) {
            bool *square = &occupancy->squares[row * occupancy->columns + column];
            occupancy->count += !*square;
            occupancy->visits++;
            *square = true;
        }
    }
}

void occupancy_add(Occupancy *to, const Occupancy *from) {
    for (int i = 0; i < to->columns * to->rows; i++) {
        to->count += from->squares[i] && !to->squares[i];
        to->squares[i] |= from->squares[i];
    }
}

double occupancy_fill(const Occupancy *occupancy) {
    return (double)occupancy->count / occupancy->columns / occupancy->rows;
}

double occupancy_breadth(const Occupancy *occupancy) {
    int count = 0;
    for (int column = 0; column < occupancy->columns; column++) {
        bool any = false;
        for (int row = 0; row < occupancy->rows && !any; row++) {
            any = occupancy->squares[row * occupancy->columns + column];
        }
        count += any;
    }
    return (double)count / occupancy->columns;
}

double occupancy_overlap(const Occupancy *occupancy, const Occupancy *other) {
    int shared = 0;
    for (int i = 0; i < occupancy->columns * occupancy->rows; i++) {
        shared += occupancy->squares[i] && other->squares[i];
    }
    return (double)shared / MAX(occupancy->count, 1);
}

double occupancy_drop(const Occupancy *occupancy, Vec point) {
    Vec at = to_squares(occupancy, point);
    int column = CLAMP((int)at.x, 0, occupancy->columns - 1);
    for (int row = MAX((int)at.y, 0); row < occupancy->rows; row++) {
        if (occupancy->squares[row * occupancy->columns + column]) {
            return fmax(row - at.y, 0) * occupancy->step.y;
        }
    }
    return INFINITY;
}
