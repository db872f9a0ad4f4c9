#include "sim/shape.h"

#include <glib.h>

// Box2D cannot cast from closer than this.
static const double cast_clearance = 0.01;
// The box that is cast is smaller than the real one, so it has further to go. This is enough for
// the steepest slope that can be stood on.
static const double cast_overshoot = 0.4;

Shape shape_edge(Vec a, Vec b) {
    Vec along = vec_sub(b, a);
    return (Shape){.hull = {{a, b}, 2, 0},
                   .bounds = box_between(a, b),
                   .normal = vec_scale(vec(along.y, -along.x), 1 / vec_length(along))};
}

Shape shape_box(Vec centre, Vec size, Vec rotation) {
    Vec x = vec_rotate(vec(size.x / 2, 0), rotation), y = vec_rotate(vec(0, size.y / 2), rotation);
    Vec rising = vec_add(x, y), falling = vec_sub(x, y);
    return (Shape){
        .hull = {{vec_sub(centre, rising), vec_add(centre, falling), vec_add(centre, rising),
                  vec_sub(centre, falling)},
                 4,
                 0},
        .bounds = box_around(centre, vec(2 * (fabs(x.x) + fabs(y.x)), 2 * (fabs(x.y) + fabs(y.y)))),
        .normal = {-rotation.y, rotation.x},
        .centre = centre};
}

Shape shape_circle(Vec centre, double radius) {
    return (Shape){.hull = {{centre}, 1, radius},
                   .bounds = box_grow((Box){centre, centre}, radius),
                   .centre = centre};
}

void shape_move(Shape *shape, Vec by) {
    for (int i = 0; i < shape->hull.count; i++) {
        shape->hull.points[i] = vec_add(shape->hull.points[i], by);
    }
    shape->bounds = box_move(shape->bounds, by);
    shape->centre = vec_add(shape->centre, by);
}

Vec shape_surface_velocity(const Shape *shape, Vec point) {
    Vec arm = vec_sub(point, shape->centre);
    return vec_add(shape->velocity,
                   vec(shape->surface.belt_speed - shape->spin * arm.y, shape->spin * arm.x));
}

Vec shape_outline_velocity(const Shape *shape, Vec point) {
    return shape->hull.count == 4 ? shape_surface_velocity(shape, point) : shape->velocity;
}

double shape_gap_along(const Shape *shape, Box box, Vec normal) {
    Vec corner = vec(normal.x > 0 ? box.min.x : box.max.x, normal.y > 0 ? box.min.y : box.max.y);
    double gap = INFINITY;
    for (int i = 0; i < shape->hull.count; i++) {
        gap = MIN(gap, vec_dot(vec_sub(corner, shape->hull.points[i]), normal));
    }
    return gap - shape->hull.radius;
}

static Vec direction_from_circle(const Shape *shape, Box box) {
    Vec centre = shape->centre;
    Vec away = vec(CLAMP(centre.x, box.min.x, box.max.x) - centre.x,
                   CLAMP(centre.y, box.min.y, box.max.y) - centre.y);
    double length = vec_length(away);
    return length > 0 ? vec_scale(away, 1 / length) : vec(0, 1);
}

double shape_gap(const Shape *shape, Box box, Vec *normal) {
    if (shape->hull.count == 1) {
        *normal = direction_from_circle(shape, box);
        return shape_gap_along(shape, box, *normal);
    }
    // The shape's own faces come first, so that they win a tie with the box's.
    Vec face = shape->normal;
    Vec axes[4] = {face, {0, 1}, {1, 0}, {face.y, -face.x}};
    Vec middle = shape_is_edge(shape) ? box_centre(shape->bounds) : shape->centre;
    Vec to_box = vec_sub(box_centre(box), middle);
    double widest = -INFINITY;
    for (int i = 0; i < (shape_is_edge(shape) ? 3 : 4); i++) {
        Vec axis = vec_dot(to_box, axes[i]) < 0 ? vec_scale(axes[i], -1) : axes[i];
        double gap = shape_gap_along(shape, box, axis);
        if (gap > widest + 1e-9) {
            widest = gap;
            *normal = axis;
        }
    }
    return widest;
}

// The hull as seen from the middle of the box. Only the part of an edge that is within `reach` is
// kept, since floats lose their precision on a long one.
static PhysicsHull local_hull(const Shape *shape, Vec origin, double reach) {
    PhysicsHull hull = shape->hull;
    for (int i = 0; i < hull.count; i++) {
        hull.points[i] = vec_sub(hull.points[i], origin);
    }
    Vec along = vec(-shape->normal.y, shape->normal.x);
    for (int i = 0; shape_is_edge(shape) && i < 2; i++) {
        double distance = vec_dot(hull.points[i], along);
        double excess = distance - CLAMP(distance, -reach, reach);
        hull.points[i] = vec_sub(hull.points[i], vec_scale(along, excess));
    }
    return hull;
}

bool shape_cast(const Shape *shape, Box box, Vec move, ShapeHit *hit) {
    Box core = box_grow(box, -SHAPE_CAST_MARGIN);
    if (!box_overlaps(box_grow(shape->bounds, 1e-6), box_union(box, box_move(box, move))) ||
        (vec_dot(move, shape->normal) > -1e-9 && shape_is_edge(shape) &&
         shape_gap_along(shape, core, shape->normal) >= 0)) {
        return false;
    }
    double gap = shape_gap(shape, core, &hit->normal), length = vec_length(move);
    if (gap < 0 || length == 0 || vec_dot(move, hit->normal) >= 0) {
        return false;
    }
    if (gap > cast_clearance) {
        Vec half = vec_scale(box_size(core), 0.5);
        Vec longer = vec_scale(move, 1 + cast_overshoot / length);
        PhysicsHull hull = local_hull(shape, box_centre(core), half.x + half.y + length + 1);
        double fraction = 0;
        if (!physics_cast(&hull, half, longer, &fraction)) {
            return false;
        }
        shape_gap(shape, box_move(core, vec_scale(longer, fraction)), &hit->normal);
    }
    // Box2D has found the face that is met. The distance to that face is then exact.
    double closing = -vec_dot(move, hit->normal);
    hit->fraction = closing > 1e-9 ? shape_gap_along(shape, box, hit->normal) / closing : INFINITY;
    return hit->fraction <= 1 && (!shape_is_edge(shape) || vec_dot(hit->normal, shape->normal) > 0);
}
