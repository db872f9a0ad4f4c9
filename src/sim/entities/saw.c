#include "sim/entities/saw.h"

Picture saw_picture(const Appearance *appearance, Box box) {
    double side = fmin(box_size(box).x, box_size(box).y);
    return appearance_looping(appearance, side < 1.5 ? "saw" : "big_saw", FIT_STRETCHED,
                              box_around(box_centre(box), vec(side, side)));
}

static void draw(const Appearance *appearance) {
    appearance_add(appearance, saw_picture(appearance, appearance_cell_box(appearance)));
}

const EntityKind entity_saw = {
    .name = "saw",
    .help = "A round blade that kills on touch.",
    .map_names = "sawblade buzzsaw",
    .sprite = "saw",
    .cell_box = {{0.1, 0.1}, {0.9, 0.9}},
    .collider_type = COLLIDER_HAZARD,
    .round = true,
    .draw = draw,
};
