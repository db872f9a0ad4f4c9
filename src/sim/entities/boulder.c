#include "level/assembly.h"

typedef struct Boulder {
    Vec at;
    double radius, mass;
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
    {0},
};

const EntityKind entity_boulder = {
    .name = "boulder",
    .help = "A heavy ball that rolls.",
    .map_names = "rollingrock rollingstone",
    .sprite = "boulder",
    .properties = properties,
    .defaults = &(const Boulder){.radius = 0.5, .mass = 2},
    .settings_size = sizeof(Boulder),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = fit_box,
    .bounds = bounds,
    .build = build,
};
