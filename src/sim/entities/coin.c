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

const EntityKind entity_coin = {
    .name = "coin",
    .help = "Is collected on touch, and stays collected after a death.",
    .map_names = "gem diamond treasure collectible collectable pickup fruit",
    .sprite = "coin",
    .cell_box = {{0.1, 0.1}, {0.9, 0.9}},
    .collider_type = COLLIDER_TRIGGER,
    .behaviour = &(const EntityBehaviour){.touch = touch},
    .aid = AID_NONE,
};
