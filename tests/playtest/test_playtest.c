// From a study to a report: pack, unpack, play in the real window, crash, resume.
#include <signal.h>
#include <string.h>

#include "playtest/result.h"
#include "support/gui_driver.h"
#include "support/study_fixture.h"

static const char study_text[] = "title = Secret title\n[feels]\nsecret-one = instant\n"
                                 "secret-two = mine\n[courses]\nshort = short.txt\n";

static const char *write_study(void) {
    test_write_file("from/mine.ini", "[feel]\nbase = chaotic\n[run]\nacceleration = 90\n");
    test_write_file("from/short.txt", "P...G\n#####\n");
    return test_write_file("from/it's a study.ini", study_text);
}

// Unpacks NAME.tar, and returns the path of a file in it.
static const char *unpack(const char *name, const char *inner) {
    g_autofree char *archive = g_strconcat(name, ".tar", NULL);
    const char *folder = test_temp_path("점프 tést: here");
    g_mkdir_with_parents(folder, 0777);
    g_auto(ProcessResult) tar =
        test_spawn((const char *[]){"tar", "-xf", test_temp_path(archive), "-C", folder, NULL});
    assert_int_equal(tar.status, 0);
    g_autofree char *path = g_build_filename("점프 tést: here", name, inner, NULL);
    return test_temp_path(path);
}

static void play_on_to_the_goal(GuiDriver *window) {
    gui_xdotool(window, "keydown Right");
    gui_wait_for(window, "event goal");
    gui_xdotool(window, "keyup Right");
    gui_wait_for(window, "round menu");
}

// From the round's menu, back to it.
static void run_to_the_goal(GuiDriver *window) {
    gui_press(window, "Return");
    play_on_to_the_goal(window);
}

static void move_a_little(GuiDriver *window) {
    gui_xdotool(window, "keydown space");
    gui_wait_for(window, "event jump");
    gui_xdotool(window, "keyup space");
}

static void play_the_first_round_and_crash(const char *launcher) {
    GuiDriver *window = gui_spawn((const char *[]){launcher, NULL});
    gui_press_each(window, "m i n a Return");
    gui_wait_for(window, "round menu");
    run_to_the_goal(window);
    run_to_the_goal(window);
    gui_press(window, "Return");
    gui_wait_for(window, "screen verdict");
    gui_press_each(window, "Return 5 1 4 2 Right Return Return Up Return o k Return Return");
    gui_wait_for(window, "saved round 1");
    gui_wait_for(window, "round menu");
    gui_press(window, "Return");
    move_a_little(window);
    g_auto(ProcessResult) outcome = gui_close(window, SIGKILL);
    assert_int_equal(outcome.status, -1);
}

static void resume_and_finish(const char *launcher) {
    GuiDriver *window = gui_spawn((const char *[]){launcher, NULL});
    gui_press_each(window, "m i n a Return Return");
    gui_wait_for(window, "attempt a in round 2");
    gui_wait_for(window, "round menu");
    gui_press(window, "Return");
    move_a_little(window);
    // Tab would answer, but B has not been tried; nor does it open the panel.
    gui_press_each(window, "Tab r");
    play_on_to_the_goal(window);
    gui_press(window, "f");
    gui_wait_for(window, "attempt b in round 2");
    play_on_to_the_goal(window);
    gui_press(window, "Tab");
    gui_wait_for(window, "screen verdict");
    gui_press_each(window, "Right Right Return 1 1 1 1 1 1 Return");
    gui_wait_for(window, "screen thanks");
    gui_press_each(window, "Right Right");
    gui_xdotool(window, "key Return");
    g_auto(ProcessResult) outcome = gui_close(window, 0);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "점프 tést: here/test/results/playtest-mina-");
}

static void check_replay(const Result *result) {
    const char *recording = NULL;
    assert_int_equal(json_unpack(result->document, "{s[{s[{ss}]}]}", "rounds", "attempts",
                                 "recording", &recording),
                     0);
    g_auto(ProcessResult) trace =
        test_run_feelkit("trace", test_temp_path("from/short.txt"), "--input",
                         test_write_file("attempt.txt", recording));
    assert_string_equal(trace.err, "");
    assert_contains(trace.out, "goal");
}

