// The geometry of a map's objects and grids.
#include <math.h>

#include "level/import/map.h"

enum { ELLIPSE_SEGMENTS = 24 };

Box map_fit_box(Box box, ArtRect picture) {
    double scale = fmin(box_size(box).x / picture.width, box_size(box).y / picture.height);
    Vec half = vec(picture.width * scale / 2, picture.height * scale / 2);
    return (Box){vec_sub(box_centre(box), half), vec_add(box_centre(box), half)};
}

Box map_round_outward(Box box, Vec step) {
    return (Box){{floor(box.min.x / step.x) * step.x, floor(box.min.y / step.y) * step.y},
                 {ceil(box.max.x / step.x) * step.x, ceil(box.max.y / step.y) * step.y}};
}

bool map_grid_bounds(const ArtGrid *grid, Box *bounds) {
    int left = grid->columns, right = 0, top = grid->rows, bottom = 0;
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            if (grid->tiles[row * grid->columns + column]) {
                left = MIN(left, column);
                right = MAX(right, column + 1);
                top = MIN(top, row);
                bottom = row + 1;
            }
        }
    }
    *bounds = (Box){{(grid->left + left) * grid->cell.x, (grid->top + top) * grid->cell.y},
                    {(grid->left + right) * grid->cell.x, (grid->top + bottom) * grid->cell.y}};
    return right > 0;
}

bool map_next_run(const ArtGrid *grid, MapRun *run) {
    if (!grid->tiles) {
        return false;
    }
    int first = run->position + run->length, cells = grid->columns * grid->rows;
    while (first < cells && !grid->tiles[first]) {
        first++;
    }
    if (first == cells) {
        return false;
    }
    int end = first + 1, row_end = (first / grid->columns + 1) * grid->columns;
    while (end < row_end && grid->tiles[end] == grid->tiles[first]) {
        end++;
    }
    *run = (MapRun){grid->tiles[first], first, end - first};
    return true;
}

Box map_run_box(const ArtGrid *grid, MapRun run) {
    return (Box){map_cell_box(grid, run.position).min,
                 map_cell_box(grid, run.position + run.length - 1).max};
}

// A corner of an ellipse or capsule, in the unit square.
static Vec ellipse_vertex(const MapObject *object, int index) {
    Vec radius = {0.5, 0.5};
    double width = hypot(object->transform.across.x, object->transform.across.y);
    double height = hypot(object->transform.down.x, object->transform.down.y);
    if (object->shape_kind == MAP_CAPSULE && width > 0 && height > 0) {
        radius = vec(fmin(0.5, height / width / 2), fmin(0.5, width / height / 2));
    }
    // Rotate by half a segment and scale up slightly, so that the top is flat and touches the box.
    double angle = (index + 0.5) * 2 * G_PI / ELLIPSE_SEGMENTS;
    Vec direction = vec_scale(vec(cos(angle), sin(angle)), 1 / cos(G_PI / ELLIPSE_SEGMENTS));
    return vec((direction.x > 0 ? 1 - radius.x : radius.x) + direction.x * radius.x,
               (direction.y > 0 ? 1 - radius.y : radius.y) + direction.y * radius.y);
}

void map_object_polygon(const MapObject *object, GArray *points) {
    static const Vec square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    bool is_round = object->shape_kind == MAP_ELLIPSE || object->shape_kind == MAP_CAPSULE;
    g_array_set_size(points, object->points ? object->points->len
                             : is_round     ? ELLIPSE_SEGMENTS
                                            : 4);
    for (guint i = 0; i < points->len; i++) {
        Vec point = object->points ? g_array_index(object->points, Vec, i)
                    : is_round     ? ellipse_vertex(object, (int)i)
                                   : square[i % 4];
        g_array_index(points, Vec, i) = art_transform_point(object->transform, point);
    }
}

Box map_points_bounds(const GArray *points) {
    Box box = {g_array_index(points, Vec, 0), g_array_index(points, Vec, 0)};
    for (guint i = 1; i < points->len; i++) {
        Vec point = g_array_index(points, Vec, i);
        box = box_union(box, (Box){point, point});
    }
    return box;
}
