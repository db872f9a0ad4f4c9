#include "editor/link_edit.h"

static char **link_text(const Entity *entity) {
    const EntityProperty *property = link_property(entity);
    return property ? entity_property(entity, property) : NULL;
}

static bool same_name(const char *a, const char *b) {
    g_autofree char *first = g_utf8_casefold(a, -1);
    g_autofree char *second = g_utf8_casefold(b, -1);
    return g_str_equal(first, second);
}

GStrv link_edit_names(const Level *level, const Entity *entity) {
    const char *text = link_text(entity) && *link_text(entity) ? *link_text(entity) : "";
    GStrv names =
        g_strsplit(text, ",", *text && link_edit_find(level->entities, text, 0) >= 0 ? 1 : -1);
    for (char **name = names; *name; name++) {
        g_strstrip(*name);
    }
    return names;
}

// Whether a link with this name in it would power the entity.
static bool is_target(const Entity *entity, const char *name) {
    return entity_kind(entity)->takes_power && same_name(entity->name, name);
}

int link_edit_find(const GArray *entities, const char *name, int first) {
    for (int i = first; i < (int)entities->len; i++) {
        if (is_target(&g_array_index(entities, Entity, i), name)) {
            return i;
        }
    }
    return -1;
}

void link_edit_clear(Entity *entity) {
    if (link_text(entity)) {
        g_clear_pointer(link_text(entity), g_free);
    }
}

void link_edit_add(Entity *entity, const char *name) {
    char **text = link_text(entity);
    if (text) {
        g_autofree char *before = *text;
        *text = before && *before ? g_strjoin(", ", before, name, NULL) : g_strdup(name);
    }
}

bool link_edit_remove(const Level *level, Entity *entity, const char *name) {
    g_auto(GStrv) names = link_edit_names(level, entity);
    bool found = false;
    link_edit_clear(entity);
    for (char **other = names; *other; other++) {
        if (same_name(*other, name)) {
            found = true;
        } else if (**other) {
            link_edit_add(entity, *other);
        }
    }
    return found;
}
