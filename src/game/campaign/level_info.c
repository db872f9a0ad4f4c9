#include "game/campaign/level_info.h"

#include <string.h>

#include "base/text.h"

enum { HASH_DIGITS = 16, MAX_MEDAL_SECONDS = 3600 };

// The items of a comma-separated list, in lower case.
static GStrv split_list(const char *value) {
    g_autofree char *lower = g_ascii_strdown(value, -1);
    GStrv items = g_strsplit(lower, ",", -1);
    for (char **item = items; *item; item++) {
        g_strstrip(*item);
    }
    return items;
}

static bool read_medals(LevelInfo *info, const IniEntry *entry, GError **error) {
    g_auto(GStrv) items = split_list(entry->value);
    double times[MEDAL_COUNT] = {0};
    bool valid = g_strv_length(items) == MEDAL_GOLD;
    for (int medal = MEDAL_GOLD; valid && medal > MEDAL_NONE; medal--) {
        if (!text_to_number(items[MEDAL_GOLD - medal], "a medal's time", 0.01, MAX_MEDAL_SECONDS,
                            &times[medal], entry->location, error)) {
            return false;
        }
        valid = medal == MEDAL_GOLD || times[medal] > times[medal + 1];
    }
    if (!valid) {
        return error_fail(error, entry->location,
                          "medals should be three rising times in seconds, for gold, silver and "
                          "bronze, such as 40, 55, 80");
    }
    memcpy(info->medal_times, times, sizeof times);
    return true;
}

static bool read_earlier(LevelInfo *info, const IniEntry *entry, GError **error) {
    g_auto(GStrv) hashes = split_list(entry->value);
    for (char **hash = hashes; *hash; hash++) {
        if (strlen(*hash) != HASH_DIGITS || strspn(*hash, "0123456789abcdef") != HASH_DIGITS) {
            return error_fail(error, entry->location,
                              "\"%s\" should be a level's hash, which is %d hexadecimal digits",
                              *hash, HASH_DIGITS);
        }
    }
    info->earlier = g_steal_pointer(&hashes);
    return true;
}

static bool read_entry(LevelInfo *info, const IniEntry *entry, GError **error) {
    switch (error_match_choice("key", entry->key, STRING_LIST("medals", "earlier", "teaches"),
                               entry->location, error)) {
    case 0:
        return read_medals(info, entry, error);
    case 1:
        return read_earlier(info, entry, error);
    case 2:
        return true; // only tools/check-level reads it
    default:
        return false;
    }
}

bool level_info_read(LevelInfo *info, const GArray *entries, const char *name, GError **error) {
    *info = (LevelInfo){0};
    g_autofree char *section = g_strconcat("level ", name, NULL);
    bool valid = true;
    // One bad line does not cost the level the rest of its section.
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (g_ascii_strcasecmp(entry->section, section) == 0) {
            valid &= read_entry(info, entry, valid ? error : NULL);
        }
    }
    return valid;
}

void level_info_clear(LevelInfo *info) {
    g_strfreev(info->earlier);
    *info = (LevelInfo){0};
}

Medal level_info_medal(const LevelInfo *info, double seconds) {
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && (seconds <= 0 || seconds > info->medal_times[medal])) {
        medal--;
    }
    return medal;
}
