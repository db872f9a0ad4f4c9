// What every test includes: cmocka, and helpers for files and for running the real program.
#ifndef FEELKIT_TESTS_CHECK_H
#define FEELKIT_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/folders.h"

#define TEST(name) static void name(void **unused G_GNUC_UNUSED)

#define assert_near(actual, expected, tolerance)                                                   \
    check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)
#define assert_no_error(error) check_no_error((error), __FILE__, __LINE__)

// cmocka's failures jump out of the test, which the static analyzer cannot know.
#ifdef __clang_analyzer__
#undef assert_non_null
#undef assert_true
#define assert_non_null(pointer) ((pointer) ? (void)0 : __builtin_trap())
#define assert_true(condition) ((condition) ? (void)0 : __builtin_trap())
#endif

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_no_error(const GError *error, const char *file, int line);

// The folders of the program under test. The user's folder is empty when a test program starts.
const Folders *check_folders(void);

// A path in the folder of the program under test. It lasts until the test program ends.
const char *check_built(const char *name);

// A path in this test program's scratch folder. It lasts until the program ends.
const char *check_path(const char *name);
// Writes a file there, making its folders, and returns its path.
const char *check_write(const char *name, const char *text);
// A file's text, which the caller frees.
char *check_read(const char *path);

// A path under ../shared, where public test files are kept. Skips the test if it is absent.
const char *check_shared(const char *name);

typedef struct Outcome {
    int status; // -1 if a signal ended it
    char *out, *err;
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

// Runs a program to its end. `arguments` ends in NULL.
Outcome check_spawn(const char *const *arguments);

// Runs feelkit with these arguments.
#define check_run(...) check_spawn((const char *const[]){g_getenv("FEELKIT"), __VA_ARGS__, NULL})

#endif
