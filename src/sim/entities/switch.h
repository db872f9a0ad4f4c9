// What a switch and a pressure plate have in common.
#ifndef FEELKIT_SIM_ENTITIES_SWITCH_H
#define FEELKIT_SIM_ENTITIES_SWITCH_H

#include "sim/entities/block_common.h"

// The phase of one that has never been pressed. Each kind numbers its other phases from there.
enum { SWITCH_UNTOUCHED };

typedef struct Switch {
    Block block;
    char *target;
    double seconds;
} Switch;

#define SWITCH_TARGET_PROPERTY                                                                     \
    {                                                                                              \
        .key = "target", .type = PROPERTY_LINK, .offset = offsetof(Switch, target),                \
        .help = "the name of what it powers, or several with commas between"                       \
    }
#define SWITCH_SECONDS_PROPERTY(text)                                                              \
    {                                                                                              \
        .key = "seconds", .type = PROPERTY_NUMBER, .offset = offsetof(Switch, seconds),            \
        .max = 3600, .help = (text)                                                                \
    }

static inline double switch_seconds(const Sim *sim, guint index) {
    return ((const Switch *)level_entity(sim->level, index)->settings)->seconds;
}

extern const Effect switch_click;

// For EntityBehaviour's `respawn`. A timer that was started before the checkpoint runs again in
// full, since the hero may have no way back to it.
void switch_restart_timer(Sim *sim, guint index);

// Whether it has been pressed, and each target is powered or has shut behind the hero. The solver
// then has no reason to go back when the timer runs out.
bool switch_has_done_its_work(const Sim *sim, guint index);

#endif
