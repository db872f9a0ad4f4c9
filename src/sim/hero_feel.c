#include "sim/hero_feel.h"

#include "sim/entity_behaviour.h"

FeelChanges hero_feel_at_start(const Level *level) {
    FeelChanges changes = {0};
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        const EntityBehaviour *behaviour = entity_behaviour(entity);
        if (behaviour->start_feel) {
            behaviour->start_feel(entity, &changes);
        }
    }
    return changes;
}

void hero_feel_update(Sim *sim) {
    sim->feel = feel_changes_apply(&sim->state.feel_changes, &sim->played_feel);
    sim->needs_impacts = control_needs_impacts(&sim->feel);
    // Box2D's normals are floats, so a slope of exactly the limit needs some room.
    sim->walkable = cos(sim->feel.slope_max_angle * G_PI / 180) - 1e-5;
}

void sim_set_feel(Sim *sim, const Feel *feel) {
    sim->played_feel = *feel;
    hero_feel_update(sim);
}

const Feel *sim_feel(const Sim *sim) {
    return &sim->played_feel;
}

const Feel *sim_effective_feel(const Sim *sim) {
    return &sim->feel;
}

bool sim_has_move(const Sim *sim, FeelMove move) {
    return feel_has_move(&sim->feel, move);
}
