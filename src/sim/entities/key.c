#include "sim/entities/key.h"

#include "sim/entities/block_common.h"

enum { WAITING, TAKEN };

// A door's value is 1 in the cell where a key was used.
int key_count_held(const Sim *sim) {
    const GArray *changed = sim_changed_entities(sim);
    int count = 0;
    for (guint i = 0; i < changed->len; i++) {
        guint index = g_array_index(changed, guint, i);
        EntityType type = level_entity(sim->level, index)->type;
        const EntityState *state = sim_entity_state(sim, index);
        count += type == ENTITY_KEY && state->phase == TAKEN;
        count -= type == ENTITY_DOOR && state->value > 0;
    }
    return count;
}

static const Effect taken = {.sound = "key",
                             .emitters = {{&particle_spark, 10, 7, 0.45, 0, 1, TINT_GOLD},
                                          {&particle_ring, 1, 0, 0.3, 0, 1, TINT_WHITE}}};

static unsigned touch(Sim *sim, guint index) {
    entity_states_set_phase(sim, index, TAKEN);
    block_raise_effect(sim, index, &taken);
    return SIM_KEY;
}

static SolverHint hint(const Sim *sim, guint index) {
    bool is_taken = sim_entity_state(sim, index)->phase == TAKEN;
    return (SolverHint){.is_changed = is_taken,
                        .work_left = !is_taken,
                        .has_target = !is_taken,
                        .target = level_entity(sim->level, index)->box};
}

static void draw(const Appearance *appearance) {
    if (block_drawn_state(appearance).phase == WAITING) {
        appearance_add(appearance, appearance_looping(appearance, "key", FIT_CENTRED,
                                                      appearance_cell_box(appearance)));
    }
}

const EntityKind entity_key = {
    .name = "key",
    .help = "Is picked up on touch, and opens any one door.",
    .map_names = "doorkey keycard",
    .sprite = "key",
    .cell_box = {{0.1, 0.1}, {0.9, 0.9}},
    .collider_type = COLLIDER_TRIGGER,
    .aid = AID_NONE,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.collider = block_collider_until_used,
                                          .kept_at_checkpoints = true,
                                          .touch = touch,
                                          .hint = hint},
};
