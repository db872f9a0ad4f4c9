// Renaming and deleting the user's feels.
#include <glib/gstdio.h>

#include "analysis/study.h"
#include "support/test.h"
#include "workbench/feel_library.h"

TEST(renaming_follows_a_feel_into_other_feels_and_studies) {
    const char *old = test_write_file("feelkit/feels/mine.ini", "[run]\nmax_speed = 7\n");
    const char *child = test_write_file("feelkit/feels/child.ini",
                                        "\xEF\xBB\xBF[Feel]\r\n  Base = MINE ; ours\r\n");
    test_write_file("feelkit/studies/ours.ini",
                    "look = mine\n[feels]\na = ../feels/mine.ini\nb = child\nc = instant\n"
                    "[courses]\nmixed = mixed\n");
    g_autoptr(Study) before = study_load(test_folders(), "ours", NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = feel_library_rename(test_folders(), old, "민아의 점프", &error);
    assert_no_error(error);
    test_assert_file(path, "[run]\nmax_speed = 7\n");
    assert_false(g_file_test(old, G_FILE_TEST_EXISTS));
    test_assert_file(child, "\xEF\xBB\xBF[Feel]\r\n  Base = 민아의 점프 ; ours\r\n");
    g_autoptr(Study) after = study_load(test_folders(), "ours", &error);
    assert_no_error(error);
    assert_string_equal(after->hash, before->hash);
}

TEST(a_refused_rename_changes_nothing) {
    const char *path = test_write_file("feelkit/feels/one.ini", "[run]\nmax_speed = 5\n");
    const char *other = test_write_file("feelkit/feels/two.ini", "[feel]\nbase = one\n");
    for (const char *const *name = STRING_LIST("TWO", "instant", "", "../up", "a ;b"); *name;
         name++) {
        g_autoptr(GError) error = NULL;
        assert_null(feel_library_rename(test_folders(), path, *name, &error));
        assert_non_null(error);
        test_assert_file(path, "[run]\nmax_speed = 5\n");
        test_assert_file(other, "[feel]\nbase = one\n");
    }
    assert_false(g_file_test(test_temp_path("feelkit/feels/a ;b.ini"), G_FILE_TEST_EXISTS));
}

TEST(a_feel_is_deleted_only_once_nothing_needs_it) {
    static const char *const users[][3] = {
        {"feelkit/levels/cave.txt", "feel = needed\n[map]\nP\n#\n", "the level “cave”"},
        {"feelkit/feels/heir.ini", "[feel]\nbase = needed\n", "the feel “heir”"},
        {"feelkit/studies/trial.ini", "[feels]\na = needed\n", "the study “trial”"}};
    const char *path = test_write_file("feelkit/feels/needed.ini", "");
    for (size_t i = 0; i < G_N_ELEMENTS(users); i++) {
        const char *user = test_write_file(users[i][0], users[i][1]);
        g_autoptr(GError) error = NULL;
        assert_false(feel_library_delete(test_folders(), path, &error));
        assert_contains(error->message, users[i][2]);
        assert_true(i > 0 || !feel_library_rename(test_folders(), path, "other", NULL));
        assert_int_equal(g_remove(user), 0);
    }
    assert_true(feel_library_delete(test_folders(), path, NULL));
    assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(renaming_follows_a_feel_into_other_feels_and_studies),
        cmocka_unit_test(a_refused_rename_changes_nothing),
        cmocka_unit_test(a_feel_is_deleted_only_once_nothing_needs_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
