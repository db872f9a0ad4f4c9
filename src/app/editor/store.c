#include "app/editor/store.h"

#include <string.h>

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
    return folders_is_shipped(store->folders, &level_shelf, store->path);
}

static bool save_as(Store *store, const char *path, GError **error) {
    g_autofree char *text = draft_text(store->draft);
    if (!file_write_with_folder(path, text, error)) {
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

// A feel that the header names by a relative path would not be found from the copy, so it is
// copied too. `name` gets what the copy's header should then say.
static bool carry_feel(const Store *store, const char *copy, char **name, GError **error) {
    const char *wanted = store->draft->level->feel;
    if (!wanted || store->draft->feel) {
        return true;
    }
    const Folders *folders = store->folders;
    g_autofree char *here =
        folders_find(folders, &feel_shelf, wanted, (Place){store->path, 0}, NULL);
    g_autofree char *there = folders_find(folders, &feel_shelf, wanted, (Place){copy, 0}, NULL);
    bool lost = here && !(there && file_is_same(here, there));
    g_autoptr(FeelFile) file = lost ? feel_file_load(folders, here, NULL) : NULL;
    g_autofree char *path = g_strdup_printf("%.*s.ini", (int)(strrchr(copy, '.') - copy), copy);
    *name = file ? g_path_get_basename(path) : NULL;
    return !file || feel_save_whole(path, &file->feel, error);
}

bool store_save_copy(Store *store, const char *word, GError **error) {
    // The copy's feel takes the same name.
    const Shelf shelf = {.own = level_shelf.own, .endings = WORDS(".txt", ".ini")};
    g_autofree char *name = folders_name_of(store->path);
    g_autofree char *stem = g_strjoin("-", name, word, NULL);
    g_autofree char *path = folders_new_path(store->folders, &shelf, stem);
    g_autofree char *feel = NULL;
    if (!carry_feel(store, path, &feel, error)) {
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
