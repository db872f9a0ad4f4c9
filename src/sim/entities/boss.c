#include "sim/entities/boss.h"

#include "sim/entities/reload.h"
#include "sim/hero_grab.h"

// It wakes when the hero is this near to its feet, across and up or down, and sleeps again once
// they are a little further.
static const Vec waking_range = {16, 13};
static const double sleeping_margin = 4;
static const double waking_seconds = 1.2, stunned_seconds = 1.3, retreat_speed = 14;
// A loose body has to come at it this fast.
static const double min_blow_speed = 8;
// Further than any body goes in a tick.
static const double blow_reach = 2;
// Its aim is kept in EntityState.value, in whole steps of a tile.
static const double aim_steps = 8, aim_row = 1 << 20;

// Where it stands after that many hits. A path from a map or the editor starts with `at`.
static Vec place(const Boss *boss, int hits) {
    if (hits == 0 || !boss->path || boss->path->len == 0) {
        return boss->at;
    }
    const Vec *points = &g_array_index(boss->path, Vec, 0);
    return points[MIN(hits - !vec_equal(points[0], boss->at), (int)boss->path->len - 1)];
}

static double retreat_seconds(const Boss *boss, int hits) {
    return vec_length(vec_sub(place(boss, hits), place(boss, hits - 1))) / retreat_speed;
}

BossState boss_state(const Sim *sim, const Entity *entity, guint index, double seconds) {
    const Boss *boss = entity->settings;
    EntityState state = sim ? *sim_entity_state(sim, index) : (EntityState){0};
    BossState now = {
        .mode = (BossMode)(state.phase % BOSS_MODE_COUNT),
        .turn = state.phase / BOSS_MODE_COUNT % BOSS_TURNS,
        .hits = state.phase / BOSS_MODE_COUNT / BOSS_TURNS,
        .aim = {fmod(state.value, aim_row) / aim_steps, floor(state.value / aim_row) / aim_steps},
        .age = fmax(seconds - state.since, 0)};
    now.feet = place(boss, now.hits - (now.mode >= BOSS_STUNNED));
    if (now.mode == BOSS_RETREATING && retreat_seconds(boss, now.hits) > 0) {
        now.feet = vec_lerp(now.feet, place(boss, now.hits),
                            fmin(now.age / retreat_seconds(boss, now.hits), 1));
    }
    return now;
}

static BossState state_now(const Sim *sim, guint index) {
    return boss_state(sim, level_entity(sim->level, index), index, sim->state.time);
}

static void raise_at_heart(Sim *sim, const BossState *boss, const Effect *effect, Vec offset) {
    Vec heart = vec_add(boss->feet, vec(0, BOSS_HEART_HEIGHT));
    effect_raise(sim, (RaisedEffect){effect, vec_add(heart, offset), 1, -1});
}

static const ParticleKind scrap = {
    .sprite = "boss_scrap", .drag = 0.6, .gravity = 30, .keeps_frame = true, .shake = 1.5};
static const ParticleKind fire = {.sprite = "boss_blast", .drag = 5, .shake = 0.7};

static void set_mode(Sim *sim, guint index, BossState boss, BossMode mode) {
    static const Effect begun[BOSS_MODE_COUNT] = {
        [BOSS_WAKING] = {"boss_wake",
                         {{&particle_heavy_puff, 14, 12, 0.8, 0.25, 0.6, TINT_WHITE}},
                         0},
        [BOSS_WINDING_UP] = {.sound = "boss_wind_up"},
        [BOSS_STUNNED] = {"boss_hit",
                          {{&scrap, 10, 16, 1.1, 0.25, 0.5, TINT_WHITE},
                           {&particle_spark, 24, 20, 0.6, 0, 1, TINT_GOLD}},
                          0},
        [BOSS_WRECKED] = {"boss_wrecked",
                          {{&scrap, 36, 24, 1.8, 0.25, 0.55, TINT_WHITE},
                           {&fire, 12, 18, 0.7, 0, 1, TINT_WHITE},
                           {&particle_spark, 50, 34, 1.4, 0, 1, TINT_GOLD}},
                          0},
    };
    entity_states_set_phase(sim, index,
                            (int)mode + BOSS_MODE_COUNT * (boss.turn + BOSS_TURNS * boss.hits));
    if (mode == BOSS_ATTACKING) {
        Vec aim = vec_scale(box_centre(hero_box(sim)), aim_steps);
        entity_states_edit(sim, index)->value =
            round(fmax(aim.x, 0)) + aim_row * round(fmax(aim.y, 0));
    }
    if (begun[mode].sound) {
        raise_at_heart(sim, &boss, &begun[mode], vec(0, 0));
    }
}

