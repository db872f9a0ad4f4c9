// Finds the result files among the files and folders that a report is given.
#ifndef FEELKIT_PLAYTEST_REPORT_FIND_RESULTS_H
#define FEELKIT_PLAYTEST_REPORT_FIND_RESULTS_H

#include "base/error.h"

enum { REPORT_MAX_FILES = 2000, REPORT_MAX_ENTRIES = 100000 };

// The paths to read: each operand that is no folder, and whatever may be a result at any depth in
// the others. A file that several paths lead to is listed once. `excluded` gains a line of
// "path: why" for what is passed over. NULL with an error if a limit is exceeded.
GPtrArray *report_find_results(char **operands, GPtrArray *excluded, GError **error);

#endif
