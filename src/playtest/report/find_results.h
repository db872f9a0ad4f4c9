// Finds the result files among the files and folders that a report is given.
#ifndef FEELKIT_PLAYTEST_REPORT_FIND_RESULTS_H
#define FEELKIT_PLAYTEST_REPORT_FIND_RESULTS_H

#include "base/error.h"

enum { REPORT_MAX_FILES = 2000, REPORT_MAX_ENTRIES = 100000 };

// Returns the paths to read: each operand that is a file, and every possible result in the folders,
// recursively. A file that several paths lead to is listed once. Adds a "path: reason" line to
// `excluded` for anything skipped. Returns NULL with an error if a limit is exceeded.
GPtrArray *report_find_results(char **operands, GPtrArray *excluded, GError **error);

#endif
