#include "base/asset_path.h"
#include "base/spelling.h"

#include <string.h>

#include "base/file.h"
#include "base/text.h"

enum { OTHER_KIND_MAX_MIB = 4 };

AssetFolders asset_folders_create(const char *program_folder) {
    char *data = g_canonicalize_filename("../share/games/feelkit", program_folder);
    if (!g_file_test(data, G_FILE_TEST_IS_DIR)) {
        g_free(data);
        data = g_canonicalize_filename(program_folder, NULL);
    }
    g_autofree char *user = g_build_filename(g_get_user_data_dir(), "feelkit", NULL);
    return (AssetFolders){data, g_canonicalize_filename(user, NULL)};
}

void asset_folders_destroy(AssetFolders *folders) {
    g_clear_pointer(&folders->data, g_free);
    g_clear_pointer(&folders->user, g_free);
}

GPtrArray *asset_path_list_folder(const char *folder, const char *const *extensions) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (name[0] != '.' && asset_path_has_extension(name, extensions)) {
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
        }
    }
    text_array_sort(paths);
    return paths;
}

GPtrArray *asset_path_list_shipped(const AssetFolders *folders, const AssetKind *asset_kind) {
    g_autofree char *folder = g_build_filename(folders->data, asset_kind->shipped, NULL);
    return asset_path_list_folder(folder, asset_kind->extensions);
}

static GPtrArray *list_user(const AssetFolders *folders, const AssetKind *asset_kind) {
    g_autofree char *folder = g_build_filename(folders->user, asset_kind->own, NULL);
    return asset_path_list_folder(folder, asset_kind->extensions);
}

static bool is_packed(const AssetFolders *folders) {
    g_autofree char *marker = g_build_filename(folders->data, FOLDERS_PACK_MARKER, NULL);
    return g_file_test(marker, G_FILE_TEST_EXISTS);
}

// Returns the first path with this stem, preferring an exact match of letter case, or NULL.
static const char *find_name(const GPtrArray *paths, const char *name) {
    const char *found = NULL;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *known = asset_path_stem(paths->pdata[i]);
        if (g_str_equal(name, known)) {
            return paths->pdata[i];
        }
        found = !found && g_ascii_strcasecmp(name, known) == 0 ? paths->pdata[i] : found;
    }
    return found;
}

static void remove_same_names(GPtrArray *paths, const GPtrArray *overriding) {
    for (guint i = paths->len; i-- > 0;) {
        g_autofree char *name = asset_path_stem(paths->pdata[i]);
        if (find_name(overriding, name)) {
            g_ptr_array_remove_index(paths, i);
        }
    }
}

GPtrArray *asset_path_list(const AssetFolders *folders, const AssetKind *asset_kind) {
    GPtrArray *shipped = asset_path_list_shipped(folders, asset_kind),
              *own = list_user(folders, asset_kind);
    if (is_packed(folders)) {
        remove_same_names(own, shipped);
    } else {
        remove_same_names(shipped, own);
    }
    g_ptr_array_extend_and_steal(shipped, own);
    return shipped;
}

static bool is_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_DIR);
}

// Searches the user's or the shipped files of an asset kind, and then those of its `fallback`.
static char *find_in_kind(const AssetFolders *folders, const AssetKind *asset_kind,
                          const char *name,
                          GPtrArray *(*list)(const AssetFolders *, const AssetKind *)) {
    char *found = NULL;
    for (; asset_kind && !found; asset_kind = asset_kind->fallback) {
        g_autoptr(GPtrArray) paths = list(folders, asset_kind);
        found = g_strdup(find_name(paths, name));
    }
    return found;
}

char *asset_path_find_shipped(const AssetFolders *folders, const AssetKind *asset_kind,
                              const char *name) {
    return find_in_kind(folders, asset_kind, name, asset_path_list_shipped);
}

bool asset_path_is_in_data(const AssetFolders *folders, const char *path) {
    g_autofree char *real = file_resolve(path);
    bool inside = false;
    for (const char *const *name = STRING_LIST("assets", "levels"); *name && !inside; name++) {
        g_autofree char *folder = g_build_filename(folders->data, *name, NULL);
        g_autofree char *real_folder = file_resolve(folder);
        inside =
            g_str_has_prefix(real, real_folder) && G_IS_DIR_SEPARATOR(real[strlen(real_folder)]);
    }
    return inside;
}

static char *find_with_extension(const char *stem, const char *const *extensions) {
    for (; *extensions; extensions++) {
        g_autofree char *path = g_strconcat(stem, *extensions, NULL);
        if (is_file(path)) {
            return g_steal_pointer(&path);
        }
    }
    return NULL;
}

// Files refer only to feels and levels. Studies, control schemes and recordings have the same
// extensions, so they are recognised by their sections.
static bool is_other_kind(const char *path) {
    g_autofree char *text = file_read_text(path, OTHER_KIND_MAX_MIB, NULL);
    TextLines lines = text_lines(text ? text : "");
    bool other = false;
    for (const char *const *section = STRING_LIST("[feels]", "[keyboard]", "[pad]", "[input]");
         *section && !other; section++) {
        other = text_find_line(&lines, *section);
    }
    return other;
}

