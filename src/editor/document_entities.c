// Adds, changes and removes the entities that have a section in a document's header.
#include "base/text.h"
#include "editor/document.h"
#include "editor/header_text.h"
#include "editor/link_edit.h"
#include "editor/properties.h"

static bool is_name_used(const Level *level, const char *name) {
    bool used = false;
    for (guint i = 0; i < level->entities->len; i++) {
        used |= g_ascii_strcasecmp(level_entity(level, i)->name, name) == 0;
    }
    return used;
}

// Such as "gate-a". Letters keep it apart from the numbers that a trace adds to bodies' names.
static char *unused_name(const Level *level, const EntityKind *kind) {
    for (int number = 1;; number++) {
        g_autoptr(GString) letters = g_string_new(NULL);
        for (int rest = number; rest > 0; rest = (rest - 1) / 26) {
            g_string_prepend_c(letters, (char)('a' + (rest - 1) % 26));
        }
        g_autofree char *name = g_strjoin("-", kind->name, letters->str, NULL);
        if (!is_name_used(level, name)) {
            return g_steal_pointer(&name);
        }
    }
}

bool document_add_entity(Document *document, const Entity *entity, GError **error) {
    g_autoptr(GString) header = g_string_new(document->header);
    g_autofree char *name = unused_name(document->level, entity_kind(entity));
    header_text_add(header, entity, name, text_line_ending(document->text));
    return document_set_header(document, header->str, error);
}

static bool write_changes(GString *header, guint index, const Entity *old, const Entity *edited,
                          GError **error) {
    ENTITY_FOR_EACH_PROPERTY(old) {
        g_autofree char *before = header_text_value(old, property);
        g_autofree char *after = header_text_value(edited, property);
        if (!g_str_equal(before, after) &&
            !header_text_set(header, index, property->key, after, error)) {
            return false;
        }
    }
    return true;
}

bool document_change_entity(Document *document, guint index, const Entity *edited, GError **error) {
    g_autoptr(GString) header = g_string_new(document->header);
    return write_changes(header, index, level_entity(document->level, index), edited, error) &&
           document_set_header(document, header->str, error);
}

bool document_set_property(Document *document, guint index, const char *key, const char *value,
                           GError **error) {
    g_autoptr(GString) header = g_string_new(document->header);
    return header_text_set(header, index, key, value, error) &&
           document_set_header(document, header->str, error);
}

bool document_remove_entity(Document *document, guint index, GError **error) {
    const Level *level = document->level;
    g_autoptr(GString) header = g_string_new(document->header);
    const char *name = level_entity(level, index)->name;
    bool is_only_target = link_edit_find(level->entities, name, 0) == (int)index &&
                          link_edit_find(level->entities, name, (int)index + 1) < 0;
    for (guint i = 0; is_only_target && i < level->entities->len; i++) {
        g_auto(Entity) unlinked = entity_copy(level_entity(level, i));
        if (link_edit_remove(level, &unlinked, name) &&
            !write_changes(header, i, level_entity(level, i), &unlinked, error)) {
            return false;
        }
    }
    header_text_remove(header, index);
    return document_set_header(document, header->str, error);
}
