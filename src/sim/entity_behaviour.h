// What a kind of entity does in the simulation. Every hook is optional. An `index` is the entity's
// in Level.entities, and the hooks that return a number return SimEvent bits.
#ifndef FEELKIT_SIM_ENTITY_BEHAVIOUR_H
#define FEELKIT_SIM_ENTITY_BEHAVIOUR_H

#include "sim/sim_internal.h"

typedef struct EntityBehaviour {
    // Before the controller runs, if it is near the hero.
    void (*sense)(const Sim *sim, guint index, ControlSenses *senses);
    // After a tick on which the hero touched its trigger.
    unsigned (*touch)(Sim *sim, guint index);
    // After a tick that leaves a loose body touching its trigger.
    unsigned (*touch_body)(Sim *sim, guint index, guint body);
    // Changes the ground that lies inside its box.
    void (*surface)(const Entity *entity, Surface *ground);
} EntityBehaviour;

// Never NULL.
static inline const EntityBehaviour *entity_behaviour(const Entity *entity) {
    static const EntityBehaviour none = {NULL};
    const EntityBehaviour *behaviour = entity_kind(entity)->behaviour;
    return behaviour ? behaviour : &none;
}

#endif
