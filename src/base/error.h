// Mistakes in a user's input, as GErrors that read "file:line: what is wrong and what is right".
#ifndef FEELKIT_BASE_ERROR_H
#define FEELKIT_BASE_ERROR_H

#include <glib.h>
#include <stdbool.h>

// Where input came from: a file, or an option such as "--set". Line 0 is the whole of it.
typedef struct FileLocation {
    const char *file;
    int line;
} FileLocation;

void error_set(GError **error, FileLocation location, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Sets the error and is false, for `return error_fail(error, place, "...")`.
#define error_fail(...) (error_set(__VA_ARGS__), false)

// A list of choices.
#define STRING_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

// The choice that is spelt most like `word`, or NULL if none is near. `choices` ends in NULL.
const char *error_closest_match(const char *word, const char *const *choices);

// The index of `word` among `choices`, in any letter case. Otherwise -1, and an error that reads
// `unknown WHAT "word"; ` and the hint below.
int error_match_choice(const char *what, const char *word, const char *const *choices,
                       FileLocation location, GError **error);

// `did you mean "nearest"?`, or else the choices, or as many as make a short list. The caller frees
// it.
char *error_suggestion(const char *word, const char *const *choices);

#endif
