#include "sim/entities/crumble.h"

static const ParticleKind ice_shard = {
    .sprite = "ice_shard", .drag = 1, .gravity = 30, .keeps_frame = true};

static const struct {
    const char *sprite;
    Effect stepped_on, gave_way;
} looks[] = {
    [CRUMBLE_STONE] = {"crumble",
                       {"creak", {{&particle_chip, 4, 2, 0.5, 0.75, 0.3, TINT_DUST}}, 0.08},
                       {"crumble",
                        {{&particle_chip, 8, 4, 0.6, 0.75, 0.6, TINT_DUST},
                         {&particle_puff, 3, 2, 0.4, 0, 1, TINT_DUST}},
                        0.05}},
    [CRUMBLE_ICE] = {"thin_ice",
                     {"ice_crack", {{&particle_chip, 5, 5, 0.4, 0.25, 0.4, TINT_WHITE}}, 0.08},
                     {"ice_break",
                      {{&ice_shard, 7, 6, 0.7, 0.25, 1, TINT_WHITE},
                       {&particle_spark, 3, 4, 0.3, 0, 1, TINT_WHITE}},
                      0.05}},
};
static const Effect came_back = {.emitters = {{&particle_puff, 5, 4, 0.3, 0, 1, TINT_WHITE}}};

void crumble_advance(Sim *sim, guint index, double lifetime) {
    const Entity *entity = level_entity(sim->level, index);
    const Crumble *crumble = entity->settings;
    const EntityState *state = sim_entity_state(sim, index);
    Box place = {crumble->block.at, vec_add(crumble->block.at, crumble->block.size)};
    double age = sim->state.time - state->since + sim->dt / 2;
    if (state->phase == CRUMBLE_WHOLE && block_is_stood_on(sim, place)) {
        entity_states_set_phase(sim, index, CRUMBLE_GIVING_WAY);
        block_raise_effect(sim, index, &looks[crumble->look].stepped_on);
    } else if (state->phase == CRUMBLE_GIVING_WAY && age >= lifetime) {
        block_raise_effect(sim, index, &looks[crumble->look].gave_way);
        entity_states_set_phase(sim, index, CRUMBLE_GONE);
    } else if (state->phase == CRUMBLE_GONE && age >= crumble->respawn &&
               block_is_clear(sim, place)) {
        entity_states_set_phase(sim, index, CRUMBLE_WHOLE);
        block_raise_effect(sim, index, &came_back);
    }
}

SolverHint crumble_hint(const Sim *sim, guint index) {
    return (SolverHint){.is_timed = sim_entity_state(sim, index)->phase != CRUMBLE_WHOLE};
}

Vec crumble_shake(const Appearance *appearance) {
    const double pixel = 1.0 / 16, shakes_per_second = 24;
    return vec(fmod(block_drawn_age(appearance) * shakes_per_second, 2) < 1 ? pixel : 0, 0);
}

static unsigned tick(Sim *sim, guint index) {
    crumble_advance(sim, index,
                    ((const Crumble *)level_entity(sim->level, index)->settings)->delay);
    return 0;
}

static Collider collider(const Sim *sim, guint index, double seconds) {
    (void)seconds;
    bool is_gone = sim_entity_state(sim, index)->phase == CRUMBLE_GONE;
    return (Collider){is_gone ? COLLIDER_NONE : COLLIDER_SOLID,
                      level_entity(sim->level, index)->box, false};
}

static void surface(const Entity *entity, Surface *ground) {
    ground->icy |= ((const Crumble *)entity->settings)->look == CRUMBLE_ICE;
}

static void draw(const Appearance *appearance) {
    enum { CRACKED_FRAME = 1, FALLING_FRAME = 3 };
    const double falling_seconds = 0.2;
    const Crumble *crumble = appearance->entity->settings;
    int phase = block_drawn_state(appearance).phase;
    double age = block_drawn_age(appearance);
    Picture picture = {
        .sprite = looks[crumble->look].sprite, .fit = FIT_SLICED, .box = appearance->entity->box};
    if (phase == CRUMBLE_GIVING_WAY) {
        picture.frame = CRACKED_FRAME + (age > crumble->delay / 2);
        picture.box = box_move(picture.box, crumble_shake(appearance));
    } else if (phase == CRUMBLE_GONE) {
        picture.frame = FALLING_FRAME + (age > falling_seconds / 2);
    }
    if (phase != CRUMBLE_GONE || age < falling_seconds) {
        appearance_add(appearance, picture);
    }
}

static const EntityProperty properties[] = {
    BLOCK_AT_PROPERTY,
    BLOCK_SIZE_PROPERTY,
    CRUMBLE_DELAY_PROPERTY,
    CRUMBLE_RESPAWN_PROPERTY,
    {.key = "look",
     .type = PROPERTY_CHOICE,
     .offset = offsetof(Crumble, look),
     .choices = (const char *const[]){"stone", "ice", NULL},
     .hashing = HASHED_UNLESS_ZERO,
     .help = "ice is slippery, and cracks"},
    {0},
};

const EntityKind entity_crumble = {
    .name = "crumble",
    .help = "A block that falls apart soon after the hero stands on it, and later comes back.",
    .map_names = "crumbling crumbleblock crumblingblock crumblingplatform",
    .sprite = "crumble",
    .properties = properties,
    .defaults = &(const Crumble){.block.size = {1, 1}, .delay = 0.5, .respawn = 3},
    .settings_size = sizeof(Crumble),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = block_fit_box,
    .bounds = block_bounds,
    .collider_type = COLLIDER_SOLID,
    .ticks = true,
    .is_costly = true,
    .draw = draw,
    .behaviour =
        &(const EntityBehaviour){
            .tick = tick, .collider = collider, .surface = surface, .hint = crumble_hint},
};
