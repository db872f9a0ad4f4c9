#include "sim/hero_ground.h"

#include "sim/hero_contacts.h"
#include "sim/sim_internal.h"

// Feet this close to the floor are on it, and floors this close in height are level.
static const double tolerance = 0.002;
// How far down a running hero follows a step. A deeper drop is a ledge.
static const double min_snap = 0.08;
// Box2D's contacts are soft, so feet that rest on a body may be this far inside it.
static const double resting_depth = 0.02;
// Feet that a blow has driven this far into a floor are still on it.
static const double max_depth = 0.15;
// A body that stops this suddenly under the hero throws them off.
static const double throw_speed = 3;

typedef struct Floor {
    const Shape *shape;
    double height; // of the feet on it
    Vec normal;
    double x; // of the feet, with the shape where it is now
} Floor;

static double steepness(Vec normal) {
    return fabs(normal.x / normal.y);
}

// The most that the shape's top can rise or fall for each tile across.
static double shape_steepness(const Sim *sim, const Shape *shape) {
    if (shape->hull.count == 1) {
        return sqrt(1 - sim->walkable * sim->walkable) / sim->walkable;
    }
    Vec normal = shape->normal;
    if (!shape_is_edge(shape)) {
        normal = vec(fmin(fabs(normal.x), fabs(normal.y)), fmax(fabs(normal.x), fabs(normal.y)));
    }
    return hero_can_stand_on(sim, normal) ? steepness(normal) : 0;
}

// Casts the soles down on to one shape, at the end of a move that takes `seconds`. The move is
// followed as the shape sees it, since that may be moving too.
static bool find_floor_on(const Sim *sim, const Shape *shape, Vec move, double seconds,
                          Floor *floor) {
    const SimState *state = &sim->state;
    const Hero *hero = &sim->hero;
    Vec shift = vec_scale(shape_outline_velocity(shape, state->position), seconds);
    Vec end = vec_sub(vec_add(state->position, move), shift);
    if (fabs(end.x - CLAMP(end.x, shape->bounds.min.x, shape->bounds.max.x)) > state->size.x / 2) {
        return false;
    }
    // A hero who runs along one level edge needs no cast to know where it is.
    if (hero->snap && shape_id_type(shape->id) == SHAPE_EDGE && shape->normal.y == 1 &&
        !hero->drop_through && fabs(end.y - shape->bounds.max.y) < tolerance &&
        fabs(state->position.y - end.y) < tolerance && end.x > shape->bounds.min.x &&
        end.x < shape->bounds.max.x) {
        *floor = (Floor){shape, shape->bounds.max.y, shape->normal, end.x};
        return true;
    }
    double slopes =
        shape_steepness(sim, shape) + (hero->following ? steepness(state->ground.normal) : 0);
    double slope_height = fabs(end.x - state->position.x) * slopes;
    double step = hero_contacts_step_height(sim, shape);
    double top = state->position.y + fmax(step + resting_depth, max_depth) + slope_height;
    double reach = shape_is_dynamic(shape) ? resting_depth : tolerance;
    double bottom = end.y - (hero->snap ? fmax(step, min_snap) + slope_height : reach);
    Box soles = box_standing(vec(end.x, top), vec(state->size.x, 0.1));
    ShapeHit hit;
    if (bottom >= top || (shape->one_way && !hero_contacts_is_above(sim, shape)) ||
        !shape_cast(shape, soles, vec(0, bottom - top), &hit) ||
        !hero_can_stand_on(sim, hit.normal)) {
        return false;
    }
    *floor = (Floor){shape, top + hit.fraction * (bottom - top) + shift.y, hit.normal, end.x};
    return true;
}

static double distance_aside(const Floor *floor) {
    Box bounds = floor->shape->bounds;
    return fabs(CLAMP(floor->x, bounds.min.x, bounds.max.x) - floor->x);
}

// Of floors that are level, the choice must not depend on which is to the left: fixed ground wins,
// then what is nearer the middle, then what is flatter, then what the hero faces.
static bool is_better(const Floor *a, const Floor *b, bool facing_left) {
    bool is_soft = shape_is_dynamic(a->shape) && shape_is_dynamic(b->shape);
    if (fabs(a->height - b->height) > (is_soft ? resting_depth : tolerance)) {
        return a->height > b->height;
    }
    if (shape_id_type(a->shape->id) != shape_id_type(b->shape->id)) {
        return shape_id_type(a->shape->id) < shape_id_type(b->shape->id);
    }
    double nearer = distance_aside(b) - distance_aside(a);
    if (fabs(nearer) > tolerance) {
        return nearer > 0;
    }
    if (a->normal.y != b->normal.y) {
        return a->normal.y > b->normal.y;
    }
    if (shape_id_type(a->shape->id) != SHAPE_EDGE) {
        return a->shape->id < b->shape->id;
    }
    return (box_centre(a->shape->bounds).x < box_centre(b->shape->bounds).x) == facing_left;
}

