#include "sim/entities/block_common.h"
#include "sim/hero_feel.h"

typedef struct FeelGateSettings {
    Block block;
    int kind; // a FeelGate
} FeelGateSettings;

#define GATE_LOOK(name, tint)                                                                      \
    {                                                                                              \
        "feel_gate_" name, "feel_gate_field_" name, {                                              \
            .sound = "feel_gate_" name, .emitters = {                                              \
                {&particle_spark, 12, 12, 0.5, 0, 1, tint},                                        \
                {&particle_ring, 1, 0, 0.3, 0, 1, tint}                                            \
            }                                                                                      \
        }                                                                                          \
    }

static const struct GateLook {
    const char *emblem, *field;
    Effect passed;
} looks[FEEL_GATE_COUNT] = {
    GATE_LOOK("normal", 0xffb45c),   GATE_LOOK("heavy", 0x9ca5c6),
    GATE_LOOK("slippery", 0xa8dff8), GATE_LOOK("bouncing", 0xff82a0),
    GATE_LOOK("tumbling", 0x96d457),
};

static int kind_of(const Entity *entity) {
    return ((const FeelGateSettings *)entity->settings)->kind;
}

static void start_feel(const Entity *entity, FeelChanges *changes) {
    (void)entity;
    changes->has_gates = true;
}

// The hero may touch two gates at once, and must not keep swapping between them.
static bool is_in_gate_of_own_kind(const Sim *sim) {
    for (guint i = 0; i < sim->nearby.entities->len; i++) {
        guint index = g_array_index(sim->nearby.entities, guint, i);
        const Entity *entity = level_entity(sim->level, index);
        if (entity->type == ENTITY_FEEL_GATE && kind_of(entity) == sim->state.feel_changes.gate &&
            box_overlaps(entity->box, hero_box(sim))) {
            return true;
        }
    }
    return false;
}

static unsigned touch(Sim *sim, guint index) {
    SimState *state = &sim->state;
    int kind = kind_of(level_entity(sim->level, index));
    if (kind == state->feel_changes.gate || is_in_gate_of_own_kind(sim)) {
        return 0;
    }
    state->feel_changes.gate = (uint8_t)kind;
    state->feel_gate_time = state->time + sim->dt;
    hero_feel_update(sim);
    effect_raise(sim,
                 (RaisedEffect){&looks[kind].passed, box_centre(hero_box(sim)), 1, (int)index});
    return SIM_FEEL_GATE;
}

// A curtain of light between two coils, with the kind's emblem in the middle.
static void draw(const Appearance *appearance) {
    const int kind = kind_of(appearance->entity);
    Box box = appearance->entity->box;
    Vec size = box_size(box), centre = box_centre(box);
    bool is_upright = size.y >= size.x;
    Picture field = appearance_looping(appearance, looks[kind].field, FIT_SLICED, box);
    field.border = vec(0.125, 0);
    if (!is_upright) {
        field.box = box_around(centre, vec(size.y, size.x));
        field.rotation = vec(0, 1);
    }
    appearance_add(appearance, field);
    Vec along = is_upright ? vec(0, 1) : vec(1, 0);
    for (int end = -1; end <= 1; end += 2) {
        Vec outward = vec_scale(along, end);
        Vec at = vec_add(centre, vec_scale(outward, fmax(size.x, size.y) / 2 - 0.5));
        appearance_add(appearance, (Picture){.sprite = "feel_gate_coil",
                                             .fit = FIT_CENTRED,
                                             .box = box_at_point(at),
                                             .frame = kind,
                                             .rotation = vec(-outward.y, outward.x)});
    }
    // The emblem's later frames are its flash as the hero passes.
    appearance_add(appearance, (Picture){.sprite = looks[kind].emblem,
                                         .fit = FIT_CENTRED,
                                         .box = box,
                                         .animation = ANIMATION_ONCE,
                                         .frame = 1,
                                         .seconds = fmin(appearance->effect_age, 60)});
}

static const EntityProperty properties[] = {
    BLOCK_AT_PROPERTY,
    BLOCK_SIZE_PROPERTY,
    {.key = "kind",
     .type = PROPERTY_CHOICE,
     .offset = offsetof(FeelGateSettings, kind),
     .required = true,
     .choices = feel_gate_names,
     .help = "what it makes the hero"},
    {0},
};

const EntityKind entity_feel_gate = {
    .name = "feel_gate",
    .help = "Changes how the hero moves, until the next one.",
    .map_class = "feelkit_feel_gate",
    .sprite = "feel_gate_heavy",
    .properties = properties,
    .defaults = &(const FeelGateSettings){.block.size = {1, 4}, .kind = FEEL_GATE_HEAVY},
    .settings_size = sizeof(FeelGateSettings),
    .cell_box = {{0, 0}, {1, 4}},
    .fit_box = block_fit_box,
    .bounds = block_bounds,
    .collider_type = COLLIDER_TRIGGER,
    .is_costly = true,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.touch = touch, .start_feel = start_feel},
};
