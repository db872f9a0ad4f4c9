// Finds an entity's properties by their type, which is all that the editor knows about its kind.
#ifndef FEELKIT_EDITOR_PROPERTIES_H
#define FEELKIT_EDITOR_PROPERTIES_H

#include "level/entity.h"

#define ENTITY_FOR_EACH_PROPERTY(entity)                                                           \
    for (const EntityProperty *property = entity_kind(entity)->properties;                         \
         property && property->key; property++)

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Entity, entity_clear)

// The property of that type which has `skipped` such before it, or NULL.
static inline const EntityProperty *properties_find(const Entity *entity, PropertyType type,
                                                    int skipped) {
    ENTITY_FOR_EACH_PROPERTY(entity) {
        if (property->type == type && skipped-- == 0) {
            return property;
        }
    }
    return NULL;
}

// Its waypoints, or NULL.
static inline GArray *properties_path(const Entity *entity) {
    const EntityProperty *property = properties_find(entity, PROPERTY_PATH, 0);
    return property ? *(GArray **)entity_property(entity, property) : NULL;
}

#endif
