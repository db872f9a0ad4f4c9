// Mistakes in a user's input, as GErrors that read "file:line: what is wrong and what is right".
#ifndef FEELKIT_BASE_PROBLEM_H
#define FEELKIT_BASE_PROBLEM_H

#include <glib.h>
#include <stdbool.h>

// Where input came from: a file, or an option such as "--set". Line 0 is the whole of it.
typedef struct Place {
    const char *file;
    int line;
} Place;

void problem_set(GError **error, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Sets the error and is false, for `return problem(error, place, "...")`.
#define problem(...) (problem_set(__VA_ARGS__), false)

// A list of choices.
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// The choice that is spelt most like `word`, or NULL if none is near. `choices` ends in NULL.
const char *problem_nearest(const char *word, const char *const *choices);

// The index of `word` among `choices`, in any letter case. Otherwise -1, and an error that reads
// `unknown WHAT "word"; ` and the hint below.
int problem_choose(const char *what, const char *word, const char *const *choices, Place place,
                   GError **error);

// `did you mean "nearest"?`, or else the choices, or as many as make a short list. The caller frees
// it.
char *problem_hint(const char *word, const char *const *choices);

#endif
