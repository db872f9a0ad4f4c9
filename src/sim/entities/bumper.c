#include "sim/appearance.h"
#include "sim/entity_behaviour.h"
#include "sim/hero_impact.h"

typedef struct Bumper {
    Vec at;
    double radius, speed;
} Bumper;

#define MIN_RADIUS 0.25
#define MAX_RADIUS 4.0

static void fit_box(Entity *entity) {
    Bumper *bumper = entity->settings;
    bumper->at = box_centre(entity->box);
    bumper->radius = CLAMP(body_fit_radius(entity->box), MIN_RADIUS, MAX_RADIUS);
}

static Box bounds(Entity *entity) {
    const Bumper *bumper = entity->settings;
    return box_grow(box_at_point(bumper->at), bumper->radius);
}

static void flash(Sim *sim, guint index, Vec normal) {
    static const Effect hit = {"bumper", {{&particle_spark, 6, 11, 0.3, 0, 1, TINT_GOLD}}, 0};
    const Bumper *bumper = level_entity(sim->level, index)->settings;
    effect_raise(sim, (RaisedEffect){&hit, vec_add(bumper->at, vec_scale(normal, bumper->radius)),
                                     1, (int)index});
}

// Changes the velocity of what came from this point. False if that is already on its way out.
static bool bump(Sim *sim, guint index, Vec from, Vec *velocity) {
    const Bumper *bumper = level_entity(sim->level, index)->settings;
    Vec away = vec_sub(from, bumper->at);
    Vec normal = vec_length(away) > 1e-6 ? vec_scale(away, 1 / vec_length(away)) : vec(0, 1);
    if (vec_dot(*velocity, normal) > bumper->speed / 2) {
        return false;
    }
    *velocity = vec_scale(normal, bumper->speed);
    flash(sim, index, normal);
    return true;
}

static unsigned touch(Sim *sim, guint index) {
    Vec velocity = sim->state.velocity;
    if (bump(sim, index, box_centre(box_standing(sim->triggers.from, sim->state.size)),
             &velocity)) {
        hero_launch(sim, velocity);
    }
    return 0;
}

static unsigned touch_body(Sim *sim, guint index, guint body) {
    const Bumper *bumper = level_entity(sim->level, index)->settings;
    Shape shape = bodies_shape(sim, body);
    Vec normal, velocity = shape.velocity;
    if (shape_gap(&shape, box_at_point(bumper->at), &normal) < bumper->radius &&
        bump(sim, index, sim_body(sim, body)->previous_centre, &velocity)) {
        bodies_set_velocity(sim, body, velocity);
    }
    return 0;
}

typedef struct BumperQuery {
    Sim *sim;
    guint index;
} BumperQuery;

// A body on a joint cannot simply be given a velocity, so it is struck where it touches.
static void strike_if_joined(void *context, PhysicsId id) {
    const double min_approach = 0.5;
    const BumperQuery *query = context;
    Sim *sim = query->sim;
    const Bumper *bumper = level_entity(sim->level, query->index)->settings;
    guint body = shape_id_index(id);
    Shape shape = bodies_shape(sim, body);
    Vec inwards;
    if (bodies_is_loose(sim, body) ||
        shape_gap(&shape, box_at_point(bumper->at), &inwards) >= bumper->radius) {
        return;
    }
    Vec point = vec_sub(bumper->at, vec_scale(inwards, bumper->radius));
    double approach = vec_dot(shape_outline_velocity(&shape, point), inwards);
    if (approach > min_approach) {
        // Off its centre, part of a blow goes into turning it, so a lighter one is enough.
        const LevelBody *def = level_body(sim->level, body);
        double arm = vec_cross(vec_sub(point, shape.centre), inwards);
        double mass = def->mass / (1 + 12 * arm * arm / vec_dot(def->size, def->size));
        physics_apply_force(sim->physics, sim->bodies.handles[body],
                            vec_scale(inwards, -mass * (approach + bumper->speed / 2) / sim->dt),
                            point);
        flash(sim, query->index, vec_scale(inwards, -1));
    }
}

static unsigned tick(Sim *sim, guint index) {
    if (sim->level->joints->len > 0 && sim->bodies.active_count > 0) {
        physics_query(sim->physics, level_entity(sim->level, index)->box, CATEGORY_BODY,
                      strike_if_joined, &(BumperQuery){sim, index});
    }
    return 0;
}

static void draw(const Appearance *appearance) {
    const double hit_seconds = 0.2;
    const Bumper *bumper = appearance->entity->settings;
    Picture picture = appearance_looping(appearance, "bumper", FIT_STRETCHED,
                                         box_grow(appearance->entity->box, bumper->radius / 3));
    if (appearance->effect_age < hit_seconds) {
        picture.sprite = "bumper_hit";
        picture.animation = ANIMATION_NONE;
        picture.frame = (int)(4 * fmax(appearance->effect_age, 0) / hit_seconds);
    }
    appearance_add(appearance, picture);
}

static const EntityProperty properties[] = {
    {.key = "at",
     .type = PROPERTY_POINT,
     .offset = offsetof(Bumper, at),
     .required = true,
     .help = "x and y of its centre"},
    {.key = "radius",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Bumper, radius),
     .min = MIN_RADIUS,
     .max = MAX_RADIUS,
     .help = "in tiles"},
    {.key = "speed",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Bumper, speed),
     .min = 5,
     .max = 50,
     .help = "at which it throws, in tiles a second"},
    {0},
};

const EntityKind entity_bumper = {
    .name = "bumper",
    .help = "Throws the hero, enemies and rigid bodies straight away from its centre.",
    .map_names = "pinballbumper repeller",
    .sprite = "bumper",
    .properties = properties,
    .defaults = &(const Bumper){.radius = 0.75, .speed = 20},
    .settings_size = sizeof(Bumper),
    .cell_box = {{-0.25, -0.25}, {1.25, 1.25}},
    .fit_box = fit_box,
    .bounds = bounds,
    .collider_type = COLLIDER_TRIGGER,
    .round = true,
    .acts_on_bodies = true,
    .ticks = true,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.tick = tick, .touch = touch, .touch_body = touch_body},
};
