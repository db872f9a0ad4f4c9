// The assists in the options, through the real program and its screens.
#include <SDL_image.h>

#include "support/game_fixture.h"
#include "support/sim_run.h"

static void set_options(const char *text) {
    g_autofree char *path = g_build_filename(test_folders()->user, "options.json", NULL);
    assert_int_equal(g_mkdir_with_parents(test_folders()->user, 0700), 0);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static SimRun play(const char *level_text, const char *script) {
    g_autoptr(Level) level = sim_run_level("%s", level_text);
    return sim_run_play(level, sim_run_shipped_feel("explorer"), "%s", script);
}

TEST(test_no_damage_walks_through_spikes_and_enemies) {
    const char *level = "P..^^^....E....G\n################\n";
    g_auto(SimRun) usual = play(level, "@no_damage on, @no_damage off, 150 right");
    assert_true(sim_run_count_events(&usual, SIM_DIE) > 0);
    g_auto(SimRun) safe = play(level, "@no_damage on, @restart, 150 right");
    assert_int_equal(sim_run_count_events(&safe, SIM_DIE | SIM_RESPAWN), 0);
    assert_int_equal(sim_run_last(&safe)->phase, SIM_FINISHED);
}

TEST(test_no_damage_puts_the_hero_back_from_a_pit_and_from_deep_spikes) {
    const char *levels[] = {"P...........\n########....\n",
                            "P...........\n########...#\n########...#\n########...#\n########...#"
                            "\n########...#\n########^^^#\n############\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_auto(SimRun) run = play(levels[i], "@no_damage on, 58 right, 240");
        assert_int_equal(sim_run_count_events(&run, SIM_RESPAWN), 1);
        const SimState *last = sim_run_last(&run);
        assert_int_equal(last->deaths, 0);
        assert_true(last->grounded);
        assert_near(last->position.x, 6.9, 0.6);
        assert_near(last->position.y, run.rows[0].position.y, CONTACT_ERROR);
    }
}

TEST(test_no_damage_moves_the_hero_out_from_under_a_crusher) {
    const char *level =
        "[mover press]\nkind = solid\nsize = 3 1\npath = 3 4, 3 1\nspeed = "
        "6\n[map]\n.........\n.........\n.........\n.........\n....P....\n#########\n";
    g_auto(SimRun) usual = play(level, "120");
    assert_true(sim_run_count_events(&usual, SIM_DIE) > 0);
    g_auto(SimRun) safe = play(level, "@no_damage on, 120");
    assert_int_equal(sim_run_count_events(&safe, SIM_DIE), 0);
    assert_true(sim_run_last(&safe)->position.y >= 1 - CONTACT_ERROR);
    assert_false(sim_run_last(&safe)->stuck);
}

// The way doubles back, so the checkpoints are not in the order of their x.
static const char FOLDED[] = "feel = explorer\n[pickup a]\nat = 5 1\nmove = dash\n[map]\n"
                             "############\n"
                             "G.D..C......\n"
                             "##########..\n"
                             "............\n"
                             "............\n"
                             "P..K....C...\n"
                             "############\n";

TEST(test_skipping_follows_the_way_to_the_goal_and_gives_what_it_passes) {
    g_auto(SimRun) run = play(FOLDED, "@skip, 1, 10 dash, @skip, 1, 60 left");
    assert_near(run.rows[1].position.x, 8.5, FLOAT_ERROR);
    assert_int_equal(sim_run_count_events(&run, CONTROL_DASH), 1);
    assert_near(run.rows[12].position.x, 5.5, FLOAT_ERROR);
    assert_near(run.rows[12].position.y, 5, CONTACT_ERROR);
    assert_int_equal(sim_run_count_events(&run, SIM_UNLOCK), 1);
    assert_int_equal(sim_run_last(&run)->phase, SIM_FINISHED);

    // The nearer checkpoint is behind a door, and the further one is on the way to its key.
    g_auto(SimRun) detour = play("############\nGCD.P....C.K\n############\n", "@skip, 1");
    assert_near(sim_run_last(&detour)->position.x, 9.5, FLOAT_ERROR);

    g_auto(SimRun) endless = play("P...\n####\n", "@skip, 5");
    assert_near(sim_run_last(&endless)->position.x, 0.5, FLOAT_ERROR);
}

TEST(test_an_assisted_run_clears_the_level_sets_no_time_and_replays) {
    for (int skips = 0; skips <= 1; skips++) {
        set_options("{\"format\": 1, \"ghost\": 1}");
        const char *level =
            test_write_file("assisted.txt", skips ? "P^^C^^G\n#######\n" : "P^^^^G\n######\n");
        g_autoptr(GameFixture) game =
            game_fixture_start(level, "default", (SessionConfig){.record = true});
        game->frame_rate = 20;
        game_fixture_tap(game, SDL_SCANCODE_ESCAPE);
        assert_near(ui_widget_rect(game->app->ui, "Skip ahead").w, 0, 0);
        const char *clicks[] = {"Options", "Assists", skips ? "Skip ahead" : "No damage",
                                "Back",    "Back",    "Resume"};
        for (size_t i = 0; i < G_N_ELEMENTS(clicks); i++) {
            game_fixture_click(game, clicks[i]);
            game_fixture_frames(game, 1);
        }
        for (int i = 0; i < 2 * skips; i++) {
            game_fixture_tap(game, SDL_SCANCODE_ESCAPE);
            game_fixture_click(game, "Skip ahead");
            game_fixture_frames(game, 2);
        }
        game_fixture_key(SDL_SCANCODE_RIGHT, !skips);
        game_fixture_frames(game, 16);
        g_auto(Progress) progress = {0};
        assert_true(progress_load(&progress, test_folders(), &game->session->time_trial.key, NULL));
        assert_int_equal(progress.clears, 1);
        assert_near(progress.time, 0, 0);
        game_fixture_assert_replays(game);
    }
}

TEST(test_a_playtest_s_session_and_a_replay_ignore_no_damage) {
    set_options("{\"no_damage\": true}");
    const char *path = test_write_file("spiked.txt", "P^^^^G\n######\n");
    g_autoptr(Script) script = script_parse("script", "30 right\n", NULL);
    g_autoptr(GameFixture) game =
        game_fixture_start(path, "default", (SessionConfig){.script = script});
    game_fixture_frames(game, 25);
    assert_int_equal(game_fixture_state(game)->deaths, 1);

    g_autoptr(Session) session = session_create(
        game->app, &(SessionConfig){.level = game->level, .feel = feel_default()}, NULL);
    session_run_ticks(session);
    session_run_ticks(session);
    assert_true(session->ticks > 0);
    assert_false(sim_has_no_damage(session->sim));
}

typedef struct Picture {
    int dark, white, red, panel; // how many pixels are each
} Picture;

static Picture look_at(const char *text, const char *options) {
    set_options(options);
    const char *level = test_write_file("look.txt", text);
    const char *path = test_temp_path("look.png");
    g_auto(ProcessResult) outcome = test_run_feelkit(level, "--frames", "1", "--screenshot", path);
    assert_int_equal(outcome.status, 0);
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *pixels = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB888, 0);
    Picture picture = {0};
    for (int i = 0; i < pixels->w * pixels->h; i++) {
        Uint32 colour = ((const Uint32 *)pixels->pixels)[i] & 0xffffff;
        picture.dark += (colour & 0xf0f0f0) == 0;
        picture.white += colour == 0xffffff;
        picture.red += colour == 0xff2828;
        picture.panel += colour == 0x3d3960 && i < 60 * pixels->w; // the HUD's borders
    }
    SDL_FreeSurface(pixels);
    SDL_FreeSurface(loaded);
    return picture;
}

