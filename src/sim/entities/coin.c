#include "sim/appearance.h"
#include "sim/entity_behaviour.h"

static unsigned touch(Sim *sim, guint index) {
    if (sim->taken[index]) {
        return 0;
    }
    sim->taken[index] = true;
    sim->state.coins++;
    sim->state.entity = (int)index;
    return SIM_COIN;
}

static void draw(const Appearance *appearance) {
    if (!appearance->sim || !sim_is_taken(appearance->sim, appearance->index)) {
        Picture coin =
            appearance_looping(appearance, "coin", FIT_CENTRED, appearance_cell_box(appearance));
        coin.seconds += box_centre(coin.box).x / 8; // so that a row of them ripples
        appearance_add(appearance, coin);
    }
}

const EntityKind entity_coin = {
    .name = "coin",
    .help = "Is collected on touch, and stays collected after a death.",
    .map_names = "gem diamond treasure collectible collectable pickup fruit gold money jewel star "
                 "item loot apple cherry banana",
    .sprite = "coin",
    .cell_box = {{0.1, 0.1}, {0.9, 0.9}},
    .collider_type = COLLIDER_TRIGGER,
    .behaviour = &(const EntityBehaviour){.touch = touch},
    .aid = AID_NONE,
    .draw = draw,
};