static void test_a_packed_study_survives_a_crash_and_is_reported(void **state) {
    (void)state;
    g_auto(ProcessResult) pack =
        test_run_feelkit("pack", write_study(), "-o", test_temp_path("test.tar"));
    assert_int_equal(pack.status, 0);
    assert_null(strstr(pack.err, "no route"));
    g_autoptr(Study) study = study_load(test_folders(), write_study(), NULL);
    assert_int_equal(remove(test_temp_path("from/mine.ini")), 0);
    const char *launcher = unpack("test", "play");
    play_the_first_round_and_crash(launcher);
    resume_and_finish(launcher);

    const char *folder = test_temp_path("점프 tést: here/test/results");
    g_autoptr(GPtrArray) paths = result_list(folder);
    assert_int_equal(paths->len, 1);
    g_autoptr(Result) result = result_load(paths->pdata[0], NULL);
    assert_true(result && study && result_is_complete(result) && !result->simulated);
    assert_string_equal(result->hash, study->hash);
    assert_true(g_str_has_prefix(result->courses[0].picture, "/9j/"));
    const Round *rounds = (const Round *)result->rounds->data;
    assert_string_equal(rounds[0].comment, "ok");
    assert_int_equal(result_rating(rounds, SIDE_B, "fun"), 2);
    assert_int_equal(result_rating(rounds, SIDE_A, "difficulty"), 3);
    assert_int_equal(result_rating(rounds, SIDE_B, "difficulty"), 0);
    assert_true(rounds[0].attempts->len == 2 && rounds[1].attempts->len == 3);
    assert_true(g_array_index(rounds[0].attempts, Attempt, 1).finished);
    check_replay(result);

    // The sides swap between the rounds, so A and then B is one feel twice.
    g_auto(ProcessResult) report =
        test_run_feelkit("report", folder, "-o", test_temp_path("report.html"));
    g_autofree char *answer =
        g_strdup_printf("\n1 of 1 chose %s.", study->feels[rounds[0].pairing.feel[SIDE_A]].name);
    assert_contains(report.out, answer);
}

static void test_testers_take_turns_and_the_title_names_no_feel(void **state) {
    (void)state;
    GuiDriver *window = gui_open("playtest", write_study(), "--results", test_temp_path("turns"));
    for (int turn = 0; turn < 2; turn++) {
        gui_press_each(window, turn ? "b Return" : "a Return");
        gui_wait_for(window, "round menu");
        g_auto(ProcessResult) search = test_spawn((const char *[]){
            "xdotool", "search", "--onlyvisible", "--class", "feelkit", "getwindowname", NULL});
        assert_string_equal(search.out, "feelkit playtest\n");
        gui_press_each(window, "Up Return");
        gui_wait_for(window, "screen welcome");
    }
    gui_close_cleanly(window, SIGTERM);
    g_autoptr(GPtrArray) paths = result_list(test_temp_path("turns"));
    assert_int_equal(paths->len, 2);
}

static void test_maps_travel_with_their_files_and_a_lost_cause_is_flagged(void **state) {
    (void)state;
    test_write_file("walled.txt", "..#..\n..#..\n..#..\n..#..\n..#..\nP.#.G\n#####\n");
    test_write_file("high.ini", "[jump]\nheight = 7\n");
    g_autofree char *map = g_build_filename(test_folders()->data, "levels/tiled/starter.tmx", NULL);
    g_autofree char *text = g_strdup_printf(
        "[feels]\nlow = default\nhigh = high\n[courses]\nwall = walled\nmap = %s\n", map);
    const char *path = test_write_file("maps.ini", text);
    g_auto(ProcessResult) pack = test_run_feelkit("pack", path, "-o", test_temp_path("maps.tar"));
    assert_int_equal(pack.status, 0);
    assert_contains(pack.err, "walled.txt: no route found for the feel low");
    assert_null(strstr(pack.err, "walled.txt: no route found for the feel high"));
    g_autoptr(Study) copy = study_load(test_folders(), unpack("maps", "game/study/maps.ini"), NULL);
    assert_non_null(copy);
    assert_true(copy->courses[1].level->files->len >= 3);
    for (guint i = 0; i < copy->files->len; i++) {
        assert_contains(copy->files->pdata[i], "/maps/game/study/");
        assert_true(g_file_test(copy->files->pdata[i], G_FILE_TEST_EXISTS) ||
                    g_str_has_suffix(copy->files->pdata[i], ".map.ini"));
    }
}

static void test_feels_alone_pack_a_game_that_swaps_between_them(void **state) {
    (void)state;
    write_study();
    g_auto(ProcessResult) pack =
        test_run_feelkit("pack", test_temp_path("from/mine.ini"), "instant", "--level",
                         test_temp_path("from/short.txt"), "-o", test_temp_path("game.tar"));
    assert_int_equal(pack.status, 0);
    // The game's levels still have their own feels, and so moves to lend.
    g_auto(ProcessResult) own = test_spawn((const char *[]){
        unpack("game", "game/feelkit"), "export", "highliner", "--to", "ini", NULL});
    assert_string_equal(own.err, "");
    assert_contains(own.out, "[dash]");
    GuiDriver *window = gui_spawn((const char *[]){unpack("game", "play"), NULL});
    gui_press(window, "f");
    gui_wait_for(window, "feel instant");
    gui_press(window, "f");
    assert_contains(gui_wait_for(window, "feel "), "feel mine");
    gui_close_cleanly(window, SIGTERM);
}

