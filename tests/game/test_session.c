// The frame loop and the play session, on a clock that the tests advance.
#include <glib/gstdio.h>
#include <math.h>

#include "base/file.h"
#include "support/game_fixture.h"
#include "support/virtual_pad.h"

static const char *course(void) {
    return test_write_file("course.txt", "..........o.....o.......................\n"
                                         "..P.....................................\n"
                                         "########################################\n");
}

static void assert_same_state(const SimState *a, const SimState *b) {
    assert_memory_equal(&a->position, &b->position, sizeof a->position);
    assert_memory_equal(&a->velocity, &b->velocity, sizeof a->velocity);
    assert_int_equal(a->events, b->events);
}

// Plays the text with no window, and compares every tick with the game's.
static void assert_replays(const char *text, const GameFixture *game, guint first_state) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Script) script = script_parse("script", text, &error);
    assert_no_error(error);
    const Feel *feel = script->has_feel ? &script->feel : &game->session->config.feel;
    g_autoptr(Sim) sim = sim_create(sim_level(game->session->sim), feel);
    ScriptCursor cursor = {.script = script};
    assert_in_range(script->ticks, 10, game->states->len - first_state);
    guint tick = first_state;
    for (ControlIntent intent; script_next(&cursor, sim, &intent); tick++) {
        sim_tick(sim, intent);
        assert_same_state(sim_state(sim), &g_array_index(game->states, SimState, tick));
    }
}

static int count_events(const GameFixture *game, unsigned event) {
    int count = 0;
    for (guint i = 0; i < game->states->len; i++) {
        count += (g_array_index(game->states, SimState, i).events & event) != 0;
    }
    return count;
}

TEST(test_b11_every_frame_rate_runs_the_same_ticks) {
    const char *text = "10 right\n15 right jump\n5 left\n";
    g_autoptr(Script) script = script_parse("script", text, NULL);
    const int rates[] = {30, 60, 144, 240};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        g_autoptr(GameFixture) game =
            game_fixture_start(course(), "default", (SessionConfig){.script = script});
        game->frame_rate = rates[i];
        game_fixture_frames(game, rates[i] / 2);
        assert_int_equal(game->states->len, 30);
        assert_replays(text, game, 0);
    }
}

TEST(test_b11_motion_is_even_and_a_stall_is_not_made_up) {
    g_autoptr(GameFixture) game = game_fixture_start(course(), "instant", (SessionConfig){0});
    game->frame_rate = 144;
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    game_fixture_frames(game, 20);
    for (int frame = 0; frame < 30; frame++) {
        double before = view_hero_position(game->session->view).x;
        game_fixture_frames(game, 1);
        assert_near(view_hero_position(game->session->view).x - before,
                    game_fixture_state(game)->velocity.x / 144, 1e-4);
    }
    game_fixture_key(SDL_SCANCODE_SPACE, true);
    game_fixture_frames(game, 10);
    guint before = game->states->len;
    game->now += 5;
    game_fixture_frames(game, 12);
    assert_in_range(game->states->len - before, 5, 6);
    assert_false(game_fixture_state(game)->grounded);
}

TEST(test_i1_a_tap_jumps_once_on_the_next_tick) {
    const int rates[] = {240, 60, 15};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        g_autoptr(GameFixture) game = game_fixture_start(course(), "default", (SessionConfig){0});
        game->frame_rate = rates[i];
        game_fixture_tap(game, SDL_SCANCODE_SPACE);
        game_fixture_frames(game, rates[i]);
        assert_true(g_array_index(game->states, SimState, 0).events & CONTROL_JUMP);
        assert_int_equal(count_events(game, CONTROL_JUMP | CONTROL_AIR_JUMP), 1);
    }
}

TEST(test_i6_losing_the_focus_pauses) {
    g_autoptr(GameFixture) game = game_fixture_start(course(), "instant", (SessionConfig){0});
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    game_fixture_frames(game, 10);
    game_fixture_key(SDL_SCANCODE_SPACE, true);
    game_fixture_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    game_fixture_frames(game, 10);
    game_fixture_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    game_fixture_frames(game, 10);
    assert_int_equal(game->states->len, 10);
    game_fixture_tap(game, SDL_SCANCODE_B);
    game_fixture_frames(game, 8);
    assert_int_equal(game->states->len, 20);
    assert_near(game_fixture_state(game)->velocity.x, 0, 0);
    assert_int_equal(count_events(game, CONTROL_JUMP), 0);
}

