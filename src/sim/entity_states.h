// What has happened to each entity. Only those that have changed are listed, so saving and
// resetting cost nothing for the rest.
#ifndef FEELKIT_SIM_ENTITY_STATES_H
#define FEELKIT_SIM_ENTITY_STATES_H

#include "sim/sim.h"

typedef struct SavedEntity {
    guint index;
    EntityState state;
} SavedEntity;

typedef struct EntityStates {
    EntityState *states;   // for each of Level.entities
    bool *is_changed;      // likewise
    GArray *changed;       // of guint
    GArray *at_checkpoint; // of SavedEntity
} EntityStates;

// Replaces any that the Sim has with those of the level's start.
void entity_states_create(Sim *sim);
void entity_states_destroy(Sim *sim);

// For changing one. Call it only for a real change, since it ends the present snapshot.
EntityState *entity_states_edit(Sim *sim, guint entity);
// Starts a phase now.
void entity_states_set_phase(Sim *sim, guint entity, int phase);

// Appends those that have changed to an array of SavedEntity, and puts such a list back.
void entity_states_save(const Sim *sim, GArray *saved);
void entity_states_restore(Sim *sim, const SavedEntity *saved, guint count);
// Appends a list to another, with each entity's index replaced by its entry in `indexes`.
void entity_states_renumber(const GArray *saved, const guint *indexes, GArray *renumbered);

// Notes the states that a death goes back to; see EntityBehaviour.kept_at_checkpoints.
void entity_states_reach_checkpoint(Sim *sim);
void entity_states_respawn(Sim *sim);
// Runs the `respawn` of each that was kept, once the new life has its world.
void entity_states_finish_respawn(Sim *sim);

// Runs the `tick` of each active entity, and returns the events.
unsigned entity_states_tick(Sim *sim);

#endif
