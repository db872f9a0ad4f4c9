#include "playtest/studies/result_store.h"

#include "base/file.h"
#include "playtest/report/find_results.h"
#include "playtest/result.h"

char *result_store_folder(const AssetFolders *folders) {
    return g_build_filename(folders->user, "results", NULL);
}

static char *received_folder(const AssetFolders *folders) {
    return g_build_filename(folders->user, "results", "received", NULL);
}

static void free_group(void *data) {
    ResultGroup *group = data;
    g_free(group->hash);
    g_free(group->title);
    g_ptr_array_unref(group->paths);
    g_hash_table_unref(group->testers);
    g_free(group);
}

static ResultGroup *get_group(GPtrArray *groups, const Result *result) {
    for (guint i = 0; i < groups->len; i++) {
        ResultGroup *group = groups->pdata[i];
        if (g_str_equal(group->hash, result->hash)) {
            return group;
        }
    }
    ResultGroup *group = g_new(ResultGroup, 1);
    *group = (ResultGroup){g_strdup(result->hash), g_strdup(result->title),
                           g_ptr_array_new_with_free_func(g_free),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_ptr_array_add(groups, group);
    return group;
}

GPtrArray *result_store_list(const AssetFolders *folders) {
    g_autofree char *played = result_store_folder(folders), *received = received_folder(folders);
    g_autoptr(GPtrArray) paths = result_list(played);
    g_ptr_array_extend_and_steal(paths, result_list(received));
    GPtrArray *groups = g_ptr_array_new_with_free_func(free_group);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Result) result = result_load(paths->pdata[i], NULL);
        if (result && result->rounds->len > 0) {
            ResultGroup *group = get_group(groups, result);
            g_ptr_array_add(group->paths, g_strdup(paths->pdata[i]));
            g_hash_table_add(group->testers, g_strdup(result->id));
        }
    }
    return groups;
}

// The copy is named after its contents, so a file that is sent twice is stored once, and a tester's
// earlier file cannot replace their later one.
static bool import_file(const AssetFolders *folders, const char *path, ResultImport *import,
                        GError **error) {
    g_autoptr(Result) result = result_load(path, error);
    if (!result) {
        return false;
    }
    if (result->rounds->len == 0) {
        return error_fail(error, ((FileLocation){path, 0}), "%s has not finished a round yet",
                          result->name);
    }
    g_autofree char *text = file_read_text(path, RESULT_MAX_MIB, error);
    if (!text) {
        return false;
    }
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    g_autofree char *folder = received_folder(folders);
    g_autofree char *copy = g_strdup_printf("%s/playtest-%.16s.json", folder, sum);
    if (!file_write_creating_folder(copy, text, error)) {
        return false;
    }
    g_free(import->hash);
    import->hash = g_strdup(result->hash);
    import->count++;
    return true;
}

ResultImport result_store_import(const AssetFolders *folders, const GPtrArray *paths) {
    ResultImport import = {0};
    g_autofree char **operands = g_new0(char *, paths->len + 1);
    for (guint i = 0; i < paths->len; i++) {
        operands[i] = paths->pdata[i];
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) excluded = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) found = report_find_results(operands, excluded, &error);
    for (guint i = 0; found && i < found->len; i++) {
        import_file(folders, found->pdata[i], &import, error ? NULL : &error);
    }
    import.problem = g_strdup(error               ? error->message
                              : excluded->len > 0 ? excluded->pdata[0]
                              : import.count == 0 ? "No results were found there"
                                                  : NULL);
    return import;
}

void result_import_clear(ResultImport *import) {
    g_free(import->hash);
    g_free(import->problem);
}
