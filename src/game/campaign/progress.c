#include "game/campaign/progress.h"

#include <math.h>

#include "base/file.h"
#include "base/json_store.h"
#include "base/text.h"

// Ghost positions are stored as integers, in hundredths of a tile.
#define UNITS_PER_TILE 100.0

ProgressKey progress_key(const Level *level, const Feel *feel, int speed) {
    ProgressKey key = {.speed = speed};
    // Each value is hashed alone, so that the order of the table does not matter either.
    guint64 sum = 0;
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        double value = tunable_get(row, feel);
        if (tunable_is_movement(row) && value != row->initial) {
            g_autofree char *line = g_strjoin("=", row->name, text_from_number(value).text, NULL);
            g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, line, -1);
            hash[16] = '\0';
            sum += g_ascii_strtoull(hash, NULL, 16);
        }
    }
    g_snprintf(key.movement, sizeof key.movement, "%016" G_GINT64_MODIFIER "x", sum);
    g_strlcpy(key.level, level->hash, sizeof key.level);
    return key;
}

bool progress_key_equal(const ProgressKey *a, const ProgressKey *b) {
    return g_str_equal(a->level, b->level) && g_str_equal(a->movement, b->movement) &&
           a->speed == b->speed;
}

void progress_clear(Progress *progress) {
    g_clear_pointer(&progress->ghost, g_array_unref);
    *progress = (Progress){0};
}

static char *cleared_path(const AssetFolders *folders, const ProgressKey *key) {
    return g_build_filename(folders->user, "progress", key->level, "cleared.json", NULL);
}

static char *best_path(const AssetFolders *folders, const ProgressKey *key) {
    g_autofree char *name = g_strdup_printf("%s-%d.json", key->movement, key->speed);
    return g_build_filename(folders->user, "progress", key->level, name, NULL);
}

static bool format_error(const char *path, const char *expected, GError **error) {
    return error_fail(error, ((FileLocation){path, 0}), "should hold %s; fix or remove this file",
                      expected);
}

// These two return the file's object, which is empty if there is no file.

static json_t *read_cleared(Progress *progress, const char *path, GError **error) {
    json_auto_t *stored = json_store_read(path, PROGRESS_FORMAT, error);
    const char *keys[] = {"clears", "coins", "deaths"};
    int counts[G_N_ELEMENTS(keys)] = {0};
    for (size_t i = 0; json_object_size(stored) > 0 && i < G_N_ELEMENTS(keys); i++) {
        const json_t *count = json_object_get(stored, keys[i]);
        if (!json_is_number(count) || json_number_value(count) < 0) {
            format_error(path, "counts of clears, coins and deaths", error);
            return NULL;
        }
        counts[i] = (int)MIN(json_number_value(count), 999999);
    }
    progress->clears = counts[0];
    progress->coins = counts[1];
    progress->deaths = counts[2];
    progress->secret = json_is_true(json_object_get(stored, "secret"));
    return json_incref(stored);
}

static GArray *parse_ghost(const char *text) {
    GArray *ghost = g_array_new(false, false, sizeof(Vec));
    for (char *end = NULL; ghost->len < PROGRESS_MAX_GHOST_POINTS; text = end) {
        double x = (double)g_ascii_strtoll(text, &end, 10);
        text = end;
        Vec position =
            vec(x / UNITS_PER_TILE, (double)g_ascii_strtoll(text, &end, 10) / UNITS_PER_TILE);
        if (end == text ||
            fmax(fabs(position.x), fabs(position.y)) > LEVEL_MAX_SIDE + LEVEL_SKY_HEIGHT) {
            break;
        }
        g_array_append_val(ghost, position);
    }
    return ghost;
}

static json_t *read_best(Progress *progress, const char *path, GError **error) {
    json_auto_t *stored = json_store_read(path, PROGRESS_FORMAT, error);
    double time = json_number_value(json_object_get(stored, "seconds"));
    if (json_object_size(stored) > 0 && time <= 0) {
        format_error(path, "a time in seconds", error);
        return NULL;
    }
    const char *ghost = json_string_value(json_object_get(stored, "ghost"));
    progress->time = time;
    progress->ghost = ghost ? parse_ghost(ghost) : NULL;
    return json_incref(stored);
}

bool progress_load(Progress *progress, const AssetFolders *folders, const ProgressKey *key,
                   GError **error) {
    *progress = (Progress){0};
    g_autofree char *cleared_file = cleared_path(folders, key);
    g_autofree char *best_file = best_path(folders, key);
    json_auto_t *cleared = read_cleared(progress, cleared_file, error);
    json_auto_t *best = read_best(progress, best_file, cleared ? error : NULL);
    return cleared && best;
}

