#include "level/import/role_names.h"

#include <string.h>

#include "base/asset_path.h"
#include "base/inifile.h"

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
    MapRole role = role_from_word(names, entry->value);
    if (role == ROLE_NONE) {
        const char *choices[ROLE_GROUND] = {0};
        for (MapRole i = 1, count = 0; i < ROLE_GROUND; i++) {
            if (role_is_choice(i)) {
                choices[count++] = role_name(i);
            }
        }
        error_match_choice("role", entry->value, choices, entry->location, &map->error);
    }
    UserName user = {role == ROLE_GROUND ? CELL_SOLID
                     : role == ROLE_DOOR ? CELL_GOAL
                                         : role,
                     entry, false};
    g_hash_table_insert(names->user, map_normalize_name(entry->key), g_memdup2(&user, sizeof user));
}

static void read_entries(RoleNames *names, Map *map) {
    static const char *const sections[] = {"names", "level", NULL};
    static const char *const settings[] = {
        "title", "theme", "feel", "backdrop", "tile_size", "spring_height", "conveyor_speed", NULL};
    for (guint i = 0; names->entries && i < names->entries->len && !map->error; i++) {
        const IniEntry *entry = &g_array_index(names->entries, IniEntry, i);
        int section =
            error_match_choice("section", entry->section, sections, entry->location, &map->error);
        if (section == 0) {
            read_user_name(names, map, entry);
        } else if (section == 1 && error_match_choice("key", entry->key, settings, entry->location,
                                                      &map->error) >= 0) {
            map_set_property(map->properties, entry->key, entry->value);
        }
    }
}

// Finds NAME.map.ini. It also accepts another letter case, a trailing ".txt" from Notepad, or the
// map's extension in NAME. The standard name is always watched for changes.
static const char *find_names_file(Map *map) {
    const char *dot = strrchr(map->path, '.');
    int stem = (int)(dot && !strpbrk(dot, "/\\") ? (size_t)(dot - map->path) : strlen(map->path));
    const char *standard = map_printf(map, "%.*s.map.ini", stem, map->path);
    map_add_dependency(map, standard);
    if (g_file_test(standard, G_FILE_TEST_IS_REGULAR)) {
        return standard;
    }
    g_autofree char *folder = g_path_get_dirname(map->path),
                    *short_name = asset_path_stem(standard);
    g_autofree char *long_name = asset_path_stem(map_printf(map, "%s.map.ini", map->path));
    g_autoptr(GPtrArray) paths = asset_path_list_folder(folder, STRING_LIST(".ini"));
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = asset_path_stem(paths->pdata[i]);
        if (g_ascii_strcasecmp(name, short_name) == 0 || g_ascii_strcasecmp(name, long_name) == 0) {
            return map_printf(map, "%s", (const char *)paths->pdata[i]);
        }
    }
    return standard;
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
        add_builtin_name(names, entity_kinds[type]->name, role_of_entity(type));
    }
    for (MapRole role = 1; role < ROLE_KINDS; role++) {
        if (role_is_choice(role)) {
            add_builtin_name(names, role_name(role), role);
        }
    }
}

RoleNames *role_names_create(Map *map) {
    RoleNames *names = g_new0(RoleNames, 1);
    names->builtin = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    names->user = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    names->relevant_properties =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_delete);
    add_builtin_names(names);
    const char *path = find_names_file(map);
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
    size_t length = strlen(key), suffix_length = length > 0 && g_ascii_isdigit(key[length - 1]);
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
    MapRole role = g_strv_contains(kind_keys, key) ? role_from_word(names, value) : ROLE_NONE;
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

static MapRole explicit_role(const RoleNames *names, const MapTags *tags) {
    MapRole role = role_from_word(names, tags->class);
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(tags->properties, key, item) {
        role = higher_priority(role, role_of_property(names, key, json_string_value(item)));
    }
    return role == ROLE_GROUND ? CELL_SOLID : role;
}

