#include "test.h"

#include <math.h>
#include <string.h>
#include <sys/wait.h>

void test_assert_near(double actual, double expected, double tolerance, const char *what,
                      const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.9g, not %.9g within %g\n", what, actual, expected, tolerance);
        _fail(file, line);
    }
}

void test_assert_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" is not in:\n%.2000s\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}

void test_assert_no_error(const GError *error, const char *file, int line) {
    if (error) {
        print_error("%s\n", error->message);
        _fail(file, line);
    }
}

const AssetFolders *test_folders(void) {
    static AssetFolders folders;
    if (!folders.data) {
        assert_non_null(g_getenv("FEELKIT"));
        g_autofree char *program_folder = g_path_get_dirname(g_getenv("FEELKIT"));
        folders = asset_folders_create(program_folder);
    }
    return &folders;
}

const char *test_build_path(const char *name) {
    g_autofree char *path = g_build_filename(test_folders()->data, name, NULL);
    return g_intern_string(path);
}

const char *test_temp_path(const char *name) {
    assert_non_null(g_getenv("XDG_DATA_HOME"));
    g_autofree char *path = g_build_filename(g_getenv("XDG_DATA_HOME"), name, NULL);
    return g_intern_string(path);
}

const char *test_write_file(const char *name, const char *text) {
    const char *path = test_temp_path(name);
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0777), 0);
    assert_true(
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
    return path;
}

char *test_read_file(const char *path) {
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    assert_no_error(error);
    return text;
}

void test_assert_file(const char *path, const char *expected) {
    g_autofree char *text = test_read_file(path);
    assert_string_equal(text, expected);
}

const char *test_shared_path(const char *name) {
    g_autofree char *built = g_build_filename("..", "shared", name, NULL);
    const char *path = g_intern_string(built);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_clear_pointer(&built, g_free);
        print_message("%s is absent\n", path);
        skip();
    }
    return path;
}

void process_result_clear(ProcessResult *outcome) {
    g_clear_pointer(&outcome->out, g_free);
    g_clear_pointer(&outcome->err, g_free);
}

ProcessResult test_spawn(const char *const *arguments) {
    ProcessResult outcome = {0};
    int status = 0;
    g_autoptr(GError) error = NULL;
    g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &outcome.out,
                 &outcome.err, &status, &error);
    assert_no_error(error);
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return outcome;
}

void test_assert_refused(ProcessResult outcome, const char *message) {
    assert_contains(outcome.err, message);
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    process_result_clear(&outcome);
}
