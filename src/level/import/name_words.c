#include "level/import/name_words.h"

#include <string.h>

enum { MAX_WORDS = 12, MAX_NAME_LENGTH = 100, MAX_PHRASE_WORDS = 3, MIN_COMPOUND_ENDING = 4 };

// These say which one it is, or which part of it, but not what it is.
static const char *const filler_words[] = {
    "layer",    "layers",  "tile",   "tiles",    "tilemap", "entity", "object", "objects",
    "obj",      "zone",    "zones",  "area",     "areas",   "point",  "points", "pos",
    "position", "trigger", "level",  "marker",   "sprite",  "prefab", "top",    "bottom",
    "left",     "right",   "up",     "down",     "mid",     "middle", "center", "centre",
    "big",      "small",   "main",   "initial",  "game",    "the",    "copy",   "red",
    "green",    "blue",    "yellow", "location", "one",     "two",    "map",    "open",
    "closed",   "idle",    "sensor", "default",  "bot",     "upper",  "lower",  NULL};

// "EnemySpawn" is an enemy, and only a spawn of nothing in particular is the hero's.
static const char *const spawn_words[] = {"spawn", "spawns",   "spawner",    "spawners",
                                          "start", "starting", "spawnpoint", NULL};

// What a game uses to steer its camera, enemies or effects is nothing that the hero meets.
static const char *const helper_words[] = {
    "camera", "cam",   "path",   "paths", "route",  "patrol", "waypoint", "waypoints", "music",
    "sound",  "light", "lights", "label", "prompt", "hint",   "tooltip",  "icon",      NULL};

static const char *const negations[] = {"no", "non", "not", "without", "stop", "anti", NULL};

// These are ground as a whole name or in a layer's, but "TallGrass" and "MossyRock" are not.
static const char *const materials[] = {"grass", "rock", "rocks", "stone", "stones", "dirt", NULL};

typedef struct Words {
    char *text[MAX_WORDS + 1];
    int count;
} Words;

