// What the kinds that fill a fixed box have in common: doors, gates, switches, blocks and the like.
#ifndef FEELKIT_SIM_ENTITIES_BLOCK_COMMON_H
#define FEELKIT_SIM_ENTITIES_BLOCK_COMMON_H

#include "sim/appearance.h"
#include "sim/entity_behaviour.h"

#define BLOCK_MIN_SIZE 0.1
#define BLOCK_MAX_SIZE 64.0

// Such a kind's settings start with this.
typedef struct Block {
    Vec at, size;
} Block;

// The rows for `at` and `size` in its table of properties.
#define BLOCK_AT_PROPERTY                                                                          \
    {                                                                                              \
        .key = "at", .type = PROPERTY_POINT, .offset = offsetof(Block, at), .required = true,      \
        .help = "x and y of its bottom left corner"                                                \
    }
#define BLOCK_SIZE_PROPERTY                                                                        \
    {                                                                                              \
        .key = "size", .type = PROPERTY_SIZE, .offset = offsetof(Block, size),                     \
        .min = BLOCK_MIN_SIZE, .max = BLOCK_MAX_SIZE, .help = "width and height"                   \
    }

// For EntityKind's `fit_box` and `bounds`.
void block_fit_box(Entity *entity);
Box block_bounds(Entity *entity);

// For EntityBehaviour's `collider`: the usual one in phase 0, and none in any other phase.
Collider block_collider_until_used(const Sim *sim, guint index, double seconds);

// Whether the hero is alive and in the box.
bool block_has_hero(const Sim *sim, Box box);
bool block_is_stood_on(const Sim *sim, Box box);
// Whether the box can turn solid without burying the hero or a loose body.
bool block_is_clear(Sim *sim, Box box);

// Whether this loose body is in the box.
bool block_has_body(const Sim *sim, Box box, guint body);
// The first active, loose body in the box that `accepts` takes, or -1. `accepts` may be NULL.
typedef bool BlockBodyFilter(const Sim *sim, guint body, Box box);
int block_find_body(Sim *sim, Box box, BlockBodyFilter *accepts);

// The entity's state, and the seconds that its phase has lasted on this frame.
EntityState block_drawn_state(const Appearance *appearance);
double block_drawn_age(const Appearance *appearance);

// Raises the effect at the middle of the entity's collider.
void block_raise_effect(Sim *sim, guint index, const Effect *effect);

#endif
