// Levels, feels and scripts as people save them, and the messages for those that are wrong.
#include <string.h>

#include "formats/feel_file.h"
#include "formats/feel_save.h"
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
        {"[mover]\nspeed = 2\n[map]\nP", NULL, NULL, "level.txt:2: [mover] needs \"path\""},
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
        test_assert_refused(trace(cases[i][0], cases[i][1], cases[i][2]), cases[i][3]);
    }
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
    test_assert_refused(trace(wider, NULL, NULL), "the level is 8193 by 2 tiles");
    test_assert_refused(trace(fuller, NULL, NULL), "the level is 8192 by 489 tiles");
    test_assert_refused(test_run_feelkit("trace", "/dev/zero", "--input", "x"),
                        "the limit is 64 MiB");
}

TEST(a_script_has_at_most_a_million_commands) {
    g_autoptr(GString) script = g_string_new(NULL);
    for (int i = 0; i <= 1000000; i++) {
        g_string_append(script, "@restart\n");
    }
    test_assert_refused(trace(NULL, NULL, script->str), "script.txt:1000001: too many @ lines");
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
    // The hero's side meets the arch, which is wider than the goal's cell.
    assert_true(g_str_has_suffix(outcome.out, ",1.000000,6.500000,0.000000,1,goal\n"));
    assert_contains(outcome.out, "\n8,1.36666");
    assert_null(strstr(outcome.out, "\n9,"));
}

static void assert_feel_refused(const char *text, const char *message) {
    g_autoptr(GError) error = NULL;
    assert_null(feel_file_load(test_folders(), test_write_file("feel.ini", text), &error));
    assert_contains(error->message, message);
    assert_true(g_utf8_validate(error->message, -1, NULL));
}

TEST(a_value_needs_a_name) {
    assert_feel_refused("[run]\n= 3", "feel.ini:2: a name is missing");
    g_auto(ProcessResult) outcome =
        test_run_feelkit("pack", test_write_file("study.ini", "[nonsense]\n = 3"), "-o",
                         test_temp_path("study.tar.gz"));
    assert_true(g_str_has_prefix(outcome.err, test_temp_path("study.ini:2: a name is missing")));
}

TEST(a_message_holds_no_escape_code_or_broken_character) {
    assert_feel_refused("[run]\ninstant = \x1b[2J", "is \"?[2J\"");
    g_autoptr(GError) error = NULL;
    error_set(&error, (FileLocation){"caf\xE9.ini", 0}, "%.4s", "한글");
    assert_string_equal(error->message, "caf\uFFFD.ini: 한\uFFFD");
}

TEST(another_kind_of_comment_is_explained) {
    assert_feel_refused("[run]\nmax_speed = 3 # slow", "start a comment with ;");
    assert_feel_refused("[run]\nmax_speed = 3 // slow", "start a comment with ;");
}

#define NO_BREAK_SPACE "\xC2\xA0"

TEST(a_no_break_space_is_a_space) {
    const char *path =
        test_write_file("feel.ini", "[run]\nmax_speed" NO_BREAK_SPACE "=" NO_BREAK_SPACE
                                    " 3" NO_BREAK_SPACE "; slow\n");
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), path, NULL);
    assert_non_null(file);
    assert_near(file->feel.run_max_speed, 3, 0);
    file->feel.run_max_speed = 4;
    assert_true(feel_save_changes(test_folders(), path, &file->feel, NULL));
    g_autofree char *text = test_read_file(path);
    assert_string_equal(text, "[run]\nmax_speed =  4 ; slow\n");

    const char *level = test_write_file("level.txt", NO_BREAK_SPACE "P\n###");
    const char *script = test_write_file("script.input", "1" NO_BREAK_SPACE "right");
    g_auto(ProcessResult) outcome = test_run_feelkit("trace", level, "--input", script);
    assert_contains(outcome.out, "\n1,1.51");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_files_play_as_clean_ones),
        cmocka_unit_test(a_mistake_is_named_with_its_file_and_line),
        cmocka_unit_test(levels_are_read_up_to_their_limits),
        cmocka_unit_test(a_script_has_at_most_a_million_commands),
        cmocka_unit_test(a_recording_brings_its_feel_and_warns_of_another_level),
        cmocka_unit_test(the_trace_starts_at_rest_and_ends_at_the_goal),
        cmocka_unit_test(a_value_needs_a_name),
        cmocka_unit_test(a_message_holds_no_escape_code_or_broken_character),
        cmocka_unit_test(another_kind_of_comment_is_explained),
        cmocka_unit_test(a_no_break_space_is_a_space),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
