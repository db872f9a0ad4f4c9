// Which files an output option may overwrite.
#include <unistd.h>

#include "support/test.h"

TEST(two_outputs_cannot_be_one_file_under_two_names) {
    test_write_file("real/keep", "");
    assert_int_equal(symlink("real", test_temp_path("alias")), 0);
    const char *one = test_temp_path("real/out"), *other = test_temp_path("alias/./out");
    g_auto(ProcessResult) solve = test_run_feelkit("solve", "speed", "-o", one, "--picture", other);
    g_auto(ProcessResult) report =
        test_run_feelkit("report", "tests/data/0.1.0/results", "-o", one, "--csv", other);
    assert_contains(solve.err, "need a file each");
    assert_contains(report.err, "need a file each");
    assert_false(g_file_test(one, G_FILE_TEST_EXISTS));
}

TEST(an_output_replaces_its_own_kind_and_never_someones_work) {
    const char *works[][2] = {{"hop.txt", "P.G\n###\n"},
                              {"broken.txt", "[map]\n?\n"},
                              {"mine.ini", "[run]\nmax_speed = 3\n"},
                              {"keys.ini", "[keyboard]\njump = K\n"},
                              {"cave.tmx", "<map/>"},
                              {"cave.json", "{\"layers\": []}"},
                              {"door.tx", "<template/>"},
                              {"twice.ini", "[run]\nmax_speed = 3\nmax_speed = 4\n"},
                              {"typo.ini", "[run]\nmax_speed 3\n"},
                              {"glyph.txt", "P?G\n###\n"},
                              {"begun.txt", "...\n###\n"},
                              {"wide.txt", "\xFF\xFEP"},
                              {"newer.json", " {\"format\": 2, \"name\": \"x\", \"tester\": {}}"},
                              {"cut", "{\"format\": 1, \"tester"},
                              {"newer.input", "[recording]\nformat = 2\n[input]\n1\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(works); i++) {
        const char *path = test_write_file(works[i][0], works[i][1]);
        test_assert_refused(test_run_feelkit("export", "instant", "--to", "json", "-o", path),
                            "would replace");
        test_assert_refused(test_run_feelkit("solve", "speed", "-o", path), "would replace");
        g_autofree char *text = NULL;
        assert_true(g_file_get_contents(path, &text, NULL, NULL));
        assert_string_equal(text, works[i][1]);
    }
    const char *level = test_temp_path("hop.txt");
    for (int turn = 0; turn < 2; turn++) {
        g_auto(ProcessResult) route =
            test_run_feelkit("solve", level, "-o", test_temp_path("route.txt"));
        g_auto(ProcessResult) json =
            test_run_feelkit("export", "chaotic", "--to", "json", "-o", test_temp_path("a.json"));
        g_auto(ProcessResult) ini =
            test_run_feelkit("export", "chaotic", "--to", "ini", "-o", test_temp_path("mine.ini"));
        g_auto(ProcessResult) toolkit = test_run_feelkit("export", "chaotic", "--to", "toolkit",
                                                         "-o", test_temp_path("a.json"));

        assert_int_equal(route.status + json.status + ini.status + toolkit.status, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_outputs_cannot_be_one_file_under_two_names),
        cmocka_unit_test(an_output_replaces_its_own_kind_and_never_someones_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
