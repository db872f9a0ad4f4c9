#include "level/cells.h"
#include "sim/appearance.h"

// Spikes are smaller than they look, so that a near miss is a miss. Their box lies flat against
// the side that they grow from.
static void fit_cell(Entity *entity, const Level *level, int x, int y) {
    const double length = 0.45;
    Vec direction = cells_spike_direction(level, x, y);
    Box box = entity_spikes.cell_box;
    if (direction.y != 0) {
        box.min.y = direction.y > 0 ? 0 : 1 - length;
        box.max.y = box.min.y + length;
    } else {
        box.min.x = direction.x > 0 ? 0 : 1 - length;
        box.max.x = box.min.x + length;
    }
    entity->box = box_move(box, vec(x, y));
}

// In a cell, they are drawn with the terrain. Any other box is covered with rows of them.
static void draw(const Appearance *appearance) {
    Box box = appearance->entity->box, visible = appearance->visible;
    double rows = appearance->entity->from_cell ? 0 : fmax(ceil(box_size(box).y * 2 - 0.25), 1);
    for (int row = 0; row < fmin(rows, 2 * box_size(visible).y + 2); row++) {
        double y = fmin(box.min.y + (rows - 1) / 2, ceil(visible.max.y)) - row / 2.0;
        if (y > box.min.y - 0.25) {
            appearance_add(appearance, (Picture){.sprite = "spikes",
                                                 .fit = FIT_SLICED,
                                                 .box = {{box.min.x, y}, {box.max.x, y + 1}}});
        }
    }
}

const EntityKind entity_spikes = {
    .name = "spikes",
    .help = "Kills on touch. In a cell, they grow from the floor, else the ceiling, else a wall.",
    .map_names = "spike hazard lava acid lethal deadly death kill damage danger hurt trap "
                 "donttouch killing harmful fire thorn",
    .sprite = "spikes",
    .cell_box = {{0.15, 0.15}, {0.85, 0.85}},
    .fit_cell = fit_cell,
    .collider_type = COLLIDER_HAZARD,
    .draw = draw,
};