// The best earlier times so far.
typedef struct EarlierTimes {
    double same_movement, any_movement;
} EarlierTimes;

static double faster(double a, double b) {
    return a > 0 && b > 0 ? fmin(a, b) : fmax(a, b);
}

static bool read_earlier_times(EarlierTimes *times, const char *folder, const ProgressKey *key,
                               GError **error) {
    g_autofree char *suffix = g_strdup_printf("-%d.json", key->speed);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    bool valid = true;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (g_str_has_suffix(name, suffix)) {
            g_autofree char *path = g_build_filename(folder, name, NULL);
            g_auto(Progress) best = {0};
            json_auto_t *stored = read_best(&best, path, valid ? error : NULL);
            valid &= stored != NULL;
            times->any_movement = faster(times->any_movement, best.time);
            if (g_str_has_prefix(name, key->movement)) {
                times->same_movement = faster(times->same_movement, best.time);
            }
        }
    }
    return valid;
}

bool progress_load_earlier(Progress *progress, const AssetFolders *folders, const ProgressKey *key,
                           const char *const *hashes, GError **error) {
    EarlierTimes times = {0};
    bool valid = true;
    for (; hashes && *hashes; hashes++) {
        if (g_str_equal(*hashes, key->level) || g_strv_contains(hashes + 1, *hashes)) {
            continue;
        }
        ProgressKey earlier_key = *key;
        g_strlcpy(earlier_key.level, *hashes, sizeof earlier_key.level);
        g_autofree char *path = cleared_path(folders, &earlier_key);
        g_autofree char *folder = g_path_get_dirname(path);
        Progress earlier = {0};
        json_auto_t *stored = read_cleared(&earlier, path, valid ? error : NULL);
        valid &= stored != NULL;
        valid &= read_earlier_times(&times, folder, key, valid ? error : NULL);
        progress->clears += earlier.clears;
        progress->deaths += earlier.deaths;
        progress->coins = MAX(progress->coins, earlier.coins);
        progress->secret |= earlier.secret;
    }
    progress->earlier_time = times.same_movement > 0 ? times.same_movement : times.any_movement;
    return valid;
}

static bool write_changes(const char *path, json_t *stored, json_t *changes, const char *title,
                          GError **error) {
    json_object_set_new(stored, "format", json_integer(PROGRESS_FORMAT));
    json_object_set_new(stored, "level", json_string(title));
    json_object_update_new(stored, changes);
    return json_store_write(path, stored, error);
}

static bool add_clear(const Progress *run, const char *path, const char *title, GError **error) {
    Progress old = {0};
    json_auto_t *stored = read_cleared(&old, path, error);
    if (stored && run->secret) {
        json_object_set_new(stored, "secret", json_true());
    }
    return stored &&
           write_changes(path, stored,
                         json_pack("{si si si}", "clears", old.clears + 1, "coins",
                                   MAX(old.coins, run->coins), "deaths", old.deaths + run->deaths),
                         title, error);
}

static bool add_time(const Progress *run, const char *path, const char *title, GError **error) {
    g_auto(Progress) old = {0};
    json_auto_t *stored = read_best(&old, path, error);
    if (!stored || (old.time > 0 && old.time <= run->time)) {
        return stored != NULL;
    }
    g_autoptr(GString) ghost = g_string_new(NULL);
    for (guint i = 0; run->ghost && i < run->ghost->len; i++) {
        Vec position = g_array_index(run->ghost, Vec, i);
        g_string_append_printf(ghost, "%s%ld %ld", i ? " " : "",
                               lround(position.x * UNITS_PER_TILE),
                               lround(position.y * UNITS_PER_TILE));
    }
    return write_changes(path, stored,
                         json_pack("{sf ss}", "seconds", run->time, "ghost", ghost->str), title,
                         error);
}

bool progress_add(const Progress *run, const AssetFolders *folders, const ProgressKey *key,
                  const char *title, GError **error) {
    g_autofree char *cleared = cleared_path(folders, key);
    g_autofree char *best = best_path(folders, key);
    g_autofree char *folder = g_path_get_dirname(cleared);
    int lock = file_lock_folder(folder);
    bool saved = run->time <= 0 || add_time(run, best, title, error);
    saved &= add_clear(run, cleared, title, saved ? error : NULL);
    file_unlock_folder(lock);
    return saved;
}
