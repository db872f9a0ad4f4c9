#include "sim/entities/block_common.h"

static const Effect found = {.emitters = {{&particle_spark, 24, 13, 0.9, 0, 1, TINT_GOLD},
                                          {&particle_spark, 12, 6, 1.2, 0.25, 0.4, TINT_WHITE},
                                          {&particle_ring, 1, 0, 0.45, 0, 1, TINT_WHITE}}};

static unsigned touch(Sim *sim, guint index) {
    if (sim->taken[index]) {
        return 0;
    }
    sim->taken[index] = true;
    sim->state.secrets++;
    sim->state.entity = (int)index;
    block_raise_effect(sim, index, &found);
    return SIM_SECRET;
}

// It is one tile, in the middle of whatever box it is given.
static void fit_box(Entity *entity) {
    ((Block *)entity->settings)->at = vec_sub(box_centre(entity->box), vec(0.5, 0.5));
}

// Once taken, it rises for a moment before it goes.
static void draw(const Appearance *appearance) {
    const double rising_seconds = 0.7, rise = 2;
    Box box = appearance->entity->box;
    if (appearance->sim && sim_is_taken(appearance->sim, appearance->index)) {
        double left = 1 - appearance->effect_age / rising_seconds;
        if (left <= 0) {
            return;
        }
        box = box_move(box, vec(0, rise * (1 - left * left)));
    }
    appearance_add(appearance, appearance_looping(appearance, "secret", FIT_CENTRED, box));
}

const EntityKind entity_secret = {
    .name = "secret",
    .help = "A star shard, the level's hidden treasure. It stays collected after a death.",
    .map_class = "feelkit_secret",
    .sprite = "secret",
    .properties = (const EntityProperty[]){BLOCK_AT_PROPERTY, {0}},
    .defaults = &(const Block){.size = {1, 1}},
    .settings_size = sizeof(Block),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = fit_box,
    .bounds = block_bounds,
    .collider_type = COLLIDER_TRIGGER,
    .aid = AID_NONE,
    .is_costly = true,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.touch = touch},
};
