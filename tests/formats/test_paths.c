// How paths and the names of shipped files are resolved. Name clashes are in test_asset_lookup.c.
#include <string.h>

#include "formats/feel_file.h"
#include "support/test.h"

TEST(a_path_in_a_file_may_have_backslashes) {
    test_write_file("win/parts/slow.ini", "[run]\nmax_speed = 3.5\n");
    test_write_file("win/feels/mine.ini", "[feel]\nbase = ..\\parts\\slow.ini\n");
    test_write_file("win/levels/a.txt", "feel = ..\\feels\\mine\n[map]\nP.G\n###\n");
    const char *study =
        test_write_file("win/s.ini", "[feels]\nmine = feels\\mine.ini\nb = chaotic\n"
                                     "[courses]\na = .\\levels\\a.txt\n");
    g_autofree char *name = g_strconcat(study, "#mine", NULL);
    g_auto(ProcessResult) feel = test_run_feelkit("export", name, "--to", "ini");
    assert_contains(feel.out, "max_speed = 3.5\n");
    g_auto(ProcessResult) trace =
        test_run_feelkit("trace", test_temp_path("win/levels/a.txt"), "--input",
                         test_write_file("run.input", "20 right"));
    assert_contains(trace.out, ",3.500000,");
}

TEST(a_course_opens_by_its_name) {
    g_auto(ProcessResult) outcome = test_run_feelkit("check", "precision");
    assert_contains(outcome.out, "levels/courses/precision.txt");
}

TEST(the_games_own_feels_count_as_shipped) {
    g_autofree char *path =
        asset_path_find(test_folders(), &feel_asset_kind, "miner", (FileLocation){0}, NULL);
    assert_true(asset_path_is_shipped(test_folders(), &feel_asset_kind, path));
    assert_false(
        asset_path_is_shipped(test_folders(), &feel_asset_kind, test_write_file("miner.ini", "")));
}

TEST(a_relative_user_folder_works) {
    test_write_file("home/feelkit/sprites/hero.ini", "[sheet]\nimage = gone.png");
    g_auto(ProcessResult) outcome = test_spawn((const char *const[]){
        "sh", "-c", "cd \"$0\" && XDG_DATA_HOME=home \"$FEELKIT\" render gym -o gym.png",
        test_temp_path(""), NULL});
    assert_contains(outcome.err, "sprites/gone.png");
    assert_null(strstr(outcome.err, "CRITICAL"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_in_a_file_may_have_backslashes),
        cmocka_unit_test(a_course_opens_by_its_name),
        cmocka_unit_test(the_games_own_feels_count_as_shipped),
        cmocka_unit_test(a_relative_user_folder_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
