#include "playtest/report/find_results.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#include "base/asset_path.h"
#include "base/file.h"
#include "base/text.h"

// The maximum number of non-result files to list per folder.
enum { MAX_NAMED = 5 };

typedef struct FileSearch {
    GPtrArray *paths, *excluded;
    GHashTable *seen;  // paths with their links resolved
    GPtrArray *hidden; // hidden folders that were skipped
    int entries;
} FileSearch;

static bool is_within_limits(const FileSearch *search) {
    return search->paths->len <= REPORT_MAX_FILES && search->entries <= REPORT_MAX_ENTRIES;
}

static bool is_first_visit(FileSearch *search, const char *path) {
    return g_hash_table_add(search->seen, file_resolve(path));
}

static void add_path(FileSearch *search, const char *path) {
    if (is_first_visit(search, path)) {
        g_ptr_array_add(search->paths, g_strdup(path));
    }
}

static void exclude(FileSearch *search, const char *path, const char *reason) {
    g_ptr_array_add(search->excluded, g_strconcat(path, ": ", reason, NULL));
}

// Mail and chat programs rename files, so the content decides as well as the name.
static bool starts_like_result(const char *path) {
    char start[512] = {0};
    FILE *file = g_fopen(path, "rb");
    if (!file) {
        return false;
    }
    size_t length = fread(start, 1, sizeof start - 1, file);
    fclose(file);
    return length > 0 && strstr(start, "\"feelkit\"") && strstr(start, "\"format\"");
}

static bool is_named_like_result(const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return strstr(lower, ".json") || g_str_has_prefix(lower, "playtest-");
}

static bool is_archive(const char *name) {
    return asset_path_has_extension(
        name, STRING_LIST(".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".xz", ".zst", ".bz2"));
}

static bool is_unpacked_game(const char *folder) {
    g_autofree char *launcher = g_build_filename(folder, "play", NULL);
    g_autofree char *game = g_build_filename(folder, "game", NULL);
    return g_file_test(launcher, G_FILE_TEST_IS_REGULAR) && g_file_test(game, G_FILE_TEST_IS_DIR);
}

// Returns false if the caller should list the file as not being a result.
static bool visit_file(FileSearch *search, const char *path, const char *name, bool in_game) {
    bool regular = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    if (regular && starts_like_result(path)) {
        add_path(search, path);
        return true;
    }
    if (in_game || name[0] == '.' || asset_path_has_extension(name, STRING_LIST(".html", ".csv"))) {
        return true; // the game's own files, the system's, and earlier reports
    }
    if (!regular) {
        exclude(search, path, "is a broken link, or not an ordinary file");
    } else if (is_archive(name)) {
        exclude(search, path, "is an archive; unpack it if it holds results");
    } else if (is_named_like_result(name)) {
        add_path(search, path);
    } else {
        return false;
    }
    return true;
}

static void report_other_files(FileSearch *search, const char *folder, const GPtrArray *names) {
    g_autoptr(GString) reason = g_string_new("has files that are not results: ");
    for (guint i = 0; i < MIN(names->len, MAX_NAMED); i++) {
        g_string_append_printf(reason, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
    }
    if (names->len > MAX_NAMED) {
        g_string_append_printf(reason, " and %u more", names->len - MAX_NAMED);
    }
    exclude(search, folder, reason->str);
}

static GPtrArray *list_names(FileSearch *search, const char *folder) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (!entries) {
        exclude(search, folder, "is a folder that cannot be read");
    }
    for (const char *name;
         entries && is_within_limits(search) && (name = g_dir_read_name(entries));) {
        g_ptr_array_add(names, g_strdup(name));
        search->entries++;
    }
    text_array_sort(names);
    return names;
}

// `in_game` is for the files that `pack` put in an archive, which include maps named .json.
static void visit_folder(FileSearch *search, const char *folder, bool in_game) {
    if (!is_first_visit(search, folder)) {
        return;
    }
    g_autoptr(GPtrArray) names = list_names(search, folder);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    bool unpacked = is_unpacked_game(folder);
    for (guint i = 0; i < names->len && is_within_limits(search); i++) {
        char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (!visit_file(search, path, name, in_game) && !unpacked) {
                g_ptr_array_add(others, name);
            }
        } else if (name[0] == '.') { // such as a trash folder, or a sync program's old versions
            g_ptr_array_add(search->hidden, g_steal_pointer(&path));
        } else {
            visit_folder(search, path,
                         unpacked ? g_ascii_strcasecmp(name, "results") != 0 : in_game);
        }
    }
    if (others->len > 0) {
        report_other_files(search, folder, others);
    }
}

GPtrArray *report_find_results(char **operands, GPtrArray *excluded, GError **error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) hidden = g_ptr_array_new_with_free_func(g_free);
    FileSearch search = {paths, excluded, seen, hidden, 0};
    for (char **operand = operands; *operand; operand++) {
        if (g_file_test(*operand, G_FILE_TEST_IS_DIR)) {
            visit_folder(&search, *operand, false);
        } else {
            add_path(&search, *operand);
        }
        if (!is_within_limits(&search)) {
            error_set(error, (FileLocation){*operand, 0},
                      "too many results or files; the limit is %d results among %d files",
                      REPORT_MAX_FILES, REPORT_MAX_ENTRIES);
            return NULL;
        }
    }
    for (guint i = 0; i < hidden->len; i++) {
        if (is_first_visit(&search, hidden->pdata[i])) {
            exclude(&search, hidden->pdata[i], "is a hidden folder; name it if it holds results");
        }
    }
    return g_steal_pointer(&paths);
}
