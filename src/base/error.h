// Errors in user input, as GErrors of the form "file:line: what is wrong and how to fix it".
#ifndef FEELKIT_BASE_ERROR_H
#define FEELKIT_BASE_ERROR_H

#include <glib.h>
#include <stdbool.h>

// Where input came from: a file, or an option such as "--set". Line 0 means no line.
typedef struct FileLocation {
    const char *file;
    int line;
} FileLocation;

void error_set(GError **error, FileLocation location, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Sets the error and evaluates to false, for `return error_fail(error, location, "...")`.
#define error_fail(...) (error_set(__VA_ARGS__), false)

// A NULL-terminated array of strings.
#define STRING_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

// The index of `word` among `choices`, in any letter case. Otherwise -1, and an error that reads
// `unknown WHAT "word"; ` followed by spelling_suggestion().
int error_match_choice(const char *what, const char *word, const char *const *choices,
                       FileLocation location, GError **error);

#endif
