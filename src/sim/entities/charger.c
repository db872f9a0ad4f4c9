#include "sim/entities/enemy.h"

typedef struct Charger {
    Enemy enemy;
    double speed, sight;
} Charger;

enum { ALERT = ENEMY_KIND_PHASES, CHARGING, RESTING };

static const double alert_seconds = 0.45, rest_seconds = 0.8;
// It notices a hero who is no further above or below it than this.
static const double sight_height = 1.5;

static bool sees_hero(const Sim *sim, guint index, const Charger *charger) {
    Vec away = vec_sub(box_centre(hero_box(sim)), sim_body(sim, enemy_body(sim, index))->centre);
    double ahead = away.x * enemy_direction(sim, index);
    return sim->state.phase == SIM_PLAYING && ahead > 0 && ahead < charger->sight &&
           fabs(away.y) < sight_height && enemy_sees(sim, index, ahead);
}

static void change_phase(Sim *sim, guint index, const EnemySenses *senses) {
    static const Effect alert = {.sound = "alert"};
    static const Effect dust = {NULL, {{&particle_puff, 1, 2, 0.35, 0.25, 0.3, TINT_DUST}}, 0.05};
    const Charger *charger = level_entity(sim->level, index)->settings;
    const EntityState *state = sim_entity_state(sim, index);
    Vec feet = box_feet(bodies_shape(sim, enemy_body(sim, index)).bounds);
    double age = sim->state.time - state->since;
    if (state->phase == ENEMY_UP && sees_hero(sim, index, charger)) {
        entity_states_set_phase(sim, index, ALERT);
        effect_raise(sim, (RaisedEffect){&alert, feet, 1, -1});
    } else if (state->phase == ALERT && age > alert_seconds) {
        entity_states_set_phase(sim, index, CHARGING);
    } else if (state->phase == RESTING && age > rest_seconds) {
        enemy_turn(sim, index);
        entity_states_set_phase(sim, index, ENEMY_UP);
    } else if (state->phase == CHARGING && senses->grounded) {
        effect_raise(sim, (RaisedEffect){&dust, feet, 1, -1});
        if (senses->wall_ahead || senses->edge_ahead || age * charger->speed > 2 * charger->sight) {
            entity_states_set_phase(sim, index, RESTING);
        }
    }
}

static unsigned tick(Sim *sim, guint index) {
    const Charger *charger = level_entity(sim->level, index)->settings;
    EnemySenses senses;
    if (!enemy_begin_tick(sim, index, &senses)) {
        return 0;
    }
    change_phase(sim, index, &senses);
    bool is_charging = sim_entity_state(sim, index)->phase == CHARGING;
    enemy_walk(sim, index, &senses, is_charging ? charger->speed : 0);
    return 0;
}

static void draw(const Appearance *appearance) {
    int phase = appearance->sim ? sim_entity_state(appearance->sim, appearance->index)->phase : 0;
    const char *moving = phase == ALERT ? "charger_alert" : "charger_charging";
    enemy_draw(appearance,
               (Picture){.sprite = phase == ALERT || phase == CHARGING ? moving : "charger",
                         .animation = ANIMATION_LOOP,
                         .seconds = appearance->clock},
               "charger_down");
}

static const EntityProperty properties[] = {
    ENEMY_AT_PROPERTY,
    ENEMY_FACING_PROPERTY,
    {.key = "speed",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Charger, speed),
     .min = 1,
     .max = 12,
     .help = "of its charge, in tiles a second"},
    {.key = "sight",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Charger, sight),
     .min = 1,
     .max = 20,
     .help = "how many tiles ahead it sees; it charges twice as far"},
    {0},
};

const EntityKind entity_charger = {
    .name = "charger",
    .help = "An enemy that charges when it sees the hero ahead, and then rests and turns round.",
    .map_names = "boar bull rhino chaser",
    .sprite = "charger",
    .properties = properties,
    .defaults = &(const Charger){.speed = 9, .sight = 8},
    .settings_size = sizeof(Charger),
    .cell_box = {{-0.1, 0}, {1.1, 0.9}},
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