static Box body_box(Vec feet) {
    return box_standing(feet, vec(BOSS_WIDTH, BOSS_HEIGHT));
}

static bool is_blow(const Sim *sim, guint body, Box surroundings) {
    const double touching = 0.05;
    if (level_body(sim->level, body)->passes_hero || hero_grab_is_load(&sim->state, body)) {
        return false;
    }
    Shape shape = bodies_shape(sim, body);
    Vec towards;
    double gap = shape_gap(&shape, box_grow(surroundings, -blow_reach), &towards);
    double speed = vec_dot(shape.velocity, towards);
    return speed > min_blow_speed && gap < (speed + SIM_GRAVITY * sim->dt) * sim->dt + touching;
}

// The body flies off towards the hero's side, so that it does not stay on the boss's head.
static bool take_blow(Sim *sim, const Boss *settings, const BossState *boss) {
    const Vec rebound = {7, 13};
    int body = block_find_body(sim, box_grow(body_box(boss->feet), blow_reach), is_blow);
    if (body < 0) {
        return false;
    }
    bodies_set_velocity(sim, (guint)body,
                        vec(copysign(rebound.x, sim->state.position.x - boss->feet.x), rebound.y));
    if (!vec_equal(place(settings, boss->hits + 1), boss->feet) ||
        boss->hits + 1 >= lround(settings->hits)) {
        reload_retire(sim, (guint)body);
    }
    return true;
}

// As after skipping to a later checkpoint. The fight could not go on with the boss left behind.
static bool is_overtaken(const Sim *sim, const Boss *settings, const BossState *boss) {
    Vec hero = sim->state.position;
    return boss->hits + 1 < lround(settings->hits) &&
           fabs(hero.y - boss->feet.y) < waking_range.y &&
           vec_dot(vec_sub(hero, boss->feet),
                   vec_sub(place(settings, boss->hits + 1), boss->feet)) >
               BOSS_WIDTH * vec_length(vec_sub(place(settings, boss->hits + 1), boss->feet));
}

static bool sees_hero(const Sim *sim, const BossState *boss, double margin) {
    Vec away = vec_sub(sim->state.position, boss->feet);
    return sim->state.phase == SIM_PLAYING && fabs(away.x) < waking_range.x + margin &&
           fabs(away.y) < waking_range.y + margin;
}

static double mode_seconds(const Boss *settings, const BossState *boss) {
    const double seconds[BOSS_MODE_COUNT] = {[BOSS_WAKING] = waking_seconds,
                                             [BOSS_RESTING] = fmax(0.8 - 0.25 * boss->hits, 0.3),
                                             [BOSS_WINDING_UP] = BOSS_WIND_UP_SECONDS,
                                             [BOSS_ATTACKING] = boss_attack_seconds(boss),
                                             [BOSS_STUNNED] = stunned_seconds,
                                             [BOSS_EXPLODING] = BOSS_EXPLODING_SECONDS,
                                             [BOSS_WRECKED] = INFINITY};
    return boss->mode == BOSS_RETREATING ? retreat_seconds(settings, boss->hits)
                                         : seconds[boss->mode];
}

