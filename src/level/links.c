#include "level/links.h"

const EntityProperty *link_property(const Entity *entity) {
    for (const EntityProperty *property = entity_kind(entity)->properties;
         property && property->key; property++) {
        if (property->type == PROPERTY_LINK) {
            return property;
        }
    }
    return NULL;
}

// From a case-folded name to an array of the Entity * that have it and take power.
static GHashTable *index_targets(const Level *level) {
    GHashTable *targets =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < level->entities->len; i++) {
        Entity *entity = level_entity(level, i);
        if (entity_kind(entity)->takes_power && entity->name) {
            g_autofree char *key = g_utf8_casefold(entity->name, -1);
            if (!g_hash_table_contains(targets, key)) {
                g_hash_table_insert(targets, g_strdup(key), g_ptr_array_new());
            }
            g_ptr_array_add(g_hash_table_lookup(targets, key), entity);
        }
    }
    return targets;
}

static const GPtrArray *find_targets(GHashTable *targets, const char *name) {
    g_autofree char *key = g_strstrip(g_utf8_casefold(name, -1));
    return g_hash_table_lookup(targets, key);
}

// The names in the entity's link, or NULL. A name may itself have a comma.
static GStrv linked_names(GHashTable *targets, const Entity *entity) {
    const EntityProperty *property = link_property(entity);
    const char *text = property ? *(char **)entity_property(entity, property) : NULL;
    return text ? g_strsplit(text, ",", find_targets(targets, text) ? 1 : -1) : NULL;
}

static void add_source(const GPtrArray *targets, guint source) {
    for (guint i = 0; targets && i < targets->len; i++) {
        Entity *target = targets->pdata[i];
        if (!target->sources) {
            target->sources = g_array_new(false, false, sizeof(guint));
        }
        g_array_append_val(target->sources, source);
    }
}

void links_resolve(Level *level) {
    g_autoptr(GHashTable) targets = index_targets(level);
    for (guint i = 0; g_hash_table_size(targets) > 0 && i < level->entities->len; i++) {
        g_auto(GStrv) names = linked_names(targets, level_entity(level, i));
        for (char **name = names; name && *name; name++) {
            add_source(find_targets(targets, *name), i);
        }
    }
}

static char *describe_fault(const char *key, const char *name) {
    g_autoptr(GString) kinds = g_string_new(NULL);
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        if (entity_kinds[type]->takes_power) {
            g_string_append_printf(kinds, "%s%s", kinds->len ? " or " : "",
                                   entity_kinds[type]->name);
        }
    }
    return g_strdup_printf("%s names \"%s\", but no %s has that name", key, name, kinds->str);
}

void links_check(const Level *level, LinkFaultFound *found, void *context) {
    g_autoptr(GHashTable) targets = index_targets(level);
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        g_auto(GStrv) names = linked_names(targets, entity);
        for (char **name = names; name && *name; name++) {
            if (*g_strstrip(*name) && !find_targets(targets, *name)) {
                g_autofree char *message = describe_fault(link_property(entity)->key, *name);
                found(context, i, message);
                break;
            }
        }
    }
}
