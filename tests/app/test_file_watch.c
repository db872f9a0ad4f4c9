// Noticing saved files.
#include "app/file_watch.h"
#include "support/test.h"

enum { FILES = 100 };

static int changes_in_a_second(FileWatch *watch, const GPtrArray *paths, int second) {
    int changes = 0;
    for (int frame = 0; frame < 60; frame++) {
        changes += file_watch_poll(watch, paths, second + frame / 60.0);
    }
    return changes;
}

TEST(a_change_anywhere_in_a_long_list_is_reported_once) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (int i = 0; i < FILES; i++) {
        g_autofree char *name = g_strdup_printf("%d.txt", i);
        g_ptr_array_add(paths, (void *)test_write_file(name, "old"));
    }
    FileWatch watch = {0};
    assert_int_equal(changes_in_a_second(&watch, paths, 0), 0);
    for (int i = 0; i < FILES; i++) {
        assert_true(g_file_set_contents_full(paths->pdata[i], "changed", -1, 0, 0666, NULL));
        assert_int_equal(changes_in_a_second(&watch, paths, 1 + i), 1);
    }
    file_watch_clear(&watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_anywhere_in_a_long_list_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
