// Noticing saved files.
#include "app/file_watch.h"
#include "support/test.h"

static int changes_in_a_second(FileWatch *watch, const GPtrArray *paths, int second) {
    int changes = 0;
    for (int frame = 0; frame < 60; frame++) {
        changes += file_watch_poll(watch, paths, second + frame / 60.0);
    }
    return changes;
}

static void check_changes(int files, int step) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (int i = 0; i < files; i++) {
        g_autofree char *name = g_strdup_printf("%d.txt", i);
        g_ptr_array_add(paths, (void *)test_write_file(name, "old"));
    }
    FileWatch watch = {0};
    assert_int_equal(changes_in_a_second(&watch, paths, 0), 0);
    for (int i = 0; i < files; i += step) {
        assert_true(g_file_set_contents_full(paths->pdata[i], "changed", -1, 0, 0666, NULL));
        assert_int_equal(changes_in_a_second(&watch, paths, 1 + i), 1);
    }
    file_watch_clear(&watch);
}

TEST(a_change_anywhere_in_a_long_list_is_reported_once) {
    check_changes(100, 1);
}

TEST(a_change_among_a_thousand_files_is_reported_within_a_second) {
    check_changes(1000, 333);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_anywhere_in_a_long_list_is_reported_once),
        cmocka_unit_test(a_change_among_a_thousand_files_is_reported_within_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
