// The title screen and menus, on a game with two short levels and no gym.
#include <SDL_image.h>
#include <signal.h>

#include "app/platform.h"
#include "game/campaign/level_list.h"
#include "support/game_fixture.h"
#include "support/gui_driver.h"
#include "support/virtual_pad.h"
#include "ui/pixel.h"

static const char SHORT[] = "title = 첫 걸음\n[map]\nP.o...G.\n########\n";

static int set_up(void **state) {
    test_write_file("game/levels/worlds.ini", "[meadow]\ntitle = 들판\nlevels = one, two\n");
    test_write_file("game/levels/one.txt", SHORT);
    test_write_file("game/levels/two.txt", "theme = cavern\n[map]\nP..oG.\n######\n");
    const char *copy =
        "cd \"$1\" && cp feelkit \"$2\" && ln -s \"$1/assets\" \"$1/font.ttf\" \"$2\"";
    g_auto(ProcessResult) copied = test_spawn((const char *const[]){
        "sh", "-c", copy, "sh", test_folders()->data, test_temp_path("game"), NULL});
    return copied.status || gui_start_display(state);
}

// At the title, with a user's folder of that name.
static GameFixture *start(AssetFolders *folders, const char *user) {
    *folders = (AssetFolders){(char *)test_temp_path("game"), (char *)test_temp_path(user)};
    GameFixture *game = game_fixture_create(folders);
    game->frame_rate = 20;
    app_change_screen(game->app, SCREEN_TITLE, NULL);
    game_fixture_frames(game, 3);
    return game;
}

static void reach(GameFixture *game, const char *screen) {
    for (int i = 0;
         i < 200 && (app_is_leaving(game->app) || !g_str_equal(game_fixture_screen(game), screen));
         i++) {
        game_fixture_frames(game, 1);
    }
    assert_string_equal(game_fixture_screen(game), screen);
    game_fixture_frames(game, g_str_equal(screen, "goal") ? 14 : 1);
}

static void assert_window_title(const GameFixture *game, const char *title) {
    assert_contains(SDL_GetWindowTitle(game->app->window.handle), title);
}

TEST(test_from_the_title_to_the_results_and_the_progress_is_found) {
    const char *const program[] = {test_temp_path("game/feelkit"), NULL};
    GuiDriver *window = gui_spawn(program);
    gui_press(window, "Return");
    gui_wait_for(window, "level one");
    gui_xdotool(window, "keydown Right");
    gui_wait_for(window, "screen goal");
    gui_xdotool(window, "keyup Right");
    g_auto(ProcessResult) killed = gui_close(window, SIGKILL);
    assert_contains(killed.err, "first frame of screen title");

    window = gui_spawn(program);
    gui_press(window, "Down");
    gui_press(window, "Return");
    assert_null(strstr(gui_wait_for(window, "card 첫 걸음, best "), "best 0:00.00"));
    gui_wait_for(window, "card two, best 0:00.00");
    gui_press(window, "Escape");
    gui_wait_for(window, "screen title");
    gui_click(window, 320, 253);
    gui_wait_for(window, "level two");
    g_auto(ProcessResult) outcome = gui_close(window, SIGTERM);
    assert_int_equal(outcome.status, 0);
    assert_null(strstr(outcome.err, "warning"));
}

