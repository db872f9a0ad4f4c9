// From result files to the report's page. It prints nothing and needs no window.
#ifndef FEELKIT_PLAYTEST_REPORT_REPORT_FILES_H
#define FEELKIT_PLAYTEST_REPORT_REPORT_FILES_H

#include "playtest/report/report.h"

// Reads and merges the paths that report_find_results() returned. A file that does not count is
// added to `excluded`. If no result counts, the report's `study` is NULL.
Report *report_load(const GPtrArray *paths, GPtrArray *excluded);

// The whole page, which the caller frees. NULL if its style sheet cannot be read.
char *report_page(const AssetFolders *folders, const Report *report, GError **error);

char *report_style_sheet_path(const AssetFolders *folders);

#endif
