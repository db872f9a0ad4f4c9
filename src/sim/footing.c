#include "sim/footing.h"

#include <math.h>

// Feet this close to the ground are on it.
static const double ground_reach = 10 * SWEEP_SLOP;

static double steepness(Vec normal) {
    return fabs(normal.x / normal.y);
}

Footing footing_begin(const Body *body, const ControlResult *result, double dt) {
    Footing footing = {.when = dt,
                       .skip_one_way = result->drop_through,
                       .following = body->state->control.grounded,
                       .snap = result->stay_grounded,
                       .run = fabs(result->velocity.x) * dt};
    if (body->state->grounded) {
        footing_note(body, &footing, body->state->ground.normal);
    }
    return footing;
}

void footing_note(const Body *body, Footing *footing, Vec normal) {
    if (normal.x != 0 && normal.y >= body->walkable) {
        footing->steepest = fmax(footing->steepest, steepness(normal));
    }
}

static Cast cast_down(const Body *body, const Footing *footing, double reach,
                      double least_normal_y) {
    return (Cast){body_box(body),        vec(0, -reach), footing->when, 0,
                  footing->skip_one_way, least_normal_y};
}

// Over a crest the ground falls away by no more than the two slopes allow. A deeper drop is a
// ledge, however fast the body is going.
static bool snap_down(Body *body, const Footing *footing, Hit *hit) {
    double limit = sqrt(1 - body->walkable * body->walkable) / body->walkable;
    double reach = footing->run * (footing->steepest + limit) + ground_reach;
    Cast cast = cast_down(body, footing, reach, 0);
    if (!terrain_cast(body->terrain, &cast, hit) || hit->normal.y < body->walkable ||
        hit->share * reach >
            footing->run * (footing->steepest + steepness(hit->normal)) + ground_reach) {
        return false;
    }
    body->state->position.y -= hit->share * reach;
    return true;
}

// A body that is caught between two steep sides stands there, so that it can jump out.
static bool is_wedged(const Body *body, const Footing *footing, Hit *hit) {
    Cast cast = cast_down(body, footing, ground_reach, 0);
    if (!terrain_cast(body->terrain, &cast, hit)) {
        return false;
    }
    Vec downhill = vec(copysign(hit->normal.y, hit->normal.x), -fabs(hit->normal.x));
    cast.move = vec_scale(downhill, 100 * ground_reach);
    Hit other;
    bool wedged = terrain_cast(body->terrain, &cast, &other) && other.normal.y < body->walkable;
    hit->normal = vec(0, 1);
    return wedged;
}

static bool is_leaving(const Body *body, const Hit *hit) {
    return vec_dot(vec_sub(body->state->velocity, hit->edge.velocity), hit->normal) > 1e-6;
}

// The middle of the feet, or else the nearest part of the body that is over the edge.
static Vec resting_point(const Body *body, const Hit *hit, double when) {
    const SimState *state = body->state;
    Box edge = box_move(hit->edge.bounds, vec_scale(hit->edge.velocity, when));
    double x = state->position.x;
    x -= hit->normal.x == 0 ? 0 : copysign(state->size.x / 2, hit->normal.x);
    return vec(CLAMP(x, edge.min.x, edge.max.x), state->position.y);
}

void footing_find(Body *body, const Footing *footing) {
    SimState *state = body->state;
    Cast cast = cast_down(body, footing, ground_reach, body->walkable);
    Hit hit, solid;
    if (terrain_cast(body->terrain, &cast, &hit)) {
        state->grounded = footing->following || !is_leaving(body, &hit);
    } else {
        state->grounded = (footing->snap && snap_down(body, footing, &hit)) ||
                          (fabs(state->velocity.y) < 1e-6 && is_wedged(body, footing, &hit));
    }
    if (!state->grounded) {
        return;
    }
    bool one_way = hit.edge.one_way;
    if (one_way) {
        cast = cast_down(body, footing, ground_reach, 0);
        cast.skip_one_way = true;
        one_way = !terrain_cast(body->terrain, &cast, &solid);
    }
    state->ground =
        (SimGround){hit.normal, resting_point(body, &hit, footing->when), hit.edge.mover, one_way};
    double own_vx = state->velocity.x - hit.edge.velocity.x;
    state->velocity.y = hit.edge.velocity.y - own_vx * hit.normal.x / hit.normal.y;
}
