#include "sim/entities/enemy.h"

// It fires by the clock, and has one ball, which is its second body.
typedef struct Cannon {
    Enemy enemy;
    double speed, interval;
} Cannon;

// Its ball is in flight.
enum { FIRED = ENEMY_KIND_PHASES };

static const Vec ball_size = {0.6, 0.6};
// From the centre of its body, when it faces right.
static const Vec muzzle = {0.5, 0.11};
static const double max_range = 30;

static double period(const Entity *entity) {
    return ((const Cannon *)entity->settings)->interval;
}

static int count_bodies(const Entity *entity G_GNUC_UNUSED) {
    return 2;
}

static void build(const Entity *entity, Level *level) {
    LevelBody body = enemy_body_def(entity);
    body.mass = 2;
    assembly_add_body(level, body);
    body.size = ball_size;
    body.mass = 0.5;
    body.lift = 1;
    assembly_add_body(level, body);
}

static bool has_fired(const Sim *sim, guint index) {
    return sim_entity_state(sim, index)->phase == FIRED;
}

static void adjust_body(const Sim *sim, guint index, guint body, LevelBody *def) {
    if (body == enemy_body(sim, index)) {
        enemy_adjust_body(sim, index, body, def);
    } else {
        def->intangible = !has_fired(sim, index);
    }
}

// Brings the ball back, whether the cannon is up or down.
static void end_flight(Sim *sim, guint index) {
    static const Effect burst = {"boulder_hit", {{&particle_puff, 6, 5, 0.35, 0, 1, TINT_DUST}}, 0};
    guint own = enemy_body(sim, index);
    effect_raise(sim, (RaisedEffect){&burst, sim_body(sim, own + 1)->centre, 0.6, -1});
    if (has_fired(sim, index)) {
        entity_states_set_phase(sim, index, ENEMY_UP);
    }
    bodies_recreate(sim, own + 1, sim_body(sim, own)->centre, vec(0, 0));
}

static void fire(Sim *sim, guint index, const Cannon *cannon) {
    static const Effect shot = {"cannon", {{&particle_puff, 6, 4, 0.4, 0, 1, TINT_WHITE}}, 0};
    guint own = enemy_body(sim, index);
    double direction = enemy_direction(sim, index);
    // The ball starts clear of the cannon's own body.
    Vec start = vec_add(sim_body(sim, own)->centre,
                        vec(direction * (muzzle.x + ball_size.x / 2), muzzle.y));
    effect_raise(sim, (RaisedEffect){&shot, start, 0.8, (int)index});
    if (enemy_sees(sim, index, muzzle.x + ball_size.x)) {
        entity_states_set_phase(sim, index, FIRED);
        bodies_recreate(sim, own + 1, start, vec(direction * cannon->speed, 0));
    }
}

// A ball that has hit anything but a bumper has lost speed.
static bool is_spent(const Sim *sim, guint index, const Cannon *cannon) {
    guint own = enemy_body(sim, index);
    const SimBody *ball = sim_body(sim, own + 1);
    return vec_length(ball->velocity) < 0.9 * cannon->speed ||
           vec_length(vec_sub(ball->centre, sim_body(sim, own)->centre)) > max_range;
}

static bool is_ball_moving(const Sim *sim, guint index) {
    return !vec_equal(sim_body(sim, enemy_body(sim, index) + 1)->velocity, vec(0, 0));
}

static unsigned tick(Sim *sim, guint index) {
    const Cannon *cannon = level_entity(sim->level, index)->settings;
    EnemySenses senses;
    bool is_up = enemy_begin_tick(sim, index, &senses);
    double time = sim->state.time + sim->dt / 2;
    bool is_due = floor((time + sim->dt) / cannon->interval) > floor(time / cannon->interval);
    if (has_fired(sim, index) ? is_due || is_spent(sim, index, cannon)
                              : is_ball_moving(sim, index)) {
        end_flight(sim, index);
    }
    if (is_up) {
        enemy_walk(sim, index, &senses, 0);
    }
    if (is_up && is_due) {
        fire(sim, index, cannon);
    }
    return 0;
}

static unsigned meet_hero(Sim *sim, guint index) {
    unsigned events = enemy_meet_hero(sim, index);
    if (has_fired(sim, index) && enemy_touch_hero(sim, enemy_body(sim, index) + 1, ball_size, false,
                                                  &events) != ENEMY_MISSED) {
        end_flight(sim, index);
    }
    return events;
}

static void draw(const Appearance *appearance) {
    if (appearance->sim && has_fired(appearance->sim, appearance->index)) {
        appearance_add_on_body(appearance, 1,
                               appearance_looping(appearance, "cannonball", FIT_CENTRED,
                                                  appearance_body_box(appearance, 1)));
    }
    enemy_draw(appearance,
               (Picture){.sprite = "cannon",
                         .animation = ANIMATION_ONCE,
                         .frame = 1,
                         .seconds = fmin(appearance->effect_age, 60)},
               "cannon_down");
}

static const EntityProperty properties[] = {
    ENEMY_AT_PROPERTY,
    ENEMY_FACING_PROPERTY,
    {.key = "speed",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Cannon, speed),
     .min = 2,
     .max = 20,
     .help = "of its ball, in tiles a second"},
    {.key = "interval",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Cannon, interval),
     .min = 0.25,
     .max = 60,
     .help = "seconds between shots; a ball lasts until the next, or for 30 tiles"},
    {0},
};

const EntityKind entity_cannon = {
    .name = "cannon",
    .help = "An enemy that fires a ball straight ahead. The ball can be stomped too.",
    .map_names = "turret shooter blaster billblaster",
    .sprite = "cannon",
    .properties = properties,
    .defaults = &(const Cannon){.speed = 7, .interval = 2},
    .settings_size = sizeof(Cannon),
    .cell_box = {{0, 0}, {1, 0.9}},
    .fit_box = enemy_fit_box,
    .bounds = enemy_bounds,
    .ticks = true,
    .build = build,
    .count_bodies = count_bodies,
    .period = period,
    .draw = draw,
    .behaviour =
        &(const EntityBehaviour){.tick = tick, .meet_hero = meet_hero, .adjust_body = adjust_body},
};
