// From result files to the report's page. It prints nothing and needs no window.
#ifndef FEELKIT_PLAYTEST_REPORT_REPORT_FILES_H
#define FEELKIT_PLAYTEST_REPORT_REPORT_FILES_H

#include "playtest/report/report.h"

// Reads and merges these result files and folders; `files` ends in NULL. A file that does not count
// is named in the report's `excluded`. NULL if none counts, with an error that says why.
Report *report_from_files(const char *const *files, GError **error);

// The whole page, which the caller frees. NULL if its style sheet cannot be read.
char *report_page(const AssetFolders *folders, const Report *report, GError **error);

// Both steps at once. For the feel that a report decides on, see decision.h.
char *report_page_from_files(const AssetFolders *folders, const char *const *files, GError **error);

// For a caller that needs the paths first: merges what report_find_results() returned, adding to
// `excluded`. If no result counts, the report's `study` is NULL.
Report *report_load(const GPtrArray *paths, GPtrArray *excluded);
char *report_style_sheet_path(const AssetFolders *folders);

#endif