static BossMode next_mode(const Sim *sim, const Entity *entity, const BossState *boss) {
    switch (boss->mode) {
    case BOSS_ASLEEP:
        return !sees_hero(sim, boss, 0) ? BOSS_ASLEEP
               : boss->hits > 0         ? BOSS_WINDING_UP
                                        : BOSS_WAKING;
    case BOSS_RESTING:
    case BOSS_WAKING:
        return sees_hero(sim, boss, sleeping_margin) ? BOSS_WINDING_UP : BOSS_ASLEEP;
    case BOSS_WINDING_UP:
        return BOSS_ATTACKING;
    case BOSS_STUNNED:
        return boss->hits < boss_total_hits(entity) ? BOSS_RETREATING : BOSS_EXPLODING;
    case BOSS_EXPLODING:
        return BOSS_WRECKED;
    default:
        return BOSS_RESTING;
    }
}

static void raise_lasting_effects(Sim *sim, const BossState *boss) {
    static const Effect stride = {
        "boss_step", {{&particle_heavy_puff, 4, 6, 0.4, 0.25, 0.5, TINT_DUST}}, 0.2};
    static const Effect smoke = {NULL, {{&particle_puff, 1, 5, 0.9, 0.25, 0.1, 0x7479a3}}, 0.16};
    static const Effect explosion = {
        "cannon",
        {{&fire, 1, 2, 0.4, 0, 1, TINT_WHITE}, {&particle_spark, 8, 16, 0.5, 0, 1, TINT_GOLD}},
        0.17};
    if (boss->mode == BOSS_ATTACKING) {
        boss_raise_attack_effects(sim, boss);
    } else if (boss->mode == BOSS_RETREATING) {
        raise_at_heart(sim, boss, &stride, vec(0, -BOSS_HEART_HEIGHT));
    } else if (boss->mode == BOSS_EXPLODING) {
        raise_at_heart(sim, boss, &explosion,
                       vec(2.2 * sin(boss->age * 23), 2.8 * cos(boss->age * 15)));
    }
    if (boss->hits > 0) {
        raise_at_heart(sim, boss, &smoke,
                       boss->mode == BOSS_WRECKED ? vec(0.8, -1) : vec(1.4, 1.6));
    }
}

static unsigned tick(Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    const Boss *settings = entity->settings;
    BossState boss = state_now(sim, index);
    if (boss.mode < BOSS_STUNNED &&
        (take_blow(sim, settings, &boss) || is_overtaken(sim, settings, &boss))) {
        boss.hits++;
        boss.turn = 0;
        set_mode(sim, index, boss, BOSS_STUNNED);
    } else if (boss.age + sim->dt / 2 >= mode_seconds(settings, &boss) &&
               next_mode(sim, entity, &boss) != boss.mode) {
        boss.turn = (boss.turn + (boss.mode == BOSS_ATTACKING)) % BOSS_TURNS;
        set_mode(sim, index, boss, next_mode(sim, entity, &boss));
    }
    boss = state_now(sim, index);
    raise_lasting_effects(sim, &boss);
    return 0;
}

// It keeps the hits that it had taken, and starts its stage again.
static void respawn(Sim *sim, guint index) {
    BossState boss = state_now(sim, index);
    bool is_beaten = boss.hits >= boss_total_hits(level_entity(sim->level, index));
    EntityState *state = entity_states_edit(sim, index);
    state->phase =
        (is_beaten ? BOSS_WRECKED : BOSS_ASLEEP) + BOSS_MODE_COUNT * BOSS_TURNS * boss.hits;
    state->since = 0;
}

static unsigned meet_hero(Sim *sim, guint index) {
    const double touching = 0.05;
    BossState boss = state_now(sim, index);
    bool is_hurt = boss.mode < BOSS_STUNNED &&
                   box_overlaps(box_grow(body_box(boss.feet), touching), hero_box(sim));
    BossShotList shots = boss_shots(sim->level, &boss);
    for (int i = 0; i < shots.count; i++) {
        Shape shape;
        Vec normal;
        is_hurt |= boss_shot_shape(&shots.items[i], &shape) &&
                   shape_gap(&shape, triggers_vulnerable_part(sim, hero_box(sim)), &normal) < 0;
    }
    return is_hurt ? SIM_DIE : 0;
}

