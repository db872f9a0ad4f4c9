// What boulders, carts and beams have in common. Each is one loose body, which may be driven along
// at a set speed, and may kill the hero by running into them.
#ifndef FEELKIT_SIM_ENTITIES_HEAVY_BODY_H
#define FEELKIT_SIM_ENTITIES_HEAVY_BODY_H

#include "sim/entity_behaviour.h"

#define HEAVY_BODY_SPEED_PROPERTY(Settings, when)                                                  \
    {                                                                                              \
        .key = "speed", .type = PROPERTY_NUMBER, .offset = offsetof(Settings, speed), .min = -30,  \
        .max = 30, .hashing = HASHED_UNLESS_ZERO,                                                  \
        .help = "tiles a second to the right, at which it is driven " when                         \
                ", until something stops it; 0 only rolls"                                         \
    }
#define HEAVY_BODY_DEADLY_PROPERTY(Settings)                                                       \
    {                                                                                              \
        .key = "deadly", .type = PROPERTY_FLAG, .offset = offsetof(Settings, deadly),              \
        .hashing = HASHED_UNLESS_ZERO,                                                             \
        .help = "it kills the hero if it comes at them at over 3 tiles a second"                   \
    }

// For a kind's `tick`; it takes the phase of the entity's state. The drive begins when `starts` is
// first true, and ends for this life once the body has been held up for half a second.
void heavy_body_drive(Sim *sim, guint index, double speed, bool starts);
SolverHint heavy_body_hint(const Sim *sim, guint index);

// For a kind with `is_deadly`: kills the hero if it is about to run or fall into them fast.
unsigned heavy_body_meet_hero(Sim *sim, guint index);

#endif
