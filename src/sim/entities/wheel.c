#include "level/body_assembly.h"
#include "sim/appearance.h"
#include "sim/effect.h"

typedef struct Wheel {
    Vec at;
    double radius, speed, mass;
} Wheel;

// The force that a motor has at the rim: the weight of some thirty heroes.
static const double motor_force = 2000;

static void fit_box(Entity *entity) {
    Wheel *wheel = entity->settings;
    wheel->at = box_centre(entity->box);
    wheel->radius = fmax(body_fit_radius(entity->box), 0.5);
}

static Box bounds(Entity *entity) {
    const Wheel *wheel = entity->settings;
    return box_grow((Box){wheel->at, wheel->at}, wheel->radius);
}

static void build(const Entity *entity, Level *level) {
    const Wheel *wheel = entity->settings;
    int disc = assembly_add_body(level, (LevelBody){.centre = wheel->at,
                                                    .size = box_size(entity->box),
                                                    .round = true,
                                                    .mass = wheel->mass,
                                                    .spin_damping = wheel->speed == 0 ? 1 : 0,
                                                    .passes_ground = true});
    assembly_add_joint(
        level, (LevelJoint){.bodies = {JOINT_GROUND, disc},
                            .anchors = {wheel->at, wheel->at},
                            .motor_speed = wheel->speed * G_PI / 180,
                            .motor_torque = wheel->speed == 0 ? 0 : motor_force * wheel->radius});
}

// It passes through the ground, so it is drawn behind it.
static void draw(const Appearance *appearance) {
    const Wheel *wheel = appearance->entity->settings;
    appearance_add_on_body(appearance, 0,
                           (Picture){.sprite = "wheel",
                                     .layer = LAYER_BEHIND_GROUND,
                                     .fit = FIT_STRETCHED,
                                     .box = appearance_body_box(appearance, 0)});
    if (wheel->speed == 0) {
        appearance_add(
            appearance,
            (Picture){.sprite = "axle", .fit = FIT_CENTRED, .box = box_at_point(wheel->at)});
    } else {
        appearance_add_on_body(appearance, 0,
                               (Picture){.sprite = "motor_axle", .fit = FIT_CENTRED});
    }
}

static int spoke_at_top(Vec rotation) {
    return (int)floor(atan2(rotation.y, rotation.x) / (G_PI / 4) + 0.5) & 7;
}

// It clacks as each of its eight spokes goes by.
static RaisedEffect clack(const Sim *sim, guint body) {
    static const Effect effect = {.sound = "wheel", .min_interval = 0.15};
    const SimBody *state = sim_body(sim, body);
    bool passes = spoke_at_top(state->rotation) != spoke_at_top(state->previous_rotation);
    return effect_near(sim, passes ? &effect : NULL, level_body_entity(sim_level(sim), body)->box,
                       7);
}

static const EntityProperty properties[] = {
    {.key = "at",
     .type = PROPERTY_POINT,
     .offset = offsetof(Wheel, at),
     .required = true,
     .help = "x and y of its axle"},
    {.key = "radius",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Wheel, radius),
     .min = 0.5,
     .max = BODY_MAX_SIZE / 2,
     .help = "in tiles"},
    {.key = "speed",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Wheel, speed),
     .min = -720,
     .max = 720,
     .help = "of its motor, in degrees a second anticlockwise; 0 turns freely"},
    BODY_MASS_PROPERTY(Wheel, "in heroes"),
    {0},
};

const EntityKind entity_wheel = {
    .name = "wheel",
    .help = "A disc on an axle, which turns freely or by a motor.",
    .map_names = "waterwheel millwheel cog gear",
    .sprite = "wheel",
    .properties = properties,
    .defaults = &(const Wheel){.radius = 2, .mass = 6},
    .settings_size = sizeof(Wheel),
    .fit_box = fit_box,
    .bounds = bounds,
    .build = build,
    .draw = draw,
    .motion_effect = clack,
};