// A "GoldCoin" is a coin. Only endings that can mean nothing else count: not an "EnemySpawn".
static MapRole role_of_suffix(const RoleNames *names, const char *word) {
    static const char *const suffixes[] = {"movingplatform", "coin",   "gem",       "spike",
                                           "spikes",         "ladder", "checkpoint"};
    g_autofree char *key = map_normalize_name(word ? word : "");
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        if (g_str_has_suffix(key, suffixes[i])) {
            return role_from_word(names, suffixes[i]);
        }
    }
    return ROLE_NONE;
}

// As a layer's name or a tileset's class, "Platforms" means ground, not one-way platforms.
static MapRole role_of_layer_word(const RoleNames *names, const char *word) {
    MapRole role = role_from_word(names, word);
    return role == CELL_ONE_WAY && g_ascii_strncasecmp(word, "platform", 8) == 0 ? ROLE_GROUND
                                                                                 : role;
}

static MapRole builtin_role(const RoleNames *names, const MapTags *tags) {
    MapRole role = explicit_role(names, tags);
    // A name may say what kind of solid it is, but does not overrule a class.
    if (role == ROLE_NONE || role == ROLE_PASSABLE ||
        (role == CELL_SOLID && role_from_word(names, tags->class) != CELL_SOLID)) {
        role = higher_priority(role, role_from_word(names, tags->name));
    }
    role = role != ROLE_NONE ? role : role_of_suffix(names, tags->class);
    return role == ROLE_GROUND ? CELL_SOLID : role;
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

MapRole role_from_tags(RoleNames *names, const MapTags *tags, json_t *overrides, bool *inherited) {
    MapRole role = ROLE_NONE;
    for (const MapTags *from = tags; from && role == ROLE_NONE; from = from->group) {
        json_t *tile_properties = from != tags ? tags->properties : NULL;
        bool harmless = is_harmless(names, overrides) || is_harmless(names, tile_properties);
        json_auto_t *kept =
            effective_properties(names, from->properties, overrides, tile_properties, harmless);
        MapTags own = {from->class, from->name, from->id, kept, NULL};
        role = user_role(names, &own);
        if (role == ROLE_NONE) {
            // A tileset of class "Terrain" holds tufts of grass too.
            bool is_generic = from != tags && role_of_layer_word(names, own.class) == ROLE_GROUND;
            own.class = is_generic ? NULL : own.class;
            role = builtin_role(names, &own);
            role = harmless && role == CELL_SPIKES ? ROLE_NONE : role;
            if (inherited) {
                *inherited = from != tags && role != ROLE_NONE;
            }
        }
    }
    return role;
}

// The whole name, or else its words: "Wall_shadows" is decor, and "PlayerDeathZones" a hazard.
static MapRole role_of_layer_name(const RoleNames *names, const char *name) {
    MapRole role = role_of_layer_word(names, name);
    if (role != ROLE_NONE) {
        return role;
    }
    bool decor = false;
    for (const char *start = name, *end = name; *start; start = end) {
        for (end++; g_ascii_islower(*end) || (g_ascii_isupper(*end) && g_ascii_isupper(end[-1]));) {
            end++;
        }
        g_autofree char *word = g_strndup(start + !g_ascii_isalpha(*start),
                                          (size_t)(end - start) - !g_ascii_isalpha(*start));
        MapRole found = g_str_is_ascii(word) ? role_of_layer_word(names, word) : ROLE_NONE;
        decor = decor || found == ROLE_DECOR;
        bool fills = role_is_area(found) || found == CELL_COIN || found == ROLE_GROUND;
        role = fills ? higher_priority(role, found) : role;
    }
    return decor && (role == ROLE_NONE || role == ROLE_GROUND) ? ROLE_DECOR : role;
}

MapRole role_from_layer(RoleNames *names, const MapTags *tags, bool *is_explicit) {
    MapRole role = ROLE_NONE;
    for (; tags && role == ROLE_NONE; tags = tags->group) {
        MapTags own = *tags;
        own.properties = relevant_properties(names, tags->properties);
        role = user_role(names, &own);
        role = role != ROLE_NONE ? role : explicit_role(names, &own);
        *is_explicit = role != ROLE_NONE;
        role = *is_explicit || !tags->name ? role : role_of_layer_name(names, tags->name);
    }
    return role == ROLE_PASSABLE ? ROLE_DECOR : role;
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
