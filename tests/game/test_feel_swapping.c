// Choosing another feel in one of the game's levels, through the real screens.
#include "sim/feel_moves.h"
#include "support/game_fixture.h"

static const char LEVEL[] = "feel = explorer\n[map]\n.P..........................G\n"
                            "#############################\n";

static int set_up(G_GNUC_UNUSED void **state) {
    test_write_file("game/levels/worlds.ini", "[meadow]\nlevels = one\n");
    test_write_file("game/levels/one.txt", LEVEL);
    g_auto(ProcessResult) linked =
        test_spawn((const char *const[]){"sh", "-c", "ln -s \"$1/assets\" \"$1/font.ttf\" \"$2\"",
                                         "sh", test_folders()->data, test_temp_path("game"), NULL});
    return linked.status;
}

typedef struct Play {
    AssetFolders folders;
    LaunchConfig config;
    GameFixture *game;
} Play;

// `option` is the feel in the options, and `exact` the one after --feel. Each may be NULL.
static void start(Play *play, const char *user, const char *level, const char *option,
                  const char *exact) {
    play->folders = (AssetFolders){(char *)test_temp_path("game"), (char *)test_temp_path(user)};
    GameFixture *game = play->game = game_fixture_create(&play->folders);
    game->app->config.feel = exact;
    app_set_option(game->app, "feel", option ? json_string(option) : json_null());
    assert_true(play_load(&play->config, game->app, level, NULL));
    game->session = play_create_session(game->app, &play->config, false, NULL);
    app_open_screen(game->app, SCREEN_PLAY, (ScreenArgs){.session = game->session});
    game_fixture_frames(game, 2);
}

static void finish(Play *play) {
    game_fixture_destroy(play->game);
    launch_config_clear(&play->config);
}

static bool can_dash(GameFixture *game) {
    game_fixture_tap(game, SDL_SCANCODE_R);
    game_fixture_tap(game, SDL_SCANCODE_X);
    game_fixture_frames(game, 8);
    return game_fixture_state(game)->position.x > 2.5;
}

static const char *feel_name(const GameFixture *game) {
    return workbench_feel_name(game->session->workbench);
}

TEST(test_every_feel_keeps_the_level_s_moves_and_one_key_goes_back) {
    Play play;
    start(&play, "cycles", "one", NULL, NULL);
    const Tuning *tuning = workbench_tuning(play.game->session->workbench);
    assert_string_equal(tuning->names->pdata[0], "explorer");
    for (guint i = 1; i < tuning->paths->len; i++) {
        game_fixture_tap(play.game, SDL_SCANCODE_F);
        assert_string_equal(feel_name(play.game), tuning->names->pdata[i]);
        assert_non_null(tuning->description);
        const Feel *played = sim_feel(play.game->session->sim);
        assert_near(played->run_acceleration, tuning->saved.run_acceleration, 0);
        assert_false(played->dash_level_only);
        for (FeelMove move = 0; move < FEEL_MOVE_COUNT; move++) {
            assert_true(feel_has_move(played, move) || !feel_has_move(&play.config.feel, move));
        }
    }
    assert_true(can_dash(play.game));
    game_fixture_tap(play.game, SDL_SCANCODE_B);
    assert_string_equal(feel_name(play.game), "explorer");
    finish(&play);
}

TEST(test_the_options_feel_borrows_and_the_command_line_s_is_exact) {
    const struct {
        const char *level, *option, *exact;
        bool dashes;
    } cases[] = {{"one", "instant", NULL, true},
                 {"one", NULL, "instant", false},
                 {test_write_file("loose.txt", LEVEL), "instant", NULL, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Play play;
        start(&play, "chooses", cases[i].level, cases[i].option, cases[i].exact);
        assert_int_equal(can_dash(play.game), cases[i].dashes);
        assert_null(play.game->session->time_trial.untimed_reason);
        assert_false(workbench_is_unsaved(play.game->session->workbench));
        game_fixture_tap(play.game, SDL_SCANCODE_ESCAPE);
        game_fixture_click(play.game, "Level's own feel");
        assert_true(can_dash(play.game));
        assert_string_equal(feel_name(play.game), "explorer");
        finish(&play);
    }
}

TEST(test_saving_keeps_the_description_and_gains_no_borrowed_move) {
    const char *path = test_write_file(
        "saves/feels/mine.ini", "[Feel]\r\nDescription = Quick, I hope\r\nbase = instant\r\n");
    Play play;
    start(&play, "saves", "one", NULL, NULL);
    GameFixture *game = play.game;
    workbench_choose_feel(game->session->workbench, "mine");
    game_fixture_tap(game, SDL_SCANCODE_TAB);
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    ui_focus(game->app->ui, "run.max_speed");
    game_fixture_tap(game, SDL_SCANCODE_RIGHT);
    game_fixture_click(game, "Save");
    game_fixture_tap(game, SDL_SCANCODE_TAB);
    g_autoptr(FeelFile) saved = feel_file_load(&play.folders, path, NULL);
    assert_true(saved->feel.run_max_speed > 9.5);
    assert_false(feel_has_move(&saved->feel, FEEL_MOVE_DASH));
    assert_string_equal(saved->description, "Quick, I hope");
    assert_true(can_dash(game));
    finish(&play);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_feel_keeps_the_level_s_moves_and_one_key_goes_back),
        cmocka_unit_test(test_the_options_feel_borrows_and_the_command_line_s_is_exact),
        cmocka_unit_test(test_saving_keeps_the_description_and_gains_no_borrowed_move),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
