#include "sim/appearance.h"
#include "sim/entity_behaviour.h"

typedef struct Refill {
    double delay;
} Refill;

enum { READY, SPENT };

// A hero who has nothing to get back leaves it for later.
static unsigned touch(Sim *sim, guint index) {
    static const Effect taken = {NULL,
                                 {{&particle_spark, 8, 9, 0.35, 0, 1, TINT_WHITE},
                                  {&particle_ring, 1, 0, 0.3, 0, 0, TINT_WHITE}},
                                 0};
    ControlState *control = &sim->state.control;
    if (sim_entity_state(sim, index)->phase == SPENT ||
        (control->dashes_used == 0 && control->air_jumps_used == 0)) {
        return 0;
    }
    control->dashes_used = control->air_jumps_used = 0;
    entity_states_set_phase(sim, index, SPENT);
    effect_raise(sim,
                 (RaisedEffect){&taken, box_centre(level_entity(sim->level, index)->box), 1, -1});
    return SIM_REFILL;
}

static unsigned tick(Sim *sim, guint index) {
    static const Effect back = {NULL, {{&particle_ring, 1, 0, 0.3, 0, 0, TINT_WHITE}}, 0};
    const EntityState *state = sim_entity_state(sim, index);
    const Entity *entity = level_entity(sim->level, index);
    if (state->phase == SPENT &&
        sim->state.time >= state->since + ((const Refill *)entity->settings)->delay) {
        *entity_states_edit(sim, index) = (EntityState){0};
        effect_raise(sim, (RaisedEffect){&back, box_centre(entity->box), 1, -1});
    }
    return 0;
}

static SolverHint hint(const Sim *sim, guint index) {
    return (SolverHint){.is_timed = sim_entity_state(sim, index)->phase == SPENT};
}

static void draw(const Appearance *appearance) {
    bool is_spent =
        appearance->sim && sim_entity_state(appearance->sim, appearance->index)->phase == SPENT;
    appearance_add(appearance, appearance_looping(appearance, is_spent ? "refill_spent" : "refill",
                                                  FIT_CENTRED, appearance->entity->box));
}

const EntityKind entity_refill = {
    .name = "refill",
    .help = "Gives back the dashes and air jumps that were used, and returns after a moment.",
    .map_names = "dashrefill dashcrystal jumprefill recharge",
    .sprite = "refill",
    .properties =
        (const EntityProperty[]){
            {.key = "delay",
             .type = PROPERTY_NUMBER,
             .offset = offsetof(Refill, delay),
             .min = 0.1,
             .max = 60,
             .help = "seconds until it returns"},
            {0},
        },
    .defaults = &(const Refill){2.5},
    .settings_size = sizeof(Refill),
    .cell_box = {{0, 0}, {1, 1}},
    .collider_type = COLLIDER_TRIGGER,
    .ticks = true,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.tick = tick, .touch = touch, .hint = hint},
};
