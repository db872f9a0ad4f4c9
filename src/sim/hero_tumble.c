#include "sim/hero_tumble.h"

#include "sim/hero_impact.h"
#include "sim/hero_room.h"
#include "sim/sim_internal.h"
#include "sim/world.h"

static const double friction = 0.9, spin_damping = 2.5;
// A hero who is always a ball keeps the speed of a slope for longer.
static const double marble_spin_damping = 0.5;
// In radians a second. The ball starts to turn at least this fast, even if it was hit squarely.
static const double min_spin = 8, max_spin = 25;
// Box2D's contacts are soft, so a ball that rests on something may be this far from its surface.
static const double resting_depth = 0.01;
// A ball that has sunk this far into a one-way platform is still on it.
static const double one_way_depth = 0.06;
// In tiles. Box2D does not sweep the ball against every kind of body, so its steps are short.
static const double min_step_travel = 0.02, max_step_travel = 0.2;

// physics_for_each_moved() leaves out a body with this number.
static const uint32_t unreported = UINT32_MAX;

static double radius(const Sim *sim) {
    return sim->state.size.x / 2;
}

static Vec centre(const Sim *sim) {
    return vec_add(sim->state.position, vec(0, radius(sim)));
}

// How far the shape overlaps the ball along a contact's normal, or below 0 for a gap.
static double depth_in(const Sim *sim, const Shape *shape, Vec normal) {
    return radius(sim) - shape_gap_along(shape, (Box){centre(sim), centre(sim)}, normal);
}

// Gives the state the upright box, and moves it clear. False if there is no room nearby.
static bool stand_up(Sim *sim) {
    SimState *state = &sim->state;
    Vec size = state->standing_size;
    double r = radius(sim);
    if (state->grounded) {
        // On a slope the box rests on a corner, which is further out than the ball's surface.
        Vec normal = state->ground.normal;
        state->position.y += (size.x / 2 * fabs(normal.x) - r) / normal.y + r + resting_depth;
    }
    state->size = size;
    return hero_room_fits_in_place(sim) || hero_room_find(sim, fmax(size.x, size.y) - r);
}

bool hero_tumble_has_room_to_stand(Sim *sim) {
    Vec position = sim->state.position, size = sim->state.size;
    bool has_room = stand_up(sim);
    sim->state.position = position;
    sim->state.size = size;
    return has_room;
}

void hero_tumble_change_shape(Sim *sim, Vec velocity) {
    SimState *state = &sim->state;
    state->tumbling = state->control.tumbling;
    state->angle = state->spin = 0;
    if (state->tumbling) {
        double diameter = fmin(state->size.x, state->size.y);
        double direction = fabs(velocity.x) > 0.1       ? velocity.x
                           : state->control.facing_left ? -1
                                                        : 1;
        double rolling = fabs(velocity.x) / (diameter / 2);
        state->size = vec(diameter, diameter);
        state->spin = -copysign(CLAMP(rolling, min_spin, max_spin), direction);
    } else {
        stand_up(sim);
        state->grounded = false;
    }
    hero_remove(sim);
}

static void create_body(Sim *sim) {
    const SimState *state = &sim->state;
    PhysicsBodyDef def = {.type = PHYSICS_DYNAMIC,
                          .state = {centre(sim), vec(cos(state->angle), sin(state->angle)),
                                    .spin = state->spin, .awake = true},
                          .spin_damping =
                              sim->feel.tumble_always ? marble_spin_damping : spin_damping,
                          .number = unreported};
    hero_remove(sim);
    // Its body_size stays 0, so that hero.c never takes it for the box.
    sim->hero.body = physics_create_body(sim->physics, &def);
    sim->hero.body_position = state->position;
    sim->hero.is_ball = true;
    PhysicsShapeDef shape = {
        .radius = radius(sim) - HERO_INSET,
        .mass = sim->feel.body_mass,
        .friction = friction,
        .filter = {CATEGORY_HERO, CATEGORY_GROUND | CATEGORY_MOVER | CATEGORY_BODY, true},
        .id = SHAPE_HERO};
    physics_add_shape(sim->hero.body, &shape);
}