TEST(test_slow_motion_freezing_and_stepping) {
    g_autoptr(GameFixture) game = game_fixture_start(course(), "default", (SessionConfig){0});
    game_fixture_tap(game, SDL_SCANCODE_M);
    game_fixture_frames(game, 18);
    assert_int_equal(game->states->len, 5);
    game_fixture_tap(game, SDL_SCANCODE_P);
    game_fixture_frames(game, 8);
    game_fixture_tap(game, SDL_SCANCODE_PERIOD);
    assert_int_equal(game->states->len, 6);
    game_fixture_tap(game, SDL_SCANCODE_M);
    game_fixture_tap(game, SDL_SCANCODE_P);
    assert_int_equal(game->states->len, 8);
}

TEST(test_any_live_play_replays_bit_for_bit) {
    const SDL_Scancode keys[] = {SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_D,
                                 SDL_SCANCODE_SPACE, SDL_SCANCODE_Z,     SDL_SCANCODE_DOWN,
                                 SDL_SCANCODE_X,     SDL_SCANCODE_F,     SDL_SCANCODE_R,
                                 SDL_SCANCODE_M,     SDL_SCANCODE_LSHIFT};
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autoptr(GameFixture) game =
        game_fixture_start("first-steps", "default", (SessionConfig){.record = true});
    for (int change = 0; change < 200; change++) {
        game_fixture_key(keys[g_rand_int_range(random, 0, G_N_ELEMENTS(keys))],
                         g_rand_boolean(random));
        game->frame_rate = g_rand_double_range(random, 8, 150);
        game_fixture_frames(game, g_rand_int_range(random, 0, 6));
    }
    g_autofree char *text = recorder_text(game->session->recorder);
    assert_contains(text, "@restart");
    assert_contains(text, "@set");
    assert_true(count_events(game, CONTROL_JUMP) > 2);
    assert_replays(text, game, 0);
}

// Saves by renaming, as most editors do, and allows a quarter of a second.
static void edit(GameFixture *game, const char *path, const char *text) {
    assert_true(g_file_set_contents(path, text, -1, NULL));
    game_fixture_frames(game, 14);
}

TEST(test_an_edited_level_shows_and_a_broken_one_does_not) {
    const char *path = test_write_file("live.txt", "P.........\n##########\n");
    g_autoptr(GameFixture) game = game_fixture_start(path, "instant", (SessionConfig){0});
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    game_fixture_frames(game, 20);
    game_fixture_key(SDL_SCANCODE_RIGHT, false);
    game_fixture_frames(game, 10);
    double x = game_fixture_state(game)->position.x;
    edit(game, path, "P.........o\n###########\n");
    assert_int_equal(sim_level(game->session->sim)->coins, 1);
    assert_near(game_fixture_state(game)->position.x, x, 1e-4);

    edit(game, path, "P...?\n#####\n");
    assert_contains(session_error(game->session), "live.txt:1: ");
    assert_int_equal(sim_level(game->session->sim)->coins, 1);

    edit(game, path, "P#########\n##########\n");
    assert_null(session_error(game->session));
    assert_near(game_fixture_state(game)->position.x, 0.5, 0.01);
}

TEST(test_a_recording_follows_the_level_as_saved) {
    const char *path = test_write_file("recorded.txt", "P.............\n##############\n");
    g_autoptr(GameFixture) game =
        game_fixture_start(path, "chaotic", (SessionConfig){.record = true});
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    game_fixture_key(SDL_SCANCODE_SPACE, true);
    edit(game, path, "P.....#.......\n##############\n");
    guint first = game->states->len - (guint)game->session->ticks;
    assert_true(first > 0);
    edit(game, path, "title = The same\n[map]\nP.....#.......\n##############\n");
    game_fixture_frames(game, 30);
    assert_int_equal(game->states->len - (guint)game->session->ticks, first);
    g_autofree char *text = recorder_text(game->session->recorder);
    assert_replays(text, game, first);
}

