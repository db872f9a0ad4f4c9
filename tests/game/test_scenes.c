// The wordless scenes: the shipped ones, when they play, and mistakes in their files.
#include "base/inifile_update.h"
#include "game/campaign/level_list.h"
#include "game/scene/scene.h"
#include "support/game_fixture.h"

static int set_up(G_GNUC_UNUSED void **state) {
    test_write_file("game/levels/worlds.ini", "[meadow]\nlevels = one, two\nscene = starfall\n"
                                              "[cavern]\nlevels = three\nscene = mine-floor\n");
    test_write_file("game/levels/one.txt", "PG\n##\n");
    test_write_file("game/levels/two.txt", "P.G\n###\n");
    test_write_file("game/levels/three.txt", "[secret a]\nat = 1 1\n[map]\nP..G\n####\n");
    g_auto(ProcessResult) linked =
        test_spawn((const char *const[]){"sh", "-c", "ln -s \"$1/assets\" \"$1/font.ttf\" \"$2\"",
                                         "sh", test_folders()->data, test_temp_path("game"), NULL});
    return linked.status;
}

typedef struct Viewer {
    Screen screen;
    Scene *scene;
} Viewer;

static bool view_scene(Screen *screen) {
    scene_run_frame(((Viewer *)screen)->scene);
    return true;
}

// Returns how long it lasts. A sprite that is missing gives a warning, which is fatal.
static double watch(const char *name) {
    static const ScreenType viewer_type = {.name = "viewer", .frame = view_scene};
    g_autoptr(GameFixture) game = game_fixture_create(test_folders());
    game->frame_rate = 10;
    g_autoptr(GError) error = NULL;
    Scene *scene = scene_create(game->app, name, NULL, &error);
    assert_no_error(error);
    Viewer *viewer = g_new0(Viewer, 1);
    viewer->scene = scene;
    app_push_screen(game->app, &viewer->screen, &viewer_type);
    double furthest = 0;
    while (!scene_is_over(scene)) {
        game_fixture_frames(game, 1);
        const SimState *fox = sim_state(scene_sim(scene));
        assert_int_equal(fox->deaths, 0);
        furthest = fmax(furthest, fabs(fox->position.x - fox->spawn.x));
    }
    assert_true(furthest > 10);
    scene_destroy(scene);
    return game->now;
}

TEST(test_each_shipped_scene_lasts_8_to_20_seconds_and_the_fox_survives) {
    const char *names[] = {"starfall", "mine-mouth", "chimney", "crater", "rescue"};
    g_auto(LevelList) level_list = level_list_load_worlds(test_folders(), NULL);
    assert_string_equal(g_array_index(level_list.worlds, LevelWorld, 0).scene, names[0]);
    GLogLevelFlags usual = g_log_set_always_fatal(G_LOG_LEVEL_WARNING);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        assert_near(watch(names[i]), 14, 6);
    }
    g_log_set_always_fatal(usual);
}

TEST(test_every_sound_that_a_scene_names_is_there) {
    g_autofree char *folder = g_build_filename(test_folders()->data, "assets", "scenes", NULL);
    g_autofree char *sounds_path = g_build_filename(folder, "..", "sounds", "sounds.ini", NULL);
    g_autoptr(GArray) sounds = inifile_read(sounds_path, NULL);
    g_autoptr(GPtrArray) paths = asset_path_list_folder(folder, STRING_LIST(".ini"));
    assert_true(paths->len >= 5);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = asset_path_stem(paths->pdata[i]);
        g_autoptr(Shot) shot = shot_load(test_folders(), name, NULL);
        assert_non_null(shot);
        for (guint n = 0; n < shot->cues->len; n++) {
            const Cue *cue = &g_array_index(shot->cues, Cue, n);
            g_autofree char *section =
                g_strconcat(cue->kind == CUE_MUSIC ? "music." : "", cue->name, NULL);
            assert_true(cue->kind == CUE_INPUT || inifile_find(sounds, section, "file"));
        }
    }
}

// The screen that comes after the present one, once any iris has closed.
static const char *next_screen(GameFixture *game, int max_frames) {
    const Screen *present = app_top_screen(game->app);
    const ScreenType *type = present->type;
    for (int i = 0; i < max_frames && app_top_screen(game->app)->type == type; i++) {
        game_fixture_frames(game, 1);
    }
    game_fixture_frames(game, 1);
    return game_fixture_screen(game);
}

static const char *choose(GameFixture *game) {
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    return next_screen(game, 20);
}

static const char *clear_level(GameFixture *game) {
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    assert_string_equal(next_screen(game, 60), "goal");
    game_fixture_key(SDL_SCANCODE_RIGHT, false);
    game_fixture_frames(game, 30);
    return choose(game);
}