// A step ends before the ball reaches a shape that Box2D has no contact with yet, or it would
// sink in; see PhysicsTraits.
static double step_duration(Sim *sim, double left) {
    Vec velocity = sim->state.velocity;
    double longest = max_step_travel / fmax(vec_length(velocity), 1);
    nearby_cover(sim, box_grow(hero_box(sim), 1));
    NEARBY_FOR_EACH(shape, sim) {
        Vec normal;
        double gap = shape_gap(shape, (Box){centre(sim), centre(sim)}, &normal) - radius(sim);
        double closing = vec_dot(vec_sub(shape->velocity, velocity), normal);
        // Near a corner the gap is too small an estimate, so an overlap counts as well.
        if (gap > -radius(sim) / 2 && closing > 0) {
            longest = fmin(longest, fmax(gap, min_step_travel) / closing);
        }
    }
    return left / fmax(ceil(left / longest), world_min_steps(sim, left));
}

static void step(Sim *sim, double seconds) {
    SimState *state = &sim->state;
    Hero *hero = &sim->hero;
    Vec before = state->velocity;
    hero->contact_count = 0;
    world_step(sim, seconds);
    PhysicsState after = physics_body_state(sim->physics, hero->body);
    state->position = hero->body_position = vec_sub(after.centre, vec(0, radius(sim)));
    state->velocity = after.velocity;
    state->angle = atan2(after.rotation.y, after.rotation.x);
    state->spin = hero->body_spin = after.spin;
    hero_impact_note_contacts(sim, before);
}

// Whether two things on opposite sides overlap the ball by a third of its size between them.
static bool is_crushed(const Sim *sim) {
    const HeroContact *contacts = sim->hero.contacts;
    for (int i = 0; i < sim->hero.contact_count; i++) {
        for (int j = 0; j < i; j++) {
            const Shape *a = nearby_find(sim, contacts[i].id),
                        *b = nearby_find(sim, contacts[j].id);
            if (a && b && vec_dot(contacts[i].normal, contacts[j].normal) < -0.5 &&
                depth_in(sim, a, contacts[i].normal) + depth_in(sim, b, contacts[j].normal) >
                    sim->state.size.x / 3) {
                return true;
            }
        }
    }
    return false;
}

static void sense_ground(Sim *sim) {
    SimState *state = &sim->state;
    for (int i = 0; i < sim->hero.contact_count; i++) {
        Vec normal = sim->hero.contacts[i].normal;
        const Shape *shape = nearby_find(sim, sim->hero.contacts[i].id);
        if (shape && hero_can_stand_on(sim, normal) &&
            depth_in(sim, shape, normal) > -3 * resting_depth) {
            Vec point = vec_sub(centre(sim), vec_scale(normal, radius(sim)));
            state->grounded = true;
            state->ground = (SimGround){.normal = normal, .point = point, .entity = -1, .body = -1};
        }
    }
}

bool hero_tumble_move(Sim *sim, Vec velocity) {
    SimState *state = &sim->state;
    Hero *hero = &sim->hero;
    // The state differs from the body only after a change of shape or sim_restore().
    if (!hero->is_ball || !vec_equal(hero->body_position, state->position) ||
        hero->body_spin != state->spin) {
        create_body(sim);
    }
    state->velocity = velocity;
    physics_set_velocity(hero->body, velocity);
    state->grounded = false;
    for (double left = sim->dt; left > 0;) {
        double seconds = step_duration(sim, left);
        step(sim, seconds);
        left -= seconds;
        if (is_crushed(sim)) {
            return false;
        }
    }
    sense_ground(sim);
    return true;
}

static bool stops_ball(const Sim *sim, const Shape *shape, Vec normal) {
    if (!shape->one_way) {
        return true;
    }
    // Box2D 3 may find the contact only after a step has taken a falling ball into the platform.
    double falling = fmax(vec_dot(vec_sub(shape->velocity, sim->state.velocity), shape->normal), 0);
    return vec_dot(normal, shape->normal) > 0.7 &&
           depth_in(sim, shape, shape->normal) <
               one_way_depth + fmin(falling * sim->dt, max_step_travel);
}

PhysicsResponse hero_tumble_pre_solve(Sim *sim, PhysicsId other, Vec normal) {
    Hero *hero = &sim->hero;
    const Shape *shape = nearby_find(sim, other);
    if (shape && !stops_ball(sim, shape, normal)) {
        return PHYSICS_IGNORE;
    }
    if (hero->contact_count < HERO_MAX_CONTACTS) {
        hero->contacts[hero->contact_count++] = (HeroContact){other, normal};
    }
    return PHYSICS_COLLIDE;
}
