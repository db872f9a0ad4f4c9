// Levels, feels and scripts as people save them, and the messages for those that are wrong.
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/inifile.h"
#include "formats/feel_file.h"
#include "support/test.h"

static const char *const clean[] = {
    "title = Yard\n[mover lift]\npath = 5 1, 5 3\n[map]\n......o.\n.P..S..G\n########\n",
    "[feel]\nbase = chaotic\n[run]\nmax_speed = 6.5 ; slow\ninstant = true\n",
    "; go\n10 right\n12 x=0.5 jump\n@set jump.height=2\n@restart\n60 right\n",
};

// A NULL text is the clean one.
static ProcessResult trace(const char *level, const char *feel, const char *script) {
    return test_run_feelkit("trace", test_write_file("level.txt", level ? level : clean[0]),
                            "--feel", test_write_file("feel.ini", feel ? feel : clean[1]),
                            "--input", test_write_file("script.txt", script ? script : clean[2]));
}

static char *with_line_ends(const char *before, const char *text, const char *end) {
    GString *changed = g_string_new(text);
    g_string_replace(changed, "\n", end, 0);
    return g_string_free(g_string_prepend(changed, before), false);
}

static char *variant(const char *text, int kind) {
    static const char *const forms[][2] = {
        {"", "\r\n"}, {"", "\r"}, {"\xEF\xBB\xBF", "\n"}, {"   ", "\n   "}, {"\n\n", "  \n"}};
    if (kind < (int)G_N_ELEMENTS(forms)) {
        return with_line_ends(forms[kind][0], text, forms[kind][1]);
    }
    return kind == 5 ? g_ascii_strup(text, -1) : g_strndup(text, strlen(text) - 1);
}

TEST(untidy_files_play_as_clean_ones) {
    g_auto(ProcessResult) wanted = trace(NULL, NULL, NULL);
    assert_contains(wanted.out, "\n1,1.608333,1.000000,6.500000,0.000000,1,\n");
    for (int kind = 0; kind < 7; kind++) {
        g_autofree char *level = variant(clean[0], kind), *feel = variant(clean[1], kind),
                        *script = variant(clean[2], kind);
        g_auto(ProcessResult) outcome = trace(level, feel, script);
        assert_string_equal(outcome.err, "");
        assert_string_equal(outcome.out, wanted.out);
    }
}

static void assert_refused(ProcessResult outcome, const char *message) {
    assert_contains(outcome.err, message);
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    process_result_clear(&outcome);
}

