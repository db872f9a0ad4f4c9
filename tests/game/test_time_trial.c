// The level's clock, retrying from the checkpoint, the author's ghost and the mirror.
#include "game/campaign/author_ghost.h"
#include "level/load.h"
#include "support/game_fixture.h"

static const char FERRY[] = "[mover ferry]\npath = 3 5, 8 5\n[map]\n\n..........\n..........\n"
                            "..........\n..........\n..........\nP..C.o.....G\n############\n";

static GameFixture *start(const char *level) {
    return game_fixture_start(test_write_file("level.txt", level), "default",
                              (SessionConfig){.record = true});
}

static void run_right_until(GameFixture *game, unsigned event) {
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    for (int i = 0; i < 300 && !(game_fixture_state(game)->events & event); i++) {
        game_fixture_frames(game, 1);
    }
    assert_true(game_fixture_state(game)->events & event);
    game_fixture_key(SDL_SCANCODE_RIGHT, false);
}

TEST(the_time_and_the_ghost_do_not_depend_on_the_wait_before_the_first_input) {
    g_autoptr(GameFixture) game = start(FERRY);
    run_right_until(game, SIM_GOAL);
    double time = game->session->goal_time;
    game_fixture_tap(game, SDL_SCANCODE_R);
    game_fixture_key(SDL_SCANCODE_LSHIFT, true);
    game_fixture_frames(game, 40);
    // Movers follow this time, as the ghost does.
    assert_near(game_fixture_state(game)->time, 0, 0);
    run_right_until(game, SIM_COIN);
    ViewGhost ghost;
    assert_true(
        time_trial_ghost(&game->session->time_trial, game_fixture_state(game)->time, &ghost));
    assert_near(ghost.position.x, game_fixture_state(game)->position.x, 0.03);
    run_right_until(game, SIM_GOAL);
    assert_near(game->session->goal_time, time, 0);
    game_fixture_assert_replays(game);
}

TEST(a_hero_who_starts_in_the_air_lands_before_the_clock_waits) {
    g_autoptr(GameFixture) game = start("P....\n.....\n....G\n#####\n");
    game_fixture_frames(game, 40);
    double time = game_fixture_state(game)->time;
    game_fixture_frames(game, 10);
    assert_true(game_fixture_state(game)->grounded);
    assert_near(game_fixture_state(game)->time, time, 0);
}

TEST(a_retry_returns_to_the_checkpoint_with_the_clock_running_and_is_recorded) {
    g_autoptr(GameFixture) game = start(FERRY);
    const SimState *state = game_fixture_state(game);
    run_right_until(game, SIM_COIN);
    game_fixture_tap(game, SDL_SCANCODE_BACKSPACE);
    game_fixture_tap(game, SDL_SCANCODE_E); // while dead, it does nothing
    game_fixture_frames(game, 46);
    assert_int_equal(state->phase, SIM_PLAYING);
    assert_near(state->position.x, 3.5, 0.01);
    assert_near(state->time, game->states->len / 60.0, 1e-9);
    assert_true(state->coins == 1 && state->deaths == 1);
    run_right_until(game, SIM_GOAL);
    assert_true(time_trial_is_best(&game->session->time_trial));
    game_fixture_assert_replays(game);
}

TEST(a_script_retries_with_a_line_of_its_own) {
    const char *level = test_write_file("level.txt", FERRY);
    const char *script = test_write_file("retry.txt", "40 right\r\n  @Retry ; back\r\n40\r\n");
    g_auto(ProcessResult) trace = test_run_feelkit("trace", level, "--input", script);
    assert_contains(trace.out, ",die\n42,");
    assert_contains(trace.out, "\n80,3.500000,1.000000,");
    script = test_write_file("retry.txt", "@retry 2\n");
    test_assert_refused(test_run_feelkit("trace", level, "--input", script),
                        "retry.txt:1: @retry should be on its own line");
}

TEST(the_author_s_ghost_reaches_the_goal_and_starts_again_after_a_restart) {
    g_autoptr(Level) level = level_load(test_folders(), "first-steps", NULL);
    assert_non_null(level);
    AuthorGhost author = {0};
    ViewGhost early, again, last;
    assert_true(author_ghost_at(&author, test_folders(), level, 2.005, &early));
    assert_true(early.position.x > level->start.x + 3);
    assert_false(author_ghost_at(&author, test_folders(), level, 1000, &last));
    assert_int_equal(sim_state(author.sim)->phase, SIM_FINISHED);
    assert_true(author_ghost_at(&author, test_folders(), level, 2.005, &again));
    assert_true(vec_equal(early.position, again.position));
    author_ghost_clear(&author);
}

static guint picture_hash(const GameFixture *game) {
    g_autofree Uint32 *pixels = g_new0(Uint32, 480 * 270);
    session_draw_backdrop(game->session);
    SDL_RenderReadPixels(game->app->window.renderer, &(SDL_Rect){0, 0, 480, 270},
                         SDL_PIXELFORMAT_ARGB8888, pixels, 480 * 4);
    g_autoptr(GBytes) bytes = g_bytes_new_static(pixels, 480 * 270 * sizeof *pixels);
    return g_bytes_hash(bytes);
}

TEST(the_ghost_option_chooses_the_author_s_and_a_coat_changes_the_picture) {
    g_autoptr(GameFixture) game = game_fixture_start("first-steps", "default", (SessionConfig){0});
    json_t *options = game->app->options.values;
    game_fixture_tap(game, SDL_SCANCODE_DOWN);
    game_fixture_frames(game, 30);
    guint plain = picture_hash(game);
    for (int choice = GHOST_OFF; choice <= GHOST_BOTH; choice++) {
        json_object_set_new(options, "ghost", json_integer(choice));
        assert_int_equal(picture_hash(game) != plain, choice >= GHOST_AUTHOR);
    }
    json_object_set_new(options, "ghost", json_true());
    assert_int_equal(picture_hash(game), plain);
    json_object_set_new(options, "coat", json_string("arctic"));
    assert_int_not_equal(picture_hash(game), plain);
}

TEST(in_the_mirror_left_runs_to_the_left_of_the_screen_and_the_time_counts) {
    g_autoptr(GameFixture) game =
        start("P.........G\n#############################################\n");
    json_object_set_new(game->app->options.values, "mirror", json_true());
    game_fixture_frames(game, 1);
    const View *view = game->session->view;
    assert_true(view_to_screen(view, vec(10, 1)).x < view_to_screen(view, vec(1, 1)).x);
    assert_near(view_to_world(view, view_to_screen(view, vec(10, 1))).x, 10, 1e-3);
    game_fixture_key(SDL_SCANCODE_LEFT, true);
    game_fixture_frames(game, 90);
    game_fixture_key(SDL_SCANCODE_LEFT, false);
    assert_true(time_trial_is_best(&game->session->time_trial));
    game_fixture_assert_replays(game);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_retry_returns_to_the_checkpoint_with_the_clock_running_and_is_recorded),
        cmocka_unit_test(the_time_and_the_ghost_do_not_depend_on_the_wait_before_the_first_input),
        cmocka_unit_test(a_hero_who_starts_in_the_air_lands_before_the_clock_waits),
        cmocka_unit_test(a_script_retries_with_a_line_of_its_own),
        cmocka_unit_test(the_author_s_ghost_reaches_the_goal_and_starts_again_after_a_restart),
        cmocka_unit_test(the_ghost_option_chooses_the_author_s_and_a_coat_changes_the_picture),
        cmocka_unit_test(in_the_mirror_left_runs_to_the_left_of_the_screen_and_the_time_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
