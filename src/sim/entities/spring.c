#include "sim/appearance.h"
#include "sim/entity_behaviour.h"

typedef struct Spring {
    double height;
} Spring;

static double launch_height(const Entity *entity) {
    return ((const Spring *)entity->settings)->height;
}

static void fit_cell(Entity *entity, const Level *level, int x, int y) {
    (void)x, (void)y;
    ((Spring *)entity->settings)->height = level->spring_height;
}

// It lifts anything to its height over its own base, wherever the two met.
static double rise_from(const Entity *entity, double y) {
    return fmax(entity->box.min.y + launch_height(entity) - y, 0.1);
}

static unsigned touch(Sim *sim, guint index) {
    SimState *state = &sim->state;
    if (state->velocity.y <= 0 || state->grounded) {
        state->bounce = rise_from(level_entity(sim->level, index), state->position.y);
        state->entity = (int)index;
    }
    return 0;
}

static const Effect launch = {.sound = "spring",
                              .emitters = {{&particle_spark, 5, 10, 0.35, 0.25, 0.3, TINT_GOLD}}};

static unsigned touch_body(Sim *sim, guint index, guint body) {
    Vec velocity = sim_body(sim, body)->velocity;
    if (velocity.y > 1) {
        return 0;
    }
    double rise = rise_from(level_entity(sim->level, index), bodies_shape(sim, body).bounds.min.y);
    bodies_set_velocity(sim, body, vec(velocity.x, sqrt(2 * SIM_GRAVITY * rise)));
    sim->state.entity = (int)index;
    effect_raise(sim, (RaisedEffect){&launch, box_centre(level_entity(sim->level, index)->box), 0.8,
                                     (int)index});
    return SIM_BODY_SPRING;
}

static void draw(const Appearance *appearance) {
    appearance_add(appearance, (Picture){.sprite = "spring",
                                         .box = appearance_cell_box(appearance),
                                         .animation = ANIMATION_ONCE,
                                         .frame = 1,
                                         .seconds = fmin(appearance->effect_age, 60)});
}

const EntityKind entity_spring = {
    .name = "spring",
    .help = "Launches the hero, crates and boulders.",
    .map_names = "jumppad springboard trampoline bouncer bouncepad",
    .sprite = "spring",
    .properties =
        (const EntityProperty[]){
            {.key = "height",
             .type = PROPERTY_NUMBER,
             .offset = offsetof(Spring, height),
             .min = 0.5,
             .max = 100,
             .help = "how high it launches, from its base"},
            {0},
        },
    .defaults = &(const Spring){6.5},
    .settings_size = sizeof(Spring),
    .cell_box = {{0.1, 0}, {0.9, 0.5}},
    .fit_cell = fit_cell,
    .collider_type = COLLIDER_TRIGGER,
    .acts_on_bodies = true,
    .launch_height = launch_height,
    .behaviour = &(const EntityBehaviour){.touch = touch, .touch_body = touch_body},
    .draw = draw,
};
