#include "sim/slide.h"

#include <math.h>

// Two surfaces that could only be escaped this many times faster than they close are a crush.
static const double most_squeeze = 3;

Vec slide_along(Vec velocity, Surface surface, double walkable) {
    Vec normal = surface.normal, own = vec_sub(velocity, surface.velocity);
    if (vec_dot(own, normal) >= 0) {
        return velocity;
    }
    if (normal.y >= walkable) {
        return vec(velocity.x, surface.velocity.y - own.x * normal.x / normal.y);
    }
    // Pushing into a wall or a steep slope must not lift the body, or hold it up.
    if (normal.y == 0 || (normal.y > 0 && own.y > 0)) {
        return vec(surface.velocity.x - own.y * normal.y / normal.x, velocity.y);
    }
    if (normal.y > 0 && own.x * normal.x < 0) {
        own.x = 0;
    }
    return vec_add(surface.velocity, vec_sub(own, vec_scale(normal, vec_dot(own, normal))));
}

static bool enters_any(Vec velocity, const Surface *surfaces, int count) {
    for (int i = 0; i < count; i++) {
        if (vec_dot(vec_sub(velocity, surfaces[i].velocity), surfaces[i].normal) < -1e-9) {
            return true;
        }
    }
    return false;
}

// The one velocity that keeps touching both.
static bool follow_both(Surface a, Surface b, Vec *velocity) {
    double determinant = vec_cross(a.normal, b.normal);
    if (fabs(determinant) < 1e-9) {
        return false;
    }
    double speed_a = vec_dot(a.velocity, a.normal), speed_b = vec_dot(b.velocity, b.normal);
    *velocity = vec((speed_a * b.normal.y - speed_b * a.normal.y) / determinant,
                    (speed_b * a.normal.x - speed_a * b.normal.x) / determinant);
    return sqrt(vec_dot(*velocity, *velocity)) <= most_squeeze * (fabs(speed_a) + fabs(speed_b));
}

bool slide_between(Vec *velocity, const Surface *surfaces, int count, double walkable) {
    Vec wanted = *velocity;
    double least_change = INFINITY;
    for (int i = 0; i < count; i++) {
        for (int j = i; j < count; j++) {
            Vec candidate = slide_along(wanted, surfaces[i], walkable);
            if (j > i && !follow_both(surfaces[i], surfaces[j], &candidate)) {
                continue;
            }
            // Following two surfaces is the last resort: it would stop a run at a slope's foot.
            Vec change = vec_sub(candidate, wanted);
            double cost = vec_dot(change, change) + (j > i ? 1e9 : 0);
            if (cost < least_change && !enters_any(candidate, surfaces, count)) {
                least_change = cost;
                *velocity = candidate;
            }
        }
    }
    return isfinite(least_change);
}
