#include "level/map/names.h"

#include <string.h>

#include "base/folders.h"
#include "base/inifile.h"

typedef struct Meaning {
    const char *name;
    int rank; // of several marks on one thing, the highest wins
    const char *aliases;
} Meaning;

static const Meaning meanings[ROLE_KINDS] = {
    [ROLE_NONE] = {"unused", 0, ""},
    [ROLE_PASSABLE] = {"decor", 1, ""},
    [ROLE_DECOR] = {"decor", 2,
                    "decoration deco ignore none scenery background back bg backdrop foreground fg "
                    "front above overlay parallax sky cloud shadow shading water prop detail"},
    [ROLE_GROUND] = {"solid", 3,
                     "ground terrain floor wall block brick dirt stone rock grass geometry crate"},
    [CELL_SOLID] =
        {"solid", 4,
         "collision collide collider collidable blocked blocking obstacle static dynamic"},
    [ROLE_DOOR] = {"goal", 3, "door"},
    [CELL_ICE] = {"ice", 5, "icy slippery"},
    [CELL_CONVEYOR_LEFT] = {"conveyor_left", 5, ""},
    [CELL_CONVEYOR_RIGHT] = {"conveyor_right", 5, "conveyor conveyorbelt"},
    [CELL_SLOPE_UP] = {"slope_up", 5, "righttop"},
    [CELL_SLOPE_DOWN] = {"slope_down", 5, "lefttop"},
    [CELL_GENTLE_UP_LOW] = {"gentle_up_low", 5, ""},
    [CELL_GENTLE_UP_HIGH] = {"gentle_up_high", 5, ""},
    [CELL_GENTLE_DOWN_HIGH] = {"gentle_down_high", 5, ""},
    [CELL_GENTLE_DOWN_LOW] = {"gentle_down_low", 5, ""},
    [CELL_ONE_WAY] = {"one_way", 6,
                      "platform onewayplatform onewaytopplatform jumpthrough jumpthru semisolid "
                      "passthrough dropplatform vanishplatform floating collidableup collideup"},
    [CELL_LADDER] = {"ladder", 7, "climbable vine rope"},
    [CELL_SPIKES] = {"spikes", 8,
                     "spike hazard lava acid lethal deadly death kill damage danger hurt trap "
                     "donttouch"},
    [CELL_SAW] = {"saw", 9, "sawblade buzzsaw"},
    [CELL_SPRING] = {"spring", 9, "jumppad springboard trampoline bouncer bouncepad"},
    [CELL_COIN] = {"coin", 9, "gem diamond treasure collectible collectable pickup fruit"},
    [CELL_CHECKPOINT] = {"checkpoint", 9, "savepoint"},
    [CELL_GOAL] = {"goal", 9, "exit finish end levelend levelexit levelcomplete"},
    [CELL_START] = {"start", 10,
                    "player hero spawn playerspawn playerstart mainplayer startposition entrance"},
    [ROLE_SIGN] = {"sign", 10, "signpost"},
    [ROLE_MOVER] = {"mover", 11, "movingplatform lift elevator"},
};

// Properties whose value may name a role.
static const char *const kind_keys[] = {"kind",     "type",      "class",         "tiletype",
                                        "bodytype", "collision", "collisiontype", NULL};

// Endings that add nothing to a name.
static const char *const fillers[] = {"s",    "layer", "tile",  "entity", "object",
                                      "zone", "area",  "point", "trigger"};

typedef struct Given {
    Role role;
    const IniEntry *entry;
    bool asked;
} Given;

struct Names {
    GHashTable *known;   // from a key to a Role
    GHashTable *given;   // from a key to a Given
    GHashTable *telling; // from properties to the result of telling()
    GArray *entries;     // or NULL
};

const char *names_of_role(Role role) {
    return meanings[role].name;
}

static void read_name(Names *names, Map *map, const IniEntry *entry) {
    Role role = names_role_of_word(names, entry->value);
    if (role == ROLE_NONE) {
        const char *choices[ROLE_GROUND] = {0};
        for (Role i = 1; i < ROLE_GROUND; i++) {
            choices[i - 1] = meanings[i].name;
        }
        problem_choose("kind of thing", entry->value, choices, entry->place, &map->error);
    }
    Given given = {role == ROLE_GROUND ? CELL_SOLID
                   : role == ROLE_DOOR ? CELL_GOAL
                                       : role,
                   entry, false};
    g_hash_table_insert(names->given, map_key(entry->key), g_memdup2(&given, sizeof given));
}

