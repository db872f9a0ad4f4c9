#include "workbench/tuning.h"

#include <string.h>

#include "base/file.h"
#include "formats/feel_save.h"
#include "sim/feel_loan.h"

enum { MAX_UNDO = 1000 };

typedef struct UndoStep {
    Feel feel;
    bool from_blend;
} UndoStep;

static bool is_level_feel(const Tuning *tuning, const char *path) {
    return path && tuning->level_feel && file_is_same(path, tuning->level_feel->files->pdata[0]);
}

static void set_path(Tuning *tuning, const char *path) {
    tuning->is_level_feel = is_level_feel(tuning, path);
    g_clear_pointer(&tuning->description, g_free);
    g_free(tuning->name);
    g_free(tuning->path);
    tuning->name = path ? asset_path_stem(path) : g_strdup("recorded");
    tuning->path = g_strdup(path);
    g_ptr_array_set_size(tuning->files, 0);
    if (path) {
        g_ptr_array_add(tuning->files, g_strdup(path));
    }
    tuning_rescan_feels(tuning);
}

void tuning_set_files(Tuning *tuning, const FeelFile *file) {
    g_ptr_array_set_size(tuning->files, 0);
    text_array_extend(tuning->files, file->files);
    g_free(tuning->description);
    tuning->description = g_strdup(file->description);
}

void tuning_init(Tuning *tuning, const AssetFolders *folders, const char *path, const Feel *feel) {
    *tuning = (Tuning){.folders = folders,
                       .saved = *feel,
                       .files = g_ptr_array_new_with_free_func(g_free),
                       .undo = g_array_new(false, false, sizeof(UndoStep)),
                       .redo = g_array_new(false, false, sizeof(UndoStep)),
                       .paths = g_ptr_array_new_with_free_func(g_free),
                       .names = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(FeelFile) file = path ? feel_file_load(folders, path, NULL) : NULL;
    if (file) {
        tuning_open(tuning, file);
    } else {
        set_path(tuning, path);
    }
    tuning->feel = tuning->untouched = *feel;
}

void tuning_move(Tuning *tuning, const char *path) {
    set_path(tuning, path);
    g_autoptr(FeelFile) file = feel_file_load(tuning->folders, path, NULL);
    if (file) {
        tuning_set_files(tuning, file);
    }
}

void tuning_rename(Tuning *tuning, const char *name) {
    g_free(tuning->name);
    tuning->name = g_strdup(name);
}

void tuning_set_level_feel(Tuning *tuning, FeelFile *file, bool lends) {
    feel_file_destroy(tuning->level_feel);
    tuning->level_feel = file;
    tuning->level_lends = lends;
    tuning->is_level_feel = is_level_feel(tuning, tuning->path);
    tuning_rescan_feels(tuning);
}

void tuning_borrow_moves(Tuning *tuning, const Feel *feel) {
    tuning->feel = tuning->untouched = *feel;
    tuning->borrows = tuning->level_feel != NULL;
}

Feel tuning_played_feel(const Tuning *tuning) {
    return tuning->borrows ? feel_loan_apply(&tuning->feel, &tuning->level_feel->feel)
                           : tuning->feel;
}

unsigned tuning_borrowed_moves(const Tuning *tuning) {
    return tuning->borrows ? feel_loan_missing_moves(&tuning->feel, &tuning->level_feel->feel) : 0;
}

void tuning_clear(Tuning *tuning) {
    feel_file_destroy(tuning->level_feel);
    g_free(tuning->description);
    g_free(tuning->name);
    g_free(tuning->path);
    g_ptr_array_unref(tuning->files);
    g_array_unref(tuning->undo);
    g_array_unref(tuning->redo);
    g_ptr_array_unref(tuning->paths);
    g_ptr_array_unref(tuning->names);
}

int tuning_count_differences(const Feel *a, const Feel *b) {
    int count = 0;
    for (int row = 0; row < TUNABLE_ROWS; row++) {
        count += tunable_get(&tunables[row], a) != tunable_get(&tunables[row], b);
    }
    return count;
}

bool tuning_is_unsaved(const Tuning *tuning) {
    return tuning_count_differences(&tuning->feel, &tuning->untouched) &&
           tuning_count_differences(&tuning->feel, &tuning->saved);
}

static void push_step(const Tuning *tuning, GArray *steps) {
    UndoStep step = {tuning->feel, tuning->from_blend};
    g_array_append_val(steps, step);
}

void tuning_change(Tuning *tuning, const Feel *feel, bool continues) {
    if (!tuning_count_differences(&tuning->feel, feel)) {
        return;
    }
    if (!continues || tuning->undo->len == 0) {
        g_array_remove_range(tuning->undo, 0, tuning->undo->len >= MAX_UNDO);
        push_step(tuning, tuning->undo);
    }
    g_array_set_size(tuning->redo, 0);
    tuning->feel = *feel;
    tuning->from_blend &= tuning_is_unsaved(tuning);
}

void tuning_change_to_blend(Tuning *tuning, const Feel *blend, bool continues) {
    tuning_change(tuning, blend, continues);
    tuning->from_blend = tuning_is_unsaved(tuning);
}

static void step_history(Tuning *tuning, GArray *from, GArray *to) {
    if (from->len > 0) {
        push_step(tuning, to);
        const UndoStep *step = &g_array_index(from, UndoStep, from->len - 1);
        tuning->feel = step->feel;
        tuning->from_blend = step->from_blend;
        g_array_set_size(from, from->len - 1);
    }
}

void tuning_undo(Tuning *tuning) {
    step_history(tuning, tuning->undo, tuning->redo);
}

void tuning_redo(Tuning *tuning) {
    step_history(tuning, tuning->redo, tuning->undo);
}

void tuning_open(Tuning *tuning, const FeelFile *file) {
    set_path(tuning, file->files->pdata[0]);
    tuning_set_files(tuning, file);
    tuning->feel = tuning->saved = tuning->untouched = file->feel;
    tuning->from_blend = false;
    tuning->borrows = tuning->level_lends && !tuning->is_level_feel;
    g_array_set_size(tuning->undo, 0);
    g_array_set_size(tuning->redo, 0);
}

void tuning_reload(Tuning *tuning, const FeelFile *file) {
    for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
        if (tunable_get(tunable, &tuning->untouched) == tunable_get(tunable, &tuning->saved)) {
            tunable_set(tunable, &tuning->untouched, tunable_get(tunable, &file->feel));
        }
    }
    tuning->saved = file->feel;
    tuning_change(tuning, &tuning->untouched, false);
}

