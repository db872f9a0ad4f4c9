// A playtest's rounds, through the real screens: what counts as an answer, and that none is lost.
#include "support/playtest_fixture.h"
#include "support/study_fixture.h"

#define COURSE "[courses]\nflat = flat.txt\n"
#define STUDY "repeats = 4\n[feels]\na = instant\nb = chaotic\n" COURSE

// At the first round's menu, with the folder's unfinished tester or else a new one.
static PlaytestFixture *rig_start(const char *study_text, const char *folder) {
    PlaytestFixture *rig = playtest_fixture_create(study_text, folder);
    round_screen_open(&rig->playtest);
    game_fixture_frames(rig->game, 3);
    return rig;
}

// From the round's menu, which it ends in the moment that it opens again.
static void run_to_the_goal(PlaytestFixture *rig) {
    game_fixture_tap(rig->game, SDL_SCANCODE_RETURN);
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    for (int i = 0; i < 600 && input_mode(rig->game->app->input) == INPUT_PLAY; i++) {
        game_fixture_frames(rig->game, 1);
    }
    game_fixture_key(SDL_SCANCODE_RIGHT, false);
    game_fixture_frames(rig->game, 1);
    assert_true(rig->playtest.attempt_log.finished);
}

// Moves that many buttons to the right, chooses, rates everything 4, and presses Done.
static void fill_in_form(PlaytestFixture *rig, int steps_right) {
    assert_string_equal(game_fixture_screen(rig->game), "verdict");
    for (int i = 0; i < steps_right; i++) {
        game_fixture_tap(rig->game, SDL_SCANCODE_RIGHT);
    }
    game_fixture_tap(rig->game, SDL_SCANCODE_RETURN);
    for (int i = 0; i < 3 * SIDES; i++) {
        game_fixture_tap(rig->game, SDL_SCANCODE_4);
    }
    game_fixture_tap(rig->game, SDL_SCANCODE_RETURN);
    game_fixture_frames(rig->game, 2);
}

static void play_round_and_choose_a(PlaytestFixture *rig) {
    run_to_the_goal(rig);
    run_to_the_goal(rig);
    game_fixture_tap(rig->game, SDL_SCANCODE_RETURN);
    fill_in_form(rig, 0);
}

static Result *load_saved(const PlaytestFixture *rig) {
    Result *result = result_load(rig->playtest.result->path, NULL);
    assert_non_null(result);
    return result;
}

static void choose_b_in_another_window(const PlaytestFixture *rig, int rounds) {
    g_autoptr(Result) result = load_saved(rig);
    ResultChanges changes = {result->rounds->len, result->rounds->len};
    for (int i = 0; i < rounds; i++) {
        result_add_round(result, &(RoundAnswers){.choice = SIDE_B}, json_array());
    }
    g_autoptr(Result) saved = result_merge_and_save(result, changes, NULL);
    assert_non_null(saved);
}

static void assert_saved_choices(const PlaytestFixture *rig, const char *expected) {
    g_autoptr(Result) result = load_saved(rig);
    g_autoptr(GString) choices = g_string_new(NULL);
    for (guint i = 0; i < result->rounds->len; i++) {
        g_string_append_c(choices, "AB-"[g_array_index(result->rounds, Round, i).choice]);
    }
    assert_string_equal(choices->str, expected);
}

TEST(test_a_stale_window_keeps_the_other_s_rounds_and_its_own_answer) {
    g_autoptr(PlaytestFixture) rig = rig_start(STUDY, "stale");
    choose_b_in_another_window(rig, 2);
    play_round_and_choose_a(rig);
    assert_saved_choices(rig, "BB");
    play_round_and_choose_a(rig);
    assert_saved_choices(rig, "BBA");
    g_autoptr(Result) result = load_saved(rig);
    const char *choice = NULL;
    int index = -1;
    assert_int_equal(json_unpack(result->document, "{s[{ss si}!]}", "repeated_rounds", "choice",
                                 &choice, "index", &index),
                     0);
    assert_string_equal(choice, "a");
    assert_int_equal(index, 0);
}

TEST(test_a_window_catches_up_when_it_gets_the_focus) {
    g_autoptr(PlaytestFixture) rig = rig_start(STUDY, "focus");
    choose_b_in_another_window(rig, 1);
    game_fixture_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    game_fixture_frames(rig->game, 3);
    play_round_and_choose_a(rig);
    assert_saved_choices(rig, "BA");
    choose_b_in_another_window(rig, 2);
    game_fixture_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    game_fixture_frames(rig->game, 3);
    assert_string_equal(game_fixture_screen(rig->game), "thanks");
    assert_saved_choices(rig, "BABB");
}

TEST(test_resuming_from_a_stale_list_keeps_the_later_rounds) {
    g_autoptr(PlaytestFixture) rig = rig_start(STUDY, "list");
    Result *listed = load_saved(rig);
    choose_b_in_another_window(rig, 4);
    assert_true(playtest_begin_tester(&rig->playtest, listed, "mina"));
    game_fixture_frames(rig->game, 3);
    assert_string_equal(game_fixture_screen(rig->game), "thanks");
    assert_saved_choices(rig, "BBBB");
}

TEST(test_an_unreadable_file_is_left_alone_and_the_round_is_saved_beside_it) {
    g_autoptr(PlaytestFixture) rig = rig_start(STUDY, "damaged");
    g_autofree char *path = g_strdup(rig->playtest.result->path);
    assert_true(g_file_set_contents(path, "{\"format\": 2}", -1, NULL));
    play_round_and_choose_a(rig);
    assert_saved_choices(rig, "A");
    g_autofree char *kept = test_read_file(path);
    assert_string_equal(kept, "{\"format\": 2}");
}

