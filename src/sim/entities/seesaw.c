#include "level/body_assembly.h"
#include "level/cells.h"
#include "sim/appearance.h"
#include "sim/effect.h"

typedef struct Seesaw {
    Vec at;
    double length, max_angle, mass;
} Seesaw;

static void fit_box(Entity *entity) {
    Seesaw *seesaw = entity->settings;
    seesaw->at = vec(box_centre(entity->box).x, entity->box.max.y - BODY_PLANK_THICKNESS / 2);
    seesaw->length = fmax(body_clamp_size(box_size(entity->box).x), 1);
}

static Box bounds(Entity *entity) {
    const Seesaw *seesaw = entity->settings;
    return box_around(seesaw->at, vec(seesaw->length, BODY_PLANK_THICKNESS));
}

static void build(const Entity *entity, Level *level) {
    const Seesaw *seesaw = entity->settings;
    int plank = assembly_add_body(level, (LevelBody){.centre = seesaw->at,
                                                     .size = box_size(entity->box),
                                                     .mass = seesaw->mass,
                                                     .spin_damping = 1});
    assembly_add_joint(level, (LevelJoint){.bodies = {JOINT_GROUND, plank},
                                           .anchors = {seesaw->at, seesaw->at},
                                           .max_angle = seesaw->max_angle * G_PI / 180});
}

// How far down the cells have a floor, or 0 if none is near enough for a stand.
static double stand_height(const Level *level, Vec pin) {
    for (int y = (int)floor(pin.y); y + 1 >= pin.y - APPEARANCE_MAX_OVERHANG; y--) {
        Cell cell = level_cell(level, (int)floor(pin.x), y);
        if (cell_is_solid(cell) || cell == CELL_ONE_WAY) {
            return fmax(pin.y - (y + 1), 0);
        }
    }
    return 0;
}

static void draw(const Appearance *appearance) {
    const Seesaw *seesaw = appearance->entity->settings;
    double height = stand_height(appearance->level, seesaw->at);
    appearance_add_on_body(appearance, 0,
                           (Picture){.sprite = "plank",
                                     .fit = FIT_SLICED,
                                     .box = box_around(vec(0, 0), vec(seesaw->length, 1)),
                                     .border = {0.5, 0}});
    appearance_add(appearance, (Picture){.sprite = height > 0 ? "pivot" : "axle",
                                         .layer = LAYER_OVER_MOVING,
                                         .fit = height > 0 ? FIT_STRETCHED : FIT_CENTRED,
                                         .box = box_grow(box_at_point(seesaw->at), height)});
}

static const EntityProperty properties[] = {
    {.key = "at",
     .type = PROPERTY_POINT,
     .offset = offsetof(Seesaw, at),
     .required = true,
     .help = "x and y of its pivot"},
    {.key = "length",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Seesaw, length),
     .min = 1,
     .max = BODY_MAX_SIZE,
     .help = "of the plank, in tiles"},
    {.key = "max_angle",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Seesaw, max_angle),
     .min = 1,
     .max = 85,
     .help = "degrees that it tips each way before it meets its stop"},
    BODY_MASS_PROPERTY(Seesaw, "of the plank, in heroes"),
    {0},
};

const EntityKind entity_seesaw = {
    .name = "seesaw",
    .help = "A plank on a pivot. It starts level.",
    .map_names = "teeter teetertotter",
    .sprite = "plank",
    .properties = properties,
    .defaults = &(const Seesaw){.length = 6, .max_angle = 20, .mass = 0.6},
    .settings_size = sizeof(Seesaw),
    .fit_box = fit_box,
    .bounds = bounds,
    .build = build,
    .draw = draw,
    .motion_effect = effect_creak,
};
