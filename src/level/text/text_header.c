#include "level/text/text_header.h"

#include <string.h>

#include "base/inifile.h"
#include "base/text.h"
#include "level/links.h"
#include "level/mover.h"

static int match_key(const IniEntry *entry, const char *const *keys, GError **error) {
    return error_match_choice("key", entry->key, keys, entry->location, error);
}

static bool read_number(const IniEntry *entry, double min, double max, double *value,
                        GError **error) {
    return text_to_number(entry->value, entry->key, min, max, value, entry->location, error);
}

static bool read_text(const IniEntry *entry, char **text) {
    g_free(*text);
    *text = g_strdup(entry->value);
    return true;
}

static bool read_pair(const IniEntry *entry, const char *text, double min, double max, Vec *pair,
                      GError **error) {
    g_autofree char *first = g_strstrip(g_strdup(text));
    char *second = first + strcspn(first, " \t");
    if (!*second) {
        return error_fail(
            error, entry->location,
            "%s has \"%s\" where it needs x and y with a space between, such as \"12 4.5\"",
            entry->key, first);
    }
    *second++ = '\0';
    return text_to_number(first, entry->key, min, max, &pair->x, entry->location, error) &&
           text_to_number(second, entry->key, min, max, &pair->y, entry->location, error);
}

static bool read_position(const IniEntry *entry, const char *text, Vec *location, GError **error) {
    return read_pair(entry, text, -64, LEVEL_MAX_SIDE + 64, location, error);
}

static bool read_path(const IniEntry *entry, GArray **path, GError **error) {
    g_auto(GStrv) waypoints = g_strsplit(entry->value, ",", -1);
    if (g_strv_length(waypoints) > MOVER_MAX_WAYPOINTS) {
        return error_fail(error, entry->location, "the path is too long; the limit is %d places",
                          MOVER_MAX_WAYPOINTS);
    }
    *path = g_array_new(false, false, sizeof(Vec));
    for (char **text = waypoints; *text; text++) {
        Vec position;
        if (!read_position(entry, *text, &position, error)) {
            return false;
        }
        g_array_append_val(*path, position);
    }
    return (*path)->len > 0 || read_position(entry, "", &(Vec){0}, error);
}

static bool read_property(const EntityProperty *property, const IniEntry *entry, void *value,
                          GError **error) {
    switch (property->type) {
    case PROPERTY_NUMBER:
        return read_number(entry, property->min, property->max, value, error);
    case PROPERTY_POINT:
        return read_position(entry, entry->value, value, error);
    case PROPERTY_SIZE:
        return read_pair(entry, entry->value, property->min, property->max, value, error);
    case PROPERTY_PATH:
        return read_path(entry, value, error);
    case PROPERTY_FLAG:
        return text_to_bool(entry->value, entry->key, value, entry->location, error);
    case PROPERTY_CHOICE: {
        int choice =
            error_match_choice(entry->key, entry->value, property->choices, entry->location, error);
        *(int *)value = MAX(choice, 0);
        return choice >= 0;
    }
    case PROPERTY_TEXT:
    case PROPERTY_LINK:
        return read_text(entry, value);
    }
    return false;
}

static bool read_properties(Entity *entity, const IniEntry *entries, guint count, GError **error) {
    enum { MAX_PROPERTIES = 31 };
    const EntityProperty *properties = entity_kind(entity)->properties;
    const char *keys[MAX_PROPERTIES + 1] = {NULL};
    bool given[MAX_PROPERTIES] = {false};
    for (int i = 0; properties[i].key; i++) {
        keys[i] = properties[i].key;
    }
    for (const IniEntry *entry = entries; entry < entries + count; entry++) {
        int key = match_key(entry, keys, error);
        if (key < 0 || !read_property(&properties[key], entry,
                                      entity_property(entity, &properties[key]), error)) {
            return false;
        }
        given[key] = true;
    }
    for (int i = 0; properties[i].key; i++) {
        if (properties[i].required && !given[i]) {
            return error_fail(error, entries->location, "[%s] needs \"%s\": %s", entries->section,
                              properties[i].key, properties[i].help);
        }
    }
    return true;
}

static bool read_entity(Level *level, EntityType type, const char *name, const IniEntry *entries,
                        guint count, GError **error) {
    Entity *entity = level_entity(level, level_add_entity(level, entity_create(type)));
    entity->name = g_strdup(name);
    if (!read_properties(entity, entries, count, error)) {
        return false;
    }
    const char *fault = entity_kinds[type]->check ? entity_kinds[type]->check(entity) : NULL;
    if (fault) {
        return error_fail(error, entries->location, "in [%s], %s", entries->section, fault);
    }
    entity_update_box(entity);
    return true;
}

