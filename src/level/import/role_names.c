#include "level/import/role_names.h"

#include <string.h>

#include "base/inifile.h"
#include "level/import/map_ini.h"
#include "level/import/name_words.h"

// Properties whose value may name a role.
static const char *const kind_keys[] = {"kind",     "type",      "class",         "tiletype",
                                        "bodytype", "collision", "collisiontype", NULL};

// Endings that add nothing to a name.
static const char *const ignored_suffixes[] = {"s",    "layer", "tile",  "entity", "object",
                                               "zone", "area",  "point", "trigger"};

typedef struct UserName {
    MapRole role;
    const IniEntry *entry;
    bool used;
} UserName;

struct RoleNames {
    GHashTable *builtin;             // from a key to a MapRole
    GHashTable *user;                // from a key to a UserName
    GHashTable *relevant_properties; // from properties to the result of relevant_properties()
    GArray *entries;                 // or NULL
};

static void read_user_name(RoleNames *names, Map *map, const IniEntry *entry) {
    MapRole role = role_from_own_name(entry->value);
    role = role != ROLE_NONE ? role : role_from_word(names, entry->value);
    if (role == ROLE_NONE) {
        const char *choices[ROLE_GROUND] = {0};
        for (MapRole i = 1, count = 0; i < ROLE_GROUND; i++) {
            if (role_is_choice(i)) {
                choices[count++] = role_name(i);
            }
        }
        error_match_choice("role", entry->value, choices, entry->location, &map->error);
    }
    UserName user = {role == ROLE_GROUND || role == ROLE_DYNAMIC ? CELL_SOLID
                     : role >= ROLE_DOOR                         ? CELL_GOAL
                                                                 : role,
                     entry, false};
    g_hash_table_insert(names->user, map_normalize_name(entry->key), g_memdup2(&user, sizeof user));
}

static void read_start(Map *map, const IniEntry *entry) {
    g_autofree char *own = map_ini_start_key(map->level);
    g_autofree char *wanted = map_normalize_name(own), *key = map_normalize_name(entry->key);
    Vec start = {0};
    if (!map_parse_pair(entry->value, -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE, &start)) {
        map_fail(map, entry->location,
                 "%s is \"%.40s\"; it must be x and y in the map's pixels, such as \"40 112\"",
                 entry->key, entry->value);
    } else if (g_str_equal(key, wanted) || (g_str_equal(key, "start") && !map->has_start)) {
        map->start = start;
        map->has_start = true;
    } else if (!map->level) {
        error_match_choice("key", entry->key, STRING_LIST("start"), entry->location, &map->error);
    }
}

static void read_entries(RoleNames *names, Map *map) {
    static const char *const sections[] = {"names", "level", NULL};
    static const char *const settings[] = {"title", "theme",     "feel",          "backdrop",
                                           "music", "tile_size", "spring_height", "conveyor_speed",
                                           "start", NULL};
    for (guint i = 0; names->entries && i < names->entries->len && !map->error; i++) {
        const IniEntry *entry = &g_array_index(names->entries, IniEntry, i);
        int section =
            error_match_choice("section", entry->section, sections, entry->location, &map->error);
        if (section == 0) {
            read_user_name(names, map, entry);
        } else if (section == 1 && g_str_has_prefix(entry->key, "start")) {
            read_start(map, entry);
        } else if (section == 1 && error_match_choice("key", entry->key, settings, entry->location,
                                                      &map->error) >= 0) {
            map_set_property(map->properties, entry->key, entry->value);
        }
    }
}

static void add_builtin_name(RoleNames *names, const char *word, MapRole role) {
    g_hash_table_insert(names->builtin, map_normalize_name(word), GINT_TO_POINTER(role));
}

// Where two roles have the same word, a role's own name beats an alias, and a kind of entity beats
// decor and the hints.
static void add_builtin_names(RoleNames *names) {
    for (MapRole i = 0; i < ROLE_KINDS; i++) {
        MapRole role = (i + CELL_KINDS) % ROLE_KINDS;
        g_auto(GStrv) aliases = g_strsplit(role_aliases(role), " ", 0);
        for (char **alias = aliases; *alias && (role >= CELL_KINDS || role_is_choice(role));
             alias++) {
            add_builtin_name(names, *alias, role);
        }
    }
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        if (!entity_kinds[type]->map_class) {
            add_builtin_name(names, entity_kinds[type]->name, role_of_entity(type));
        }
    }
    for (MapRole role = 1; role < ROLE_KINDS; role++) {
        if (role_is_choice(role)) {
            add_builtin_name(names, role_name(role), role);
        }
    }
    // In most maps a door is the way out, so the rest of the map decides what it is.
    add_builtin_name(names, "door", ROLE_DOOR);
    // Only an object can swing, so classify_map() picks those out.
    add_builtin_name(names, "rope", CELL_LADDER);
}

