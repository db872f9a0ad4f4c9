#include "sim/entities/block_common.h"
#include "sim/hero_feel.h"

typedef struct Pickup {
    Block block;
    int move; // a FeelMove
} Pickup;

static FeelMove move_of(const Entity *entity) {
    return (FeelMove)((const Pickup *)entity->settings)->move;
}

// Pickups for the same move are all taken together.
static bool is_taken(const Sim *sim, const Entity *entity) {
    return sim->state.feel_changes.collected >> move_of(entity) & 1;
}

static void start_feel(const Entity *entity, FeelChanges *changes) {
    changes->withheld |= (uint16_t)(1U << move_of(entity));
}

static Collider collider(const Sim *sim, guint index, double seconds) {
    const Entity *entity = level_entity(sim->level, index);
    (void)seconds;
    return (Collider){is_taken(sim, entity) ? COLLIDER_NONE : COLLIDER_TRIGGER, entity->box, false};
}

static const Effect taken = {.sound = "pickup",
                             .emitters = {{&particle_spark, 24, 20, 0.9, 0, 1, TINT_GOLD},
                                          {&particle_chip, 30, 15, 1.3, 0.25, 0.5, 0x96f5e1},
                                          {&particle_ring, 1, 0, 0.45, 0, 1, TINT_WHITE}}};

static unsigned touch(Sim *sim, guint index) {
    SimState *state = &sim->state;
    FeelMove move = move_of(level_entity(sim->level, index));
    state->feel_changes.withheld &= (uint16_t) ~(1U << move);
    state->feel_changes.collected |= (uint16_t)(1U << move);
    state->pickup_move = move;
    state->pickup_time = state->time + sim->dt;
    hero_feel_update(sim);
    block_raise_effect(sim, index, &taken);
    return SIM_PICKUP;
}

static SolverHint hint(const Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    bool is_wanted = !is_taken(sim, entity) && feel_has_move(sim_feel(sim), move_of(entity));
    return (SolverHint){.work_left = is_wanted, .has_target = is_wanted, .target = entity->box};
}

// The orb has a frame for each move, and floats over a pedestal.
static void draw(const Appearance *appearance) {
    const Entity *entity = appearance->entity;
    appearance_add(appearance, (Picture){.sprite = "pickup_stand", .box = entity->box});
    if (appearance->sim && is_taken(appearance->sim, entity)) {
        return;
    }
    Box orb = box_at_point(
        vec_add(box_feet(entity->box), vec(0, 1.5 + round(2 * sin(3 * appearance->clock)) / 16)));
    appearance_add(appearance, appearance_looping(appearance, "pickup_rays", FIT_CENTRED, orb));
    appearance_add(appearance, (Picture){.sprite = "pickup",
                                         .fit = FIT_CENTRED,
                                         .box = orb,
                                         .frame = (int)move_of(entity)});
}

static const EntityProperty properties[] = {
    BLOCK_AT_PROPERTY,
    BLOCK_SIZE_PROPERTY,
    {.key = "move",
     .type = PROPERTY_CHOICE,
     .offset = offsetof(Pickup, move),
     .required = true,
     .choices = feel_move_names,
     .help = "the move of the feel that the hero lacks until then"},
    {0},
};

const EntityKind entity_pickup = {
    .name = "pickup",
    .help = "Holds one of the feel's moves, which the hero gets on touching it.",
    .map_class = "feelkit_pickup",
    .sprite = "pickup",
    .properties = properties,
    .defaults = &(const Pickup){.block.size = {1, 2.5}, .move = FEEL_MOVE_SPRINT},
    .settings_size = sizeof(Pickup),
    .cell_box = {{0, 0}, {1, 2.5}},
    .fit_box = block_fit_box,
    .bounds = block_bounds,
    .collider_type = COLLIDER_TRIGGER,
    .aid = AID_NONE, // the solver's proof gives the hero every move from the start
    .is_costly = true,
    .draw = draw,
    .behaviour =
        &(const EntityBehaviour){
            .collider = collider, .touch = touch, .start_feel = start_feel, .hint = hint},
};
