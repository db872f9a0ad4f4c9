#include "level/cells.h"
#include "sim/entities/boss.h"

static const double wave_speed = 11, wave_range = 18;
static const Vec wave_size = {0.8, 0.9};
static const double bomb_seconds = 1.2, bomb_interval = 0.2, bomb_spacing = 4, bomb_arc = 5;
static const double blast_seconds = 0.3, blast_radius = 1.25;
static const double sights_seconds = 0.7, beam_seconds = 0.45, beam_width = 0.4, beam_range = 22;

// Each stage brings in something new. Those after the last repeat it.
static const struct Stage {
    BossAttack attacks[BOSS_TURNS];
    int bombs;
} stages[] = {
    {{BOSS_SLAM, BOSS_THROW, BOSS_THROW}, 1},
    {{BOSS_LASER, BOSS_SLAM, BOSS_THROW}, 1},
    {{BOSS_THROW, BOSS_LASER, BOSS_SLAM}, 3},
};

static const struct Stage *stage_of(const BossState *boss) {
    return &stages[MIN(boss->hits, (int)G_N_ELEMENTS(stages) - 1)];
}

BossAttack boss_attack(const BossState *boss) {
    return stage_of(boss)->attacks[boss->turn];
}

double boss_attack_seconds(const BossState *boss) {
    switch (boss_attack(boss)) {
    case BOSS_SLAM:
        return wave_range / wave_speed;
    case BOSS_THROW:
        return (stage_of(boss)->bombs - 1) * bomb_interval + bomb_seconds + blast_seconds;
    default:
        return sights_seconds + beam_seconds;
    }
}

static bool is_ground(const Level *level, Vec point) {
    return cell_is_solid(level_cell(level, (int)floor(point.x), (int)floor(point.y)));
}

// A wave ends at a wall, and at the edge of the cells that the boss stands on.
static void add_wave(BossShotList *shots, const Level *level, const BossState *boss,
                     int direction) {
    double distance = BOSS_WIDTH / 2 + wave_speed * boss->age;
    bool has_floor = is_ground(level, vec_sub(boss->feet, vec(0, 0.5)));
    for (int step = 0; step < 2 * distance; step++) {
        Vec point = vec_add(boss->feet, vec(direction * step / 2.0, 0.5));
        if (is_ground(level, point) ||
            (has_floor && !is_ground(level, vec_sub(point, vec(0, 1))))) {
            return;
        }
    }
    shots->items[shots->count++] = (BossShot){
        SHOT_WAVE, vec_add(boss->feet, vec(direction * distance, 0)), boss->feet, boss->age};
}

// The first is thrown at the hero, and the others to each side.
static void add_bomb(BossShotList *shots, const BossState *boss, int number) {
    int side = number == 2 ? -1 : number;
    Vec to = vec_add(boss->aim, vec(side * bomb_spacing, 0));
    Vec from =
        vec_add(boss->feet, vec(copysign(BOSS_WIDTH / 2, boss->aim.x - boss->feet.x), BOSS_HEIGHT));
    double age = boss->age - number * bomb_interval, fraction = age / bomb_seconds;
    if (age >= 0 && fraction < 1) {
        Vec at =
            vec_add(vec_lerp(from, to, fraction), vec(0, 4 * bomb_arc * fraction * (1 - fraction)));
        shots->items[shots->count++] = (BossShot){SHOT_BOMB, at, to, age};
    } else if (age >= 0 && age < bomb_seconds + blast_seconds) {
        shots->items[shots->count++] = (BossShot){SHOT_BLAST, to, to, age - bomb_seconds};
    }
}

static BossShot laser(const Level *level, const BossState *boss) {
    const double step = 0.25;
    Vec eye = vec_add(boss->feet, vec(0, BOSS_EYE_HEIGHT)), way = vec_sub(boss->aim, eye);
    way = vec_length(way) > step ? vec_scale(way, step / vec_length(way)) : vec(-step, 0);
    Vec end = vec_add(eye, way);
    for (int i = 1; i * step < beam_range && !is_ground(level, end); i++) {
        end = vec_add(end, way);
    }
    return boss->age < sights_seconds ? (BossShot){SHOT_SIGHTS, end, eye, boss->age}
                                      : (BossShot){SHOT_BEAM, end, eye, boss->age - sights_seconds};
}

BossShotList boss_shots(const Level *level, const BossState *boss) {
    BossShotList shots = {.count = 0};
    if (boss->mode != BOSS_ATTACKING) {
        return shots;
    }
    if (boss_attack(boss) == BOSS_SLAM) {
        add_wave(&shots, level, boss, -1);
        add_wave(&shots, level, boss, 1);
    } else if (boss_attack(boss) == BOSS_THROW) {
        for (int i = 0; i < stage_of(boss)->bombs; i++) {
            add_bomb(&shots, boss, i);
        }
    } else {
        shots.items[shots.count++] = laser(level, boss);
    }
    return shots;
}

bool boss_shot_shape(const BossShot *shot, Shape *shape) {
    if (shot->type == SHOT_WAVE) {
        *shape = shape_box(box_centre(box_standing(shot->at, wave_size)), wave_size, vec(1, 0));
    } else if (shot->type == SHOT_BLAST) {
        *shape = shape_circle(shot->at, blast_radius);
    } else if (shot->type == SHOT_BEAM) {
        Vec way = vec_sub(shot->at, shot->from);
        *shape = shape_box(vec_lerp(shot->from, shot->at, 0.5), vec(vec_length(way), beam_width),
                           vec_scale(way, 1 / vec_length(way)));
    }
    return shot->type != SHOT_BOMB && shot->type != SHOT_SIGHTS;
}

void boss_raise_attack_effects(Sim *sim, const BossState *boss) {
    static const Effect begun[] = {
        [SHOT_WAVE] = {"boss_slam",
                       {{&particle_heavy_puff, 12, 10, 0.5, 0.25, 0.5, TINT_DUST}},
                       0.1},
        [SHOT_BOMB] = {.sound = "throw"},
        [SHOT_BLAST] = {"cannon",
                        {{&particle_heavy_puff, 5, 7, 0.4, 0, 1, TINT_WHITE},
                         {&particle_spark, 10, 12, 0.4, 0, 1, TINT_GOLD}},
                        0},
        [SHOT_SIGHTS] = {.sound = "boss_sights"},
        [SHOT_BEAM] = {"boss_laser", {{&particle_spark, 16, 10, 0.5, 0, 1, TINT_GOLD}}, 0},
    };
    BossShotList shots = boss_shots(sim->level, boss);
    for (int i = 0; i < shots.count; i++) {
        if (shots.items[i].age < sim->dt) {
            effect_raise(sim,
                         (RaisedEffect){&begun[shots.items[i].type], shots.items[i].at, 1, -1});
        }
    }
}