// Finds `stem` with one of the asset kind's extensions, in any letter case.
static char *find_by_stem(const AssetKind *asset_kind, const char *stem) {
    g_autofree char *path = find_with_extension(stem, asset_kind->extensions);
    if (!path) {
        g_autofree char *folder = g_path_get_dirname(stem), *name = g_path_get_basename(stem);
        g_autoptr(GPtrArray) paths = asset_path_list_folder(folder, asset_kind->extensions);
        path = g_strdup(find_name(paths, name));
    }
    return path && !is_other_kind(path) ? g_steal_pointer(&path) : NULL;
}

static char *suggest(const AssetFolders *folders, const AssetKind *asset_kind, const char *name,
                     const char *direct) {
    g_autofree char *with_extension = find_with_extension(direct, asset_kind->extensions);
    with_extension =
        with_extension ? with_extension : find_with_extension(direct, STRING_LIST(".txt"));
    if (with_extension) {
        return g_strdup_printf("did you mean \"%s\"?", with_extension);
    }
    if (strpbrk(name, "./\\")) {
        return g_strdup("check the path");
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (; asset_kind; asset_kind = asset_kind->fallback) {
        g_autoptr(GPtrArray) paths = asset_path_list(folders, asset_kind);
        for (guint i = 0; i < paths->len; i++) {
            g_ptr_array_add(names, asset_path_stem(paths->pdata[i]));
        }
    }
    g_ptr_array_add(names, NULL);
    return spelling_suggestion(name, (const char *const *)names->pdata);
}

char *asset_path_find(const AssetFolders *folders, const AssetKind *asset_kind, const char *name,
                      FileLocation referrer, GError **error) {
    g_autofree char *direct =
        referrer.file ? file_relative_to(referrer.file, name) : g_strdup(name);
    if (is_file(direct)) {
        return g_steal_pointer(&direct);
    }
    bool shipped_first =
        referrer.file ? asset_path_is_in_data(folders, referrer.file) : is_packed(folders);
    char *found = shipped_first ? asset_path_find_shipped(folders, asset_kind, name) : NULL;
    found = found || !referrer.file ? found : find_by_stem(asset_kind, direct);
    found = found ? found : find_in_kind(folders, asset_kind, name, list_user);
    found = found ? found : asset_path_find_shipped(folders, asset_kind, name);
    if (!found) {
        g_autofree char *hint = suggest(folders, asset_kind, name, direct);
        error_set(error, referrer.file ? referrer : (FileLocation){name, 0},
                  "no such file, and no %s is named \"%s\"; %s", asset_kind->noun, name, hint);
    }
    return found;
}

char *asset_path_reference(const AssetFolders *folders, const AssetKind *asset_kind,
                           const char *path, FileLocation referrer) {
    g_autofree char *name = asset_path_stem(path);
    g_autofree char *found = asset_path_find(folders, asset_kind, name, referrer, NULL);
    return found && file_is_same(found, path) ? g_steal_pointer(&name)
                                              : g_canonicalize_filename(path, NULL);
}

char *asset_path_unused(const AssetFolders *folders, const AssetKind *asset_kind,
                        const char *name) {
    g_autofree char *bare = g_build_filename(folders->user, asset_kind->own, name, NULL);
    bool numbered = g_str_has_suffix(name, "-");
    for (int number = 1;; number++) {
        g_autofree char *stem = numbered || number > 1
                                    ? g_strdup_printf("%s%s%d", bare, numbered ? "" : "-", number)
                                    : g_strdup(bare);
        g_autofree char *taken = find_with_extension(stem, asset_kind->extensions);
        if (!taken) {
            return g_strconcat(stem, asset_kind->extensions[0], NULL);
        }
    }
}

bool asset_path_is_shipped(const AssetFolders *folders, const AssetKind *asset_kind,
                           const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    bool found = false;
    for (; asset_kind && !found; asset_kind = asset_kind->fallback) {
        g_autofree char *shipped = g_build_filename(folders->data, asset_kind->shipped, name, NULL);
        found = file_is_same(shipped, path);
    }
    return found;
}

// Notepad saves NAME.ini as NAME.ini.txt, and Windows hides the difference.
static char *drop_added_txt(char *name) {
    size_t length = strlen(name), extension = strlen(".ini.txt");
    if (length > extension && g_ascii_strcasecmp(name + length - extension, ".ini.txt") == 0) {
        *strrchr(name, '.') = '\0';
    }
    return name;
}

char *asset_path_stem(const char *path) {
    char *name = drop_added_txt(g_filename_display_basename(path));
    char *dot = strrchr(name, '.');
    if (dot && dot != name) {
        *dot = '\0';
    }
    return name;
}

bool asset_path_has_extension(const char *path, const char *const *extensions) {
    g_autofree char *plain = drop_added_txt(g_strdup(path));
    const char *dot = strrchr(plain, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(extensions, extension);
}