// Each letter is a press: A, B, Start, or a direction. "=" runs to the right until the screen
// comes.
static void use_pad(GameFixture *game, SDL_Joystick *pad, const char *presses, const char *screen) {
    static const int buttons[128] = {
        ['A'] = SDL_CONTROLLER_BUTTON_A,          ['B'] = SDL_CONTROLLER_BUTTON_B,
        ['S'] = SDL_CONTROLLER_BUTTON_START,      ['^'] = SDL_CONTROLLER_BUTTON_DPAD_UP,
        ['v'] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,  ['<'] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        ['>'] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT, ['='] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    for (; *presses; presses++) {
        SDL_JoystickSetVirtualButton(pad, buttons[(guchar)*presses], SDL_PRESSED);
        game_fixture_frames(game, 1);
        if (*presses == '=') {
            reach(game, screen);
        }
        SDL_JoystickSetVirtualButton(pad, buttons[(guchar)*presses], SDL_RELEASED);
        game_fixture_frames(game, 2);
    }
    reach(game, screen);
}

TEST(test_a_pad_alone_reaches_and_leaves_every_screen) {
    const char *tour[][2] = {
        {"vvA", "speedrun"}, {"B", "title"},     {"vA", "rewards"},     {">vA", "rewards"},
        {"B", "title"},      {"vA", "options"},  {"<<^^A", "controls"}, {"B", "options"},
        {"B", "title"},      {"^^^A", "levels"}, {"vA", "levels"},      {"B", "title"},
        {"^A", "play"},      {"S", "pause"},     {"vvABB", "play"},     {"SvvvA", "options"},
        {"B", "pause"},      {"vvA", "levels"},  {"A", "play"},         {"=", "goal"},
        {"vA", "play"},      {"=", "goal"},      {"B", "levels"},       {"A", "play"},
        {"=", "goal"},       {"A", "play"},      {"=", "goal"},         {"A", "ending"},
        {"AvvvvA", "title"}, {"^A", ""},
    };
    AssetFolders folders;
    GameFixture *game = start(&folders, "by-pad");
    SDL_Joystick *pad = virtual_pad_attach(0, 0, NULL);
    game_fixture_frames(game, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(tour); i++) {
        use_pad(game, pad, tour[i][0], tour[i][1]);
    }
    int music = options_number(&game->app->options, OPTION_MUSIC);
    virtual_pad_detach(pad);
    game_fixture_destroy(game);
    assert_int_equal(music, 80);
}

static void drop(GameFixture *game, const char *path) {
    platform_push_file(path);
    game_fixture_frames(game, 2);
}

TEST(test_a_dropped_file_opens_and_a_broken_one_leaves_nothing) {
    const char *good = test_write_file("dropped.txt", "title = Dropped\n[map]\nP.\n##\n");
    AssetFolders folders;
    GameFixture *game = start(&folders, "drops");
    drop(game, test_write_file("broken.txt", "P?\n"));
    reach(game, "title");
    drop(game, good);
    reach(game, "play");
    assert_window_title(game, "Dropped");
    game_fixture_tap(game, SDL_SCANCODE_ESCAPE);
    drop(game, test_temp_path("game/levels/one.txt"));
    reach(game, "play");
    assert_window_title(game, "첫 걸음");
    game_fixture_destroy(game);
}

TEST(test_leaving_a_level_asks_about_tuning) {
    AssetFolders folders;
    GameFixture *game = start(&folders, "tuner");
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    reach(game, "play");
    game_fixture_tap(game, SDL_SCANCODE_TAB);
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    ui_focus(game->app->ui, "run.max_speed");
    game_fixture_tap(game, SDL_SCANCODE_RIGHT);
    for (int discards = 0; discards <= 1; discards++) {
        drop(game, test_temp_path("game/levels/two.txt"));
        game_fixture_frames(game, 12);
        ui_focus(game->app->ui, discards ? "Discard" : "Cancel");
        game_fixture_tap(game, SDL_SCANCODE_RETURN);
        reach(game, "play");
        assert_window_title(game, discards ? "two" : "첫 걸음");
    }
    game_fixture_destroy(game);
    assert_false(g_file_test(test_temp_path("tuner/feels"), G_FILE_TEST_EXISTS));
}

TEST(test_a_folder_that_cannot_be_written_does_not_stop_the_play) {
    test_write_file("blocked", "a file where the folder should be");
    AssetFolders folders;
    GameFixture *game = start(&folders, "blocked");
    game->app->log.text = g_string_new(NULL);
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    reach(game, "play");
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    for (int i = 0; i < 100 && !strstr(game->app->log.text->str, "event goal"); i++) {
        game_fixture_frames(game, 1);
    }
    assert_contains(game->app->log.text->str, "progress not saved");
    g_string_free(g_steal_pointer(&game->app->log.text), true);
    reach(game, "goal");
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    reach(game, "play");
    assert_window_title(game, "two");
    game_fixture_destroy(game);
}

static const char LDTK_LEVEL[] =
    "{\"identifier\": \"%s\", \"pxWid\": 32, \"pxHei\": 32, \"layerInstances\": "
    "[{\"__identifier\": "
    "\"Walls\", \"__type\": \"IntGrid\", \"__gridSize\": 16, \"__cWid\": 2, \"__cHei\": 2, "
    "\"layerDefUid\": 1, \"intGridCsv\": [0, 0, 1, 1]}]}";

TEST(test_the_user_s_levels_are_listed_whatever_their_state) {
    g_autoptr(GString) project =
        g_string_new("{\"defs\": {\"layers\": [{\"uid\": 1, \"intGridValues\": [{\"value\": "
                     "1}]}]}, \"levels\": [");
    g_string_append_printf(project, LDTK_LEVEL, "Cellar");
    g_string_append_c(project, ',');
    g_string_append_printf(project, LDTK_LEVEL, "Attic");
    test_write_file("maker/levels/a.ldtk", g_string_append(project, "]}")->str);
    test_write_file("maker/levels/b.tmx", "<map");
    AssetFolders folders;
    GameFixture *game = start(&folders, "maker");
    for (int i = 0; i < 2; i++) {
        g_free(level_list_create_level(&folders, NULL));
    }
    const char *titles[] = {"첫 걸음", "two", "gym",        NULL,        "Cellar",
                            "Attic",   "b",   "My level 1", "My level 2"};
    g_auto(LevelList) level_list = level_list_create(game->app);
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        assert_in_range(i, 0, level_list.entries->len - 1);
        g_autoptr(Level) level = level_list_load_entry(&level_list, game->app, i);
        const LevelListEntry *listing = level_list.entries->pdata[i];
        assert_string_equal(listing->title ? listing->title : "new", titles[i] ? titles[i] : "new");
        assert_int_equal(listing->error_message != NULL, i == 2 || i == 6);
    }
    game_fixture_tap(game, SDL_SCANCODE_DOWN);
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    reach(game, "levels");
    for (int i = 0; i < 8; i++) {
        game_fixture_tap(game, SDL_SCANCODE_RIGHT);
    }
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    reach(game, "play");
    assert_window_title(game, "My level 2");
    game_fixture_destroy(game);
}