static void words_clear(Words *words) {
    for (int i = 0; i < words->count; i++) {
        g_free(words->text[i]);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Words, words_clear)

// A capital starts a word after a small letter, and before one at the end of a run of capitals.
static Words split_words(const char *name) {
    Words words = {0};
    for (const char *start = name, *end = name; *start && words.count < MAX_WORDS; start = end) {
        for (end++; g_ascii_isalpha(*start) &&
                    (g_ascii_islower(*end) || (g_ascii_isupper(*end) && g_ascii_isupper(end[-1]) &&
                                               !g_ascii_islower(end[1])));) {
            end++;
        }
        if (end - start > 1) {
            words.text[words.count++] = g_ascii_strdown(start, end - start);
        }
    }
    return words;
}

// As a layer's name, "Platforms" means ground, not one-way platforms.
static MapRole phrase_role(const RoleNames *names, const char *phrase, bool is_layer) {
    MapRole role = role_from_word(names, phrase);
    bool is_platform = role == CELL_ONE_WAY && g_ascii_strncasecmp(phrase, "platform", 8) == 0;
    // An object named "pipe" is as often a way into one.
    bool is_pipe = g_ascii_strncasecmp(phrase, "pipe", 4) == 0;
    return is_layer && is_platform ? ROLE_GROUND : !is_layer && is_pipe ? ROLE_NONE : role;
}

// The role of the longest phrase that ends at `*last`, which is moved to the word before it.
static MapRole read_phrase(const RoleNames *names, const Words *words, int *last, bool is_layer) {
    for (int first = MAX(*last + 1 - MAX_PHRASE_WORDS, 0); first <= *last; first++) {
        g_autoptr(GString) phrase = g_string_new(NULL);
        for (int i = first; i <= *last; i++) {
            g_string_append(phrase, words->text[i]);
        }
        MapRole role = phrase_role(names, phrase->str, is_layer);
        if (role != ROLE_NONE) {
            *last = first - 1;
            return role;
        }
    }
    --*last;
    return ROLE_NONE;
}

// For words that are run together, such as "stonewall".
static MapRole role_of_ending(const RoleNames *names, const char *word, bool is_layer) {
    for (size_t i = 2; i + MIN_COMPOUND_ENDING <= strlen(word); i++) {
        MapRole role = phrase_role(names, word + i, is_layer);
        if (role != ROLE_NONE && role != CELL_START) {
            g_autofree char *prefix = g_strndup(word, i);
            return g_strv_contains(negations, prefix) ? ROLE_PASSABLE : role;
        }
    }
    // What starts as a hazard is one whatever follows, as in "spikeball".
    for (size_t i = MIN_COMPOUND_ENDING + 1; i + MIN_COMPOUND_ENDING <= strlen(word); i++) {
        g_autofree char *prefix = g_strndup(word, i);
        if (role_from_word(names, prefix) == CELL_SPIKES) {
            return CELL_SPIKES;
        }
    }
    return ROLE_NONE;
}

static bool is_plain_ground(MapRole role) {
    return role == ROLE_GROUND || role == CELL_SOLID || role == CELL_ONE_WAY;
}

// What a word before the main one does to it: an "IceBlock" is ice, a "BackgroundWall" is decor,
// and an "EnemyWall" stops only enemies.
static MapRole qualify(MapRole role, MapRole qualifier, const char *word) {
    if (g_strv_contains(negations, word)) {
        return ROLE_PASSABLE;
    }
    const EntityKind *kind = role_entity_kind(qualifier);
    if (role == CELL_WALKER && kind && kind->build && kind->ticks) {
        return qualifier; // a "BirdEnemy" flies
    }
    if (!is_plain_ground(role)) {
        return role;
    }
    if (g_str_has_prefix(word, "enem") || (qualifier == ROLE_DECOR && role == ROLE_GROUND)) {
        return ROLE_DECOR;
    }
    bool is_surface = role_is_area(qualifier) && (qualifier != CELL_SOLID || role != CELL_SOLID);
    return is_surface || qualifier == CELL_CRATE ? qualifier : role;
}

static bool has_helper_word(const Words *words) {
    for (int i = 0; i < words->count; i++) {
        if (g_strv_contains(helper_words, words->text[i]) &&
            (i == words->count - 1 || !g_str_has_prefix(words->text[i], "patrol"))) {
            return true;
        }
    }
    return false;
}

static RoleReading read_words(const RoleNames *names, const Words *words, bool is_layer) {
    RoleReading reading = {0};
    bool has_spawn = false, has_unknown = false;
    for (int last = words->count - 1; last >= 0;) {
        const char *word = words->text[last];
        int before = last - 1;
        MapRole role = read_phrase(names, words, &last, is_layer);
        bool is_single = last == before;
        if (reading.role != ROLE_NONE) {
            reading.role = qualify(reading.role, role, word);
        } else if (is_single && g_strv_contains(spawn_words, word)) {
            has_spawn = true;
        } else if (role == ROLE_NONE && !g_strv_contains(filler_words, word)) {
            reading.role = role_of_ending(names, word, is_layer);
            reading.guessed = has_unknown = true;
        } else if (role != ROLE_NONE) {
            // A "StoneStatue" is not ground, though a "finish_banner" may well be the goal.
            bool only_describes = !is_layer && (is_plain_ground(role) || role == CELL_ICE) &&
                                  (has_unknown || g_strv_contains(materials, word));
            reading.role = only_describes ? ROLE_NONE : role;
        }
    }
    if (reading.role == ROLE_NONE) {
        return (RoleReading){.role = has_spawn && !has_unknown ? CELL_START : ROLE_NONE};
    }
    return reading;
}

RoleReading name_words_read(const RoleNames *names, const char *name, bool is_layer) {
    if (!name || !*name || strnlen(name, MAX_NAME_LENGTH) == MAX_NAME_LENGTH) {
        return (RoleReading){0};
    }
    MapRole whole = phrase_role(names, name, is_layer);
    if (whole != ROLE_NONE) {
        return (RoleReading){.role = whole};
    }
    g_auto(Words) words = split_words(name);
    if (words.count > 1 &&
        g_strv_contains(STRING_LIST("inactive", "disabled"), words.text[words.count - 1])) {
        return (RoleReading){.role = ROLE_DECOR, .guessed = true};
    }
    if (has_helper_word(&words)) {
        return (RoleReading){.role = ROLE_DECOR};
    }
    return read_words(names, &words, is_layer);
}
