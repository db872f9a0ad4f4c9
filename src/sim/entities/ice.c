#include "sim/appearance.h"
#include "sim/entity_behaviour.h"

static void surface(const Entity *entity, Surface *ground) {
    (void)entity;
    ground->icy = true;
}

// In a cell, it is drawn with the terrain.
static void draw(const Appearance *appearance) {
    if (!appearance->entity->from_cell) {
        appearance_add(
            appearance,
            (Picture){.sprite = "ice", .fit = FIT_SLICED, .box = appearance->entity->box});
    }
}

const EntityKind entity_ice = {
    .name = "ice",
    .help = "Makes the ground in its box slippery, for the hero and for crates.",
    .map_names = "icy slippery",
    .sprite = "ice",
    .cell_box = {{0, 0}, {1, 1}},
    .behaviour = &(const EntityBehaviour){.surface = surface},
    .aid = AID_NONE,
    .draw = draw,
};
