#include "app/options.h"

#include "base/file.h"
#include "base/json_store.h"
#include "base/log.h"
#include "base/text.h"

const OptionRange option_ranges[OPTION_COUNT] = {
    [OPTION_MUSIC] = {"music_volume", 0, 100, 10, 100},
    [OPTION_EFFECTS] = {"effects_volume", 0, 100, 10, 100},
    [OPTION_SPEED] = {"game_speed", 50, 150, 10, 100},
    [OPTION_REDUCE_MOTION] = {"calm", 0, 100, 50, 0},
    [OPTION_GHOST] = {"ghost", GHOST_OFF, GHOST_BOTH, 1, GHOST_BEST},
    [OPTION_NO_DAMAGE] = {"no_damage", 0, 1, 1, 0},
    [OPTION_SKIPPING] = {"skipping", 0, 1, 1, 0},
    [OPTION_LARGE_TEXT] = {"large_text", 0, 1, 1, 0},
    [OPTION_HIGH_CONTRAST] = {"high_contrast", 0, 1, 1, 0},
    [OPTION_NO_HUD] = {"no_hud", 0, 1, 1, 0},
};

// A number, or true or false, may also be typed in quotes. Returns false for any other value.
static bool read_number(const json_t *value, int on, int off, double *number) {
    const char *text = json_string_value(value);
    const FileLocation nowhere = {"", 0};
    bool flag = json_is_true(value);
    if (json_is_number(value)) {
        *number = json_number_value(value);
        return true;
    }
    if (text && text_to_number(text, "", -G_MAXINT, G_MAXINT, number, nowhere, NULL)) {
        return true;
    }
    if (json_is_boolean(value) || (text && text_to_bool(text, "", &flag, nowhere, NULL))) {
        *number = flag ? on : off;
        return true;
    }
    return false;
}

static void warn_of_unread_numbers(const Options *options) {
    for (const OptionRange *range = option_ranges; range < option_ranges + OPTION_COUNT; range++) {
        const json_t *value = options_get(options, range->key);
        double number = 0;
        if (value && !read_number(value, 1, 0, &number)) {
            log_warning("%s: %s should be a number from %d to %d, so %d is used", options->path,
                        range->key, range->min, range->max, range->initial);
        }
    }
}

bool options_load(Options *options, const AssetFolders *folders, GError **error) {
    options->path = g_build_filename(folders->user, "options.json", NULL);
    json_t *values = json_store_read(options->path, OPTIONS_FORMAT, error);
    options->values = values ? values : json_object();
    warn_of_unread_numbers(options);
    return values != NULL;
}

void options_clear(Options *options) {
    g_clear_pointer(&options->path, g_free);
    g_clear_pointer(&options->values, json_decref);
}

const json_t *options_get(const Options *options, const char *key) {
    return json_object_get(options->values, key);
}

int options_number(const Options *options, OptionId id) {
    const OptionRange *range = &option_ranges[id];
    int on = range->initial > range->min ? range->initial : range->max;
    double number = range->initial;
    read_number(options_get(options, range->key), on, range->min, &number);
    return (int)CLAMP(number, range->min, range->max);
}

bool options_flag(const Options *options, const char *key) {
    double number = 0;
    return read_number(options_get(options, key), 1, 0, &number) && number > 0;
}

static bool write_key(const char *path, const char *key, json_t *value, GError **error) {
    json_auto_t *stored = json_store_read(path, OPTIONS_FORMAT, error);
    if (!stored) {
        return false;
    }
    json_object_set_new(stored, "format", json_integer(OPTIONS_FORMAT));
    json_object_set(stored, key, value);
    return json_store_write(path, stored, error);
}

bool options_set(Options *options, const char *key, json_t *value, GError **error) {
    json_object_set_new(options->values, key, value);
    g_autofree char *folder = g_path_get_dirname(options->path);
    int lock = file_lock_folder(folder);
    bool saved = write_key(options->path, key, value, error);
    file_unlock_folder(lock);
    return saved;
}