TEST(a_mistake_is_named_with_its_file_and_line) {
    static const char *const cases[][4] = {
        {"P\n#?#", NULL, NULL, "level.txt:2: unknown glyph \"?\" in column 2"},
        {"P\n#é", NULL, NULL, "level.txt:2: unknown glyph \"é\""},
        {"\n..\n##", NULL, NULL, "level.txt:2: the level has no start"},
        {"", NULL, NULL, "level.txt:1: the level has no start"},
        {"P\n.P", NULL, NULL, "level.txt:2: a second start"},
        {"P\t#", NULL, NULL, "level.txt:1: column 2 holds a tab"},
        {"title = A\nP", NULL, NULL, "a header goes above a [map] line"},
        {"titel = A\n[map]\nP", NULL, NULL,
         "level.txt:1: unknown key \"titel\"; did you mean \"title\"?"},
        {"[mover]\nspeed = 2\n[map]\nP", NULL, NULL, "level.txt:2: [mover] needs a path"},
        {"[mover]\npath = 1,5 2\n[map]\nP", NULL, NULL,
         "level.txt:2: path has \"1\" where it needs x and y"},
        {"P\n\xE9", NULL, NULL, "level.txt:2: this is not UTF-8"},
        {NULL, "[run]\nmax_sped = 1", NULL,
         "feel.ini:2: unknown key \"run.max_sped\"; did you mean \"run.max_speed\"?"},
        {NULL, "[run]\nmax_speed = fast", NULL,
         "feel.ini:2: run.max_speed is \"fast\", which is not a number"},
        {NULL, "[run]\nmax_speed = nan", NULL, "not a number"},
        {NULL, "[run]\nmax_speed =", NULL, "not a number"},
        {NULL, "[run]\nmax_speed = 0,15", NULL, "with a point for decimals"},
        {NULL, "[time]\n\ntick_rate = 20", NULL,
         "feel.ini:3: time.tick_rate is 20, which is out of range; it goes from 30 to 240"},
        {NULL, "[jump]\nair_jumps = 1.5", NULL, "whole number"},
        {NULL, "[run]\ninstant = maybe", NULL, "true or false"},
        {NULL, "[run]\nfriction = 1\nFriction = 2", NULL,
         "feel.ini:3: \"friction\" is also set on line 2"},
        {NULL, "[run] friction = 1", NULL,
         "feel.ini:1: a [section] should have its line to itself"},
        {NULL, "[run]\nfriction 1", NULL, "feel.ini:2: this line should be"},
        {NULL, "friction = 1", NULL, "feel.ini:1: \"friction\" needs a section"},
        {NULL, "[feel]\nbase = feel", NULL, "feel.ini:2: the base \"feel\" leads back"},
        {NULL, "[feel]\nbase = chaotik", NULL, "did you mean \"chaotic\"?"},
        {NULL, NULL, "5\n5 rihgt",
         "script.txt:2: unknown input \"rihgt\"; did you mean \"right\"?"},
        {NULL, NULL, "right", "script.txt:1: the number of ticks is \"right\""},
        {NULL, NULL, "1 x=2", "out of range"},
        {NULL, NULL, "@set jump.hight=2", "did you mean \"jump.height\"?"},
        {NULL, NULL, "9000000\n1000001", "script.txt:2: the script is too long"},
        {NULL, NULL, "[recording]\nformat = 2\n[input]",
         "script.txt:2: this recording needs a newer"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_refused(trace(cases[i][0], cases[i][1], cases[i][2]), cases[i][3]);
    }
}

TEST(wrong_usage_and_missing_files_exit_with_2) {
    const char *script = test_write_file("wait.txt", "1");
    assert_refused(test_run_feelkit("trace", "no/such.txt", "--input", script),
                   "no/such.txt: no such file");
    assert_refused(test_run_feelkit("trace", "first-steps", "--input", "none.txt"),
                   "none.txt: cannot be read");
    assert_refused(test_run_feelkit("trace", "first-steps"), "--input is needed");
    assert_refused(test_run_feelkit("trace", "first-steps", "--input", script, "--fast"),
                   "usage: feelkit trace");
    assert_refused(test_run_feelkit("trace", "first-steps", "--input", script, "--set", "run"),
                   "--set: \"run\" should be");
}

TEST(levels_are_read_up_to_their_limits) {
    g_autofree char *row = g_strnfill(8192, '#'), *air = g_strnfill(488, '\n');
    g_autofree char *widest = g_strconcat("P\n", row, NULL),
                    *wider = g_strconcat(widest, "#", NULL);
    g_autofree char *fullest = g_strconcat("P", air + 1, row, NULL),
                    *fuller = g_strconcat("P", air, row, NULL);
    g_auto(ProcessResult) wide = trace(widest, NULL, NULL);
    g_auto(ProcessResult) full = trace(fullest, NULL, NULL);
    assert_int_equal(wide.status + full.status, 0);
    assert_refused(trace(wider, NULL, NULL), "the level is 8193 by 2 tiles");
    assert_refused(trace(fuller, NULL, NULL), "the level is 8192 by 489 tiles");
    assert_refused(test_run_feelkit("trace", "/dev/zero", "--input", "x"), "the limit is 64 MiB");
}

TEST(a_script_has_at_most_a_million_commands) {
    g_autoptr(GString) script = g_string_new(NULL);
    for (int i = 0; i <= 1000000; i++) {
        g_string_append(script, "@restart\n");
    }
    assert_refused(trace(NULL, NULL, script->str), "script.txt:1000001: too many @ lines");
}

TEST(a_recording_brings_its_feel_and_warns_of_another_level) {
    const char *level = test_write_file("flat.txt", "P...\n####");
    const char *recording =
        test_write_file("run.txt", "[recording]\nlevel_hash = 0\nbox2d = 1.0\n"
                                   "[run]\nmax_speed = 3\ninstant = true\n[input]\n1 right");
    g_auto(ProcessResult) own = test_run_feelkit("trace", level, "--input", recording);
    assert_contains(own.out, ",3.000000,");
    assert_contains(own.err, "the level differs");
    assert_contains(own.err, "recorded on Box2D 1.0");
    g_auto(ProcessResult) other =
        test_run_feelkit("trace", level, "--input", recording, "--feel", "instant");
    assert_contains(other.out, ",9.500000,");
}

TEST(the_trace_starts_at_rest_and_ends_at_the_goal) {
    g_auto(ProcessResult) outcome = trace("PoG\n###", NULL, "500 right");
    assert_true(g_str_has_prefix(
        outcome.out, "tick,x,y,vx,vy,grounded,events\n0,0.500000,1.000000,0.000000,0.000000,1,\n"));
    assert_contains(outcome.out, ",1,coin\n");
    assert_true(g_str_has_suffix(outcome.out, "\n11,1.691667,1.000000,6.500000,0.000000,1,goal\n"));
}

TEST(help_and_version_answer) {
    g_auto(ProcessResult) help = test_run_feelkit("--help");
    g_auto(ProcessResult) version = test_run_feelkit("--version");
    assert_contains(help.out, "feelkit trace LEVEL --input SCRIPT");
    assert_contains(version.out,
                    strstr(g_getenv("FEELKIT"), "box2d-3") ? "(Box2D 3." : "(Box2D 2.4)");
}

TEST(a_save_goes_through_a_link_and_keeps_the_mode) {
    const char *real = test_write_file("real.ini", "a longer text"),
               *link = test_temp_path("link.ini");
    assert_int_equal(symlink(real, link) + g_chmod(real, 0660), 0);
    assert_true(file_write(link, "new", -1, NULL));
    g_autofree char *text = test_read_file(real);
    assert_string_equal(text, "new");
    GStatBuf status;
    assert_int_equal(g_stat(real, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0660);
}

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

TEST(putting_a_value_leaves_the_rest_of_the_text_as_typed) {
    static const char *const cases[][3] = {
        {"\xEF\xBB\xBF[a]\r\n  K:  1, 2  ; why\r\n", "3", "\xEF\xBB\xBF[a]\r\n  K:  3  ; why\r\n"},
        {"[a]\nk = ; none\n", "3", "[a]\nk = 3 ; none\n"},
        {"[a]\nk=\"x y\"", "3", "[a]\nk=3"},
        {"[a]\nk = 1 ; one\n", "", "[a]\nk = ; one\n"},
        {"[a]\r\tj = 1\r[b]\rk = 2\r", "3", "[a]\r\tj = 1\r\tk = 3\r[b]\rk = 2\r"},
        {"[b]\nk = 2", "3", "[b]\nk = 2\n\n[a]\nk = 3\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(cases[i][0]);
        assert_true(inifile_set(text, "case", "a", "k", cases[i][1], NULL));
        assert_string_equal(text->str, cases[i][2]);
    }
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
        assert_refused(test_run_feelkit("export", "instant", "--to", "json", "-o", path),
                       "would replace");
        assert_refused(test_run_feelkit("solve", "speed", "-o", path), "would replace");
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

TEST(a_name_in_the_wrong_place_is_told_where_it_goes) {
    assert_refused(test_run_feelkit("measure", "instant-vs-chaotc#blend"),
                   "did you mean \"instant-vs-chaotic\"?");
    assert_refused(test_run_feelkit("mesure", "instant"), "did you mean \"measure\"?");
    assert_refused(test_run_feelkit("chaotic"), "give it after --feel");
    assert_refused(test_run_feelkit("tests/data/0.1.0/feels/mine.ini"), "give it after --feel");
    assert_refused(test_run_feelkit("tests/data/0.1.0/pond.input"), "give it after --input");
    assert_refused(test_run_feelkit("play", "instant-vs-chaotic"), "feelkit playtest");
    assert_refused(test_run_feelkit("check", "tests/data/yard"),
                   "did you mean \"tests/data/yard.txt\"?");
    assert_refused(test_run_feelkit("export", "instant", "--to", "unity"),
                   "are toolkit, json, c, ini");
    g_auto(ProcessResult) theme =
        test_run_feelkit("check", test_write_file("theme.txt", "theme = cavren\n[map]\nPG\n##"));
    assert_contains(theme.out, "no theme is called \"cavren\"");
}

TEST(every_command_takes_a_blend_or_a_feel_of_the_games_own) {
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

TEST(the_games_own_feels_count_as_shipped) {
    g_autofree char *path =
        asset_path_find(test_folders(), &feel_asset_kind, "miner", (FileLocation){0}, NULL);
    assert_true(asset_path_is_shipped(test_folders(), &feel_asset_kind, path));
    assert_false(
        asset_path_is_shipped(test_folders(), &feel_asset_kind, test_write_file("miner.ini", "")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_files_play_as_clean_ones),
        cmocka_unit_test(a_mistake_is_named_with_its_file_and_line),
        cmocka_unit_test(wrong_usage_and_missing_files_exit_with_2),
        cmocka_unit_test(levels_are_read_up_to_their_limits),
        cmocka_unit_test(a_script_has_at_most_a_million_commands),
        cmocka_unit_test(a_recording_brings_its_feel_and_warns_of_another_level),
        cmocka_unit_test(the_trace_starts_at_rest_and_ends_at_the_goal),
        cmocka_unit_test(help_and_version_answer),
        cmocka_unit_test(a_save_goes_through_a_link_and_keeps_the_mode),
        cmocka_unit_test(a_path_in_a_file_may_have_backslashes),
        cmocka_unit_test(a_course_opens_by_its_name),
        cmocka_unit_test(two_outputs_cannot_be_one_file_under_two_names),
        cmocka_unit_test(putting_a_value_leaves_the_rest_of_the_text_as_typed),
        cmocka_unit_test(an_output_replaces_its_own_kind_and_never_someones_work),
        cmocka_unit_test(a_name_in_the_wrong_place_is_told_where_it_goes),
        cmocka_unit_test(every_command_takes_a_blend_or_a_feel_of_the_games_own),
        cmocka_unit_test(the_games_own_feels_count_as_shipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
