#include "sim/hero.h"

#include "sim/hero_contacts.h"
#include "sim/hero_ground.h"
#include "sim/hero_impact.h"
#include "sim/hero_tumble.h"
#include "sim/hero_weight.h"
#include "sim/sim_internal.h"
#include "sim/world.h"

// A faster hero takes several even steps a tick.
static const double max_step_travel = 1;
// All that the casts of one step may need, beyond the way that the hero goes.
static const double look_margin = 0.5;
enum { MAX_CONTACT_STEPS = 4 };

Box hero_box(const Sim *sim) {
    return box_standing(sim->state.position, sim->state.size);
}

static Box collider_of(Box box, double hover) {
    Box collider = box_grow(box, -HERO_INSET);
    collider.min.y = box.min.y + hover;
    return collider;
}

Box hero_collider(Box box, const Shape *shape) {
    return collider_of(box, shape_is_dynamic(shape) ? 0 : HERO_HOVER);
}

bool hero_can_stand_on(const Sim *sim, Vec normal) {
    return normal.y >= sim->walkable;
}

void hero_remove(Sim *sim) {
    if (sim->hero.body.handle) {
        physics_destroy_body(sim->physics, sim->hero.body);
    }
    sim->hero = (Hero){0};
}

// The body's origin is the middle of the feet.
static void create_body(Sim *sim) {
    Hero *hero = &sim->hero;
    PhysicsBodyDef def = {.type = PHYSICS_CHARACTER,
                          .state = {sim->state.position, {1, 0}, .awake = true}};
    *hero = (Hero){.body = physics_create_body(sim->physics, &def),
                   .body_size = sim->state.size,
                   .body_position = sim->state.position,
                   .body_mass = sim->feel.body_mass};
    Box box = box_standing(vec(0, 0), hero->body_size);
    PhysicsShapeDef shape = {.box = collider_of(box, HERO_HOVER),
                             .mass = hero->body_mass,
                             .filter = {CATEGORY_HERO, CATEGORY_GROUND | CATEGORY_MOVER, true},
                             .id = SHAPE_HERO};
    physics_add_shape(hero->body, &shape);
    if (sim->level->bodies->len > 0) {
        shape.box = collider_of(box, 0);
        shape.mass = 0;
        shape.filter.mask = CATEGORY_BODY;
        physics_add_shape(hero->body, &shape);
    }
}

// The state differs from the body only after a spawn, a change of size, an assist's nudge or
// sim_restore().
static void place_body(Sim *sim) {
    Hero *hero = &sim->hero;
    const SimState *state = &sim->state;
    if (!vec_equal(hero->body_size, state->size) || hero->body_mass != sim->feel.body_mass) {
        hero_remove(sim);
        create_body(sim);
    } else if (!vec_equal(hero->body_position, state->position)) {
        physics_place_body(sim->physics, hero->body, state->position);
    }
}

// Box2D moves the hero: write the velocity, step the world, and keep the result.
static void step(Sim *sim, double seconds) {
    Hero *hero = &sim->hero;
    Vec before = hero->velocity;
    hero->contact_count = 0;
    physics_set_velocity(hero->body, hero->velocity);
    hero_weight_apply(sim);
    world_step(sim, seconds);
    PhysicsState after = physics_body_state(sim->physics, hero->body);
    sim->state.position = hero->body_position = after.centre;
    sim->state.velocity = hero->velocity = after.velocity;
    if (sim->needs_impacts) {
        hero_impact_note_contacts(sim, before);
    }
}

static bool advance(Sim *sim, double seconds) {
    Hero *hero = &sim->hero;
    Box box = hero_box(sim);
    nearby_cover(sim, box_grow(box, look_margin + fmin(vec_length(hero->velocity) * seconds,
                                                       2 * max_step_travel)));
    GroundPlan plan = hero_ground_plan(sim, seconds);
    double left = seconds;
    for (int i = 1; left > 0; i++) {
        double until_contact = hero_contacts_look_ahead(sim, left, plan.found);
        double duration = i < MAX_CONTACT_STEPS ? until_contact : left;
        hero->is_foreseen = duration == until_contact;
        step(sim, duration);
        left -= duration;
        hero_contacts_note_deflection(sim);
    }
    hero_ground_sense(sim, &plan);
    return !hero_contacts_crush(sim, plan.found && plan.ground.body < 0 ? plan.feet.y : -INFINITY);
}

static double count_steps(Sim *sim, double seconds) {
    double travel = vec_length(sim->hero.velocity) * seconds;
    // Speed into a wall goes nowhere, and a very short step would make that contact soft.
    if (travel >= max_step_travel) {
        nearby_cover(sim, box_grow(hero_box(sim), look_margin));
        travel = vec_length(hero_contacts_expect_velocity(sim)) * seconds;
    }
    return fmax(floor(travel / max_step_travel) + 1, world_min_steps(sim, seconds));
}

bool hero_move(Sim *sim, const ControlResult *result) {
    SimState *state = &sim->state;
    Hero *hero = &sim->hero;
    state->deflected = false;
    state->collision.speed = 0;
    state->collision.is_landing = false;
    if (state->tumbling != state->control.tumbling) {
        hero_tumble_change_shape(sim, result->velocity);
    }
    if (state->tumbling) {
        return hero_tumble_move(sim, result->velocity);
    }
    state->position = vec_add(state->position, result->nudge);
    state->size.y = result->height;
    place_body(sim);
    hero->velocity = result->velocity;
    hero->following = state->grounded && state->control.grounded;
    hero->snap = result->stay_grounded;
    hero->drop_through = result->drop_through;
    hero_weight_react(sim, result);
    SimGround before = state->ground;
    bool was_following = hero->following;

    for (double left = sim->dt; left > 0;) {
        double steps = count_steps(sim, left);
        if (!advance(sim, left / steps)) {
            return false;
        }
        left -= left / steps;
        hero->following = state->grounded;
        hero->snap = state->grounded && sim->feel.slope_snap;
    }
    if (was_following && state->grounded) {
        hero_ground_keep_up(sim, &before);
    } else if (sim->needs_impacts && state->grounded) {
        hero_impact_note_landing(sim, result->velocity);
    }
    return true;
}