static void read_entries(Names *names, Map *map) {
    static const char *const sections[] = {"names", "level", NULL};
    static const char *const settings[] = {
        "title", "theme", "feel", "backdrop", "tile_size", "spring_height", "conveyor_speed", NULL};
    for (guint i = 0; names->entries && i < names->entries->len && !map->error; i++) {
        const IniEntry *entry = &g_array_index(names->entries, IniEntry, i);
        int section =
            problem_choose("section", entry->section, sections, entry->place, &map->error);
        if (section == 0) {
            read_name(names, map, entry);
        } else if (section == 1 &&
                   problem_choose("key", entry->key, settings, entry->place, &map->error) >= 0) {
            map_set_property(map->properties, entry->key, entry->value);
        }
    }
}

// NAME.map.ini. If that is missing, the same in another letter case, with Notepad's ".txt" after it
// or with the map's own ending in NAME will do. The usual name is watched in any case.
static const char *find_names_file(Map *map) {
    const char *dot = strrchr(map->path, '.');
    int stem = (int)(dot && !strpbrk(dot, "/\\") ? (size_t)(dot - map->path) : strlen(map->path));
    const char *usual = map_print(map, "%.*s.map.ini", stem, map->path);
    map_note_file(map, usual);
    if (g_file_test(usual, G_FILE_TEST_IS_REGULAR)) {
        return usual;
    }
    g_autofree char *folder = g_path_get_dirname(map->path), *brief = folders_name_of(usual);
    g_autofree char *full = folders_name_of(map_print(map, "%s.map.ini", map->path));
    g_autoptr(GPtrArray) paths = folders_list_in(folder, WORDS(".ini"));
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = folders_name_of(paths->pdata[i]);
        if (g_ascii_strcasecmp(name, brief) == 0 || g_ascii_strcasecmp(name, full) == 0) {
            return map_print(map, "%s", (const char *)paths->pdata[i]);
        }
    }
    return usual;
}

Names *names_create(Map *map) {
    Names *names = g_new0(Names, 1);
    names->known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    names->given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    names->telling = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_delete);
    for (Role role = 1; role < ROLE_KINDS; role++) {
        if (role < ROLE_GROUND) {
            g_hash_table_insert(names->known, map_key(meanings[role].name), GINT_TO_POINTER(role));
        }
        g_auto(GStrv) aliases = g_strsplit(meanings[role].aliases, " ", 0);
        for (char **alias = aliases; *alias; alias++) {
            g_hash_table_insert(names->known, g_strdup(*alias), GINT_TO_POINTER(role));
        }
    }
    const char *path = find_names_file(map);
    map_note_file(map, path);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        names->entries = inifile_read(path, &map->error);
        read_entries(names, map);
    }
    return names;
}

void names_destroy(Names *names) {
    g_hash_table_unref(names->known);
    g_hash_table_unref(names->given);
    g_hash_table_unref(names->telling);
    g_clear_pointer(&names->entries, g_array_unref);
    g_free(names);
}

// False if there is nothing to take off.
static bool drop_ending(char *key) {
    size_t length = strlen(key), ending = length > 0 && g_ascii_isdigit(key[length - 1]);
    for (size_t i = 0; i < G_N_ELEMENTS(fillers) && ending == 0; i++) {
        ending = g_str_has_suffix(key, fillers[i]) ? strlen(fillers[i]) : 0;
    }
    key[length - ending] = '\0';
    return ending > 0;
}

Role names_role_of_word(const Names *names, const char *word) {
    enum { LONGEST_WORD = 100 };
    if (!word || !*word || strnlen(word, LONGEST_WORD) == LONGEST_WORD) {
        return ROLE_NONE;
    }
    g_autofree char *key = map_key(word);
    void *role = NULL;
    do {
        role = g_hash_table_lookup(names->known, key);
        role = role || !g_str_has_prefix(key, "is") ? role
                                                    : g_hash_table_lookup(names->known, key + 2);
    } while (!role && drop_ending(key));
    return GPOINTER_TO_INT(role);
}

