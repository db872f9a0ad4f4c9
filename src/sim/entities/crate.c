#include "level/body_assembly.h"
#include "sim/appearance.h"
#include "sim/effect.h"

typedef struct Crate {
    Vec at, size;
    double mass;
} Crate;

static void fit_box(Entity *entity) {
    Crate *crate = entity->settings;
    Vec size = box_size(entity->box);
    crate->at = entity->box.min;
    crate->size = vec(body_clamp_size(size.x), body_clamp_size(size.y));
}

static Box bounds(Entity *entity) {
    const Crate *crate = entity->settings;
    return (Box){crate->at, vec_add(crate->at, crate->size)};
}

static void build(const Entity *entity, Level *level) {
    const Crate *crate = entity->settings;
    assembly_add_body(
        level,
        (LevelBody){.centre = box_centre(entity->box), .size = crate->size, .mass = crate->mass});
}

// From this mass up, it is bound with iron.
static const double heavy_mass = 2;

static void draw(const Appearance *appearance) {
    const Crate *crate = appearance->entity->settings;
    appearance_add_on_body(appearance, 0,
                           (Picture){.sprite = crate->mass >= heavy_mass ? "heavy_crate" : "crate",
                                     .fit = FIT_SLICED,
                                     .box = appearance_body_box(appearance, 0),
                                     .border = {0.25, 0.25}});
}

static const Effect hit = {"crate_hit", {{&particle_puff, 4, 5, 0.35, 0.25, 0.5, TINT_DUST}}, 0.07};

static const EntityProperty properties[] = {
    {.key = "at",
     .type = PROPERTY_POINT,
     .offset = offsetof(Crate, at),
     .required = true,
     .help = "x and y of its bottom left corner"},
    {.key = "size",
     .type = PROPERTY_SIZE,
     .offset = offsetof(Crate, size),
     .min = BODY_MIN_SIZE,
     .max = BODY_MAX_SIZE,
     .help = "width and height"},
    BODY_MASS_PROPERTY(Crate, "in heroes"),
    {0},
};

const EntityKind entity_crate = {
    .name = "crate",
    .help = "A box that can be pushed, stacked, toppled and stood on.",
    .map_names = "pushable pushblock pushbox woodenbox movablebox movableblock barrel",
    .sprite = "crate",
    .properties = properties,
    .defaults = &(const Crate){.size = {1, 1}, .mass = 0.5},
    .settings_size = sizeof(Crate),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = fit_box,
    .bounds = bounds,
    .build = build,
    .grip = GRIP_LIFT,
    .draw = draw,
    .hit_effect = &hit,
};
