#include "playtest/result_merge.h"

#include "base/file.h"

static bool is_same_playtest(const Result *a, const Result *b) {
    return g_str_equal(a->id, b->id) && g_str_equal(a->hash, b->hash) &&
           a->dial.study.rounds == b->dial.study.rounds &&
           json_equal(json_object_get(a->document, "plan"), json_object_get(b->document, "plan"));
}

static void add_repeated_round(json_t *document, const json_t *round, guint index) {
    if (!json_is_array(json_object_get(document, "repeated_rounds"))) {
        json_object_set_new(document, "repeated_rounds", json_array());
    }
    json_t *copy = json_deep_copy(round);
    json_object_set_new(copy, "index", json_integer(index));
    json_array_append_new(json_object_get(document, "repeated_rounds"), copy);
}

// A dial round cannot be changed, so one that differs from the stored one was played twice.
static void merge_dial_rounds(json_t *document, const Result *result) {
    json_t *stored = json_object_get(json_object_get(document, "dial"), "rounds");
    const json_t *rounds = json_object_get(json_object_get(result->document, "dial"), "rounds");
    for (guint i = 0; i < json_array_size(rounds); i++) {
        const json_t *round = json_array_get(rounds, i);
        if (i >= json_array_size(stored)) {
            json_array_append_new(stored, json_deep_copy(round));
        } else if (!json_equal(json_object_get(round, "settings"),
                               json_object_get(json_array_get(stored, i), "settings"))) {
            add_repeated_round(document, round, result->plan->len + i);
        }
    }
}

static json_t *merge(const Result *stored, const Result *result, ResultChanges changes) {
    json_t *document = json_deep_copy(stored->document);
    json_t *rounds = json_object_get(document, "rounds");
    for (guint i = 0; i < result->rounds->len; i++) {
        const json_t *round = json_array_get(json_object_get(result->document, "rounds"), i);
        if (i >= stored->rounds->len) {
            json_array_append_new(rounds, json_deep_copy(round));
        } else if (i >= changes.first_new) {
            add_repeated_round(document, round, i);
        } else if (i >= changes.first_changed) {
            json_array_set_new(rounds, i, json_deep_copy(round));
        }
    }
    merge_dial_rounds(document, result);
    return document;
}

static char *unused_path(const char *folder, const char *path) {
    g_autofree char *stem = asset_path_stem(path);
    char *unused = g_strdup(path);
    for (int number = 2; g_file_test(unused, G_FILE_TEST_EXISTS); number++) {
        g_autofree char *name = g_strdup_printf("%s-%d.json", stem, number);
        g_free(unused);
        unused = g_build_filename(folder, name, NULL);
    }
    return unused;
}

Result *result_merge_and_save(const Result *result, ResultChanges changes, GError **error) {
    g_autofree char *folder = g_path_get_dirname(result->path);
    int lock = file_lock_folder(folder);
    g_autoptr(Result) stored = result_load(result->path, NULL);
    bool merges = stored && is_same_playtest(stored, result);
    g_autofree char *path = merges ? g_strdup(result->path) : unused_path(folder, result->path);
    json_t *document = merges ? merge(stored, result, changes) : json_deep_copy(result->document);
    g_autoptr(Result) merged = result_from_json(document, path, error);
    bool saved = merged && result_save(merged, error);
    file_unlock_folder(lock);
    return saved ? g_steal_pointer(&merged) : NULL;
}