TEST(a_new_title_keeps_a_recording_among_bodies_exact) {
#define CRATES "...B.B..............\nP..BBBR.............\n####################\n"
    const char *path = test_write_file("crates.txt", CRATES);
    g_autoptr(GameFixture) game =
        game_fixture_start(path, "default", (SessionConfig){.record = true});
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    game_fixture_frames(game, 30);
    game_fixture_tap(game, SDL_SCANCODE_SPACE);
    edit(game, path, "title = Crates\n[map]\n" CRATES);
    game_fixture_frames(game, 60);
    assert_string_equal(sim_level(game->session->sim)->title, "Crates");
    g_autofree char *text = recorder_text(game->session->recorder);
    assert_replays(text, game, 0);
}

static double ghost_lead(const GameFixture *game) {
    ViewGhost ghosts[WORKBENCH_MAX_GHOSTS];
    assert_int_equal(workbench_ghosts(game->session->workbench, 1, ghosts), 1);
    return ghosts[0].position.x - game_fixture_state(game)->position.x;
}

TEST(test_a_ghost_follows_its_file) {
    const char *own = test_write_file("racer.ini", "[run]\nmax_speed = 2\n");
    g_autoptr(GameFixture) game = game_fixture_start(course(), own, (SessionConfig){0});
    workbench_choose_feel(game->session->workbench, "default");
    game_fixture_tap(game, SDL_SCANCODE_TAB);
    game_fixture_tap(game, SDL_SCANCODE_PAGEUP);
    game_fixture_tap(game, SDL_SCANCODE_PAGEUP);
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    game_fixture_tap(game,
                     SDL_SCANCODE_LEFT); // the first ghost becomes the last feel, which is ours
    game_fixture_tap(game, SDL_SCANCODE_TAB);
    edit(game, own, "[run]\nmax_speed = 20\n");
    edit(game, own, "[run]\nmax_speed = fast\n");
    assert_contains(session_error(game->session), "racer.ini:2: ");
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    game_fixture_frames(game, 60);
    assert_true(ghost_lead(game) > 2);
}

TEST(test_an_edited_feel_or_base_shows) {
    const char *base = test_write_file("base.ini", "[jump]\nheight = 2\n");
    const char *own = test_write_file("own.ini", "[feel]\nbase = base.ini\n");
    g_autoptr(GameFixture) game = game_fixture_start(course(), own, (SessionConfig){0});
    FILE *in_place = fopen(base, "a");
    assert_non_null(in_place);
    fputs("air_jumps = 2\n", in_place);
    fclose(in_place);
    game_fixture_frames(game, 14);
    assert_int_equal(sim_feel(game->session->sim)->jump_air_jumps, 2);
    edit(game, own, "[jump]\nheight = 0,15\n");
    assert_contains(session_error(game->session), "own.ini:2: ");
    assert_near(sim_feel(game->session->sim)->jump_height, 2, 0);
    edit(game, own, "[jump]\nheight = 5\n");
    assert_null(session_error(game->session));
    assert_near(sim_feel(game->session->sim)->jump_height, 5, 0);
}

TEST(a_notice_shows_while_the_hero_is_too_big_to_move) {
    const char *level = test_write_file("pocket.txt", "###\n#P#\n###\n");
    const char *feel = test_write_file("tall.ini", "[body]\nheight = 3\n");
    g_autoptr(GameFixture) game = game_fixture_start(level, feel, (SessionConfig){0});
    game_fixture_frames(game, 2);
    assert_non_null(session_status_text(game->session));
    assert_contains(session_status_text(game->session), "Stuck");
    edit(game, feel, "[body]\nheight = 0.9\n");
    assert_null(session_status_text(game->session));
}

