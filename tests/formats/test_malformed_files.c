// What the fuzzer, the soak and untidy files once showed to be wrong.
#include <string.h>

#include "base/inifile.h"
#include "formats/feel_save.h"
#include "support/map_fixture.h"

#define NO_BREAK_SPACE "\xC2\xA0"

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

TEST(a_save_never_takes_a_feel_past_what_can_be_read) {
    g_autofree char *comment = g_strnfill(INIFILE_MAX_LINE - 20, 'x');
    g_autofree char *text = g_strconcat("[run]\nmax_speed = 3 ;", comment, NULL);
    const char *path = test_write_file("feel.ini", text);
    Feel feel = feel_default();
    feel.run_max_speed = 1.0 / 3;
    g_autoptr(GError) error = NULL;
    assert_false(feel_save_changes(test_folders(), path, &feel, &error));
    assert_contains(error->message, "too long");
    g_autofree char *after = test_read_file(path);
    assert_string_equal(after, text);
}

TEST(a_relative_user_folder_works) {
    test_write_file("home/feelkit/sprites/hero.ini", "[sheet]\nimage = gone.png");
    g_auto(ProcessResult) outcome = test_spawn((const char *const[]){
        "sh", "-c", "cd \"$0\" && XDG_DATA_HOME=home \"$FEELKIT\" render gym -o gym.png",
        test_temp_path(""), NULL});
    assert_contains(outcome.err, "sprites/gone.png");
    assert_null(strstr(outcome.err, "CRITICAL"));
}

TEST(an_unknown_kind_of_ldtk_layer_is_not_taken_for_an_empty_one) {
    map_fixture_assert_refused(
        map_fixture_write("world.ldtk",
                          "{'defs':{},'levels':[{'pxWid':16,'pxHei':16,'layerInstances':"
                          "[{'__type':'intgrid','__gridSize':16,'__cWid':1,'__cHei':1}]}]}"),
        "world.ldtk: ", "is \"intgrid\"; it should be IntGrid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_needs_a_name),
        cmocka_unit_test(a_message_holds_no_escape_code_or_broken_character),
        cmocka_unit_test(another_kind_of_comment_is_explained),
        cmocka_unit_test(a_no_break_space_is_a_space),
        cmocka_unit_test(a_save_never_takes_a_feel_past_what_can_be_read),
        cmocka_unit_test(a_relative_user_folder_works),
        cmocka_unit_test(an_unknown_kind_of_ldtk_layer_is_not_taken_for_an_empty_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
