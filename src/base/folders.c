#include "base/folders.h"

#include <string.h>

#include "base/file.h"
#include "base/text.h"

Folders folders_create(const char *program_folder) {
    char *data = g_canonicalize_filename("../share/games/feelkit", program_folder);
    if (!g_file_test(data, G_FILE_TEST_IS_DIR)) {
        g_free(data);
        data = g_canonicalize_filename(program_folder, NULL);
    }
    g_autofree char *user = g_build_filename(g_get_user_data_dir(), "feelkit", NULL);
    return (Folders){data, g_canonicalize_filename(user, NULL)};
}

void folders_destroy(Folders *folders) {
    g_clear_pointer(&folders->data, g_free);
    g_clear_pointer(&folders->user, g_free);
}

GPtrArray *folders_list_in(const char *folder, const char *const *endings) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (name[0] != '.' && folders_has_ending(name, endings)) {
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
        }
    }
    text_sort_all(paths);
    return paths;
}

GPtrArray *folders_list(const Folders *folders, const Shelf *shelf) {
    g_autofree char *shipped = g_build_filename(folders->data, shelf->shipped, NULL);
    g_autofree char *own = g_build_filename(folders->user, shelf->own, NULL);
    GPtrArray *paths = folders_list_in(shipped, shelf->endings);
    g_ptr_array_extend_and_steal(paths, folders_list_in(own, shelf->endings));
    return paths;
}

static bool is_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_DIR);
}

// `names` gains those that are passed over.
static char *find_name(const Folders *folders, const Shelf *shelf, const char *name,
                       GPtrArray *names) {
    g_autoptr(GPtrArray) paths = folders_list(folders, shelf);
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(names, folders_name_of(paths->pdata[i]));
        if (g_ascii_strcasecmp(name, names->pdata[names->len - 1]) == 0) {
            return g_strdup(paths->pdata[i]);
        }
    }
    return NULL;
}

static char *add_ending(const char *stem, const char *const *endings) {
    for (; *endings; endings++) {
        g_autofree char *path = g_strconcat(stem, *endings, NULL);
        if (is_file(path)) {
            return g_steal_pointer(&path);
        }
    }
    return NULL;
}

char *folders_find(const Folders *folders, const Shelf *shelf, const char *name, Place asker,
                   GError **error) {
    g_autofree char *direct = asker.file ? file_beside(asker.file, name) : g_strdup(name);
    if (is_file(direct)) {
        return g_steal_pointer(&direct);
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *ended = add_ending(direct, shelf->endings);
    char *found = find_name(folders, shelf, name, names);
    // A file may name a neighbour without its ending.
    found = found || !asker.file ? found : g_steal_pointer(&ended);
    found = found || !shelf->also ? found : find_name(folders, shelf->also, name, names);
    if (found) {
        return found;
    }
    g_ptr_array_add(names, NULL);
    g_autofree char *hint = ended ? problem_hint(name, WORDS(ended))
                            : strpbrk(name, "./\\")
                                ? g_strdup("check the path")
                                : problem_hint(name, (const char *const *)names->pdata);
    problem_set(error, asker.file ? asker : (Place){name, 0},
                "no such file, and no %s is named \"%s\"; %s", shelf->noun, name, hint);
    return NULL;
}

char *folders_refer_to(const Folders *folders, const Shelf *shelf, const char *path, Place asker) {
    g_autofree char *name = folders_name_of(path);
    g_autofree char *found = folders_find(folders, shelf, name, asker, NULL);
    return found && file_is_same(found, path) ? g_steal_pointer(&name)
                                              : g_canonicalize_filename(path, NULL);
}

char *folders_new_path(const Folders *folders, const Shelf *shelf, const char *name) {
    g_autofree char *bare = g_build_filename(folders->user, shelf->own, name, NULL);
    bool numbered = g_str_has_suffix(name, "-");
    for (int number = 1;; number++) {
        g_autofree char *stem = numbered || number > 1
                                    ? g_strdup_printf("%s%s%d", bare, numbered ? "" : "-", number)
                                    : g_strdup(bare);
        g_autofree char *taken = add_ending(stem, shelf->endings);
        if (!taken) {
            return g_strconcat(stem, shelf->endings[0], NULL);
        }
    }
}

bool folders_is_shipped(const Folders *folders, const Shelf *shelf, const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    bool found = false;
    for (; shelf && !found; shelf = shelf->also) {
        g_autofree char *shipped = g_build_filename(folders->data, shelf->shipped, name, NULL);
        found = file_is_same(shipped, path);
    }
    return found;
}

char *folders_name_of(const char *path) {
    char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name) {
        *dot = '\0';
    }
    return name;
}

bool folders_has_ending(const char *path, const char *const *endings) {
    const char *dot = strrchr(path, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(endings, ending);
}