// The planks of a bridge twitch underfoot, but go nowhere.
static bool carries_sideways(const Sim *sim, int body) {
    return level_body_assembly(sim->level, (guint)body)->body_count == 1;
}

// A crate that tips or spins underfoot does not fling the hero with its corners.
static bool is_loose_box(const Sim *sim, int body) {
    return bodies_is_loose(sim, (guint)body) && !level_body(sim->level, (guint)body)->round;
}

static SimGround describe(const Sim *sim, const Floor *floor, double feet_x) {
    const Shape *shape = floor->shape;
    double x =
        floor->x -
        (fabs(floor->normal.x) < 0.05 ? 0 : copysign(sim->state.size.x / 2, floor->normal.x));
    x = shape->hull.count == 1 ? shape->centre.x + floor->normal.x * shape->hull.radius
                               : CLAMP(x, shape->bounds.min.x, shape->bounds.max.x);
    SimGround ground = {.normal = floor->normal,
                        .point = {x + feet_x - floor->x, floor->height},
                        .velocity = shape_surface_velocity(shape, vec(x, floor->height)),
                        .entity = -1,
                        .body = -1,
                        .icy = shape->surface.icy};
    if (shape_id_type(shape->id) == SHAPE_MOVER) {
        ground.entity = (int)shape_id_index(shape->id);
    } else if (shape_is_dynamic(shape)) {
        ground.body = (int)shape_id_index(shape->id);
        ground.entity = (int)level_body_assembly(sim->level, shape_id_index(shape->id))->entity;
        ground.velocity = is_loose_box(sim, ground.body) ? shape->velocity : ground.velocity;
        ground.velocity.x = carries_sideways(sim, ground.body) ? ground.velocity.x : 0;
    }
    return ground;
}

// The highest floor at the end of the move. A falling hero lands on a rigid body by contact, so
// only one who is on the ground already looks ahead for those.
static GroundPlan find_floor(const Sim *sim, Vec move, double seconds) {
    Floor best = {0}, floor;
    double highest_solid = -INFINITY;
    NEARBY_FOR_EACH(shape, sim) {
        if ((shape_is_edge(shape) && shape->normal.y <= 0) ||
            (shape_is_dynamic(shape) && seconds > 0 && !sim->hero.following) ||
            !find_floor_on(sim, shape, move, seconds, &floor)) {
            continue;
        }
        highest_solid = shape->one_way ? highest_solid : MAX(highest_solid, floor.height);
        best =
            !best.shape || is_better(&floor, &best, sim->state.control.facing_left) ? floor : best;
    }
    if (!best.shape) {
        return (GroundPlan){.found = false};
    }
    Vec feet = vec(sim->state.position.x + move.x, best.height);
    GroundPlan plan = {true, feet, describe(sim, &best, feet.x)};
    plan.ground.one_way = highest_solid < best.height - tolerance;
    return plan;
}

// Feet that meet the very top of a steep edge land on it, as they do on a step. In a near tie it
// is a step, since the collider may slip past the corner, and must then have a floor to follow.
static bool is_stepped_on(const Sim *sim, const Shape *shape, Vec normal, double feet) {
    return hero_contacts_is_step(sim, shape,
                                 shape_is_edge(shape) && normal.y >= 0 &&
                                         shape->bounds.max.y < feet + HERO_HOVER
                                     ? vec(normal.x, 0)
                                     : normal,
                                 feet + tolerance);
}

// How far the hero will get sideways, which is where the floor has to be looked for.
static double travel_before_walls(const Sim *sim, double seconds) {
    const Hero *hero = &sim->hero;
    Box box = hero_box(sim);
    double travel = hero->velocity.x * seconds, first = 1;
    NEARBY_FOR_EACH(shape, sim) {
        if (shape->one_way || (shape_is_edge(shape) && shape->normal.y == 1)) {
            continue;
        }
        Vec velocity = shape_outline_velocity(shape, box_centre(box));
        Vec move = vec_scale(vec_sub(hero->velocity, velocity), seconds);
        ShapeHit hit;
        if (shape_cast(shape, box, move, &hit) && hit.fraction < first &&
            (hit.normal.y > -0.95 || hero->following) && !hero_can_stand_on(sim, hit.normal) &&
            !is_stepped_on(sim, shape, hit.normal, box.min.y + move.y * fmax(hit.fraction, 0)) &&
            hero_contacts_blocks(sim, shape, hit.normal,
                                 box_move(box, vec_scale(move, hit.fraction)),
                                 vec_scale(move, 1 - hit.fraction))) {
            first = fmax(hit.fraction, 0);
            travel = (hero->velocity.x * first + velocity.x * (1 - first)) * seconds;
        }
    }
    return travel;
}

