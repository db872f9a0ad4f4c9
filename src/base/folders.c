#include "base/folders.h"

#include <string.h>

#include "base/file.h"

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

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void list_folder(GPtrArray *paths, const char *root, const char *folder,
                        const char *const *endings) {
    g_autofree char *path = g_build_filename(root, folder, NULL);
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    GPtrArray *found = g_ptr_array_new();
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        const char *dot = strrchr(name, '.');
        g_autofree char *ending = g_ascii_strdown(dot ? dot : "", -1);
        if (name[0] != '.' && g_strv_contains(endings, ending)) {
            g_ptr_array_add(found, g_build_filename(path, name, NULL));
        }
    }
    g_ptr_array_sort(found, compare_paths);
    g_ptr_array_extend_and_steal(paths, found);
}

GPtrArray *folders_list(const Folders *folders, const Shelf *shelf) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    list_folder(paths, folders->data, shelf->shipped, shelf->endings);
    list_folder(paths, folders->user, shelf->own, shelf->endings);
    return paths;
}

static bool is_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_DIR);
}

char *folders_find(const Folders *folders, const Shelf *shelf, const char *name, Place asker,
                   GError **error) {
    g_autofree char *folder = asker.file ? g_path_get_dirname(asker.file) : NULL;
    g_autofree char *direct =
        folder && !g_path_is_absolute(name) ? g_build_filename(folder, name, NULL) : g_strdup(name);
    if (is_file(direct)) {
        return g_steal_pointer(&direct);
    }
    g_autoptr(GPtrArray) paths = folders_list(folders, shelf);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(names, folders_name_of(paths->pdata[i]));
        if (g_ascii_strcasecmp(name, names->pdata[i]) == 0) {
            return g_strdup(paths->pdata[i]);
        }
    }
    // A file may name a neighbour without its ending.
    for (const char *const *ending = shelf->endings; folder && *ending; ending++) {
        g_autofree char *neighbour = g_strconcat(direct, *ending, NULL);
        if (is_file(neighbour)) {
            return g_steal_pointer(&neighbour);
        }
    }
    g_ptr_array_add(names, NULL);
    const char *nearest = problem_nearest(name, (const char *const *)names->pdata);
    g_autofree char *hint = nearest && !strpbrk(name, "./\\")
                                ? g_strdup_printf("did you mean \"%s\"?", nearest)
                                : g_strdup("check the path");
    problem_set(error, asker.file ? asker : (Place){name, 0},
                "no such file, and no %s is named \"%s\"; %s", shelf->noun, name, hint);
    return NULL;
}

bool folders_is_shipped(const Folders *folders, const Shelf *shelf, const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *shipped = g_build_filename(folders->data, shelf->shipped, name, NULL);
    return file_is_same(shipped, path);
}

char *folders_name_of(const char *path) {
    char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name) {
        *dot = '\0';
    }
    return name;
}
