// The command line: help, wrong usage, and arguments that every command accepts.
#include <string.h>

#include "support/test.h"

TEST(help_and_version_are_printed) {
    g_auto(ProcessResult) help = test_run_feelkit("--help");
    g_auto(ProcessResult) version = test_run_feelkit("--version");
    assert_contains(help.out, "feelkit trace LEVEL --input SCRIPT");
    assert_contains(version.out,
                    strstr(g_getenv("FEELKIT"), "box2d-3") ? "(Box2D 3." : "(Box2D 2.4)");
}

TEST(wrong_usage_and_missing_files_exit_with_2) {
    const char *script = test_write_file("wait.txt", "1");
    test_assert_refused(test_run_feelkit("trace", "no/such.txt", "--input", script),
                        "no/such.txt: no such file");
    test_assert_refused(test_run_feelkit("trace", "first-steps", "--input", "none.txt"),
                        "none.txt: cannot be read");
    test_assert_refused(test_run_feelkit("trace", "first-steps"), "--input is needed");
    test_assert_refused(test_run_feelkit("trace", "first-steps", "--input", script, "--fast"),
                        "usage: feelkit trace");
    test_assert_refused(test_run_feelkit("trace", "first-steps", "--input", script, "--set", "run"),
                        "--set: \"run\" should be");
}

TEST(a_misplaced_or_misspelt_argument_gets_a_hint) {
    test_assert_refused(test_run_feelkit("measure", "instant-vs-chaotc#blend"),
                        "did you mean \"instant-vs-chaotic\"?");
    test_assert_refused(test_run_feelkit("mesure", "instant"), "did you mean \"measure\"?");
    test_assert_refused(test_run_feelkit("chaotic"), "give it after --feel");
    test_assert_refused(test_run_feelkit("tests/data/0.1.0/feels/mine.ini"),
                        "give it after --feel");
    test_assert_refused(test_run_feelkit("tests/data/0.1.0/pond.input"), "give it after --input");
    test_assert_refused(test_run_feelkit("play", "instant-vs-chaotic"), "feelkit playtest");
    test_assert_refused(test_run_feelkit("check", "tests/data/yard"),
                        "did you mean \"tests/data/yard.txt\"?");
    test_assert_refused(test_run_feelkit("export", "instant", "--to", "unity"),
                        "are toolkit, json, c, ini");
    g_auto(ProcessResult) theme =
        test_run_feelkit("check", test_write_file("theme.txt", "theme = cavren\n[map]\nPG\n##"));
    assert_contains(theme.out, "no theme is called \"cavren\"");
}

TEST(commands_accept_a_blend_or_a_levels_feel) {
    const char *blend = "instant-vs-chaotic#blend", *saved = test_temp_path("blend.ini");
    g_auto(ProcessResult) export = test_run_feelkit("export", blend, "--to", "ini", "-o", saved);
    g_auto(ProcessResult) direct = test_run_feelkit("measure", blend, "sprinter");
    g_auto(ProcessResult) copied = test_run_feelkit("measure", saved, "levels/feels/sprinter.ini");
    assert_int_equal(export.status + direct.status, 0);
    assert_string_equal(direct.out, copied.out);
    g_auto(ProcessResult) solve =
        test_run_feelkit("solve", "speed", "--feel", "instant", "--feel", blend, "--time", "86400");
    assert_int_equal(solve.status, 0);
}

TEST(check_names_a_text_level_s_entities_as_its_sections_do) {
    g_auto(ProcessResult) check = test_run_feelkit(
        "check", test_write_file("cart.txt", "[cart]\nat = 2 1\n[map]\nP....\n#####"));
    assert_contains(check.out, "\n  cart ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_are_printed),
        cmocka_unit_test(wrong_usage_and_missing_files_exit_with_2),
        cmocka_unit_test(a_misplaced_or_misspelt_argument_gets_a_hint),
        cmocka_unit_test(commands_accept_a_blend_or_a_levels_feel),
        cmocka_unit_test(check_names_a_text_level_s_entities_as_its_sections_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
