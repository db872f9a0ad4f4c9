#include "sim/power.h"

#include "sim/entity_behaviour.h"

bool power_is_on(const Sim *sim, guint entity) {
    const GArray *sources = level_entity(sim->level, entity)->sources;
    for (guint i = 0; sources && i < sources->len; i++) {
        guint source = g_array_index(sources, guint, i);
        const EntityBehaviour *behaviour = entity_behaviour(level_entity(sim->level, source));
        if (behaviour->gives_power && behaviour->gives_power(sim, source)) {
            return true;
        }
    }
    return !sources;
}