GroundPlan hero_ground_plan(Sim *sim, double seconds) {
    const SimState *state = &sim->state;
    Hero *hero = &sim->hero;
    Vec move = vec(travel_before_walls(sim, seconds), hero->velocity.y * seconds);
    // A wall that stops a run along a slope also stops its rise or fall.
    if (hero->following) {
        move.y -=
            (move.x - hero->velocity.x * seconds) * state->ground.normal.x / state->ground.normal.y;
    }
    GroundPlan plan = find_floor(sim, move, seconds);
    sim->state.step_speed = 0;
    if (!plan.found) {
        return plan;
    }
    double correction = plan.feet.y - (state->position.y + move.y);
    if (plan.ground.body >= 0 && correction > 0) {
        correction = fmax(correction - resting_depth, 0);
    }
    sim->state.step_speed = hero->following ? fmax(correction, 0) / seconds : 0;
    // A smaller difference than this is only the rounding of Box2D's floats.
    if (fabs(correction) > 1e-4 || !hero->following || move.y != hero->velocity.y * seconds) {
        hero->velocity.y = (move.y + correction) / seconds;
    }
    return plan;
}

static bool is_passing(const Sim *sim, const SimGround *before, const SimGround *ground) {
    const SimState *state = &sim->state;
    double away = vec_dot(vec_sub(state->velocity, ground->velocity), ground->normal);
    if (!sim->hero.following) {
        // A hero who is still falling on to a body has yet to hit it. One who has hit it has
        // landed, even if Box2D's soft contacts give a little back.
        bool has_hit = state->control.written.y < 0 && away > 0 && ground->body >= 0 &&
                       hero_contacts_include(sim, shape_id(SHAPE_BODY, (guint)ground->body));
        return ground->body >= 0 ? fabs(away) > 1.5 && !has_hit : away > 0.01;
    }
    return ground->body >= 0 && ground->body == before->body &&
           !bodies_is_loose(sim, (guint)ground->body) && away > throw_speed &&
           state->velocity.y > throw_speed && before->velocity.y - ground->velocity.y > throw_speed;
}

void hero_ground_sense(Sim *sim, const GroundPlan *plan) {
    SimState *state = &sim->state;
    bool was_planned = plan && plan->found;
    Vec error = was_planned ? vec_sub(plan->feet, state->position) : vec(1, 1);
    if (was_planned && plan->ground.body < 0 && fabs(error.x) + fabs(error.y) < tolerance) {
        state->grounded = true;
        state->ground = plan->ground;
        return;
    }
    GroundPlan now = find_floor(sim, vec(0, 0), 0);
    bool has_landed = was_planned && !sim->hero.following;
    state->grounded = now.found && (has_landed || !is_passing(sim, &state->ground, &now.ground));
    if (state->grounded) {
        state->ground = now.ground;
    } else if (fabs(state->velocity.y) < 0.5 && hero_contacts_wedged(sim)) {
        // The hero stands there, so as to be able to jump out.
        state->grounded = true;
        state->ground =
            (SimGround){.normal = {0, 1}, .point = state->position, .entity = -1, .body = -1};
    }
}

void hero_ground_keep_up(Sim *sim, const SimGround *before) {
    const double max_lag = 12;
    SimGround *ground = &sim->state.ground;
    if (ground->body < 0 || ground->body != before->body || !carries_sideways(sim, ground->body)) {
        return;
    }
    const SimBody *body = sim_body(sim, (guint)ground->body);
    Vec local = vec_rotate(vec_sub(before->point, body->previous_centre),
                           vec(body->previous_rotation.x, -body->previous_rotation.y));
    double moved = body->centre.x + vec_rotate(local, body->rotation).x - before->point.x;
    moved = is_loose_box(sim, ground->body) ? body->centre.x - body->previous_centre.x : moved;
    ground->lag = CLAMP(moved / sim->dt - (before->velocity.x - before->lag), -max_lag, max_lag);
    ground->velocity.x += ground->lag;
}
