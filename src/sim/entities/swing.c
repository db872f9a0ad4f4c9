#include "level/body_assembly.h"
#include "sim/appearance.h"
#include "sim/effect.h"

typedef struct Swing {
    Vec at;
    double length, width, angle, mass;
} Swing;

// The chains are fixed this far in from the platform's ends.
static const double chain_inset = 0.25;
static const double thickness = 0.375;

// The box is the platform and its chains, hanging straight down.
static void fit_box(Entity *entity) {
    Swing *swing = entity->settings;
    Vec size = box_size(entity->box);
    swing->at = vec(box_centre(entity->box).x, entity->box.max.y);
    swing->width = fmax(body_clamp_size(size.x), 1);
    swing->length = fmax(body_clamp_size(size.y - thickness), 1);
}

static Box bounds(Entity *entity) {
    const Swing *swing = entity->settings;
    Vec size = vec(swing->width, swing->length + thickness);
    return box_standing(vec_sub(swing->at, vec(0, size.y)), size);
}

static void build(const Entity *entity, Level *level) {
    const Swing *swing = entity->settings;
    double angle = swing->angle * G_PI / 180;
    Vec top = vec_add(swing->at, vec_scale(vec(sin(angle), -cos(angle)), swing->length));
    int platform =
        assembly_add_body(level, (LevelBody){.centre = vec_sub(top, vec(0, thickness / 2)),
                                             .size = {swing->width, thickness},
                                             .mass = swing->mass});
    for (int side = -1; side <= 1; side += 2) {
        Vec offset = vec(side * (swing->width / 2 - chain_inset), 0);
        assembly_add_joint(
            level, (LevelJoint){.type = JOINT_CHAIN,
                                .bodies = {JOINT_GROUND, platform},
                                .anchors = {vec_add(swing->at, offset), vec_add(top, offset)}});
    }
}

static void draw(const Appearance *appearance) {
    const Swing *swing = appearance->entity->settings;
    for (guint chain = 0; chain < 2; chain++) {
        Vec offset = vec((chain ? 1 : -1) * (swing->width / 2 - chain_inset), 0);
        appearance_add_along_joint(appearance, chain,
                                   (Picture){.sprite = "chain", .layer = LAYER_BEHIND_GROUND});
        appearance_add(appearance, (Picture){.sprite = "chain_anchor",
                                             .fit = FIT_CENTRED,
                                             .box = box_at_point(vec_add(swing->at, offset))});
    }
    appearance_add_on_body(appearance, 0,
                           (Picture){.sprite = "swing",
                                     .fit = FIT_SLICED,
                                     .box = box_around(vec(0, 0), vec(swing->width, 1)),
                                     .border = {0.5, 0}});
}

static const EntityProperty properties[] = {
    {.key = "at",
     .type = PROPERTY_POINT,
     .offset = offsetof(Swing, at),
     .required = true,
     .help = "x and y of the point midway between the tops of its chains"},
    {.key = "length",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Swing, length),
     .min = 1,
     .max = BODY_MAX_SIZE,
     .help = "of its chains, in tiles"},
    {.key = "width",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Swing, width),
     .min = 1,
     .max = BODY_MAX_SIZE,
     .help = "of its platform, in tiles"},
    {.key = "angle",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Swing, angle),
     .min = -80,
     .max = 80,
     .help = "degrees to the right from which it is let go"},
    BODY_MASS_PROPERTY(Swing, "of the platform, in heroes"),
    {0},
};

const EntityKind entity_swing = {
    .name = "swing",
    .help = "A platform that hangs on two chains.",
    .map_names = "swingingplatform hangingplatform pendulum",
    .sprite = "swing",
    .properties = properties,
    .defaults = &(const Swing){.length = 5, .width = 3, .angle = 20, .mass = 4},
    .settings_size = sizeof(Swing),
    .fit_box = fit_box,
    .bounds = bounds,
    .build = build,
    .draw = draw,
    .motion_effect = effect_creak,
};
