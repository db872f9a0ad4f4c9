#include "app/options.h"

#include "base/file.h"
#include "base/json_store.h"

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

bool options_load(Options *options, const AssetFolders *folders, GError **error) {
    options->path = g_build_filename(folders->user, "options.json", NULL);
    json_t *values = json_store_read(options->path, OPTIONS_FORMAT, error);
    options->values = values ? values : json_object();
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
    const json_t *value = options_get(options, range->key);
    if (json_is_boolean(value)) {
        int on = range->initial > range->min ? range->initial : range->max;
        return json_is_true(value) ? on : range->min;
    }
    double number = json_is_number(value) ? json_number_value(value) : range->initial;
    return (int)CLAMP(number, range->min, range->max);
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