static void test_the_tuning_panel_makes_a_study(void **state) {
    (void)state;
    GuiDriver *window = gui_open("play", "first-steps");
    gui_press_each(window, "Tab Prior Return Down Return Down Return");
    gui_click(window, 950, 560);
    g_autofree char *path = g_build_filename(test_folders()->user, "studies/study-1.ini", NULL);
    gui_wait_for_file(path, "[feels]\ninstant = instant\nchaotic = chaotic\n");
    gui_close_cleanly(window, SIGTERM);
}

static void test_pack_refuses_what_it_cannot_do(void **state) {
    (void)state;
    const char *cases[][3] = {{"instant-vs-chaotic", "x.rar", "name the output NAME.html"},
                              {"instant-vs-chaotic", "x.html", "make web"},
                              {"instant-vs-chaotic", "x.ZIP", "make windows"},
                              {"instant-v-chaotic", "x.tar", "did you mean \"instant-vs-chaotic\""},
                              {test_write_file("feel.tar", ""), "feel.tar", "reads that file"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ProcessResult) run =
            test_run_feelkit("pack", cases[i][0], "-o", test_temp_path(cases[i][1]));
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][2]);
    }
}

TEST(test_answers_are_not_dropped_unasked_and_a_changed_study_is_told) {
    const char *folder = test_temp_path("asked");
    GuiDriver *window = gui_open("playtest", write_study(), "--results", folder);
    gui_press_each(window, "c Return");
    gui_wait_for(window, "round menu");
    run_to_the_goal(window);
    gui_press(window, "f");
    gui_wait_for(window, "attempt b in round 1");
    play_on_to_the_goal(window);
    gui_press(window, "Tab");
    gui_wait_for(window, "screen verdict");
    // Back out with "neither" chosen, try to stop, and take the offer to finish.
    gui_press_each(window, "Right Return Escape Down Down Down Return Return");
    gui_wait_for(window, "screen verdict");
    gui_press_each(window, "Return 1 1 1 1 1 1 Return");
    gui_wait_for(window, "saved round 1");
    gui_close_cleanly(window, SIGTERM);
    g_autoptr(GPtrArray) paths = result_list(folder);
    assert_int_equal(paths->len, 1);
    g_autoptr(Result) result = result_load(paths->pdata[0], NULL);
    assert_non_null(result);
    assert_int_equal(g_array_index(result->rounds, Round, 0).choice, SIDE_NEITHER);

    test_write_file("from/mine.ini", "[run]\nmax_speed = 4\n");
    window = gui_open("playtest", test_temp_path("from/it's a study.ini"), "--results", folder);
    g_auto(ProcessResult) second = gui_close(window, SIGTERM);
    assert_contains(second.err, "have changed since 1 of the results");
}

TEST(test_a_tester_from_another_window_is_not_started_twice) {
    const char *path = write_study(), *folder = test_temp_path("twice");
    g_autoptr(Study) study = study_load(test_folders(), path, NULL);
    assert_non_null(study);
    json_auto_t *description = result_describe_study(study);
    GuiDriver *window = gui_open("playtest", path, "--results", folder);
    for (guint rounds = 1; rounds <= 2; rounds++) {
        const char *name = rounds == 1 ? "half" : "all";
        g_autoptr(Result) result =
            study_fixture_consistent_tester(study, description, name, (const int[]){1, 2}, rounds);
        g_free(result->path);
        result->path = g_strdup_printf("%s/%s.json", folder, name);
        assert_true(result_save(result, NULL));
    }
    gui_press_each(window, "h a l f Return Return");
    gui_wait_for(window, "attempt a in round 2");
    gui_wait_for(window, "round menu");
    gui_press_each(window, "Up Return");
    gui_wait_for(window, "screen welcome");
    gui_press_each(window, "a l l Return Escape");
    gui_close_cleanly(window, SIGTERM);
    g_autoptr(GPtrArray) paths = result_list(folder);
    assert_int_equal(paths->len, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_packed_study_survives_a_crash_and_is_reported),
        cmocka_unit_test(test_testers_take_turns_and_the_title_names_no_feel),
        cmocka_unit_test(test_maps_travel_with_their_files_and_a_lost_cause_is_flagged),
        cmocka_unit_test(test_feels_alone_pack_a_game_that_swaps_between_them),
        cmocka_unit_test(test_the_tuning_panel_makes_a_study),
        cmocka_unit_test(test_pack_refuses_what_it_cannot_do),
        cmocka_unit_test(test_answers_are_not_dropped_unasked_and_a_changed_study_is_told),
        cmocka_unit_test(test_a_tester_from_another_window_is_not_started_twice),
    };
    return cmocka_run_group_tests(tests, gui_start_display, gui_stop_display);
}
