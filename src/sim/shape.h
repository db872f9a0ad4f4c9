// The convex shapes that the hero looks ahead at, and Box2D's casts against them.
#ifndef FEELKIT_SIM_SHAPE_H
#define FEELKIT_SIM_SHAPE_H

#include "physics/physics.h"

// A cast passes a corner that it overlaps by less than about this much, so that a box can slide
// along what it touches.
#define SHAPE_CAST_MARGIN 0.025

// The low bits of a shape's PhysicsId. The rest is an index: of a loaded edge, an entity or a body.
typedef enum ShapeType { SHAPE_EDGE, SHAPE_MOVER, SHAPE_BODY, SHAPE_HERO } ShapeType;

static inline PhysicsId shape_id(ShapeType type, unsigned index) {
    return index << 2 | type;
}

static inline ShapeType shape_id_type(PhysicsId id) {
    return (ShapeType)(id & 3);
}

static inline unsigned shape_id_index(PhysicsId id) {
    return id >> 2;
}

// Box2D's collision categories.
enum { CATEGORY_GROUND = 1, CATEGORY_MOVER = 2, CATEGORY_BODY = 4, CATEGORY_HERO = 8 };

typedef struct Surface {
    bool icy;
    double belt_speed; // to the right
} Surface;

typedef struct Shape {
    PhysicsId id;
    bool one_way;
    PhysicsHull hull;
    Box bounds;
    Vec normal; // of an edge, which is solid only from that side
    Vec centre, velocity;
    double spin;
    Surface surface;
} Shape;

// Solid is on the left of the way from a to b.
Shape shape_edge(Vec a, Vec b);
Shape shape_box(Vec centre, Vec size, Vec rotation);
Shape shape_circle(Vec centre, double radius);
void shape_move(Shape *shape, Vec by);

static inline bool shape_is_edge(const Shape *shape) {
    return shape->hull.count == 2;
}

static inline bool shape_is_dynamic(const Shape *shape) {
    return shape_id_type(shape->id) == SHAPE_BODY;
}

// How fast its surface moves at a point. A turning circle's outline does not move with it.
Vec shape_surface_velocity(const Shape *shape, Vec point);
Vec shape_outline_velocity(const Shape *shape, Vec point);

// The gap from the shape to the box along a direction. It is negative if they overlap.
double shape_gap_along(const Shape *shape, Box box, Vec normal);

// The same along the direction that parts them most, which goes in `normal`.
double shape_gap(const Shape *shape, Box box, Vec *normal);

typedef struct ShapeHit {
    double fraction; // of the move; a little below 0 if the box starts in the margin
    Vec normal;
} ShapeHit;

// False if the box misses the shape, slides along it or starts well inside it.
bool shape_cast(const Shape *shape, Box box, Vec move, ShapeHit *hit);

#endif