static Progress finish(GameFixture *game) {
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    for (int i = 0; i < 600 && game_fixture_state(game)->phase != SIM_FINISHED; i++) {
        game_fixture_frames(game, 1);
    }
    game_fixture_key(SDL_SCANCODE_RIGHT, false);
    assert_int_equal(game_fixture_state(game)->phase, SIM_FINISHED);
    Progress progress;
    assert_true(progress_load(&progress, test_folders(), &game->session->time_trial.key, NULL));
    return progress;
}

TEST(test_only_a_fair_run_sets_a_time) {
    enum { FAIR, SLOW, STEPPED, FEEL, LEVEL, SPEED, EDITOR, REPLAY, CASES };
    const SDL_Scancode keys[CASES] = {[SLOW] = SDL_SCANCODE_M,
                                      [STEPPED] = SDL_SCANCODE_PERIOD,
                                      [FEEL] = SDL_SCANCODE_F,
                                      [EDITOR] = SDL_SCANCODE_F2};
    g_autoptr(Script) script = script_parse("script", "10 right\n", NULL);
    for (int kind = FAIR; kind < CASES; kind++) {
        g_autofree char *floor = g_strnfill(7 + (gsize)kind, '#');
        g_autofree char *text = g_strconcat("P.o.G\n", floor, "\n", NULL);
        const char *path = test_write_file("fair.txt", text);
        g_autoptr(GameFixture) game = game_fixture_start(
            path, "default", (SessionConfig){.script = kind == REPLAY ? script : NULL});
        game->frame_rate = 20;
        game_fixture_tap(game, SDL_SCANCODE_DOWN); // starts the clock
        game_fixture_tap(game, keys[kind]);
        if (kind == STEPPED) {
            game_fixture_tap(game, SDL_SCANCODE_P);
        } else if (kind == EDITOR) {
            assert_string_equal(game_fixture_screen(game), "editor");
            app_pop_screen(app_top_screen(game->app));
        } else if (kind == SPEED) {
            json_object_set_new(game->app->options.values, "game_speed", json_integer(70));
        } else if (kind == LEVEL) {
            test_write_file("fair.txt", "P..oG\n######\n");
            game_fixture_frames(game, 5);
        }
        g_auto(Progress) progress = finish(game);
        assert_near(progress.time, kind == FAIR ? game->session->goal_time : 0, 1e-4);
        assert_int_equal(progress.coins, kind != REPLAY);
    }
}

TEST(test_the_ghost_runs_where_the_best_run_did_and_speed_slows_the_clock) {
    g_autoptr(GameFixture) game = game_fixture_start(
        test_write_file("ghost.txt", "P........G\n##########\n"), "default", (SessionConfig){0});
    g_auto(Progress) progress = finish(game);
    guint ticks = game->states->len;
    game_fixture_tap(game, SDL_SCANCODE_R);
    for (guint i = 0; i + 3 < ticks; i++) {
        const SimState *state = &g_array_index(game->states, SimState, i);
        ViewGhost ghost;
        assert_true(time_trial_ghost(&game->session->time_trial, state->time, &ghost));
        assert_near(ghost.position.x, state->position.x, 0.03);
    }
    json_object_set_new(game->app->options.values, "game_speed", json_integer(50));
    game_fixture_tap(game, SDL_SCANCODE_DOWN);
    ticks = game->states->len;
    game_fixture_frames(game, 20);
    assert_int_equal(game->states->len - ticks, 10);
}

