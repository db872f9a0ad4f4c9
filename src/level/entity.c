#include "level/entity.h"

#include "level/hash.h"

const EntityKind *const entity_kinds[ENTITY_TYPE_COUNT] = {
#define ENTITY(constant, name, glyph) &entity_##name,
#include "level/entities.def"
#undef ENTITY
};

#define FOR_EACH_PROPERTY(entity)                                                                  \
    for (const EntityProperty *property = entity_kind(entity)->properties;                         \
         property && property->key; property++)

static bool holds_text(const EntityProperty *property) {
    return property->type == PROPERTY_TEXT || property->type == PROPERTY_LINK;
}

Entity entity_create(EntityType type) {
    const EntityKind *kind = entity_kinds[type];
    return (Entity){.type = type, .settings = g_memdup2(kind->defaults, kind->settings_size)};
}

Entity entity_copy(const Entity *entity) {
    Entity copy = *entity;
    copy.sources = NULL;
    copy.name = g_strdup(entity->name);
    copy.settings = g_memdup2(entity->settings, entity_kind(entity)->settings_size);
    FOR_EACH_PROPERTY(&copy) {
        void *value = entity_property(&copy, property);
        if (holds_text(property)) {
            *(char **)value = g_strdup(*(char **)value);
        } else if (property->type == PROPERTY_PATH && *(GArray **)value) {
            *(GArray **)value = g_array_copy(*(GArray **)value);
        }
    }
    return copy;
}

void entity_clear(Entity *entity) {
    FOR_EACH_PROPERTY(entity) {
        void *value = entity_property(entity, property);
        if (holds_text(property)) {
            g_free(*(char **)value);
        } else if (property->type == PROPERTY_PATH) {
            g_clear_pointer((GArray **)value, g_array_unref);
        }
    }
    g_clear_pointer(&entity->settings, g_free);
    g_clear_pointer(&entity->name, g_free);
    g_clear_pointer(&entity->sources, g_array_unref);
}

void entity_fit_box(Entity *entity, Box box) {
    entity->box = box;
    if (entity_kind(entity)->fit_box) {
        entity_kind(entity)->fit_box(entity);
        entity_update_box(entity);
    }
}

void entity_update_box(Entity *entity) {
    if (entity_kind(entity)->bounds) {
        entity->box = entity_kind(entity)->bounds(entity);
    }
}

void entity_move(Entity *entity, Vec by) {
    entity->box = box_move(entity->box, by);
    FOR_EACH_PROPERTY(entity) {
        void *value = entity_property(entity, property);
        GArray *path = property->type == PROPERTY_PATH ? *(GArray **)value : NULL;
        for (guint i = 0; path && i < path->len; i++) {
            g_array_index(path, Vec, i) = vec_add(g_array_index(path, Vec, i), by);
        }
        if (property->type == PROPERTY_POINT) {
            *(Vec *)value = vec_add(*(Vec *)value, by);
        }
    }
}

static void hash_text(const char *text, uint64_t *hash) {
    for (; text && *text; text++) {
        HASH_NUMBERS(hash, (unsigned char)*text);
    }
}

static void hash_property(const EntityProperty *property, const void *value, uint64_t *hash) {
    switch (property->type) {
    case PROPERTY_NUMBER:
        HASH_NUMBERS(hash, *(const double *)value);
        break;
    case PROPERTY_POINT:
    case PROPERTY_SIZE:
        HASH_NUMBERS(hash, ((const Vec *)value)->x, ((const Vec *)value)->y);
        break;
    case PROPERTY_PATH:
        hash_points(hash, *(GArray *const *)value);
        break;
    case PROPERTY_FLAG:
        HASH_NUMBERS(hash, *(const bool *)value);
        break;
    case PROPERTY_CHOICE:
        HASH_NUMBERS(hash, *(const int *)value);
        break;
    case PROPERTY_TEXT:
        hash_text(*(char *const *)value, hash);
        break;
    case PROPERTY_LINK:
        break; // its targets hash their sources, so names do not matter
    }
}

static bool is_hashed(const EntityProperty *property, const void *value) {
    if (property->hashing != HASHED_UNLESS_ZERO) {
        return property->hashing == HASHED_ALWAYS;
    }
    return property->type == PROPERTY_FLAG     ? *(const bool *)value
           : property->type == PROPERTY_CHOICE ? *(const int *)value != 0
                                               : *(const double *)value != 0;
}

void entity_hash(const Entity *entity, uint64_t *hash) {
    const EntityKind *kind = entity_kind(entity);
    if (kind->is_scenery) {
        return;
    }
    if (kind->hash) {
        kind->hash(entity, hash);
        return;
    }
    Box box = entity->box;
    HASH_NUMBERS(hash, entity->type, box.min.x, box.min.y, box.max.x, box.max.y);
    if (!kind->properties) {
        HASH_NUMBERS(hash, 0);
    }
    FOR_EACH_PROPERTY(entity) {
        if (!is_hashed(property, entity_property(entity, property))) {
            continue;
        }
        // An optional value's place does not say which property it is.
        if (property->hashing == HASHED_UNLESS_ZERO) {
            hash_text(property->key, hash);
        }
        hash_property(property, entity_property(entity, property), hash);
    }
}
