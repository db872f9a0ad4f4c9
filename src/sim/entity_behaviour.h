// What a kind of entity does in the simulation. Every hook is optional. An `index` is the entity's
// in Level.entities, and the hooks that return a number return SimEvent bits.
#ifndef FEELKIT_SIM_ENTITY_BEHAVIOUR_H
#define FEELKIT_SIM_ENTITY_BEHAVIOUR_H

#include "sim/sim_internal.h"
#include "sim/solver_hint.h"

typedef struct EntityBehaviour {
    // On each tick before the hero moves, while it is in the active region; see activation.h.
    unsigned (*tick)(Sim *sim, guint index);
    // Its collider at that time, if that depends on its state. EntityKind's must then be of the
    // most solid type that this can give.
    Collider (*collider)(const Sim *sim, guint index, double seconds);
    // A death puts its state back to what it was at the last checkpoint, instead of to zero.
    bool kept_at_checkpoints;
    // When such a state has been put back, before any body is in the new world.
    void (*respawn)(Sim *sim, guint index);
    // Before the controller runs, if it is near the hero.
    void (*sense)(const Sim *sim, guint index, ControlSenses *senses);
    // The same for a kind whose bodies travel, for as long as they are active.
    void (*sense_body)(const Sim *sim, guint index, ControlSenses *senses);
    // After a tick on which the hero touched its trigger.
    unsigned (*touch)(Sim *sim, guint index);
    // After each tick on which the hero was in play, for a kind that ticks or has bodies.
    unsigned (*meet_hero)(Sim *sim, guint index);
    // Whether that can hurt the hero, for a kind with bodies that is not an enemy.
    bool (*is_deadly)(const Entity *entity);
    // Changes how one of its bodies goes into the world, to suit its state. `body` is an index in
    // Level.bodies. See bodies_recreate().
    void (*adjust_body)(const Sim *sim, guint index, guint body, LevelBody *def);
    // After a tick that leaves a loose body touching its trigger.
    unsigned (*touch_body)(Sim *sim, guint index, guint body);
    // Changes the ground that lies inside its box, and the top of its own collider.
    void (*surface)(const Entity *entity, Surface *ground);
    // Whether it is on. A kind that has a PROPERTY_LINK must have this; see power.h.
    bool (*gives_power)(const Sim *sim, guint index);
    // Whether it faces away from the way that it started. A map's picture of it is then mirrored.
    bool (*has_turned)(const Sim *sim, guint index);
    // Adds what it does to the feel from the start of the level.
    void (*start_feel)(const Entity *entity, FeelChanges *changes);
    SolverHint (*hint)(const Sim *sim, guint index);
} EntityBehaviour;

// Never NULL.
static inline const EntityBehaviour *entity_behaviour(const Entity *entity) {
    static const EntityBehaviour none = {0};
    const EntityBehaviour *behaviour = entity_kind(entity)->behaviour;
    return behaviour ? behaviour : &none;
}

#endif
