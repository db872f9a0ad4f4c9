#include "sim/appearance.h"
#include "sim/entity_behaviour.h"

// The hero may touch two checkpoints at once, and must not keep swapping between them.
static unsigned touch(Sim *sim, guint index) {
    SimState *state = &sim->state;
    if (state->checkpoint >= 0 && triggers_touching(sim, (guint)state->checkpoint)) {
        return 0;
    }
    state->entity = state->checkpoint = (int)index;
    state->spawn = box_feet(level_entity(sim->level, index)->box);
    return SIM_CHECKPOINT;
}

static void draw(const Appearance *appearance) {
    bool lit = appearance->sim && sim_state(appearance->sim)->checkpoint == (int)appearance->index;
    appearance_add(appearance, appearance_looping(appearance, lit ? "checkpoint_lit" : "checkpoint",
                                                  FIT_STANDING, appearance->entity->box));
}

const EntityKind entity_checkpoint = {
    .name = "checkpoint",
    .help = "Once touched, it is where the hero comes back after a death.",
    .map_names = "savepoint respawn",
    .sprite = "checkpoint_lit",
    .cell_box = {{0, 0}, {1, 1.9}}, // as tall as its lamp
    .collider_type = COLLIDER_TRIGGER,
    .behaviour = &(const EntityBehaviour){.touch = touch},
    .aid = AID_NONE,
    .draw = draw,
};
