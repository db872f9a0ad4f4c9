#include "sim/body.h"

#include <math.h>

#include "sim/footing.h"
#include "sim/slide.h"

enum { MOST_STEPS = 16 };
static const double pixel = 1.0 / 16;
// Box2D's floats round each step, which far from the origin would bend a slow speed by 5%. The
// exact position is kept beside Box2D's, which is set right once it has drifted this far.
static const double most_drift = 0.002;
// A step shorter than this many seconds is too fine for Box2D, and is carried as drift.
static const double shortest_step = 1e-7;

static bool differ(Vec a, Vec b, double tolerance) {
    return fabs(a.x - b.x) > tolerance || fabs(a.y - b.y) > tolerance;
}

// A point in the lower body that tells which side of a wall or ceiling the body is on.
static Box body_core(const Body *body) {
    Vec core = vec_add(body->state->position, vec(0, fmin(body->state->size.y / 2, 0.45)));
    return box_grow((Box){core, core}, 0.02);
}

static bool is_buried(Body *body, double when) {
    return !terrain_has_room(body->terrain, body_core(body), when);
}

static bool crosses_ground(Body *body, Vec shift, double when) {
    Cast cast = {body_core(body), shift, when, 0, true, 0};
    Hit hit;
    return !is_buried(body, when) && terrain_cast(body->terrain, &cast, &hit);
}

// The nearest free place within `reach`, trying up, ahead, behind, down and the diagonals.
static bool find_room(Body *body, double when, double reach) {
    static const Vec ways[] = {{0, 1}, {1, 0},  {-1, 0}, {0, -1},
                               {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    for (int step = 1; (step - 1) * pixel < reach; step++) {
        for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
            Vec shift = vec_scale(ways[i], fmin(step * pixel, reach));
            shift.x *= body->state->control.facing_left ? -1 : 1;
            if (terrain_has_room(body->terrain, box_move(body_box(body), shift), when) &&
                !crosses_ground(body, shift, when)) {
                body->state->position = vec_add(body->state->position, shift);
                return true;
            }
        }
    }
    return false;
}

void body_fit(Body *body, double when) {
    SimState *state = body->state;
    state->stuck = !terrain_has_room(body->terrain, body_box(body), when) &&
                   !find_room(body, when, fmax(state->size.x, state->size.y));
    if (state->stuck && is_buried(body, when)) {
        state->stuck = false;
        // The top of a level is open, so going up finds room in the end.
        do {
            state->position.y = floor(state->position.y) + 1;
        } while (state->position.y < LEVEL_SKY_HEIGHT &&
                 !terrain_has_room(body->terrain, body_box(body), when));
    }
    footing_find(body, &(Footing){.when = when});
}

// Steps Box2D at the body's velocity. False if Box2D's own contacts had to stop the body.
static bool step(Body *body, double start, double duration) {
    SimState *state = body->state;
    Box from = body_box(body);
    Vec centre = box_centre(from), travel = vec_scale(state->velocity, duration);
    state->position = vec_add(state->position, travel);
    if (duration < shortest_step) {
        return true;
    }
    Physics *physics = terrain_world(body->terrain, box_union(from, body_box(body)), start);
    if (differ(body->box2d_size, state->size, 0)) {
        physics_resize_body(physics, state->size);
        body->box2d_size = state->size;
    }
    if (differ(body->box2d_centre, centre, most_drift)) {
        physics_place_body(physics, centre);
    }
    PhysicsBody after = physics_step(physics, state->velocity, duration);
    body->box2d_centre = after.centre;
    if (!differ(after.centre, vec_add(centre, travel), PHYSICS_SKIN)) {
        return true;
    }
    state->position = vec(after.centre.x, after.centre.y - state->size.y / 2);
    state->velocity = after.velocity;
    return false;
}

bool body_move(Body *body, const ControlResult *result, double dt, double crush_escape) {
    SimState *state = body->state;
    Footing footing = footing_begin(body, result, dt);
    state->position = vec_add(state->position, result->nudge);
    state->size.y = result->height;
    state->velocity = result->velocity;

    Surface touched[MOST_STEPS];
    int count = 0;
    Vec wanted = state->velocity;
    double time = 0;
    for (int i = 0; i < MOST_STEPS; i++) {
        double left = dt - time;
        Cast cast = {
            body_box(body), vec_scale(state->velocity, left), time, left, result->drop_through, 0};
        Hit hit;
        bool blocked = terrain_cast(body->terrain, &cast, &hit);
        double duration = blocked ? left * hit.share : left;
        if (!step(body, time, duration)) {
            body_fit(body, dt);
            return true;
        }
        if (!blocked) {
            break;
        }
        // Surfaces that were touched earlier may be behind now; those that are not are met again.
        if (duration >= shortest_step) {
            count = 0;
            wanted = state->velocity;
        }
        time += duration;
        touched[count++] = (Surface){hit.normal, hit.edge.velocity};
        footing_note(body, &footing, hit.normal);
        state->velocity = wanted;
        if (!slide_between(&state->velocity, touched, count, body->walkable)) {
            state->velocity = vec(0, 0);
            if (!find_room(body, dt, crush_escape)) {
                return false;
            }
            break;
        }
    }
    footing_find(body, &footing);
    return true;
}

double body_cast(const void *world, Vec from, Vec move, double height) {
    const Body *body = world;
    Vec feet = vec_add(body->state->position, from);
    Cast cast = {.box = box_standing(feet, vec(body->state->size.x, height)), .move = move};
    Hit hit;
    if (!terrain_cast(body->terrain, &cast, &hit)) {
        return 1;
    }
    // An exact fit is a fit.
    return (1 - hit.share) * (fabs(move.x) + fabs(move.y)) < SWEEP_SLOP / 4 ? 1 : hit.share;
}
