#include "game/scene/track.h"

#include <string.h>

#include "base/text.h"

static const char *const channel_names[CHANNEL_COUNT + 2] = {
    "x",     "y",     "size",   "alpha", "angle", "depth", "follow", "glow",
    "trail", "shake", "night",  "fade",  "flash", "bars",  "reveal", "sprite",
    "frame", "flip",  "behind", "once",  "ease",  NULL};
static const char *const ease_names[] = {"smooth", "linear", "in", "out", NULL};

static const double defaults[CHANNEL_COUNT] = {
    [CHANNEL_SIZE] = 1, [CHANNEL_ALPHA] = 1, [CHANNEL_BARS] = 1, [CHANNEL_FRAME] = -1};

static void clear_keyframe(void *keyframe) {
    g_free(((Keyframe *)keyframe)->sprite);
}

GArray *track_create(void) {
    GArray *track = g_array_new(false, false, sizeof(Keyframe));
    g_array_set_clear_func(track, clear_keyframe);
    return track;
}

static bool read_pair(GArray *track, double time, char *pair, Ease *ease, FileLocation location,
                      GError **error) {
    char *value = strchr(pair, '=');
    if (!value) {
        return error_fail(error, location, "\"%s\" should be a name and a value, such as x=3",
                          pair);
    }
    *value++ = '\0';
    int channel = error_match_choice("value", pair, channel_names, location, error);
    if (channel == CHANNEL_COUNT) {
        int chosen = error_match_choice("ease", value, ease_names, location, error);
        *ease = (Ease)MAX(chosen, 0);
        return chosen >= 0;
    }
    if (channel < 0) {
        return false;
    }
    Keyframe keyframe = {.time = time, .channel = (Channel)channel};
    if (channel == CHANNEL_SPRITE) {
        g_autofree char *name = g_ascii_strdown(value, -1);
        keyframe.sprite = g_str_equal(name, "none") ? NULL : g_steal_pointer(&name);
    } else if (!text_to_number(value, pair, -1000, 1000, &keyframe.value, location, error)) {
        return false;
    }
    g_array_append_val(track, keyframe);
    return true;
}

// Splits a line into "name=value" words. It may have spaces round each "=".
static GStrv split_pairs(const char *line) {
    g_auto(GStrv) parts = g_strsplit(line, "=", -1);
    for (char **part = parts; *part; part++) {
        g_strstrip(*part);
    }
    g_autofree char *joined = g_strjoinv("=", parts);
    return g_strsplit_set(joined, " \t", -1);
}

bool track_read_line(GArray *track, double time, const IniEntry *entry, GError **error) {
    g_auto(GStrv) pairs = split_pairs(entry->value);
    guint first = track->len;
    Ease ease = EASE_SMOOTH;
    for (char **pair = pairs; *pair; pair++) {
        if (**pair && !read_pair(track, time, *pair, &ease, entry->location, error)) {
            return false;
        }
    }
    for (guint i = first; i < track->len; i++) {
        g_array_index(track, Keyframe, i).ease = ease;
    }
    return true;
}

static double eased(Ease ease, double fraction) {
    switch (ease) {
    case EASE_LINEAR:
        return fraction;
    case EASE_IN:
        return fraction * fraction;
    case EASE_OUT:
        return fraction * (2 - fraction);
    default:
        return fraction * fraction * (3 - 2 * fraction);
    }
}

// The channel's keyframes on either side of the time. Each may be NULL.
static void find_around(const GArray *track, Channel channel, double time, const Keyframe **before,
                        const Keyframe **after) {
    *before = *after = NULL;
    for (guint i = 0; i < track->len && !*after; i++) {
        const Keyframe *keyframe = &g_array_index(track, Keyframe, i);
        if (keyframe->channel == channel) {
            *(keyframe->time <= time ? before : after) = keyframe;
        }
    }
}

double track_value(const GArray *track, Channel channel, double time) {
    const Keyframe *before, *after;
    find_around(track, channel, time, &before, &after);
    if (!before) {
        return after ? after->value : defaults[channel];
    }
    if (!after || channel >= CHANNEL_SPRITE) {
        return before->value;
    }
    double fraction = eased(after->ease, (time - before->time) / (after->time - before->time));
    return before->value + (after->value - before->value) * fraction;
}

const Keyframe *track_sprite(const GArray *track, double time) {
    const Keyframe *before, *after;
    find_around(track, CHANNEL_SPRITE, time, &before, &after);
    return before && before->sprite ? before : NULL;
}
