// Finds the result files among the files and folders that a report is given.
#ifndef FEELKIT_LAB_REPORT_FIND_H
#define FEELKIT_LAB_REPORT_FIND_H

#include "base/problem.h"

enum { REPORT_MOST_FILES = 2000, REPORT_MOST_ENTRIES = 100000 };

// The paths to read: each operand that is no folder, and whatever may be a result at any depth in
// the others. A file that several paths lead to is listed once. `left_out` gains a line of
// "path: why" for what is passed over. NULL with an error if a limit is exceeded.
GPtrArray *report_find_results(char **operands, GPtrArray *left_out, GError **error);

#endif
