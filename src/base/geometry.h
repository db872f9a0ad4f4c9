// Points and upright boxes, in tiles. x runs right and y up.
#ifndef FEELKIT_BASE_GEOMETRY_H
#define FEELKIT_BASE_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#include "control/vec.h"

typedef ControlVec Vec;

typedef struct Box {
    Vec min, max;
} Box;

static inline Vec vec(double x, double y) {
    Vec result = {x, y};
    return result;
}

static inline Vec vec_add(Vec a, Vec b) {
    return vec(a.x + b.x, a.y + b.y);
}

static inline Vec vec_sub(Vec a, Vec b) {
    return vec(a.x - b.x, a.y - b.y);
}

static inline Vec vec_scale(Vec a, double factor) {
    return vec(a.x * factor, a.y * factor);
}

static inline double vec_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

// Positive if `b` turns left from `a`.
static inline double vec_cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}

static inline bool vec_equal(Vec a, Vec b) {
    return a.x == b.x && a.y == b.y;
}

static inline double vec_length(Vec a) {
    return sqrt(vec_dot(a, a));
}

// `rotation` is the cosine and sine of an angle anticlockwise.
static inline Vec vec_rotate(Vec a, Vec rotation) {
    return vec(a.x * rotation.x - a.y * rotation.y, a.x * rotation.y + a.y * rotation.x);
}

static inline Vec vec_lerp(Vec a, Vec b, double fraction) {
    return vec_add(a, vec_scale(vec_sub(b, a), fraction));
}

// The box with these opposite corners, in any order.
static inline Box box_between(Vec a, Vec b) {
    Box box = {{a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y},
               {a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y}};
    return box;
}

// The box whose bottom edge has its middle at `feet`.
static inline Box box_standing(Vec feet, Vec size) {
    Box box = {{feet.x - size.x / 2, feet.y}, {feet.x + size.x / 2, feet.y + size.y}};
    return box;
}

static inline Box box_around(Vec centre, Vec size) {
    Box box = {vec_sub(centre, vec_scale(size, 0.5)), vec_add(centre, vec_scale(size, 0.5))};
    return box;
}

static inline Box box_union(Box a, Box b) {
    Box box = {box_between(a.min, b.min).min, box_between(a.max, b.max).max};
    return box;
}

static inline Box box_grow(Box box, double margin) {
    Box grown = {vec_sub(box.min, vec(margin, margin)), vec_add(box.max, vec(margin, margin))};
    return grown;
}

static inline Box box_move(Box box, Vec by) {
    Box moved = {vec_add(box.min, by), vec_add(box.max, by)};
    return moved;
}

static inline Vec box_size(Box box) {
    return vec_sub(box.max, box.min);
}

static inline Vec box_centre(Box box) {
    return vec_scale(vec_add(box.min, box.max), 0.5);
}

static inline Vec box_feet(Box box) {
    return vec(box_centre(box).x, box.min.y);
}

// Boxes that only touch do not overlap.
static inline bool box_overlaps(Box a, Box b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

static inline bool box_contains(Box outer, Box inner) {
    return outer.min.x <= inner.min.x && inner.max.x <= outer.max.x && outer.min.y <= inner.min.y &&
           inner.max.y <= outer.max.y;
}

#endif