bool tuning_save(Tuning *tuning, GError **error) {
    if (!feel_save_changes(tuning->folders, tuning->path, &tuning->feel, error)) {
        return false;
    }
    tuning->saved = tuning->untouched = tuning->feel;
    tuning->from_blend = false;
    return true;
}

bool tuning_save_as(Tuning *tuning, const char *path, GError **error) {
    if (!feel_save_all_values(path, &tuning->feel, error)) {
        return false;
    }
    set_path(tuning, path);
    tuning->saved = tuning->untouched = tuning->feel;
    tuning->from_blend = false;
    return true;
}

static int rank(const char *path) {
    static const char *const first[] = {"default", "instant", "chaotic"};
    g_autofree char *name = asset_path_stem(path);
    int index = 0;
    while (index < (int)G_N_ELEMENTS(first) && strcmp(first[index], name) != 0) {
        index++;
    }
    return index;
}

static int compare_ranks(const void *a, const void *b) {
    return rank(*(char *const *)a) - rank(*(char *const *)b);
}

static void keep_listed(GPtrArray *paths, const char *path) {
    if (path && !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL) &&
        g_file_test(path, G_FILE_TEST_EXISTS) && file_find_same(paths, path) < 0) {
        g_ptr_array_add(paths, g_strdup(path));
    }
}

static void list_level_feel_first(Tuning *tuning) {
    const char *path = tuning->level_feel->files->pdata[0];
    int index = file_find_same(tuning->paths, path);
    if (index >= 0) {
        g_ptr_array_remove_index(tuning->paths, (guint)index);
    }
    g_ptr_array_insert(tuning->paths, 0, g_strdup(path));
}

static int count_named(const GPtrArray *paths, const char *name) {
    int count = 0;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *stem = asset_path_stem(paths->pdata[i]);
        count += g_ascii_strcasecmp(stem, name) == 0;
    }
    return count;
}

void tuning_rescan_feels(Tuning *tuning) {
    g_autoptr(GPtrArray) known = tuning->paths;
    tuning->paths = asset_path_list(tuning->folders, &feel_asset_kind);
    g_ptr_array_sort(tuning->paths, compare_ranks); // a stable sort
    for (guint i = 0; i < known->len; i++) {
        keep_listed(tuning->paths, known->pdata[i]);
    }
    keep_listed(tuning->paths, tuning->path);
    if (tuning->level_feel) {
        list_level_feel_first(tuning);
    }
    g_ptr_array_set_size(tuning->names, 0);
    for (guint i = 0; i < tuning->paths->len; i++) {
        const char *path = tuning->paths->pdata[i];
        g_autofree char *name = asset_path_stem(path);
        // A shipped level plays with the shipped feel even if the user has one of that name.
        bool hidden = asset_path_is_shipped(tuning->folders, &feel_asset_kind, path) &&
                      count_named(tuning->paths, name) > 1;
        g_ptr_array_add(tuning->names, g_strconcat(name, hidden ? " (shipped)" : "", NULL));
    }
}

int tuning_index(const Tuning *tuning) {
    return file_find_same(tuning->paths, tuning->path);
}

int tuning_find(const Tuning *tuning, const char *name) {
    for (guint i = 0; name && i < tuning->names->len; i++) {
        if (g_ascii_strcasecmp(tuning->names->pdata[i], name) == 0) {
            return (int)i;
        }
    }
    return -1;
}
