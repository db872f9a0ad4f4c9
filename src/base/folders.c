#include "base/folders.h"

#include <string.h>

#include "base/file.h"
#include "base/text.h"

enum { OTHER_KIND_LIMIT_MIB = 4 };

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

GPtrArray *folders_list_shipped(const Folders *folders, const Shelf *shelf) {
    g_autofree char *folder = g_build_filename(folders->data, shelf->shipped, NULL);
    return folders_list_in(folder, shelf->endings);
}

static GPtrArray *list_own(const Folders *folders, const Shelf *shelf) {
    g_autofree char *folder = g_build_filename(folders->user, shelf->own, NULL);
    return folders_list_in(folder, shelf->endings);
}

static bool is_packed(const Folders *folders) {
    g_autofree char *marker = g_build_filename(folders->data, FOLDERS_PACK_MARKER, NULL);
    return g_file_test(marker, G_FILE_TEST_EXISTS);
}

// The first of the paths that has this name, or NULL. One in the same letter case comes first.
static const char *find_name(const GPtrArray *paths, const char *name) {
    const char *found = NULL;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *known = folders_name_of(paths->pdata[i]);
        if (g_str_equal(name, known)) {
            return paths->pdata[i];
        }
        found = !found && g_ascii_strcasecmp(name, known) == 0 ? paths->pdata[i] : found;
    }
    return found;
}

static void remove_namesakes(GPtrArray *paths, const GPtrArray *winners) {
    for (guint i = paths->len; i-- > 0;) {
        g_autofree char *name = folders_name_of(paths->pdata[i]);
        if (find_name(winners, name)) {
            g_ptr_array_remove_index(paths, i);
        }
    }
}

GPtrArray *folders_list(const Folders *folders, const Shelf *shelf) {
    GPtrArray *shipped = folders_list_shipped(folders, shelf), *own = list_own(folders, shelf);
    if (is_packed(folders)) {
        remove_namesakes(own, shipped);
    } else {
        remove_namesakes(shipped, own);
    }
    g_ptr_array_extend_and_steal(shipped, own);
    return shipped;
}

static bool is_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_DIR);
}

// Looks among the user's or the shipped files of a shelf, and then of its `also`.
static char *find_on_shelf(const Folders *folders, const Shelf *shelf, const char *name,
                           GPtrArray *(*list)(const Folders *, const Shelf *)) {
    char *found = NULL;
    for (; shelf && !found; shelf = shelf->also) {
        g_autoptr(GPtrArray) paths = list(folders, shelf);
        found = g_strdup(find_name(paths, name));
    }
    return found;
}

char *folders_find_shipped(const Folders *folders, const Shelf *shelf, const char *name) {
    return find_on_shelf(folders, shelf, name, folders_list_shipped);
}

bool folders_in_data(const Folders *folders, const char *path) {
    g_autofree char *real = file_resolve(path);
    bool inside = false;
    for (const char *const *name = WORDS("assets", "levels"); *name && !inside; name++) {
        g_autofree char *folder = g_build_filename(folders->data, *name, NULL);
        g_autofree char *real_folder = file_resolve(folder);
        inside =
            g_str_has_prefix(real, real_folder) && G_IS_DIR_SEPARATOR(real[strlen(real_folder)]);
    }
    return inside;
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

// Files name only feels and levels. Studies, control schemes and recordings have the same endings,
// and are told by their sections.
static bool is_other_kind(const char *path) {
    g_autofree char *text = file_read_text(path, OTHER_KIND_LIMIT_MIB, NULL);
    TextLines lines = text_lines(text ? text : "");
    bool other = false;
    for (const char *const *section = WORDS("[feels]", "[keyboard]", "[pad]", "[input]");
         *section && !other; section++) {
        other = text_find_line(&lines, *section);
    }
    return other;
}

// The file that `stem` leads to once it has one of the shelf's endings, in any letter case.
static char *find_by_stem(const Shelf *shelf, const char *stem) {
    g_autofree char *path = add_ending(stem, shelf->endings);
    if (!path) {
        g_autofree char *folder = g_path_get_dirname(stem), *name = g_path_get_basename(stem);
        g_autoptr(GPtrArray) paths = folders_list_in(folder, shelf->endings);
        path = g_strdup(find_name(paths, name));
    }
    return path && !is_other_kind(path) ? g_steal_pointer(&path) : NULL;
}

static char *suggest(const Folders *folders, const Shelf *shelf, const char *name,
                     const char *direct) {
    g_autofree char *ended = add_ending(direct, shelf->endings);
    ended = ended ? ended : add_ending(direct, WORDS(".txt"));
    if (ended) {
        return g_strdup_printf("did you mean \"%s\"?", ended);
    }
    if (strpbrk(name, "./\\")) {
        return g_strdup("check the path");
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (; shelf; shelf = shelf->also) {
        g_autoptr(GPtrArray) paths = folders_list(folders, shelf);
        for (guint i = 0; i < paths->len; i++) {
            g_ptr_array_add(names, folders_name_of(paths->pdata[i]));
        }
    }
    g_ptr_array_add(names, NULL);
    return problem_hint(name, (const char *const *)names->pdata);
}

char *folders_find(const Folders *folders, const Shelf *shelf, const char *name, Place asker,
                   GError **error) {
    g_autofree char *direct = asker.file ? file_beside(asker.file, name) : g_strdup(name);
    if (is_file(direct)) {
        return g_steal_pointer(&direct);
    }
    bool shipped_first = asker.file ? folders_in_data(folders, asker.file) : is_packed(folders);
    char *found = shipped_first ? folders_find_shipped(folders, shelf, name) : NULL;
    found = found || !asker.file ? found : find_by_stem(shelf, direct);
    found = found ? found : find_on_shelf(folders, shelf, name, list_own);
    found = found ? found : folders_find_shipped(folders, shelf, name);
    if (!found) {
        g_autofree char *hint = suggest(folders, shelf, name, direct);
        problem_set(error, asker.file ? asker : (Place){name, 0},
                    "no such file, and no %s is named \"%s\"; %s", shelf->noun, name, hint);
    }
    return found;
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

// Notepad saves NAME.ini as NAME.ini.txt, and Windows hides the difference.
static char *drop_added_txt(char *name) {
    size_t length = strlen(name), ending = strlen(".ini.txt");
    if (length > ending && g_ascii_strcasecmp(name + length - ending, ".ini.txt") == 0) {
        *strrchr(name, '.') = '\0';
    }
    return name;
}

char *folders_name_of(const char *path) {
    char *name = drop_added_txt(g_filename_display_basename(path));
    char *dot = strrchr(name, '.');
    if (dot && dot != name) {
        *dot = '\0';
    }
    return name;
}

bool folders_has_ending(const char *path, const char *const *endings) {
    g_autofree char *plain = drop_added_txt(g_strdup(path));
    const char *dot = strrchr(plain, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(endings, ending);
}
