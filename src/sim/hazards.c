#include "sim/hazards.h"

#include "level/mover.h"
#include "sim/appearance.h"
#include "sim/entities/enemy.h"
#include "sim/entity_behaviour.h"

static void add_colliders(const Sim *sim, Box region, GArray *found, GArray *hazards) {
    level_find_entities(sim->level, box_grow(region, ENTITY_MAX_OVERHANG), found);
    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        Collider collider = sim_entity_collider(sim, index, sim->state.time);
        const Entity *entity = level_entity(sim->level, index);
        bool crushes = collider.type == COLLIDER_SOLID && entity_kind(entity)->moves;
        bool is_crusher = mover_of(entity) && mover_of(entity)->look == MOVER_CRUSHER;
        if ((collider.type == COLLIDER_HAZARD || crushes) && box_overlaps(collider.box, region)) {
            g_array_append_val(hazards, ((Hazard){index, collider.box, crushes && !is_crusher}));
        }
    }
}

static bool can_hurt(const Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    const EntityBehaviour *behaviour = entity_behaviour(entity);
    return behaviour->is_deadly ? behaviour->is_deadly(entity)
                                : behaviour->meet_hero && enemy_is_up(sim, index);
}

static void add_bodies(const Sim *sim, Box region, GArray *found, GArray *hazards) {
    const Level *level = sim->level;
    appearance_find_assemblies(level, sim, region, found);
    for (guint i = 0; i < found->len; i++) {
        const Assembly *assembly =
            &g_array_index(level->assemblies, Assembly, g_array_index(found, guint, i));
        if (!can_hurt(sim, assembly->entity)) {
            continue;
        }
        for (guint n = 0; n < assembly->body_count; n++) {
            guint body = assembly->first_body + n;
            Box box = box_around(sim_body(sim, body)->centre, level_body(level, body)->size);
            if (box_overlaps(box, region)) {
                g_array_append_val(hazards, ((Hazard){assembly->entity, box, false}));
            }
        }
    }
}

GArray *hazards_find(const Sim *sim, Box region) {
    GArray *hazards = g_array_new(false, false, sizeof(Hazard));
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    add_colliders(sim, region, found, hazards);
    add_bodies(sim, region, found, hazards);
    return hazards;
}
