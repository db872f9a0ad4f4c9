// What the parts of the boss share: boss.c runs the fight, boss_attacks.c works out what it throws,
// and boss_pictures.c draws it.
#ifndef FEELKIT_SIM_ENTITIES_BOSS_H
#define FEELKIT_SIM_ENTITIES_BOSS_H

#include "sim/entities/block_common.h"

#define BOSS_WIDTH 4.0
#define BOSS_HEIGHT 7.0
// Heights above its feet.
#define BOSS_EYE_HEIGHT 6.1
#define BOSS_HEART_HEIGHT 3.6

#define BOSS_WIND_UP_SECONDS 0.9
#define BOSS_EXPLODING_SECONDS 2.6

typedef struct Boss {
    Vec at;
    GArray *path;
    double hits;
    char *target;
} Boss;

typedef enum BossMode {
    BOSS_ASLEEP,
    BOSS_WAKING,
    BOSS_RESTING,
    BOSS_WINDING_UP,
    BOSS_ATTACKING,
    BOSS_STUNNED,
    BOSS_RETREATING,
    BOSS_EXPLODING,
    BOSS_WRECKED,
    BOSS_MODE_COUNT
} BossMode;

typedef enum BossAttack { BOSS_SLAM, BOSS_THROW, BOSS_LASER } BossAttack;
enum { BOSS_TURNS = 3 };

// Its EntityState, unpacked, at one moment.
typedef struct BossState {
    BossMode mode;
    int hits;   // that it has taken
    int turn;   // which of its stage's attacks is next, below BOSS_TURNS
    Vec aim;    // where the hero was when the attack began
    double age; // seconds in this mode
    Vec feet;
} BossState;

// `sim` may be NULL, for the level as it starts.
BossState boss_state(const Sim *sim, const Entity *entity, guint index, double seconds);

static inline int boss_total_hits(const Entity *entity) {
    return (int)lround(((const Boss *)entity->settings)->hits);
}

BossAttack boss_attack(const BossState *boss);
double boss_attack_seconds(const BossState *boss);

typedef enum BossShotType {
    SHOT_WAVE,   // it runs along the floor, and `at` is the middle of its foot
    SHOT_BOMB,   // harmless in flight; `from` is where it will land
    SHOT_BLAST,  // a circle
    SHOT_SIGHTS, // harmless; a line from `from` to `at`
    SHOT_BEAM,   // the same line
} BossShotType;

typedef struct BossShot {
    BossShotType type;
    Vec at, from;
    double age; // seconds since it became this type
} BossShot;

typedef struct BossShotList {
    BossShot items[3];
    int count;
} BossShotList;

// What the boss's attack has in the air. It depends only on the state, so shots keep none.
BossShotList boss_shots(const Level *level, const BossState *boss);
// False if the shot is harmless.
bool boss_shot_shape(const BossShot *shot, Shape *shape);
// Raises the sounds and particles of the attack, on each of its ticks.
void boss_raise_attack_effects(Sim *sim, const BossState *boss);

void boss_draw(const Appearance *appearance);

#endif
