#include "sim/entities/crumble.h"

typedef struct Faller {
    Crumble crumble;
    double drop;
} Faller;

// It falls more gently than any hero, so that its rider stays on it and can still jump.
static const double gravity = 16, top_speed = 10;

static double distance_fallen(double seconds) {
    double speeding_up = CLAMP(seconds, 0, top_speed / gravity);
    return gravity * speeding_up * speeding_up / 2 + top_speed * fmax(seconds - speeding_up, 0);
}

static double time_to_fall(double distance) {
    double speeding_up = fmin(sqrt(2 * distance / gravity), top_speed / gravity);
    return speeding_up + (distance - distance_fallen(speeding_up)) / top_speed;
}

static Box box_at(const Faller *faller, EntityState state, double seconds) {
    const Block *block = &faller->crumble.block;
    double falling =
        state.phase == CRUMBLE_GIVING_WAY ? seconds - state.since - faller->crumble.delay : 0;
    Vec corner = vec_sub(block->at, vec(0, fmin(distance_fallen(falling), faller->drop)));
    return (Box){corner, vec_add(corner, block->size)};
}

static Box bounds(Entity *entity) {
    Box box = block_bounds(entity);
    box.min.y -= ((const Faller *)entity->settings)->drop;
    return box;
}

static Collider collider_at_start(const Entity *entity, double seconds) {
    return (Collider){COLLIDER_ONE_WAY, box_at(entity->settings, (EntityState){0}, seconds), false};
}

static Collider collider(const Sim *sim, guint index, double seconds) {
    const EntityState *state = sim_entity_state(sim, index);
    return (Collider){state->phase == CRUMBLE_GONE ? COLLIDER_NONE : COLLIDER_ONE_WAY,
                      box_at(level_entity(sim->level, index)->settings, *state, seconds), false};
}

// It is gone a tick before it would stop at the end of its drop.
static unsigned tick(Sim *sim, guint index) {
    const Faller *faller = level_entity(sim->level, index)->settings;
    crumble_advance(sim, index, faller->crumble.delay + time_to_fall(faller->drop) - sim->dt);
    return 0;
}

static void draw(const Appearance *appearance) {
    const Faller *faller = appearance->entity->settings;
    EntityState state = block_drawn_state(appearance);
    if (state.phase == CRUMBLE_GONE) {
        return;
    }
    Box before = box_at(faller, state, appearance->before);
    Vec motion = vec_sub(box_at(faller, state, appearance->after).min, before.min);
    Box box = box_move(before, vec_scale(motion, appearance->fraction));
    if (state.phase == CRUMBLE_GIVING_WAY && motion.y == 0) {
        box = box_move(box, crumble_shake(appearance));
    }
    box.min.y = box.max.y - 1;
    appearance_add(appearance, (Picture){.sprite = "falling_platform",
                                         .layer = LAYER_MOVING,
                                         .fit = FIT_SLICED,
                                         .box = box,
                                         .border = {0.5, 0},
                                         .motion = motion});
}

static const EntityProperty properties[] = {
    BLOCK_AT_PROPERTY,
    BLOCK_SIZE_PROPERTY,
    CRUMBLE_DELAY_PROPERTY,
    {.key = "drop",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Faller, drop),
     .min = 1,
     .max = 256,
     .help = "how far it falls, through any ground, before it is gone"},
    CRUMBLE_RESPAWN_PROPERTY,
    {0},
};

const EntityKind entity_faller = {
    .name = "faller",
    .help = "A one-way platform that falls soon after the hero stands on it, and later comes back.",
    .map_names = "fallingplatform fallingblock donutblock",
    .sprite = "falling_platform",
    .properties = properties,
    .defaults = &(const Faller){{.block.size = {2, 0.5}, .delay = 0.4, .respawn = 2}, .drop = 10},
    .settings_size = sizeof(Faller),
    .cell_box = {{0, 0.5}, {2, 1}},
    .fit_box = block_fit_box,
    .bounds = bounds,
    .collider = collider_at_start,
    .moves = true,
    .ticks = true,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.tick = tick, .collider = collider, .hint = crumble_hint},
};
