// What a crumbling block and a falling platform have in common. Each gives way some time after the
// hero has stood on it, and comes back later, when its place is clear.
#ifndef FEELKIT_SIM_ENTITIES_CRUMBLE_H
#define FEELKIT_SIM_ENTITIES_CRUMBLE_H

#include "sim/entities/block_common.h"

typedef struct Crumble {
    Block block;
    double delay, respawn;
    int look;
} Crumble;

enum { CRUMBLE_STONE, CRUMBLE_ICE };
enum { CRUMBLE_WHOLE, CRUMBLE_GIVING_WAY, CRUMBLE_GONE };

#define CRUMBLE_DELAY_PROPERTY                                                                     \
    {                                                                                              \
        .key = "delay", .type = PROPERTY_NUMBER, .offset = offsetof(Crumble, delay), .max = 60,    \
        .help = "seconds from the first step on it until it gives way"                             \
    }
#define CRUMBLE_RESPAWN_PROPERTY                                                                   \
    {                                                                                              \
        .key = "respawn", .type = PROPERTY_NUMBER, .offset = offsetof(Crumble, respawn),           \
        .min = 0.5, .max = 3600, .help = "seconds for which it is gone"                            \
    }

// Moves it through its phases. It is gone `lifetime` seconds after the first step.
void crumble_advance(Sim *sim, guint index, double lifetime);

SolverHint crumble_hint(const Sim *sim, guint index);

// How far to move its picture sideways, to warn that it is about to give way.
Vec crumble_shake(const Appearance *appearance);

#endif
