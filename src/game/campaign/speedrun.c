#include "game/campaign/speedrun.h"

#include <math.h>

#include "base/file.h"
#include "base/json_store.h"

// Over three years. Far beyond it, a tick would no longer move the clock.
static const double max_seconds = 1e8;

double splits_total(const Splits *splits) {
    return splits->count > 0 ? splits->seconds[splits->count - 1] : 0;
}

// A missing list is an empty one.
static bool splits_from_json(Splits *splits, const json_t *list) {
    *splits = (Splits){0};
    if (list && (!json_is_array(list) || json_array_size(list) > SPEEDRUN_MAX_LEVELS)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        double seconds = json_number_value(json_array_get(list, i));
        if (seconds <= splits_total(splits)) {
            return false;
        }
        splits->seconds[splits->count++] = seconds;
    }
    return true;
}

static json_t *splits_to_json(const Splits *splits) {
    json_t *list = json_array();
    for (int i = 0; i < splits->count; i++) {
        json_array_append_new(list, json_real(splits->seconds[i]));
    }
    return list;
}

static bool read_entry(Speedrun *run, const json_t *entry) {
    run->seconds = json_number_value(json_object_get(entry, "seconds"));
    run->unranked = json_is_true(json_object_get(entry, "unranked"));
    return (!entry || json_is_object(entry)) &&
           splits_from_json(&run->splits, json_object_get(entry, "splits")) &&
           splits_from_json(&run->best, json_object_get(entry, "best")) &&
           run->splits.count <= run->level_count && run->seconds >= splits_total(&run->splits) &&
           run->seconds <= max_seconds &&
           (run->best.count == 0 || run->best.count == run->level_count);
}

static double earlier_best(json_t *runs, const char *levels_hash) {
    double seconds = 0;
    const char *hash = NULL;
    json_t *entry = NULL;
    json_object_foreach(runs, hash, entry) {
        Splits best;
        if (!g_str_equal(hash, levels_hash) &&
            splits_from_json(&best, json_object_get(entry, "best")) && best.count > 0 &&
            (seconds == 0 || splits_total(&best) < seconds)) {
            seconds = splits_total(&best);
        }
    }
    return seconds;
}

// Fills in the run that has this hash and level count. Returns the file's object, or NULL.
static json_t *read_file(Speedrun *run, const char *path, GError **error) {
    json_auto_t *stored = json_store_read(path, SPEEDRUN_FORMAT, error);
    json_t *runs = json_object_get(stored, "runs");
    Speedrun found = *run;
    if ((runs && !json_is_object(runs)) ||
        !read_entry(&found, json_object_get(runs, run->levels_hash))) {
        error_set(error, (FileLocation){path, 0},
                  "should hold runs with rising splits in seconds; fix or remove this file");
        return NULL;
    }
    found.earlier_best = earlier_best(runs, run->levels_hash);
    *run = found;
    return json_incref(stored);
}

static char *file_path(const AssetFolders *folders) {
    return g_build_filename(folders->user, "progress", "speedrun.json", NULL);
}

bool speedrun_load(Speedrun *run, const AssetFolders *folders, const char *const *hashes,
                   GError **error) {
    *run = (Speedrun){0};
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (; *hashes && run->level_count < SPEEDRUN_MAX_LEVELS; hashes++, run->level_count++) {
        g_checksum_update(checksum, (const guchar *)*hashes, -1);
    }
    g_strlcpy(run->levels_hash, g_checksum_get_string(checksum), sizeof run->levels_hash);
    g_autofree char *path = file_path(folders);
    json_auto_t *stored = read_file(run, path, error);
    return stored != NULL;
}

// The object under that key, which is added if it is missing.
static json_t *child_object(json_t *parent, const char *key) {
    if (!json_object_get(parent, key)) {
        json_object_set_new(parent, key, json_object());
    }
    return json_object_get(parent, key);
}

static bool merge_into_file(const Speedrun *run, const char *path, GError **error) {
    Speedrun old = *run;
    json_auto_t *stored = read_file(&old, path, error);
    if (!stored) {
        return false;
    }
    json_object_set_new(stored, "format", json_integer(SPEEDRUN_FORMAT));
    json_t *entry = child_object(child_object(stored, "runs"), run->levels_hash);
    json_object_update_new(entry, json_pack("{so sf sb}", "splits", splits_to_json(&run->splits),
                                            "seconds", run->seconds, "unranked", run->unranked));
    if (speedrun_beats(run, &old.best)) {
        json_object_set_new(entry, "best", splits_to_json(&run->splits));
    }
    return json_store_write(path, stored, error);
}

bool speedrun_save(const Speedrun *run, const AssetFolders *folders, GError **error) {
    g_autofree char *path = file_path(folders);
    g_autofree char *folder = g_path_get_dirname(path);
    int lock = file_lock_folder(folder);
    bool saved = merge_into_file(run, path, error);
    file_unlock_folder(lock);
    return saved;
}

void speedrun_reset(Speedrun *run) {
    if (speedrun_beats(run, &run->best)) {
        run->best = run->splits;
    }
    run->splits.count = 0;
    run->seconds = 0;
    run->unranked = run->at_goal = false;
}

static void take_split(Speedrun *run) {
    // Rounded as it is stored, so that an equal run does not beat it.
    run->seconds = round(run->seconds * 1e3) / 1e3;
    run->splits.seconds[run->splits.count++] = run->seconds;
    run->at_goal = true;
}

bool speedrun_tick(Speedrun *run, const Sim *sim, bool ranked) {
    const SimState *state = sim_state(sim);
    bool reached_goal = state->events & SIM_GOAL;
    if (run->at_goal || (state->phase == SIM_FINISHED && !reached_goal)) {
        return false;
    }
    run->seconds += 1 / sim_feel(sim)->time_tick_rate;
    if (reached_goal && (ranked || run->unranked)) {
        take_split(run);
    }
    return run->at_goal;
}

void speedrun_split_unranked(Speedrun *run) {
    run->unranked = true;
    take_split(run);
}

bool speedrun_beats(const Speedrun *run, const Splits *best) {
    return speedrun_is_finished(run) && !run->unranked &&
           (best->count == 0 || run->seconds < splits_total(best));
}

bool speedrun_is_finished(const Speedrun *run) {
    return run->splits.count == run->level_count;
}