TEST(test_the_command_line_s_feel_holds_for_every_level) {
    AssetFolders folders;
    GameFixture *game = start(&folders, "chooser");
    app_set_option(game->app, "feel", json_string("chaotic"));
    game->app->config.changes = (char *[]){(char[]){"jump.height=7"}, NULL};
    const char *asked[] = {NULL, "instant"}, *given[] = {"chaotic", "instant"};
    for (size_t i = 0; i < G_N_ELEMENTS(asked); i++) {
        g_auto(LaunchConfig) config = {0};
        game->app->config.feel = asked[i];
        assert_true(play_load(&config, game->app, "two", NULL));
        assert_string_equal(config.feel_file->name, given[i]);
        assert_near(config.feel.jump_height, 7, 0);
    }
    game_fixture_destroy(game);
    g_auto(ProcessResult) outcome = test_run_feelkit("--feel", "instnat");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "did you mean \"instant\"");
}

// How many pixels of the picture have the colour of a sign's or a label's plate.
static int plate_pixels(const char *text, int x) {
    g_autofree char *level = g_strdup_printf("[sign a]\nat = %d 1\ntext = %s\n[map]\nP\n"
                                             "##############################\n",
                                             x, text);
    g_autoptr(GameFixture) game =
        game_fixture_start(test_write_file("sign.txt", level), "default", (SessionConfig){0});
    g_autofree Uint32 *pixels = g_new0(Uint32, 480 * 270);
    SDL_RenderReadPixels(game->app->window.renderer, &(SDL_Rect){0, 0, 480, 270},
                         SDL_PIXELFORMAT_ARGB8888, pixels, 480 * 4);
    SDL_Color plate = PIXEL_SURFACE;
    int count = 0;
    for (int i = 0; i < 480 * 270; i++) {
        count += (pixels[i] & 0xffffff) == (Uint32)(plate.r << 16 | plate.g << 8 | plate.b);
    }
    return count;
}

TEST(test_a_label_shows_from_afar_and_a_sign_from_near) {
    int far_sign = plate_pixels("Twenty tiles from the start", 20);
    assert_true(plate_pixels("=Twenty tiles from the start", 20) > far_sign + 100);
    assert_true(plate_pixels("Five tiles from the start", 5) > far_sign + 400);
}

TEST(test_a_screenshot_of_the_first_frame_shows_the_title) {
    const char *shot = test_temp_path("title.png");
    g_auto(ProcessResult) outcome = test_run_feelkit("--frames", "1", "--screenshot", shot);
    assert_int_equal(outcome.status, 0);
    SDL_Surface *picture = IMG_Load(shot);
    assert_non_null(picture);
    const char *pixels = picture->pixels;
    assert_memory_not_equal(pixels + picture->pitch * 100, pixels + picture->pitch * 700, 300);
    SDL_FreeSurface(picture);
}

TEST(test_a_level_opened_by_path_has_a_card_and_names_the_moves_that_a_feel_lacks) {
    const char *level =
        test_write_file("loose.txt", "title = Loose\nfeel = explorer\n[map]\nP.G\n###\n");
    GuiDriver *window = gui_open(level, "--feel", "instant-vs-chaotic#blend");
    gui_press(window, "Escape");
    gui_press(window, "Up");
    gui_press(window, "Up");
    gui_press(window, "Return");
    gui_wait_for(window, "card Loose");
    g_auto(ProcessResult) outcome = gui_close(window, SIGTERM);
    assert_contains(outcome.err, "blend: It lacks this level's sprint, ladder, wall jump");
}

int main(void) {
    const struct CMUnitTest in_windows[] = {
        cmocka_unit_test(test_from_the_title_to_the_results_and_the_progress_is_found),
        cmocka_unit_test(test_a_screenshot_of_the_first_frame_shows_the_title),
        cmocka_unit_test(
            test_a_level_opened_by_path_has_a_card_and_names_the_moves_that_a_feel_lacks),
    };
    const struct CMUnitTest in_process[] = {
        cmocka_unit_test(test_a_pad_alone_reaches_and_leaves_every_screen),
        cmocka_unit_test(test_a_dropped_file_opens_and_a_broken_one_leaves_nothing),
        cmocka_unit_test(test_leaving_a_level_asks_about_tuning),
        cmocka_unit_test(test_a_folder_that_cannot_be_written_does_not_stop_the_play),
        cmocka_unit_test(test_the_user_s_levels_are_listed_whatever_their_state),
        cmocka_unit_test(test_only_a_fair_run_sets_a_time),
        cmocka_unit_test(test_the_ghost_runs_where_the_best_run_did_and_speed_slows_the_clock),
        cmocka_unit_test(test_the_command_line_s_feel_holds_for_every_level),
        cmocka_unit_test(test_a_label_shows_from_afar_and_a_sign_from_near),
    };
    int failed = cmocka_run_group_tests(in_windows, set_up, gui_stop_display);
    // An X server would send these its pointer and its resizes, at moments of its own.
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    return failed + cmocka_run_group_tests(in_process, NULL, NULL);
}
