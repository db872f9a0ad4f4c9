// What the kinds of enemy share. An enemy's first body is a ball without friction, which meets the
// ground and the other bodies. The hero passes through it, and enemy_meet_hero() decides what
// comes of that.
#ifndef FEELKIT_SIM_ENTITIES_ENEMY_H
#define FEELKIT_SIM_ENTITIES_ENEMY_H

#include "sim/appearance.h"
#include "sim/entity_behaviour.h"

// The first field of each kind's settings.
typedef struct Enemy {
    Vec at;     // the middle of its feet
    int facing; // at the start: 0 for left and 1 for right
    bool spiked;
} Enemy;

#define ENEMY_AT_PROPERTY                                                                          \
    {                                                                                              \
        .key = "at", .type = PROPERTY_POINT, .offset = offsetof(Enemy, at), .required = true,      \
        .help = "x and y of the middle of its feet"                                                \
    }
#define ENEMY_FACING_PROPERTY                                                                      \
    {                                                                                              \
        .key = "facing", .type = PROPERTY_CHOICE, .offset = offsetof(Enemy, facing),               \
        .choices = (const char *const[]){"left", "right", NULL}, .help = "at the start"            \
    }
#define ENEMY_SPIKED_PROPERTY                                                                      \
    {                                                                                              \
        .key = "spiked", .type = PROPERTY_FLAG, .offset = offsetof(Enemy, spiked),                 \
        .help = "it cannot be stomped"                                                             \
    }

// EntityState.phase. A kind numbers its own phases from ENEMY_KIND_PHASES. EntityState.value is 1
// while it faces away from the way that it started.
enum { ENEMY_UP, ENEMY_DOWN, ENEMY_GONE, ENEMY_KIND_PHASES };

// For an EntityKind. Whatever its box, an enemy has the size of its kind's `cell_box`.
void enemy_fit_box(Entity *entity);
Box enemy_bounds(Entity *entity);
LevelBody enemy_body_def(const Entity *entity);
void enemy_build(const Entity *entity, Level *level);

// For an EntityBehaviour.
void enemy_adjust_body(const Sim *sim, guint index, guint body, LevelBody *def);
bool enemy_has_turned(const Sim *sim, guint index);
unsigned enemy_meet_hero(Sim *sim, guint index);

// Its first body, as an index in Level.bodies.
guint enemy_body(const Sim *sim, guint index);
bool enemy_is_up(const Sim *sim, guint index);
// -1 for left and 1 for right.
double enemy_direction(const Sim *sim, guint index);
void enemy_turn(Sim *sim, guint index);

typedef struct EnemySenses {
    bool grounded;
    Vec ground_normal, ground_velocity;
    bool wall_ahead; // another body counts as a wall
    bool edge_ahead;
} EnemySenses;

// Each kind's tick starts with this. False if the enemy is down, or a body knocks it over now.
bool enemy_begin_tick(Sim *sim, guint index, EnemySenses *senses);

// Keeps it going forwards at this speed, relative to what it stands on.
void enemy_walk(Sim *sim, guint index, const EnemySenses *senses, double speed);

// Whether no ground or body lies within this distance ahead of it.
bool enemy_sees(const Sim *sim, guint index, double distance);

typedef enum EnemyTouch { ENEMY_MISSED, ENEMY_STOMPED, ENEMY_HURT } EnemyTouch;

// Resolves the hero's move on this tick against a body that is `size` across: a bounce, a hit or
// a death. Adds to `events`.
EnemyTouch enemy_touch_hero(Sim *sim, guint body, Vec size, bool spiked, unsigned *events);

// Adds `picture`, which needs only its sprite and animation, or else `down_sprite`.
void enemy_draw(const Appearance *appearance, Picture picture, const char *down_sprite);

#endif
