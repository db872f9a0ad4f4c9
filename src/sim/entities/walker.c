#include "sim/entities/enemy.h"

typedef struct Walker {
    Enemy enemy;
    double speed;
} Walker;

static unsigned tick(Sim *sim, guint index) {
    const Walker *walker = level_entity(sim->level, index)->settings;
    EnemySenses senses;
    if (enemy_begin_tick(sim, index, &senses)) {
        bool is_blocked = senses.grounded && (senses.wall_ahead || senses.edge_ahead);
        // With no room either way, it would otherwise turn on every tick.
        if (is_blocked && sim->state.time > sim_entity_state(sim, index)->since + 0.15) {
            enemy_turn(sim, index);
            entity_states_set_phase(sim, index, ENEMY_UP);
        }
        enemy_walk(sim, index, &senses, is_blocked ? 0 : walker->speed);
    }
    return 0;
}

static void draw(const Appearance *appearance) {
    const Walker *walker = appearance->entity->settings;
    bool spiked = walker->enemy.spiked;
    enemy_draw(appearance,
               (Picture){.sprite = spiked ? "spiked_walker" : "walker",
                         .animation = ANIMATION_LOOP,
                         .seconds = appearance->clock * walker->speed / 2},
               spiked ? "spiked_walker_down" : "walker_down");
}

static const EntityProperty properties[] = {
    ENEMY_AT_PROPERTY,
    ENEMY_FACING_PROPERTY,
    {.key = "speed",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Walker, speed),
     .max = 12,
     .help = "tiles a second"},
    ENEMY_SPIKED_PROPERTY,
    {0},
};

const EntityKind entity_walker = {
    .name = "walker",
    .help = "An enemy that walks, and turns at edges and walls.",
    .map_names = "enemy monster mob slime goomba koopa beetle snail crawler blob zombie skeleton "
                 "creature turtle",
    .sprite = "walker",
    .properties = properties,
    .defaults = &(const Walker){.speed = 2},
    .settings_size = sizeof(Walker),
    .cell_box = {{0.05, 0}, {0.95, 0.75}},
    .fit_box = enemy_fit_box,
    .bounds = enemy_bounds,
    .ticks = true,
    .build = enemy_build,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.tick = tick,
                                          .meet_hero = enemy_meet_hero,
                                          .has_turned = enemy_has_turned,
                                          .adjust_body = enemy_adjust_body},
};
