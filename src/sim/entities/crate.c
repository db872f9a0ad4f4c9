#include "sim/entities/box_body.h"

static void build(const Entity *entity, Level *level) {
    assembly_add_body(level, box_body_of(entity));
}

// From this mass up, it is bound with iron.
static const double heavy_mass = 2;

static void draw(const Appearance *appearance) {
    const BoxBody *crate = appearance->entity->settings;
    appearance_add_on_body(appearance, 0,
                           (Picture){.sprite = crate->mass >= heavy_mass ? "heavy_crate" : "crate",
                                     .fit = FIT_SLICED,
                                     .box = appearance_body_box(appearance, 0),
                                     .border = {0.25, 0.25}});
}

static const Effect hit = {"crate_hit", {{&particle_puff, 4, 5, 0.35, 0.25, 0.5, TINT_DUST}}, 0.07};

static const EntityProperty properties[] = {BOX_BODY_PROPERTIES, {0}};

const EntityKind entity_crate = {
    .name = "crate",
    .help = "A box that can be pushed, stacked, toppled and stood on.",
    .map_names = "pushable pushblock pushbox woodenbox movablebox movableblock barrel",
    .sprite = "crate",
    .properties = properties,
    .defaults = &(const BoxBody){.block.size = {1, 1}, .mass = 0.5},
    .settings_size = sizeof(BoxBody),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = box_body_fit_box,
    .bounds = block_bounds,
    .build = build,
    .grip = GRIP_LIFT,
    .draw = draw,
    .hit_effect = &hit,
};
