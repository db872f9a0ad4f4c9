#include "sim/entity_states.h"

#include "sim/entity_behaviour.h"

void entity_states_create(Sim *sim) {
    entity_states_destroy(sim);
    guint count = sim->level->entities->len + 1;
    sim->entities = (EntityStates){.states = g_new0(EntityState, count),
                                   .is_changed = g_new0(bool, count),
                                   .changed = g_array_new(false, false, sizeof(guint)),
                                   .at_checkpoint = g_array_new(false, false, sizeof(SavedEntity))};
}

void entity_states_destroy(Sim *sim) {
    EntityStates *entities = &sim->entities;
    g_clear_pointer(&entities->states, g_free);
    g_clear_pointer(&entities->is_changed, g_free);
    g_clear_pointer(&entities->changed, g_array_unref);
    g_clear_pointer(&entities->at_checkpoint, g_array_unref);
}

const EntityState *sim_entity_state(const Sim *sim, guint entity) {
    return &sim->entities.states[entity];
}

Collider sim_entity_collider(const Sim *sim, guint entity, double seconds) {
    const Entity *found = level_entity(sim->level, entity);
    const EntityBehaviour *behaviour = entity_behaviour(found);
    return behaviour->collider ? behaviour->collider(sim, entity, seconds)
                               : entity_collider(found, seconds);
}

SolverHint sim_solver_hint(const Sim *sim, guint entity) {
    const EntityBehaviour *behaviour = entity_behaviour(level_entity(sim->level, entity));
    return behaviour->hint ? behaviour->hint(sim, entity) : (SolverHint){0};
}

const GArray *sim_changed_entities(const Sim *sim) {
    return sim->entities.changed;
}

EntityState *entity_states_edit(Sim *sim, guint entity) {
    EntityStates *entities = &sim->entities;
    if (!entities->is_changed[entity]) {
        entities->is_changed[entity] = true;
        g_array_append_val(entities->changed, entity);
    }
    g_clear_pointer(&sim->snapshot, sim_snapshot_unref);
    return &entities->states[entity];
}

void entity_states_set_phase(Sim *sim, guint entity, int phase) {
    EntityState *state = entity_states_edit(sim, entity);
    state->phase = phase;
    state->since = sim->state.time;
}

void entity_states_save(const Sim *sim, GArray *saved) {
    const GArray *changed = sim->entities.changed;
    for (guint i = 0; i < changed->len; i++) {
        guint index = g_array_index(changed, guint, i);
        g_array_append_val(saved, ((SavedEntity){index, sim->entities.states[index]}));
    }
}

void entity_states_restore(Sim *sim, const SavedEntity *saved, guint count) {
    EntityStates *entities = &sim->entities;
    for (guint i = 0; i < entities->changed->len; i++) {
        guint index = g_array_index(entities->changed, guint, i);
        entities->states[index] = (EntityState){0};
        entities->is_changed[index] = false;
    }
    g_array_set_size(entities->changed, 0);
    g_clear_pointer(&sim->snapshot, sim_snapshot_unref);
    for (guint i = 0; i < count; i++) {
        *entity_states_edit(sim, saved[i].index) = saved[i].state;
    }
}

void entity_states_renumber(const GArray *saved, const guint *indexes, GArray *renumbered) {
    for (guint i = 0; i < saved->len; i++) {
        const SavedEntity *entity = &g_array_index(saved, SavedEntity, i);
        g_array_append_val(renumbered, ((SavedEntity){indexes[entity->index], entity->state}));
    }
}

void entity_states_reach_checkpoint(Sim *sim) {
    GArray *saved = g_array_set_size(sim->entities.at_checkpoint, 0);
    entity_states_save(sim, saved);
    for (guint i = saved->len; i-- > 0;) {
        const Entity *entity = level_entity(sim->level, g_array_index(saved, SavedEntity, i).index);
        if (!entity_behaviour(entity)->kept_at_checkpoints) {
            g_array_remove_index_fast(saved, i);
        }
    }
}

void entity_states_respawn(Sim *sim) {
    const GArray *saved = sim->entities.at_checkpoint;
    entity_states_restore(sim, (const SavedEntity *)(const void *)saved->data, saved->len);
}

void entity_states_finish_respawn(Sim *sim) {
    const GArray *saved = sim->entities.at_checkpoint;
    for (guint i = 0; i < saved->len; i++) {
        guint index = g_array_index(saved, SavedEntity, i).index;
        const EntityBehaviour *behaviour = entity_behaviour(level_entity(sim->level, index));
        if (behaviour->respawn) {
            behaviour->respawn(sim, index);
        }
    }
}

unsigned entity_states_tick(Sim *sim) {
    const GArray *ticking = sim->activation.ticking;
    unsigned events = 0;
    for (guint i = 0; i < ticking->len; i++) {
        guint index = g_array_index(ticking, guint, i);
        const EntityBehaviour *behaviour = entity_behaviour(level_entity(sim->level, index));
        events |= behaviour->tick ? behaviour->tick(sim, index) : 0;
    }
    return events;
}
