#include "sim/entities/saw.h"

Picture saw_picture(const Appearance *appearance, Box box) {
    double side = fmin(box_size(box).x, box_size(box).y);
    return appearance_looping(appearance, side < 1.5 ? "saw" : "big_saw", FIT_STRETCHED,
                              box_around(box_centre(box), vec(side, side)));
}

RaisedEffect saw_whirr(const Sim *sim, Box box) {
    static const Effect whirr = {.sound = "saw", .min_interval = 0.2};
    return effect_near(sim, &whirr, box, 5);
}

static RaisedEffect whirr(const Sim *sim, guint index) {
    return saw_whirr(sim, level_entity(sim_level(sim), index)->box);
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
    .ambient_effect = whirr,
};