RoleNames *role_names_create(Map *map) {
    RoleNames *names = g_new0(RoleNames, 1);
    names->builtin = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    names->user = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    names->relevant_properties =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_delete);
    add_builtin_names(names);
    // The standard name is always watched for changes.
    g_autofree char *standard = map_ini_standard_path(map->path), *found = map_ini_find(map->path);
    const char *path = map_printf(map, "%s", found);
    map_add_dependency(map, standard);
    map_add_dependency(map, path);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        names->entries = inifile_read(path, &map->error);
        read_entries(names, map);
    }
    return names;
}

void role_names_destroy(RoleNames *names) {
    g_hash_table_unref(names->builtin);
    g_hash_table_unref(names->user);
    g_hash_table_unref(names->relevant_properties);
    g_clear_pointer(&names->entries, g_array_unref);
    g_free(names);
}

// Removes a trailing digit or ignored suffix. Returns false if there is none.
static bool strip_suffix(char *key) {
    if (g_str_has_suffix(key, "ies")) {
        memcpy(key + strlen(key) - strlen("ies"), "y", sizeof "y");
        return true;
    }
    size_t length = strlen(key), suffix_length = length > 0 && g_ascii_isdigit(key[length - 1]);
    if (g_str_has_suffix(key, "xes") || g_str_has_suffix(key, "hes")) {
        suffix_length = strlen("es");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ignored_suffixes) && suffix_length == 0; i++) {
        suffix_length =
            g_str_has_suffix(key, ignored_suffixes[i]) ? strlen(ignored_suffixes[i]) : 0;
    }
    key[length - suffix_length] = '\0';
    return suffix_length > 0;
}

MapRole role_from_word(const RoleNames *names, const char *word) {
    enum { MAX_WORD_LENGTH = 100 };
    if (!word || !*word || strnlen(word, MAX_WORD_LENGTH) == MAX_WORD_LENGTH) {
        return ROLE_NONE;
    }
    g_autofree char *key = map_normalize_name(word);
    void *role = NULL;
    do {
        role = g_hash_table_lookup(names->builtin, key);
        role = role || !g_str_has_prefix(key, "is") ? role
                                                    : g_hash_table_lookup(names->builtin, key + 2);
    } while (!role && strip_suffix(key));
    return GPOINTER_TO_INT(role);
}

static MapRole find_user_role(RoleNames *names, const char *word) {
    g_autofree char *key =
        word && g_hash_table_size(names->user) > 0 ? map_normalize_name(word) : NULL;
    UserName *user = key ? g_hash_table_lookup(names->user, key) : NULL;
    if (user) {
        user->used = true;
    }
    return user ? user->role : ROLE_NONE;
}

static MapRole higher_priority(MapRole a, MapRole b) {
    return role_priority(b) > role_priority(a) ? b : a;
}

static bool is_one_of(const char *value, const char *a, const char *b, const char *c) {
    return g_ascii_strcasecmp(value, a) == 0 || g_ascii_strcasecmp(value, b) == 0 ||
           g_ascii_strcasecmp(value, c) == 0;
}

static bool is_yes(const char *value) {
    return is_one_of(value, "true", "yes", "1");
}

static bool is_no(const char *value) {
    return is_one_of(value, "false", "no", "0");
}

// Such as "hazard = false".
static bool disables_hazard(const RoleNames *names, const char *key, const char *value) {
    return is_no(value) && role_from_word(names, key) == CELL_SPIKES;
}

static MapRole user_role_of_property(RoleNames *names, const char *key, const char *value) {
    g_autofree char *pair = g_strconcat(key, value, NULL);
    MapRole role = find_user_role(names, pair);
    role = higher_priority(role, is_yes(value) ? find_user_role(names, key) : ROLE_NONE);
    return higher_priority(role, g_strv_contains(kind_keys, key) ? find_user_role(names, value)
                                                                 : ROLE_NONE);
}