static Collider collider_at_start(const Entity *entity, double seconds G_GNUC_UNUSED) {
    return (Collider){COLLIDER_SOLID, body_box(((const Boss *)entity->settings)->at), false};
}

static Collider collider(const Sim *sim, guint index, double seconds) {
    BossState boss = boss_state(sim, level_entity(sim->level, index), index, seconds);
    // On the run it would sweep along a hero who had got past it.
    bool is_solid = boss.mode != BOSS_WRECKED && boss.mode != BOSS_RETREATING;
    return (Collider){is_solid ? COLLIDER_SOLID : COLLIDER_NONE, body_box(boss.feet), false};
}

static bool is_wrecked(const Sim *sim, guint index) {
    return state_now(sim, index).mode == BOSS_WRECKED;
}

// The switches of its traps lead the solver to them.
static SolverHint hint(const Sim *sim, guint index) {
    BossState boss = state_now(sim, index);
    const Entity *entity = level_entity(sim->level, index);
    int hits_left = boss_total_hits(entity) - boss.hits;
    return (SolverHint){.is_changed = boss.hits > 0,
                        .stage = boss.hits,
                        .is_wall = hits_left > 0,
                        .wall = body_box(place(entity->settings, boss.hits)),
                        .work_left = hits_left,
                        .is_timed = boss.mode != BOSS_ASLEEP && boss.mode != BOSS_WRECKED,
                        .timer_range = waking_range.x};
}

static void fit_box(Entity *entity) {
    Boss *boss = entity->settings;
    boss->at = box_feet(entity->box);
    if (!boss->path) {
        boss->path = g_array_append_val(g_array_new(false, false, sizeof(Vec)), boss->at);
    }
}

static Box bounds(Entity *entity) {
    const Boss *boss = entity->settings;
    Box box = body_box(boss->at);
    for (guint i = 0; boss->path && i < boss->path->len; i++) {
        box = box_union(box, body_box(g_array_index(boss->path, Vec, i)));
    }
    return box;
}

static const char *check(const Entity *entity) {
    double hits = ((const Boss *)entity->settings)->hits;
    return hits == floor(hits) ? NULL : "hits must be a whole number";
}

static const EntityProperty properties[] = {
    {.key = "at",
     .type = PROPERTY_POINT,
     .offset = offsetof(Boss, at),
     .required = true,
     .help = "x and y of the middle of its feet; it is 4 tiles wide and 7 tall"},
    {.key = "hits",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Boss, hits),
     .min = 1,
     .max = 8,
     .help = "how many blows beat it"},
    {.key = "path",
     .type = PROPERTY_PATH,
     .offset = offsetof(Boss, path),
     .help = "comma-separated places for its feet; it runs to the next after each blow"},
    {.key = "target",
     .type = PROPERTY_LINK,
     .offset = offsetof(Boss, target),
     .help = "the name of what it powers once it is beaten, or several with commas between"},
    {0},
};

const EntityKind entity_boss = {
    .name = "boss",
    .help = "The automaton. Only a loose body that strikes it at over 8 tiles a second hurts it.",
    .map_class = "feelkit_boss",
    .sprite = "boss_head",
    .properties = properties,
    .defaults = &(const Boss){.hits = 3},
    .settings_size = sizeof(Boss),
    .cell_box = {{-1.5, 0}, {2.5, BOSS_HEIGHT}},
    .fit_box = fit_box,
    .bounds = bounds,
    .check = check,
    .collider = collider_at_start,
    .moves = true,
    .ticks = true,
    .is_costly = true,
    .draw = boss_draw,
    .behaviour = &(const EntityBehaviour){.tick = tick,
                                          .collider = collider,
                                          .kept_at_checkpoints = true,
                                          .respawn = respawn,
                                          .meet_hero = meet_hero,
                                          .gives_power = is_wrecked,
                                          .hint = hint},
};