TEST(test_an_edited_scheme_shows) {
    const char *path = test_write_file("scheme.ini", "[keyboard]\njump = N\n");
    g_autoptr(GameFixture) game = game_fixture_start(course(), "default", (SessionConfig){0});
    app_use_scheme(game->app, scheme_file_load(test_folders(), path, NULL));
    game_fixture_frames(game, 1);
    edit(game, path, "[keyboard]\njump = B\n");
    edit(game, path, "[keyboard]\njump = Nothing\n");
    assert_contains(session_error(game->session), "scheme.ini:2: ");
    game_fixture_tap(game, SDL_SCANCODE_B);
    assert_int_equal(count_events(game, CONTROL_JUMP), 1);
    assert_int_equal(remove(game->app->options.path), 0);
}

TEST(test_the_goal_screen_offers_another_go) {
    g_autoptr(GameFixture) game = game_fixture_start(test_write_file("short.txt", "P.G.\n####\n"),
                                                     "instant", (SessionConfig){0});
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    game_fixture_frames(game, 65);
    game_fixture_key(SDL_SCANCODE_RIGHT, false);
    game_fixture_tap(game, SDL_SCANCODE_SPACE);
    assert_string_equal(game_fixture_screen(game), "goal");
    game_fixture_frames(game, 30);
    game_fixture_tap(game, SDL_SCANCODE_SPACE);
    assert_string_equal(game_fixture_screen(game), "play");
    assert_int_equal(game_fixture_state(game)->phase, SIM_PLAYING);
    assert_int_equal(count_events(game, CONTROL_JUMP), 0);
}

static void click(GameFixture *game, const char *id, double pixels_per_point) {
    UiRect area = ui_widget_rect(game->app->ui, id);
    assert_true(area.w > 0);
    SDL_Rect pixels = ui_to_pixels(game->app->ui, area);
    SDL_MouseButtonEvent event = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (int)((pixels.x + pixels.w / 2.0) / pixels_per_point),
                                  .y = (int)((pixels.y + pixels.h / 2.0) / pixels_per_point)};
    SDL_PushEvent(&(SDL_Event){.button = event});
    event.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&(SDL_Event){.button = event});
    game_fixture_frames(game, 2);
}

// X has no such screens, so the renderer draws into a texture that is larger than the window.
TEST(test_p2_dense_screens_are_filled_and_clicks_land) {
    for (int halves = 2; halves <= 4; halves++) {
        g_autoptr(GameFixture) game = game_fixture_start(course(), "default", (SessionConfig){0});
        SDL_Renderer *renderer = game->app->window.renderer;
        int width = 240 * halves, height = 135 * halves;
        SDL_Texture *dense = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                               SDL_TEXTUREACCESS_TARGET, width, height);
        SDL_SetRenderTarget(renderer, dense);
        SDL_SetRenderDrawColor(renderer, 255, 0, 255, 255);
        SDL_RenderClear(renderer);
        game_fixture_frames(game, 1);
        g_autofree Uint32 *pixels = g_new0(Uint32, (gsize)(width * height));
        assert_int_equal(
            SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels, width * 4), 0);
        for (int i = 0; i < width * height; i++) {
            assert_int_not_equal(pixels[i] & 0xffffff, 0xff00ff);
        }
        game_fixture_tap(game, SDL_SCANCODE_ESCAPE);
        click(game, "Options", halves / 2.0);
        click(game, "Controls", halves / 2.0);
        assert_string_equal(game_fixture_screen(game), "controls");
        SDL_DestroyTexture(dense);
    }
}

static void tune(GameFixture *game) {
    game_fixture_tap(game, SDL_SCANCODE_TAB);
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    ui_focus(game->app->ui, "run.max_speed");
    game_fixture_tap(game, SDL_SCANCODE_RIGHT);
    assert_true(workbench_is_unsaved(game->session->workbench));
}

TEST(test_tuning_is_never_dropped_unasked) {
    const char *rescued = test_temp_path("feelkit/feels/unsaved-1.ini");
    GameFixture *game = game_fixture_start(course(), "default", (SessionConfig){0});
    tune(game);
    game_fixture_window_event(SDL_WINDOWEVENT_CLOSE);
    game_fixture_frames(game, 3);
    assert_string_equal(game_fixture_screen(game), "play");
    click(game, "Discard", 1);
    assert_string_equal(game_fixture_screen(game), "");
    game_fixture_destroy(game);
    assert_false(g_file_test(rescued, G_FILE_TEST_EXISTS));

    game = game_fixture_start(course(), "default", (SessionConfig){0});
    tune(game);
    double speed = sim_feel(game->session->sim)->run_max_speed;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    game_fixture_frames(game, 1);
    assert_string_equal(game_fixture_screen(game), "");
    game_fixture_destroy(game);
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), rescued, NULL);
    assert_non_null(file);
    assert_near(file->feel.run_max_speed, speed, 0);
}

