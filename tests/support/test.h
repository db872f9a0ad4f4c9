// What every test includes: cmocka, and helpers for files and for running the real program.
#ifndef FEELKIT_TESTS_SUPPORT_TEST_H
#define FEELKIT_TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/asset_path.h"

#define TEST(name) static void name(void **unused G_GNUC_UNUSED)

#define assert_near(actual, expected, tolerance)                                                   \
    test_assert_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define assert_contains(text, part) test_assert_contains((text), (part), __FILE__, __LINE__)
#define assert_no_error(error) test_assert_no_error((error), __FILE__, __LINE__)

// cmocka's failures jump out of the test, which the static analyzer cannot know.
#ifdef __clang_analyzer__
#undef assert_non_null
#undef assert_true
#define assert_non_null(pointer) ((pointer) ? (void)0 : __builtin_trap())
#define assert_true(condition) ((condition) ? (void)0 : __builtin_trap())
#endif

void test_assert_near(double actual, double expected, double tolerance, const char *what,
                      const char *file, int line);
void test_assert_contains(const char *text, const char *part, const char *file, int line);
void test_assert_no_error(const GError *error, const char *file, int line);

// The folders of the program under test. The user's folder is empty when a test program starts.
const AssetFolders *test_folders(void);

// A path in the folder of the program under test. It is valid until the test program ends.
const char *test_build_path(const char *name);

// A path in this test program's scratch folder. It is valid until the program ends.
const char *test_temp_path(const char *name);
// Writes a file there, making its folders, and returns its path.
const char *test_write_file(const char *name, const char *text);
// A file's text, which the caller frees.
char *test_read_file(const char *path);
void test_assert_file(const char *path, const char *expected);

// A path under ../shared, where public test files are kept. Skips the test if it is absent.
const char *test_shared_path(const char *name);

typedef struct ProcessResult {
    int status; // -1 if a signal ended it
    char *out, *err;
} ProcessResult;

void process_result_clear(ProcessResult *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProcessResult, process_result_clear)

// Fails the test unless the run printed `message` as an error, printed no output and exited with
// status 2. Frees the result.
void test_assert_refused(ProcessResult outcome, const char *message);

// Runs a program to its end. `arguments` ends in NULL.
ProcessResult test_spawn(const char *const *arguments);

// Runs feelkit with these arguments.
#define test_run_feelkit(...)                                                                      \
    test_spawn((const char *const[]){g_getenv("FEELKIT"), __VA_ARGS__, NULL})

#endif