static MapRole user_role(RoleNames *names, const MapTags *tags) {
    MapRole role = ROLE_NONE;
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(tags->properties, key, item) {
        role = higher_priority(role, user_role_of_property(names, key, json_string_value(item)));
    }
    const char *const words[] = {tags->class, tags->name, tags->id};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        MapRole found = find_user_role(names, words[i]);
        role = found != ROLE_NONE ? found : role;
    }
    return role;
}

static MapRole role_of_property(const RoleNames *names, const char *key, const char *value) {
    MapRole role =
        g_strv_contains(kind_keys, key) ? name_words_read(names, value, false).role : ROLE_NONE;
    if (role != ROLE_NONE) {
        return role;
    }
    role = role_from_word(names, key);
    if (role == CELL_SOLID && is_no(value)) {
        return ROLE_PASSABLE;
    }
    // Some maps mark solids with a property that has no value.
    return is_yes(value) || (role == CELL_SOLID && !*value) ? role : ROLE_NONE;
}

// Filters own and inherited properties down to the first that gives each role. The result is
// cached, since many objects can have the same properties.
static json_t *relevant_properties(RoleNames *names, json_t *properties) {
    json_t *found = g_hash_table_lookup(names->relevant_properties, properties);
    if (found || !properties) {
        return found;
    }
    found = json_copy(properties);
    json_object_del(found, MAP_PARENT_KEY);
    json_object_update_missing(
        found, relevant_properties(names, json_object_get(properties, MAP_PARENT_KEY)));
    bool seen_user[ROLE_KINDS] = {true}, seen_builtin[ROLE_KINDS] = {true}, hazard_disabled = false;
    const char *key = NULL;
    json_t *item = NULL;
    void *next = NULL;
    json_object_foreach_safe(found, next, key, item) {
        MapRole user = user_role_of_property(names, key, json_string_value(item));
        MapRole builtin = role_of_property(names, key, json_string_value(item));
        bool first_to_disable =
            !hazard_disabled && disables_hazard(names, key, json_string_value(item));
        hazard_disabled = hazard_disabled || first_to_disable;
        if (seen_user[user] && seen_builtin[builtin] && !first_to_disable) {
            json_object_del(found, key);
        }
        seen_user[user] = seen_builtin[builtin] = true;
    }
    g_hash_table_insert(names->relevant_properties, properties, found);
    return found;
}

static MapRole role_from_properties(const RoleNames *names, json_t *properties) {
    MapRole role = ROLE_NONE;
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(properties, key, item) {
        role = higher_priority(role, role_of_property(names, key, json_string_value(item)));
    }
    return role;
}

static MapRole explicit_role(const RoleNames *names, const MapTags *tags) {
    MapRole role = higher_priority(role_from_word(names, tags->class),
                                   role_from_properties(names, tags->properties));
    return role == ROLE_GROUND ? CELL_SOLID : role;
}

static RoleReading builtin_role(const RoleNames *names, const MapTags *tags) {
    RoleReading reading = {.role = explicit_role(names, tags)};
    // A name may say what kind of solid it is, but does not overrule a class.
    bool is_vague =
        reading.role == ROLE_NONE || reading.role == ROLE_PASSABLE ||
        reading.role == ROLE_DYNAMIC ||
        (reading.role == CELL_SOLID && role_from_word(names, tags->class) != CELL_SOLID);
    const RoleReading others[] = {name_words_read(names, is_vague ? tags->class : NULL, false),
                                  name_words_read(names, is_vague ? tags->name : NULL, false)};
    bool has_unknown_class = is_vague && tags->class && *tags->class && others[0].role == ROLE_NONE;
    // A "material" that is named "rock" is not ground, and a "creature" that collides may not be.
    size_t count = has_unknown_class && others[1].role == ROLE_GROUND && !tags->id ? 1 : 2;
    reading.guessed = has_unknown_class && reading.role == CELL_SOLID && !tags->id;
    for (size_t i = 0; i < count; i++) {
        if (higher_priority(reading.role, others[i].role) != reading.role &&
            (!others[i].guessed || reading.role == ROLE_NONE)) {
            reading = others[i];
        }
    }
    reading.role = reading.role == ROLE_GROUND ? CELL_SOLID : reading.role;
    return reading;
}

static bool is_harmless(RoleNames *names, json_t *properties) {
    const char *key = NULL;
    json_t *item = NULL, *all = relevant_properties(names, properties);
    json_object_foreach(all, key, item) {
        if (disables_hazard(names, key, json_string_value(item))) {
            return true;
        }
    }
    return false;
}

