#include "level/text/text_header.h"

#include <string.h>

#include "base/inifile.h"
#include "base/text.h"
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

static bool read_path(const IniEntry *entry, GArray *path, GError **error) {
    g_auto(GStrv) waypoints = g_strsplit(entry->value, ",", -1);
    if (g_strv_length(waypoints) > MOVER_MAX_WAYPOINTS) {
        return error_fail(error, entry->location, "the path is too long; the limit is %d places",
                          MOVER_MAX_WAYPOINTS);
    }
    for (char **text = waypoints; *text; text++) {
        Vec location;
        if (!read_position(entry, *text, &location, error)) {
            return false;
        }
        g_array_append_val(path, location);
    }
    return true;
}

static bool read_mover_key(Mover *mover, const IniEntry *entry, GError **error) {
    enum { PATH, SIZE, SPEED, WAIT, PHASE, LOOP, KIND };
    switch (match_key(entry, STRING_LIST("path", "size", "speed", "wait", "phase", "loop", "kind"),
                      error)) {
    case PATH:
        return read_path(entry, mover->path, error);
    case SIZE:
        return read_pair(entry, entry->value, 0.1, 256, &mover->size, error);
    case SPEED:
        return read_number(entry, 0, MOVER_MAX_SPEED, &mover->speed, error);
    case WAIT:
        return read_number(entry, 0, 3600, &mover->wait, error);
    case PHASE:
        return read_number(entry, 0, 1, &mover->phase, error);
    case LOOP:
        return text_to_bool(entry->value, entry->key, &mover->loop, entry->location, error);
    case KIND: {
        int kind = error_match_choice("kind", entry->value, STRING_LIST("one-way", "solid", "saw"),
                                      entry->location, error);
        mover->kind = (MoverKind)MAX(kind, 0);
        return kind >= 0;
    }
    default:
        return false;
    }
}

static bool read_mover(Level *level, const IniEntry *entries, guint count, GError **error) {
    if (level->movers->len == MOVER_MAX_COUNT) {
        return error_fail(error, entries->location, "too many movers; the limit is %d",
                          MOVER_MAX_COUNT);
    }
    Mover blank = mover_default();
    Vec default_size = blank.size;
    blank.size = vec(0, 0);
    g_array_append_val(level->movers, blank);
    Mover *mover = &g_array_index(level->movers, Mover, level->movers->len - 1);
    for (guint i = 0; i < count; i++) {
        if (!read_mover_key(mover, &entries[i], error)) {
            return false;
        }
    }
    if (mover->size.x == 0) {
        mover->size = mover->kind == MOVER_SAW ? vec(1, 1) : default_size;
    }
    return mover->path->len > 0 ||
           error_fail(error, entries->location, "[%s] needs a path, such as \"path = 4 2, 10 2\"",
                      entries->section);
}

static bool read_sign(Level *level, const IniEntry *entries, guint count, GError **error) {
    enum { AT, TEXT };
    g_array_append_val(level->signs, (Sign){0});
    Sign *sign = &g_array_index(level->signs, Sign, level->signs->len - 1);
    for (const IniEntry *entry = entries; entry < entries + count; entry++) {
        int key = match_key(entry, STRING_LIST("at", "text"), error);
        if (key < 0 || !(key == AT ? read_position(entry, entry->value, &sign->at, error)
                                   : read_text(entry, &sign->text))) {
            return false;
        }
    }
    return count == 2 || error_fail(error, entries->location, "[%s] needs both \"at\" and \"text\"",
                                    entries->section);
}

static bool read_setting(Level *level, const IniEntry *entry, GError **error) {
    enum { TITLE, THEME, FEEL, BACKDROP, SPRING, CONVEYOR };
    switch (match_key(
        entry, STRING_LIST("title", "theme", "feel", "backdrop", "spring_height", "conveyor_speed"),
        error)) {
    case TITLE:
        return read_text(entry, &level->title);
    case THEME:
        g_free(level->theme);
        level->theme = g_ascii_strdown(entry->value, -1);
        return true;
    case FEEL:
        return read_text(entry, &level->feel);
    case BACKDROP: {
        int choice = error_match_choice("backdrop", entry->value, STRING_LIST("none", "theme"),
                                        entry->location, error);
        level->backdrop = choice != 0;
        return choice >= 0;
    }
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
static bool read_section(Level *level, const IniEntry *entries, guint count, GError **error) {
    static bool (*const readers[])(Level *, const IniEntry *, guint,
                                   GError **) = {read_settings, read_mover, read_sign};
    const char *section = *entries->section ? entries->section : "level";
    g_autofree char *word = g_strndup(section, strcspn(section, " \t._-0123456789"));
    int kind = error_match_choice("section", word, STRING_LIST("level", "mover", "sign"),
                                  entries->location, error);
    return kind >= 0 && readers[kind](level, entries, count, error);
}

bool text_header_apply(Level *level, const GArray *entries, GError **error) {
    for (guint first = 0, count = 0; first < entries->len; first += count) {
        const IniEntry *section = &g_array_index(entries, IniEntry, first);
        for (count = 1; first + count < entries->len &&
                        g_str_equal(section[count].section, section->section);) {
            count++;
        }
        if (!read_section(level, section, count, error)) {
            return false;
        }
    }
    return true;
}
