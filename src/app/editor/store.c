#include "app/editor/store.h"

#include <errno.h>

#include "base/file.h"
#include "level/load.h"
#include "level/text_level.h"
#include "sim/feel_save.h"

bool store_open(Store *store, const char *path, GError **error) {
    g_autofree char *bytes = file_read_marked_text(path, LEVEL_LIMIT_MIB, error);
    Draft *draft = bytes ? draft_create(path, bytes, error) : NULL;
    if (draft) {
        Store opened = {store->folders, g_strdup(path), g_steal_pointer(&bytes), draft};
        store_clear(store);
        *store = opened;
    }
    return draft != NULL;
}

void store_clear(Store *store) {
    g_clear_pointer(&store->path, g_free);
    g_clear_pointer(&store->known, g_free);
    g_clear_pointer(&store->draft, draft_destroy);
}

StoreDisk store_look(const Store *store, GError **error) {
    if (!g_file_test(store->path, G_FILE_TEST_EXISTS)) {
        return STORE_MISSING;
    }
    g_autofree char *bytes = file_read_marked_text(store->path, LEVEL_LIMIT_MIB, error);
    if (g_strcmp0(bytes, store->known) == 0) {
        return STORE_SAME;
    }
    g_autoptr(Draft) theirs = bytes ? draft_create(store->path, bytes, error) : NULL;
    return theirs ? STORE_CHANGED : STORE_UNREADABLE;
}

bool store_is_shipped(const Store *store) {
    const Shelf courses = {.shipped = "levels/courses"};
    return folders_is_shipped(store->folders, &level_shelf, store->path) ||
           folders_is_shipped(store->folders, &courses, store->path);
}

static bool save_as(Store *store, const char *path, GError **error) {
    g_autofree char *text = draft_text(store->draft);
    if (!file_write(path, text, -1, error)) {
        return false;
    }
    g_free(store->known);
    store->known = g_steal_pointer(&text);
    draft_mark_saved(store->draft);
    return true;
}

bool store_save(Store *store, GError **error) {
    return save_as(store, store->path, error);
}

// A path without its ending, for which there is neither a level nor a feel.
static char *free_stem(const char *folder, const char *name, const char *word) {
    for (int number = 1;; number++) {
        g_autofree char *stem = number > 1
                                    ? g_strdup_printf("%s/%s-%s-%d", folder, name, word, number)
                                    : g_strdup_printf("%s/%s-%s", folder, name, word);
        g_autofree char *level = g_strconcat(stem, ".txt", NULL);
        g_autofree char *feel = g_strconcat(stem, ".ini", NULL);
        if (!g_file_test(level, G_FILE_TEST_EXISTS) && !g_file_test(feel, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&stem);
        }
    }
}

// A feel that the header names by a relative path would not be found from the copy, so it is
// copied too. `name` gets what the copy's header should then say.
static bool carry_feel(const Store *store, const char *stem, char **name, GError **error) {
    const char *wanted = store->draft->level->feel;
    if (!wanted || store->draft->feel) {
        return true;
    }
    const Folders *folders = store->folders;
    g_autofree char *here =
        folders_find(folders, &feel_shelf, wanted, (Place){store->path, 0}, NULL);
    g_autofree char *there = folders_find(folders, &feel_shelf, wanted, (Place){stem, 0}, NULL);
    bool lost = here && !(there && file_is_same(here, there));
    g_autoptr(FeelFile) file = lost ? feel_file_load(folders, here, NULL) : NULL;
    g_autofree char *path = g_strconcat(stem, ".ini", NULL);
    *name = file ? g_path_get_basename(path) : NULL;
    return !file || feel_save_whole(path, &file->feel, error);
}

bool store_save_copy(Store *store, const char *word, GError **error) {
    g_autofree char *folder = g_build_filename(store->folders->user, level_shelf.own, NULL);
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        return problem(error, ((Place){folder, 0}), "cannot be made: %s", g_strerror(errno));
    }
    g_autofree char *name = folders_name_of(store->path);
    g_autofree char *stem = free_stem(folder, name, word);
    g_autofree char *path = g_strconcat(stem, ".txt", NULL);
    g_autofree char *feel = NULL;
    if (!carry_feel(store, stem, &feel, error)) {
        return false;
    }
    char *before = store->draft->feel;
    store->draft->feel = feel ? feel : before;
    if (!save_as(store, path, error)) {
        store->draft->feel = before;
        return false;
    }
    feel = NULL; // the draft has it
    g_free(store->path);
    store->path = g_steal_pointer(&path);
    return true;
}

Level *store_known_level(const Store *store) {
    return text_level_parse(store->path, file_skip_mark(store->known), NULL);
}
