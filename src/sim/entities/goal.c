#include "sim/entity_behaviour.h"

// The game's arch is larger than a cell, and touching any of it counts. It stops just short of two
// tiles, so that it does not reach through a ceiling.
static Collider collider(const Entity *entity, double seconds) {
    (void)seconds;
    Box arch = box_standing(box_feet(entity->box), vec(1.75, 1.98));
    Box box = entity->has_map_art ? entity->box : box_union(entity->box, arch);
    return (Collider){COLLIDER_TRIGGER, box, false};
}

static unsigned touch(Sim *sim, guint index) {
    sim->state.entity = (int)index;
    return SIM_GOAL;
}

const EntityKind entity_goal = {
    .name = "goal",
    .help = "Ends the level.",
    .map_names = "exit finish end levelend levelexit levelcomplete nextlevel finishline endflag "
                 "goalflag finishflag win victory trophy worldend worldsend stageend",
    .sprite = "goal",
    .cell_box = {{0, 0}, {1, 1}},
    .collider = collider,
    .behaviour = &(const EntityBehaviour){.touch = touch},
    .aid = AID_NONE,
};