// The relevant properties, without those that `object` or `tile` overrides. Either may be NULL.
static json_t *effective_properties(RoleNames *names, json_t *properties, const json_t *object,
                                    const json_t *tile, bool harmless) {
    json_t *kept = properties ? json_object() : NULL;
    const char *key = NULL;
    json_t *item = NULL, *all = relevant_properties(names, properties);
    json_object_foreach(all, key, item) {
        if (!map_property(object, key) && !map_property(tile, key) &&
            !(harmless && role_of_property(names, key, json_string_value(item)) == CELL_SPIKES)) {
            json_object_set(kept, key, item);
        }
    }
    return kept;
}

RoleReading role_from_tags(RoleNames *names, const MapTags *tags, json_t *overrides) {
    RoleReading reading = {0};
    for (const MapTags *from = tags; from && reading.role == ROLE_NONE; from = from->group) {
        json_t *tile_properties = from != tags ? tags->properties : NULL;
        bool harmless = is_harmless(names, overrides) || is_harmless(names, tile_properties);
        json_auto_t *kept =
            effective_properties(names, from->properties, overrides, tile_properties, harmless);
        MapTags own = {from->class, from->name, from->id, kept, NULL};
        reading = (RoleReading){.role = user_role(names, &own)};
        reading.by_user = reading.role != ROLE_NONE;
        if (!reading.by_user) {
            // A tileset of class "Terrain" holds tufts of grass too.
            bool is_generic =
                from != tags && name_words_read(names, own.class, true).role == ROLE_GROUND;
            own.class = is_generic ? NULL : own.class;
            reading = builtin_role(names, &own);
            reading.role = harmless && reading.role == CELL_SPIKES ? ROLE_NONE : reading.role;
            reading.inherited = from != tags && reading.role != ROLE_NONE;
        }
    }
    return reading;
}

RoleReading role_from_layer(RoleNames *names, const MapTags *tags) {
    RoleReading reading = {0};
    for (; tags && reading.role == ROLE_NONE; tags = tags->group) {
        MapTags own = *tags;
        own.properties = relevant_properties(names, tags->properties);
        MapRole user = user_role(names, &own);
        MapRole role = user != ROLE_NONE ? user : explicit_role(names, &own);
        reading =
            role != ROLE_NONE
                ? (RoleReading){.role = role, .is_explicit = true, .by_user = user != ROLE_NONE}
                : name_words_read(names, tags->name, true);
    }
    // A layer that only mentions the player holds other things, and "Dynamic" can hold anything.
    if ((reading.guessed && reading.role == CELL_START) ||
        (reading.role == ROLE_DYNAMIC && !reading.is_explicit)) {
        return (RoleReading){0};
    }
    reading.role = reading.role == ROLE_PASSABLE ? ROLE_DECOR : reading.role;
    return reading;
}

static bool has_letters(const char *text) {
    g_autofree char *plain = map_normalize_name(text ? text : "");
    return *plain;
}

const char *role_names_key(RoleNames *names, Map *map, const MapTags *tags) {
    const char *const words[] = {tags->id, tags->name, tags->class};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (find_user_role(names, words[i]) != ROLE_NONE) {
            return words[i];
        }
    }
    // The class of an IntGrid's value is its group, which other values share.
    if (tags->id && has_letters(tags->name)) {
        return tags->name;
    }
    if (name_words_read(names, tags->class, false).role != ROLE_NONE) {
        return tags->class;
    }
    if (name_words_read(names, tags->name, false).role != ROLE_NONE) {
        return tags->name;
    }
    json_t *properties = relevant_properties(names, tags->properties), *item = NULL;
    MapRole role = role_from_properties(names, properties);
    const char *key = NULL;
    json_object_foreach(properties, key, item) {
        const char *value = json_string_value(item);
        if (role != ROLE_NONE ? role_of_property(names, key, value) == role
                              : user_role_of_property(names, key, value) != ROLE_NONE) {
            return map_printf(map, "%s %s", key, value);
        }
    }
    return has_letters(tags->class) ? tags->class : has_letters(tags->name) ? tags->name : NULL;
}

void role_names_warn_unused(const RoleNames *names, Map *map) {
    for (guint i = 0; names->entries && i < names->entries->len; i++) {
        const IniEntry *entry = &g_array_index(names->entries, IniEntry, i);
        g_autofree char *key = map_normalize_name(entry->key);
        const UserName *user = g_hash_table_lookup(names->user, key);
        if (user && user->entry == entry && !user->used) {
            map_warn(map, entry->location, "nothing in this level is named \"%s\"", entry->key);
        }
    }
}
