// feelkit solve, as it is typed.
#include "support/test.h"

static const char *const wide = "P.............G\n###.........###\n";

static void test_route_replays_with_its_feel(void **state) {
    (void)state;
    const char *level = test_write_file("wide.txt", wide), *route = test_temp_path("route.txt");
    g_auto(ProcessResult) solved =
        test_run_feelkit("solve", level, "--set", "jump.air_jumps=1", "-o", route);
    assert_int_equal(solved.status, 0);
    assert_contains(solved.out, "with default: route found");
    g_auto(ProcessResult) traced = test_run_feelkit("trace", level, "--input", route);
    assert_string_equal(traced.err, "");
    assert_true(g_str_has_suffix(traced.out, "goal\n"));
}

static void test_no_route(void **state) {
    (void)state;
    const char *route = test_temp_path("none.txt"), *picture = test_temp_path("none.png");
    g_auto(ProcessResult) outcome =
        test_run_feelkit("solve", test_write_file("wide.txt", wide), "--time", "0.1", "-o", route,
                         "--picture", picture);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "no route found (the time ran out");
    assert_false(g_file_test(route, G_FILE_TEST_EXISTS));
    assert_true(g_file_test(picture, G_FILE_TEST_EXISTS));
}

static int status_without(const char *level, const char *name) {
    g_auto(ProcessResult) outcome =
        test_run_feelkit("solve", level, "--set", "jump.air_jumps=1", "--without", name);
    return outcome.status;
}

static void test_without_takes_a_move_or_a_kind_away(void **state) {
    (void)state;
    const char *gap = test_write_file("wide.txt", wide);
    assert_int_equal(status_without(gap, "dash"), 0);
    assert_int_equal(status_without(gap, "Air_Jump"), 1);
    assert_int_equal(status_without(gap, "air_jmp"), 2);
    const char *roped = test_write_file("roped.txt", "[rope r]\nat = 2.5 14\nlength = 13\n[map]\n"
                                                     "...G\n...#\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
                                                     "P\n####\n");
    g_auto(ProcessResult) climbed = test_run_feelkit("solve", roped, "--set", "ladder.speed=6");
    assert_int_equal(climbed.status, 0);
    g_auto(ProcessResult) bare =
        test_run_feelkit("solve", roped, "--set", "ladder.speed=6", "--without", "rope", "--time",
                         "2", "--picture", test_temp_path("bare.png"));
    assert_int_equal(bare.status, 1);
    // A gate with no link stands open, but one whose switch was taken away must not.
    const char *gated = test_write_file("gated.txt", "[switch s]\nat = 2 1\ntarget = g\n"
                                                     "[gate g]\nat = 4 1\nsize = 1 1\n[map]\n"
                                                     "########\n#P....G#\n########\n");
    assert_int_equal(status_without(gated, "crate"), 0);
    assert_int_equal(status_without(gated, "switch"), 1);
    assert_int_equal(status_without(gated, "gate"), 0);
}

// The input of the human route that starts from this one.
static char *mend(const char *draft) {
    const char *level = test_write_file("pit.txt", "P.........G\n#####..####\n");
    const char *route = test_temp_path("mended.txt");
    g_auto(ProcessResult) solved = test_run_feelkit(
        "solve", level, "--input", test_write_file("draft.txt", draft), "-o", route);
    assert_int_equal(solved.status, 0);
    g_autofree char *text = test_read_file(route);
    return g_strdup(strstr(text, "[input]\n") + strlen("[input]\n"));
}

static void test_a_route_is_kept_as_far_as_it_allows_for_human_timing(void **state) {
    (void)state;
    g_autofree char *good = mend("50\n28 right\n20 right jump\n90 right\n");
    assert_true(g_str_has_prefix(good, "50\n28 right\n20 right jump\n"));
    g_autofree char *brief = mend("50\n28 right\n2 right jump\n90 right\n");
    assert_null(strstr(brief, "\n2 right jump"));
    g_autofree char *deadly = mend("50\n300 right\n");
    assert_contains(deadly, "jump");
}

static void test_table(void **state) {
    (void)state;
    const char *flat = test_write_file("flat.txt", "P..G\n####\n");
    const char *shut = test_write_file("shut.txt", "###.\n#P#G\n####\n");
    g_auto(ProcessResult) outcome =
        test_run_feelkit("solve", flat, shut, "--feel", "default", "--feel", "instant");
    assert_int_equal(outcome.status, 1);
    g_auto(GStrv) rows = g_strsplit(outcome.out, "\n", -1);
    assert_int_equal(g_strv_length(rows), 4);
    assert_true(g_regex_match_simple("^level +default +instant$", rows[0], 0, 0));
    assert_true(g_regex_match_simple("flat.txt +0.\\d\\d s +0.\\d\\d s$", rows[1], 0, 0));
    assert_true(g_str_has_suffix(rows[2], "shut.txt  no route  no route"));
}

static void test_designers_options(void **state) {
    (void)state;
    const char *level = test_write_file("coins.txt", "P...o...C...G\n#####...#####\n");
    g_auto(ProcessResult) outcome = test_run_feelkit("solve", level, "--human", "--coins");
    assert_int_equal(outcome.status, 0);
    assert_true(g_regex_match_simple("tight(est)? moment", outcome.out, 0, 0));
    assert_contains(outcome.out, "coins: 1 of 1 reached and left again");
    assert_contains(outcome.out, "checkpoints: 1 of 1");
}

static void test_bad_usage(void **state) {
    (void)state;
    const char *level = test_write_file("wide.txt", wide);
    const char *feel = test_write_file("mine.ini", "[run]\nmax_speed = 20\n");
    const char *const cases[][5] = {
        {"-o", level, "--time", "1", "wide.txt: this command reads that file"},
        {"--feel", feel, "--picture", feel, "mine.ini: this command reads that file"},
        {level, level, "-o", test_temp_path("x"), "take one level and one feel"},
        {"--time", "soon", "--memory", "1", "--time: the time is \"soon\""},
        {"--slack", "1", "--time", "1", "--slack: the slack is 1, which is out of range"},
        {"--feel", "default", "--feel", "nothing", "no feel is named \"nothing\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ProcessResult) outcome =
            test_run_feelkit("solve", level, cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
        assert_int_equal(outcome.status, 2);
        assert_string_equal(outcome.out, "");
        assert_contains(outcome.err, cases[i][4]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_route_replays_with_its_feel),
        cmocka_unit_test(test_no_route),
        cmocka_unit_test(test_without_takes_a_move_or_a_kind_away),
        cmocka_unit_test(test_a_route_is_kept_as_far_as_it_allows_for_human_timing),
        cmocka_unit_test(test_table),
        cmocka_unit_test(test_designers_options),
        cmocka_unit_test(test_bad_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