static Picture look(const char *options) {
    return look_at("[map]\n..o.....\n.P..^^.G\n########\n########\n########\n", options);
}

#define BLOCK_LEVEL(look)                                                                          \
    "[mover m]\nkind = solid\nsize = 2 2\npath = 4 3, 4 1\nlook = " look "\n"                      \
    "[map]\n.\n.\n.\n.\n.P.....G\n########\n"

TEST(test_high_contrast_frames_a_crusher_but_not_a_moving_block) {
    assert_true(look_at(BLOCK_LEVEL("crusher"), "{\"high_contrast\": 1}").red > 300);
    assert_int_equal(look_at(BLOCK_LEVEL("block"), "{\"high_contrast\": 1}").red, 0);
}

TEST(test_high_contrast_outlines_only_the_near_side_of_the_levels_walls) {
    const int line = 4, wall = 720 - 64, floor = 8 * 32, hero = 400;
    Picture picture =
        look_at("P.......\n########\n########\n", "{\"high_contrast\": 1, \"no_hud\": 1}");
    assert_near(picture.white, line * (2 * wall + floor) + hero, 300);
}

TEST(test_the_assists_that_change_the_picture) {
    Picture usual = look("{}"), contrast = look("{\"high_contrast\": 1}");
    assert_true(contrast.dark > usual.dark + 100000);
    assert_true(usual.red == 0 && contrast.red > 300);
    assert_true(contrast.white > 1000);
    assert_true(look("{\"no_hud\": 1}").panel < usual.panel - 1000);
    assert_true(look("{\"large_text\": 1}").panel > usual.panel + 200);
}

TEST(test_no_damage_forgets_ground_that_an_edit_has_removed) {
    g_autoptr(Level) level = sim_run_level("P...............\n################\n");
    g_autoptr(Level) edited = sim_run_level("P...............\n##..............\n");
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    sim_set_no_damage(sim, true);
    sim_run_hold(sim, 80, (ControlIntent){.x = 1});
    sim_set_level(sim, edited);
    sim_run_hold(sim, 200, (ControlIntent){0});
    assert_true(sim_state(sim)->grounded);
    assert_near(sim_state(sim)->position.x, 0.5, CONTACT_ERROR);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_damage_walks_through_spikes_and_enemies),
        cmocka_unit_test(test_no_damage_puts_the_hero_back_from_a_pit_and_from_deep_spikes),
        cmocka_unit_test(test_no_damage_moves_the_hero_out_from_under_a_crusher),
        cmocka_unit_test(test_skipping_follows_the_way_to_the_goal_and_gives_what_it_passes),
        cmocka_unit_test(test_an_assisted_run_clears_the_level_sets_no_time_and_replays),
        cmocka_unit_test(test_a_playtest_s_session_and_a_replay_ignore_no_damage),
        cmocka_unit_test(test_high_contrast_frames_a_crusher_but_not_a_moving_block),
        cmocka_unit_test(test_high_contrast_outlines_only_the_near_side_of_the_levels_walls),
        cmocka_unit_test(test_the_assists_that_change_the_picture),
        cmocka_unit_test(test_no_damage_forgets_ground_that_an_edit_has_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