// SDL_PeepEvents() hides these markers, so they are counted on their way in.
static int count_markers(void *count, SDL_Event *event) {
    if (event->type == SDL_POLLSENTINEL) {
        ++*(int *)count;
    }
    return 0;
}

TEST(test_waiting_with_a_pad_attached_queues_no_markers) {
    g_autoptr(GameFixture) game = game_fixture_start("gym", "default", (SessionConfig){0});
    game_fixture_frames(game, 2);
    SDL_Joystick *pad = virtual_pad_attach(0, 0, NULL);
    game_fixture_frames(game, 2);
    int markers = 0;
    SDL_AddEventWatch(count_markers, &markers);
    SDL_WaitEventTimeout(NULL, 20);
    SDL_DelEventWatch(count_markers, &markers);
    virtual_pad_detach(pad);
    assert_int_equal(markers, 0);
}

TEST(test_a_sheet_that_arrives_in_the_users_folder_is_read) {
    g_autoptr(GameFixture) game = game_fixture_start("gym", "default", (SessionConfig){0});
    game_fixture_frames(game, 10);
    g_autofree char *path = g_build_filename(test_folders()->user, "sprites", "hero.ini", NULL);
    assert_true(file_write_creating_folder(path, "[sheet]\nimage = absent.png\n", NULL));
    game_fixture_frames(game, 20);
    g_autofree char *error = g_strdup(session_error(game->session));
    g_remove(path);
    assert_contains(error ? error : "", "absent.png");
    game_fixture_frames(game, 20);
    assert_null(session_error(game->session));
}

TEST(test_the_panel_freezes_and_steps_without_keys) {
    g_autoptr(GameFixture) game = game_fixture_start(course(), "default", (SessionConfig){0});
    game_fixture_tap(game, SDL_SCANCODE_TAB);
    game_fixture_tap(game, SDL_SCANCODE_PAGEUP);
    game_fixture_tap(game, SDL_SCANCODE_PAGEUP);
    click(game, "Freeze", 1);
    game_fixture_frames(game, 2);
    guint ticks = game->states->len;
    game_fixture_frames(game, 5);
    click(game, "Single step", 1);
    game_fixture_frames(game, 5);
    assert_int_equal(game->states->len, ticks + 1);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_b11_every_frame_rate_runs_the_same_ticks),
        cmocka_unit_test(test_b11_motion_is_even_and_a_stall_is_not_made_up),
        cmocka_unit_test(test_i1_a_tap_jumps_once_on_the_next_tick),
        cmocka_unit_test(test_i6_losing_the_focus_pauses),
        cmocka_unit_test(test_slow_motion_freezing_and_stepping),
        cmocka_unit_test(test_any_live_play_replays_bit_for_bit),
        cmocka_unit_test(test_an_edited_level_shows_and_a_broken_one_does_not),
        cmocka_unit_test(test_a_recording_follows_the_level_as_saved),
        cmocka_unit_test(a_new_title_keeps_a_recording_among_bodies_exact),
        cmocka_unit_test(test_a_ghost_follows_its_file),
        cmocka_unit_test(test_an_edited_feel_or_base_shows),
        cmocka_unit_test(a_notice_shows_while_the_hero_is_too_big_to_move),
        cmocka_unit_test(test_an_edited_scheme_shows),
        cmocka_unit_test(test_the_goal_screen_offers_another_go),
        cmocka_unit_test(test_p2_dense_screens_are_filled_and_clicks_land),
        cmocka_unit_test(test_tuning_is_never_dropped_unasked),
        cmocka_unit_test(test_waiting_with_a_pad_attached_queues_no_markers),
        cmocka_unit_test(test_a_sheet_that_arrives_in_the_users_folder_is_read),
        cmocka_unit_test(test_the_panel_freezes_and_steps_without_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