static bool read_setting(Level *level, const IniEntry *entry, GError **error) {
    enum { TITLE, THEME, FEEL, BACKDROP, MUSIC, SPRING, CONVEYOR };
    switch (match_key(entry,
                      STRING_LIST("title", "theme", "feel", "backdrop", "music", "spring_height",
                                  "conveyor_speed"),
                      error)) {
    case TITLE:
        return read_text(entry, &level->title);
    case THEME:
        g_free(level->theme);
        level->theme = g_ascii_strdown(entry->value, -1);
        return true;
    case FEEL:
        return read_text(entry, &level->feel);
    case BACKDROP:
        level_set_backdrop(level, entry->value);
        return true;
    case MUSIC:
        level_set_music(level, entry->value);
        return true;
    case SPRING:
        return read_number(entry, 0.5, 100, &level->spring_height, error);
    case CONVEYOR:
        return read_number(entry, 0, MOVER_MAX_SPEED, &level->conveyor_speed, error);
    default:
        return false;
    }
}

static bool read_settings(Level *level, const IniEntry *entries, guint count, GError **error) {
    for (guint i = 0; i < count; i++) {
        if (!read_setting(level, &entries[i], error)) {
            return false;
        }
    }
    return true;
}

// A section's first word says what it is; the rest tells it from others of its kind.
static size_t kind_length(const char *section) {
    const char *separators = " \t._-0123456789";
    size_t length = strcspn(section, separators);
    // A kind's own name may have an underscore in it.
    for (EntityType type = 0; section[length] == '_' && type < ENTITY_TYPE_COUNT; type++) {
        const char *name = entity_kinds[type]->name;
        if (g_str_has_prefix(section, name) && strchr(separators, section[strlen(name)])) {
            length = MAX(length, strlen(name));
        }
    }
    return length;
}

const EntityProperty *text_header_property(const IniEntry *entry) {
    g_autofree char *word = g_strndup(entry->section, kind_length(entry->section));
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        const EntityKind *kind = entity_kinds[type];
        const EntityProperty *property = g_str_equal(kind->name, word) ? kind->properties : NULL;
        for (; property && property->key; property++) {
            if (g_str_equal(property->key, entry->key)) {
                return property;
            }
        }
    }
    return NULL;
}

static bool read_section(Level *level, const IniEntry *entries, guint count, int *movers,
                         GError **error) {
    const char *words[ENTITY_TYPE_COUNT + 2] = {"level"};
    EntityType types[ENTITY_TYPE_COUNT + 1];
    for (EntityType type = 0, found = 1; type < ENTITY_TYPE_COUNT; type++) {
        if (entity_kinds[type]->bounds) {
            types[found] = type;
            words[found++] = entity_kinds[type]->name;
        }
    }
    const char *section = *entries->section ? entries->section : "level";
    size_t length = kind_length(section);
    g_autofree char *word = g_strndup(section, length);
    int choice = error_match_choice("section", word, words, entries->location, error);
    if (choice <= 0) {
        return choice == 0 && read_settings(level, entries, count, error);
    }
    if (entity_kinds[types[choice]]->moves && ++*movers > MOVER_MAX_COUNT) {
        return error_fail(error, entries->location, "too many movers; the limit is %d",
                          MOVER_MAX_COUNT);
    }
    size_t spaces = strspn(section + length, " \t");
    const char *name = entries->typed_section + (spaces > 0 ? length + spaces : 0);
    return read_entity(level, types[choice], name, entries, count, error);
}

typedef struct LinkCheck {
    GArray *locations; // of FileLocation: where each entity's link is
    GError *error;
} LinkCheck;

static void report_link(void *context, guint source, const char *message) {
    LinkCheck *check = context;
    if (!check->error) {
        error_set(&check->error, g_array_index(check->locations, FileLocation, source), "%s",
                  message);
    }
}

static bool check_links(const Level *level, GArray *locations, GError **error) {
    LinkCheck check = {locations, NULL};
    links_check(level, report_link, &check);
    if (check.error) {
        g_propagate_error(error, check.error);
    }
    return !check.error;
}

// Notes where the section that was just read has a link, if it has one.
static void note_link(const Level *level, const IniEntry *entries, guint count, GArray *locations) {
    g_array_set_size(locations, level->entities->len);
    for (const IniEntry *entry = entries; entry < entries + count; entry++) {
        const EntityProperty *property = text_header_property(entry);
        if (property && property->type == PROPERTY_LINK) {
            g_array_index(locations, FileLocation, locations->len - 1) = entry->location;
        }
    }
}

bool text_header_apply(Level *level, const GArray *entries, GError **error) {
    g_autoptr(GArray) link_locations = g_array_new(false, true, sizeof(FileLocation));
    int movers = 0;
    for (guint first = 0, count = 0; first < entries->len; first += count) {
        const IniEntry *section = &g_array_index(entries, IniEntry, first);
        for (count = 1; first + count < entries->len &&
                        g_str_equal(section[count].section, section->section);) {
            count++;
        }
        if (!read_section(level, section, count, &movers, error)) {
            return false;
        }
        note_link(level, section, count, link_locations);
    }
    return check_links(level, link_locations, error);
}
