#include "sim/sweep.h"

#include <math.h>

// Closing by less than this in a move is rounding, not motion.
static const double still = 1e-10;

// The box and the edge, seen along one direction.
typedef struct Axis {
    Vec direction;
    double before, after; // the gap if the box is on the low side, and if it is on the high side
} Axis;

Edge sweep_edge(Vec a, Vec b, bool one_way) {
    Vec way = vec_sub(b, a);
    double length = sqrt(vec_dot(way, way));
    return (Edge){.a = a,
                  .b = b,
                  .normal = {way.y / length, -way.x / length},
                  .bounds = box_between(a, b),
                  .mover = -1,
                  .one_way = one_way};
}

// The directions that can separate the two. The one along the edge's normal comes first.
static int find_axes(const Edge *edge, Box box, Axis axes[3]) {
    Vec normal = edge->normal;
    Axis x = {{1, 0}, edge->bounds.min.x - box.max.x, box.min.x - edge->bounds.max.x};
    Axis y = {{0, 1}, edge->bounds.min.y - box.max.y, box.min.y - edge->bounds.max.y};
    if (normal.x == 0 || normal.y == 0) {
        axes[0] = normal.x == 0 ? y : x;
        axes[1] = normal.x == 0 ? x : y;
        return 2;
    }
    double middle = vec_dot(vec_sub(box_centre(box), edge->a), normal);
    double half = vec_dot(box_size(box), vec(fabs(normal.x), fabs(normal.y))) / 2;
    axes[0] = (Axis){normal, -middle - half, middle - half};
    axes[1] = y;
    axes[2] = x;
    return 3;
}

bool sweep_overlaps(const Edge *edge, Box box) {
    Axis axes[3];
    for (int i = find_axes(edge, box, axes); i-- > 0;) {
        if (axes[i].before >= -SWEEP_SLOP || axes[i].after >= -SWEEP_SLOP) {
            return false;
        }
    }
    return true;
}

// When, as shares of the move, the two begin and cease to overlap along an axis.
typedef struct Span {
    double enter, leave; // `enter` is -1 if they overlap from the start
    double speed;
} Span;

static bool find_span(Axis axis, Vec move, Span *span) {
    span->speed = vec_dot(move, axis.direction);
    double speed = fabs(span->speed);
    double ahead = span->speed > 0 ? axis.before : axis.after;
    double behind = span->speed > 0 ? axis.after : axis.before;
    bool apart = ahead >= -SWEEP_SLOP;
    // A move that ends on the edge counts as a hit, however the rounding falls.
    if (behind >= -SWEEP_SLOP || (apart && (speed < still || ahead > speed + 1e-9))) {
        return false;
    }
    span->enter = !apart ? -1 : ahead <= 0 ? 0 : ahead >= speed ? 1 : ahead / speed;
    span->leave = speed < still ? INFINITY : (-behind - SWEEP_SLOP / 2) / speed;
    return true;
}

bool sweep_hits(const Edge *edge, Box box, Vec move, Impact *impact) {
    Axis axes[3];
    Span spans[3];
    int count = find_axes(edge, box, axes);
    double enter = -1, leave = INFINITY;
    for (int i = 0; i < count; i++) {
        if (!find_span(axes[i], move, &spans[i])) {
            return false;
        }
        enter = spans[i].enter > enter ? spans[i].enter : enter;
        leave = spans[i].leave < leave ? spans[i].leave : leave;
    }
    if (enter < 0 || enter >= leave) {
        return false;
    }
    // The hit is along the axis that closes last. Two that close together meet at a corner.
    int closing = 0;
    for (int i = count; i-- > 0;) {
        if (spans[i].enter >= 0 &&
            (enter - spans[i].enter) * fabs(spans[i].speed) <= SWEEP_SLOP / 2) {
            impact->normal = vec_scale(axes[i].direction, spans[i].speed > 0 ? -1 : 1);
            closing++;
        }
    }
    if (closing == 0) {
        return false;
    }
    impact->share = enter;
    // Rounding leaves a resting body a hair above the ground, which must not decide a tie.
    double travel = fabs(move.x) + fabs(move.y);
    impact->rank = (enter * travel < 1e-10 ? 0 : enter) + (closing == 1           ? 0
                                                           : impact->normal.y > 0 ? 1e-9
                                                                                  : 2e-9);
    // An edge that is met from behind or end on leaves the hit to its neighbour.
    return vec_dot(impact->normal, edge->normal) > 0 && (!edge->one_way || impact->normal.y > 0);
}