static GameFixture *start(AssetFolders *folders, const char *user) {
    *folders = (AssetFolders){(char *)test_temp_path("game"), (char *)test_temp_path(user)};
    GameFixture *game = game_fixture_create(folders);
    game->frame_rate = 10;
    app_change_screen(game->app, SCREEN_TITLE, NULL);
    game_fixture_frames(game, 3);
    return game;
}

static bool offers(const GameFixture *game, const char *label) {
    return ui_widget_rect(game->app->ui, label).w > 0;
}

TEST(test_scenes_open_the_game_join_its_worlds_and_end_it) {
    AssetFolders folders;
    GameFixture *game = start(&folders, "player");
    assert_string_equal(choose(game), "scene");
    assert_string_equal(next_screen(game, 20), "scene");
    game_fixture_tap(game, SDL_SCANCODE_Q);
    assert_string_equal(next_screen(game, 10), "play");
    assert_string_equal(clear_level(game), "play");
    assert_string_equal(clear_level(game), "scene");
    assert_string_equal(next_screen(game, 70), "play");
    assert_string_equal(clear_level(game), "ending");
    assert_false(offers(game, "Back to the title"));
    game_fixture_tap(game, SDL_SCANCODE_RETURN);
    assert_string_equal(next_screen(game, 10), "ending");
    assert_true(offers(game, "Back to the title") && !offers(game, "Light the rest"));
    game_fixture_destroy(game);
}

TEST(test_the_ending_sends_a_player_who_jumped_ahead_back_for_the_rest) {
    AssetFolders folders;
    GameFixture *game = start(&folders, "jumper");
    game->app->config.level = test_temp_path("game/levels/three.txt");
    assert_string_equal(choose(game), "play"); // a level on the command line turns scenes off
    play_launch(game->app, game->app->config.level, false);
    game_fixture_frames(game, 10);
    assert_string_equal(clear_level(game), "ending");
    game_fixture_frames(game, 8);
    assert_true(offers(game, "Light the rest"));
    assert_string_equal(choose(game), "levels");
    assert_string_equal(choose(game), "play");
    assert_contains(SDL_GetWindowTitle(game->app->window.handle), "one");
    game_fixture_destroy(game);
}

TEST(test_a_mistake_in_a_shot_names_its_line) {
    const char *cases[][2] = {{"[camera]\n2 = x=1\n1 = x=2", "bad.ini:3: the time"},
                              {"[actor a]\n0 = sise=2", "did you mean \"size\""},
                              {"[actor a]\n0 = x", "bad.ini:2: \"x\" should be a name and a value"},
                              {"[actor a]\npoints = 1 2, 3", "bad.ini:2: points"},
                              {"[input]\n\n1 = rihgt", "bad.ini:3: this should be what is held"},
                              {"[shot]\nseconds = 2", "needs a level"},
                              {"[shot]\nlevel = set.txt\nseconds = 2\n[actor a]\n0 = sprite=stra",
                               "unknown sprite \"stra\""}};
    const AssetFolders folders = {(char *)test_temp_path("broken"), test_folders()->user};
    test_write_file("broken/assets/scenes/set.txt", "P\n#");
    test_write_file("broken/assets/feels/default.ini", "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        test_write_file("broken/assets/scenes/bad.ini", cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_autoptr(Shot) shot = shot_load(&folders, "bad", &error);
        assert_null(shot);
        assert_contains(error->message, cases[i][1]);
    }
}

TEST(test_a_shot_is_read_as_people_type_it) {
    const AssetFolders folders = {(char *)test_temp_path("typed"), test_folders()->user};
    test_write_file("typed/assets/scenes/set.txt", "P\n#");
    test_write_file("typed/assets/feels/default.ini", "");
    test_write_file("typed/assets/scenes/dawn.ini",
                    "[Shot]\nlevel = Set.txt\nseconds = 2\nnext =\n[sounds]\n1 = Alert\n"
                    "[actor  Fox]\n0 = x = 3  y =4\tease= in\n");
    g_autoptr(Shot) shot = shot_load(&folders, "Dawn", NULL);
    assert_non_null(shot);
    assert_null(shot->next);
    assert_string_equal(g_array_index(shot->cues, Cue, 0).name, "alert");
    const Actor *fox = &g_array_index(shot->actors, Actor, 0);
    assert_true(fox->is_fox);
    assert_near(track_value(fox->track, CHANNEL_X, 0), 3, 0);
    assert_near(track_value(fox->track, CHANNEL_Y, 0), 4, 0);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_shipped_scene_lasts_8_to_20_seconds_and_the_fox_survives),
        cmocka_unit_test(test_every_sound_that_a_scene_names_is_there),
        cmocka_unit_test(test_scenes_open_the_game_join_its_worlds_and_end_it),
        cmocka_unit_test(test_the_ending_sends_a_player_who_jumped_ahead_back_for_the_rest),
        cmocka_unit_test(test_a_mistake_in_a_shot_names_its_line),
        cmocka_unit_test(test_a_shot_is_read_as_people_type_it),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