static Role ask_given(Names *names, const char *word) {
    g_autofree char *key = word && g_hash_table_size(names->given) > 0 ? map_key(word) : NULL;
    Given *given = key ? g_hash_table_lookup(names->given, key) : NULL;
    if (given) {
        given->asked = true;
    }
    return given ? given->role : ROLE_NONE;
}

static Role stronger(Role a, Role b) {
    return meanings[b].rank > meanings[a].rank ? b : a;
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
static bool disarms(const Names *names, const char *key, const char *value) {
    return is_no(value) && names_role_of_word(names, key) == CELL_SPIKES;
}

static Role given_to_property(Names *names, const char *key, const char *value) {
    g_autofree char *pair = g_strconcat(key, value, NULL);
    Role role = ask_given(names, pair);
    role = stronger(role, is_yes(value) ? ask_given(names, key) : ROLE_NONE);
    return stronger(role, g_strv_contains(kind_keys, key) ? ask_given(names, value) : ROLE_NONE);
}

static Role given_role(Names *names, const MapMarks *marks) {
    Role role = ROLE_NONE;
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(marks->properties, key, item) {
        role = stronger(role, given_to_property(names, key, json_string_value(item)));
    }
    const char *const words[] = {marks->class, marks->name, marks->id};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        Role found = ask_given(names, words[i]);
        role = found != ROLE_NONE ? found : role;
    }
    return role;
}

static Role role_of_property(const Names *names, const char *key, const char *value) {
    Role role = g_strv_contains(kind_keys, key) ? names_role_of_word(names, value) : ROLE_NONE;
    if (role != ROLE_NONE) {
        return role;
    }
    role = names_role_of_word(names, key);
    if (role == CELL_SOLID && is_no(value)) {
        return ROLE_PASSABLE;
    }
    // Some maps mark solids with a property that has no value.
    return is_yes(value) || (role == CELL_SOLID && !*value) ? role : ROLE_NONE;
}

// Of these properties and those lent to them, the first to give each role. There are few, and they
// are found once, however many things share them.
static json_t *telling(Names *names, json_t *properties) {
    json_t *found = g_hash_table_lookup(names->telling, properties);
    if (found || !properties) {
        return found;
    }
    found = json_copy(properties);
    json_object_del(found, MAP_LENDER);
    json_object_update_missing(found, telling(names, json_object_get(properties, MAP_LENDER)));
    bool seen_given[ROLE_KINDS] = {true}, seen_stated[ROLE_KINDS] = {true}, disarmed = false;
    const char *key = NULL;
    json_t *item = NULL;
    void *next = NULL;
    json_object_foreach_safe(found, next, key, item) {
        Role given = given_to_property(names, key, json_string_value(item));
        Role stated = role_of_property(names, key, json_string_value(item));
        bool first_to_disarm = !disarmed && disarms(names, key, json_string_value(item));
        disarmed = disarmed || first_to_disarm;
        if (seen_given[given] && seen_stated[stated] && !first_to_disarm) {
            json_object_del(found, key);
        }
        seen_given[given] = seen_stated[stated] = true;
    }
    g_hash_table_insert(names->telling, properties, found);
    return found;
}

static Role stated_role(const Names *names, const MapMarks *marks) {
    Role role = names_role_of_word(names, marks->class);
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(marks->properties, key, item) {
        role = stronger(role, role_of_property(names, key, json_string_value(item)));
    }
    return role == ROLE_GROUND ? CELL_SOLID : role;
}

// A "GoldCoin" is a coin. Only endings that can mean nothing else count: not an "EnemySpawn".
static Role role_of_ending(const Names *names, const char *word) {
    static const char *const endings[] = {"movingplatform", "coin",   "gem",       "spike",
                                          "spikes",         "ladder", "checkpoint"};
    g_autofree char *key = map_key(word ? word : "");
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (g_str_has_suffix(key, endings[i])) {
            return names_role_of_word(names, endings[i]);
        }
    }
    return ROLE_NONE;
}

// As a layer's name or a tileset's class, "Platforms" is where the ground is.
static Role role_of_layer_word(const Names *names, const char *word) {
    Role role = names_role_of_word(names, word);
    return role == CELL_ONE_WAY && g_ascii_strncasecmp(word, "platform", 8) == 0 ? ROLE_GROUND
                                                                                 : role;
}

