#include "playtest/report/report_files.h"

#include "base/file.h"
#include "playtest/report/find_results.h"

Report *report_load(const GPtrArray *paths, GPtrArray *excluded) {
    GPtrArray *results = g_ptr_array_new();
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GError) cause = NULL;
        Result *result = result_load(paths->pdata[i], &cause);
        if (result) {
            g_ptr_array_add(results, result);
        } else {
            g_ptr_array_add(excluded, g_strdup(cause->message));
        }
    }
    return report_create(results, g_ptr_array_ref(excluded));
}

Report *report_from_files(const char *const *files, GError **error) {
    g_autoptr(GPtrArray) excluded = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) paths = report_find_results((char **)files, excluded, error);
    g_autoptr(Report) report = paths ? report_load(paths, excluded) : NULL;
    if (report && !report->study) {
        error_set(error, (FileLocation){"No result to report", 0}, "%s",
                  excluded->len ? (char *)excluded->pdata[0] : "no result files were found");
        return NULL;
    }
    return g_steal_pointer(&report);
}

char *report_style_sheet_path(const AssetFolders *folders) {
    return g_build_filename(folders->data, "assets/report/page.css", NULL);
}

char *report_page(const AssetFolders *folders, const Report *report, GError **error) {
    g_autofree char *path = report_style_sheet_path(folders);
    g_autofree char *style_sheet = file_read_text(path, 1, error);
    return style_sheet ? report_html(report, style_sheet) : NULL;
}

char *report_page_from_files(const AssetFolders *folders, const char *const *files,
                             GError **error) {
    g_autoptr(Report) report = report_from_files(files, error);
    return report ? report_page(folders, report, error) : NULL;
}
