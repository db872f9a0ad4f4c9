#include "level/body_assembly.h"
#include "sim/appearance.h"
#include "sim/effect.h"
#include "sim/entities/heavy_body.h"
#include "sim/power.h"

typedef struct Boulder {
    Vec at;
    double radius, mass, speed, catch_up;
    bool deadly;
} Boulder;

static void fit_box(Entity *entity) {
    Boulder *boulder = entity->settings;
    boulder->radius = body_fit_radius(entity->box);
    boulder->at = vec_add(box_feet(entity->box), vec(0, boulder->radius));
}

static Box bounds(Entity *entity) {
    const Boulder *boulder = entity->settings;
    return box_grow((Box){boulder->at, boulder->at}, boulder->radius);
}

// Damping its spin stands in for rolling resistance, so that it comes to rest on level ground.
static void build(const Entity *entity, Level *level) {
    const Boulder *boulder = entity->settings;
    assembly_add_body(level, (LevelBody){.centre = boulder->at,
                                         .size = box_size(entity->box),
                                         .round = true,
                                         .mass = boulder->mass,
                                         .spin_damping = 1.5});
}

static const char *sprite_for(double radius) {
    return radius < 0.75    ? "boulder"
           : radius < 1.5   ? "big_boulder"
           : radius < 2.375 ? "huge_boulder"
                            : "giant_boulder";
}

static void draw(const Appearance *appearance) {
    const Boulder *boulder = appearance->entity->settings;
    appearance_add_on_body(appearance, 0,
                           (Picture){.sprite = sprite_for(boulder->radius),
                                     .fit = FIT_STRETCHED,
                                     .box = appearance_body_box(appearance, 0)});
}

static const Effect hit = {
    "boulder_hit", {{&particle_puff, 7, 6, 0.45, 0.25, 0.5, TINT_DUST}}, 0.1};

// It is rolling, and not flying, if its rim turns about as fast as it travels.
static RaisedEffect roll(const Sim *sim, guint body) {
    static const Effect rumble = {
        "boulder_roll", {{&particle_puff, 1, 1.5, 0.35, 0.25, 0.3, TINT_DUST}}, 1 / 12.0};
    const SimBody *state = sim_body(sim, body);
    double radius = level_body(sim_level(sim), body)->size.x / 2;
    double speed = vec_length(state->velocity);
    bool rolls = speed > 0.5 && fabs(fabs(state->spin) * radius - speed) < 0.1 * speed;
    return (RaisedEffect){&rumble, vec_sub(state->centre, vec(0, radius)),
                          rolls ? sqrt(speed / 8) : 0, -1};
}

// It gains its extra speed over the next few tiles that the hero draws ahead.
static double chase_speed(const Sim *sim, guint index, const Boulder *boulder) {
    const double max_extra = 0.6, span = 4;
    double ahead =
        sim->state.position.x - sim_body(sim, bodies_first_of_entity(sim, index))->centre.x;
    double lead = (boulder->speed < 0 ? -ahead : ahead) - boulder->radius - boulder->catch_up;
    return boulder->speed *
           (1 + (boulder->catch_up > 0 ? max_extra * CLAMP(lead / span, 0, 1) : 0));
}

static unsigned tick(Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    const Boulder *boulder = entity->settings;
    if (boulder->speed != 0) {
        heavy_body_drive(sim, index, chase_speed(sim, index, boulder),
                         entity->sources && power_is_on(sim, index));
    }
    return 0;
}

static bool is_deadly(const Entity *entity) {
    return ((const Boulder *)entity->settings)->deadly;
}

static const EntityProperty properties[] = {
    {.key = "at",
     .type = PROPERTY_POINT,
     .offset = offsetof(Boulder, at),
     .required = true,
     .help = "x and y of its centre"},
    {.key = "radius",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Boulder, radius),
     .min = BODY_MIN_SIZE / 2,
     .max = BODY_MAX_SIZE / 2,
     .help = "in tiles"},
    BODY_MASS_PROPERTY(Boulder, "in heroes"),
    HEAVY_BODY_SPEED_PROPERTY(Boulder, "once a switch or plate has powered it"),
    {.key = "catch_up",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Boulder, catch_up),
     .max = 32,
     .hashing = HASHED_UNLESS_ZERO,
     .help = "while the hero is more than this far ahead, it is driven up to 1.6 times as fast; 0 "
             "never is"},
    HEAVY_BODY_DEADLY_PROPERTY(Boulder),
    {0},
};

const EntityKind entity_boulder = {
    .name = "boulder",
    .help = "A heavy ball that rolls, and can be made to give chase.",
    .map_names = "rollingrock rollingstone",
    .sprite = "boulder",
    .properties = properties,
    .defaults = &(const Boulder){.radius = 0.5, .mass = 2},
    .settings_size = sizeof(Boulder),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = fit_box,
    .bounds = bounds,
    .takes_power = true,
    .build = build,
    .grip = GRIP_LIFT,
    .draw = draw,
    .hit_effect = &hit,
    .motion_effect = roll,
    .behaviour = &(const EntityBehaviour){.tick = tick,
                                          .meet_hero = heavy_body_meet_hero,
                                          .is_deadly = is_deadly,
                                          .hint = heavy_body_hint},
};
