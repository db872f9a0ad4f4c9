#include "playtest/report/report_files.h"

#include "base/file.h"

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

char *report_style_sheet_path(const AssetFolders *folders) {
    return g_build_filename(folders->data, "assets/report/page.css", NULL);
}

char *report_page(const AssetFolders *folders, const Report *report, GError **error) {
    g_autofree char *path = report_style_sheet_path(folders);
    g_autofree char *style_sheet = file_read_text(path, 1, error);
    return style_sheet ? report_html(report, style_sheet) : NULL;
}