static void keep_jumping(PlaytestFixture *rig, int frames_apart) {
    for (int i = 0; i < 12; i++) {
        game_fixture_tap(rig->game, SDL_SCANCODE_SPACE);
        game_fixture_frames(rig->game, frames_apart);
    }
}

TEST(test_jumping_on_past_the_goal_answers_nothing) {
    g_autoptr(PlaytestFixture) rig = rig_start(STUDY, "jumping");
    run_to_the_goal(rig);
    keep_jumping(rig, 10);
    assert_int_equal(rig->playtest.side, SIDE_A);
    run_to_the_goal(rig);
    keep_jumping(rig, 25);
    assert_string_equal(game_fixture_screen(rig->game), "round");
    // After a pause the menu takes Space, but the form never does.
    keep_jumping(rig, 50);
    assert_string_equal(game_fixture_screen(rig->game), "verdict");
    assert_false(playtest_has_answers(&rig->playtest));
    assert_saved_choices(rig, "");
}

TEST(test_a_tap_is_not_a_try_and_short_attempts_add_up) {
    g_autoptr(PlaytestFixture) rig = rig_start(STUDY, "taps");
    game_fixture_tap(rig->game, SDL_SCANCODE_RETURN);
    for (int side = 0; side < SIDES; side++) {
        game_fixture_hold(rig->game, SDL_SCANCODE_LEFT, 9);
        game_fixture_frames(rig->game, 120);
        game_fixture_tap(rig->game, SDL_SCANCODE_F);
    }
    assert_false(rig->playtest.tried[SIDE_A] || rig->playtest.tried[SIDE_B]);
    for (int attempt = 0; attempt < 2 * SIDES; attempt++) {
        game_fixture_tap(rig->game, SDL_SCANCODE_TAB);
        assert_string_equal(game_fixture_screen(rig->game), "round");
        game_fixture_hold(rig->game, SDL_SCANCODE_LEFT, 50);
        game_fixture_tap(rig->game, SDL_SCANCODE_F);
    }
    game_fixture_tap(rig->game, SDL_SCANCODE_TAB);
    assert_string_equal(game_fixture_screen(rig->game), "verdict");
}

TEST(test_the_last_answer_can_be_changed_even_after_the_last_round) {
    g_autoptr(PlaytestFixture) rig = rig_start(STUDY, "changed");
    play_round_and_choose_a(rig);
    choose_b_in_another_window(rig, 2);
    ui_focus(rig->game->app->ui, "Change your last answer");
    game_fixture_tap(rig->game, SDL_SCANCODE_RETURN);
    fill_in_form(rig, 1);
    assert_saved_choices(rig, "-BB");
    play_round_and_choose_a(rig);
    assert_string_equal(game_fixture_screen(rig->game), "thanks");
    game_fixture_frames(rig->game, 2);
    ui_focus(rig->game->app->ui, "Change last answer");
    game_fixture_tap(rig->game, SDL_SCANCODE_RETURN);
    fill_in_form(rig, 2);
    assert_saved_choices(rig, "-BBB");
    g_autoptr(Result) result = load_saved(rig);
    assert_int_equal(g_array_index(result->rounds, Round, 0).attempts->len, 2);
}

static double sum_of_played_zooms(PlaytestFixture *rig) {
    double sum = 0;
    for (Side side = SIDE_A; side < SIDES; side++) {
        playtest_start_attempt(&rig->playtest, side);
        sum += sim_feel(rig->playtest.session->sim)->camera_zoom;
    }
    return sum;
}

TEST(test_feels_that_differ_in_camera_play_differently_but_a_begun_result_ends_as_it_began) {
    const char *text = "[feels]\na = default\nb = near.ini\n" COURSE;
    test_write_file("near.ini", "[feel]\nbase = default\n[camera]\nzoom = 2\n");
    PlaytestFixture *fresh = rig_start(text, "looks");
    assert_near(sum_of_played_zooms(fresh), 3, 0);
    playtest_fixture_destroy(fresh);

    // Release 0.2.0 played that study as this one.
    g_autoptr(Study) alike =
        playtest_fixture_load_study("[feels]\na = default\nb = default\n" COURSE);
    json_auto_t *description = result_describe_study(alike);
    g_autoptr(Result) begun = study_fixture_consistent_tester(
        alike, description, test_temp_path("begun/old.json"), (const int[]){1, 1}, 1);
    assert_true(result_save(begun, NULL));
    g_autoptr(PlaytestFixture) rig = rig_start(text, "begun");
    assert_near(sum_of_played_zooms(rig), 2, 0);
    play_round_and_choose_a(rig);
    assert_saved_choices(rig, "-A");
    assert_string_equal(rig->playtest.result->hash, alike->hash);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_stale_window_keeps_the_other_s_rounds_and_its_own_answer),
        cmocka_unit_test(test_a_window_catches_up_when_it_gets_the_focus),
        cmocka_unit_test(test_resuming_from_a_stale_list_keeps_the_later_rounds),
        cmocka_unit_test(test_an_unreadable_file_is_left_alone_and_the_round_is_saved_beside_it),
        cmocka_unit_test(test_jumping_on_past_the_goal_answers_nothing),
        cmocka_unit_test(test_a_tap_is_not_a_try_and_short_attempts_add_up),
        cmocka_unit_test(test_the_last_answer_can_be_changed_even_after_the_last_round),
        cmocka_unit_test(
            test_feels_that_differ_in_camera_play_differently_but_a_begun_result_ends_as_it_began),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