static Role own_role(const Names *names, const MapMarks *marks) {
    Role role = stated_role(names, marks);
    // A name may say what kind of solid it is, but does not overrule a class.
    if (role == ROLE_NONE || role == ROLE_PASSABLE ||
        (role == CELL_SOLID && names_role_of_word(names, marks->class) != CELL_SOLID)) {
        role = stronger(role, names_role_of_word(names, marks->name));
    }
    role = role != ROLE_NONE ? role : role_of_ending(names, marks->class);
    return role == ROLE_GROUND ? CELL_SOLID : role;
}

static bool is_harmless(Names *names, json_t *properties) {
    const char *key = NULL;
    json_t *item = NULL, *all = telling(names, properties);
    json_object_foreach(all, key, item) {
        if (disarms(names, key, json_string_value(item))) {
            return true;
        }
    }
    return false;
}

// The telling properties, less those that an object or a tile overrules. Either may be NULL.
static json_t *keep_properties(Names *names, json_t *properties, const json_t *object,
                               const json_t *tile, bool harmless) {
    json_t *kept = properties ? json_object() : NULL;
    const char *key = NULL;
    json_t *item = NULL, *all = telling(names, properties);
    json_object_foreach(all, key, item) {
        if (!map_property(object, key) && !map_property(tile, key) &&
            !(harmless && role_of_property(names, key, json_string_value(item)) == CELL_SPIKES)) {
            json_object_set(kept, key, item);
        }
    }
    return kept;
}

Role names_role_of_marks(Names *names, const MapMarks *marks, json_t *overrides, bool *lent) {
    Role role = ROLE_NONE;
    for (const MapMarks *from = marks; from && role == ROLE_NONE; from = from->group) {
        json_t *nearer = from != marks ? marks->properties : NULL;
        bool harmless = is_harmless(names, overrides) || is_harmless(names, nearer);
        json_auto_t *kept = keep_properties(names, from->properties, overrides, nearer, harmless);
        MapMarks own = {from->class, from->name, from->id, kept, NULL};
        role = given_role(names, &own);
        if (role == ROLE_NONE) {
            // A tileset of class "Terrain" holds tufts of grass too.
            bool topic = from != marks && role_of_layer_word(names, own.class) == ROLE_GROUND;
            own.class = topic ? NULL : own.class;
            role = own_role(names, &own);
            role = harmless && role == CELL_SPIKES ? ROLE_NONE : role;
            if (lent) {
                *lent = from != marks && role != ROLE_NONE;
            }
        }
    }
    return role;
}

// The whole name, or else its words: "Wall_shadows" is decor, and "PlayerDeathZones" a hazard.
static Role role_of_layer_name(const Names *names, const char *name) {
    Role role = role_of_layer_word(names, name);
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
        Role found = g_str_is_ascii(word) ? role_of_layer_word(names, word) : ROLE_NONE;
        decor = decor || found == ROLE_DECOR;
        bool fills = found <= CELL_SPIKES || found == CELL_COIN || found == ROLE_GROUND;
        role = fills ? stronger(role, found) : role;
    }
    return decor && (role == ROLE_NONE || role == ROLE_GROUND) ? ROLE_DECOR : role;
}

Role names_role_of_layer(Names *names, const MapMarks *marks, bool *stated) {
    Role role = ROLE_NONE;
    for (; marks && role == ROLE_NONE; marks = marks->group) {
        MapMarks own = *marks;
        own.properties = telling(names, marks->properties);
        role = given_role(names, &own);
        role = role != ROLE_NONE ? role : stated_role(names, &own);
        *stated = role != ROLE_NONE;
        role = *stated || !marks->name ? role : role_of_layer_name(names, marks->name);
    }
    return role == ROLE_PASSABLE ? ROLE_DECOR : role;
}

void names_warn_of_unused(const Names *names, Map *map) {
    for (guint i = 0; names->entries && i < names->entries->len; i++) {
        const IniEntry *entry = &g_array_index(names->entries, IniEntry, i);
        g_autofree char *key = map_key(entry->key);
        const Given *given = g_hash_table_lookup(names->given, key);
        if (given && given->entry == entry && !given->asked) {
            map_warn(map, entry->place, "nothing in this level is named \"%s\"", entry->key);
        }
    }
}
