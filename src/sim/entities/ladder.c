#include "sim/appearance.h"
#include "sim/entity_behaviour.h"

// How far under the feet a ladder is followed: less than the cell between two of them.
static const double look_down = 0.9;
// Feet this close to a ladder's end are level with it.
static const double tolerance = 0.001;

// Whether the ladder crosses a vertical line between two heights.
static bool spans(const Entity *ladder, double x, double low, double high) {
    return box_overlaps(ladder->box, (Box){{x - tolerance, low}, {x + tolerance, high}});
}

static void sense(const Sim *sim, guint index, ControlSenses *senses) {
    const Entity *ladder = level_entity(sim->level, index);
    Vec feet = sim->state.position;
    double head = feet.y + sim->state.size.y;
    if (!spans(ladder, feet.x, feet.y - look_down, head)) {
        return;
    }
    senses->ladder |= spans(ladder, feet.x, feet.y + tolerance, head);
    senses->ladder_offset = box_centre(ladder->box).x - feet.x;
    // A ladder may be several entities. The one just under the feet finds how far down they go.
    if (!spans(ladder, feet.x, feet.y - 0.01, feet.y - 0.005)) {
        return;
    }
    for (guint i = 0; i < sim->nearby.entities->len; i++) {
        const Entity *other =
            level_entity(sim->level, g_array_index(sim->nearby.entities, guint, i));
        if (other->type == ENTITY_LADDER && spans(other, feet.x, feet.y - look_down, feet.y)) {
            senses->ladder_below = fmax(senses->ladder_below, feet.y - other->box.min.y);
        }
    }
}

// In a cell, it is drawn with the terrain.
static void draw(const Appearance *appearance) {
    if (!appearance->entity->from_cell) {
        appearance_add(
            appearance,
            (Picture){.sprite = "ladder", .fit = FIT_SLICED, .box = appearance->entity->box});
    }
}

const EntityKind entity_ladder = {
    .name = "ladder",
    .help = "Can be climbed by a feel that has a ladder speed. Its top can be stood on.",
    .map_names = "climbable vine rope",
    .sprite = "ladder",
    .cell_box = {{0, 0}, {1, 1}},
    .collider_type = COLLIDER_TRIGGER,
    .behaviour = &(const EntityBehaviour){.sense = sense},
    .aid = AID_CLIMB,
    .draw = draw,
};
