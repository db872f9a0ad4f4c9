// What the HUD and the level cards show in the game's own levels, read from the picture.
#include "game/menus/award_panels.h"
#include "support/campaign_fixture.h"

static const UiRect TOP_RIGHT = {900, 10, 380, 42}, TOP_MIDDLE = {150, 10, 700, 42};
static const UiRect BOTTOM = {0, 660, 640, 60};

static CampaignFixture *start(const char *user) {
    test_write_file("game/levels/worlds.ini",
                    "[meadow]\nlevels = one, two, three\n[level one]\nmedals = 1, 2, 3\n");
    const char *map = "[map]\n.P....G.\n########\n########\n########\n";
    const char *const levels[][2] = {{"one", "One"}, {"two", "Meadow"}, {"three", "Meadow Meadow"}};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autofree char *path = g_strdup_printf("game/levels/%s.txt", levels[i][0]);
        g_autofree char *text = g_strdup_printf("title = %s\n%s", levels[i][1], map);
        test_write_file(path, text);
    }
    return campaign_fixture_start(user);
}

static CampaignFixture *start_playing(const char *user) {
    CampaignFixture *campaign = start(user);
    campaign_fixture_choose(campaign, "Play");
    campaign_fixture_reach(campaign, "play");
    campaign_fixture_frames(campaign, 6); // for the iris to open
    return campaign;
}

static int count_pixels(const CampaignFixture *campaign, UiRect area, SDL_Color colour) {
    const App *app = campaign->game->app;
    SDL_Rect rect = ui_to_pixels(app->ui, area);
    g_autofree SDL_Color *pixels = g_new0(SDL_Color, (gsize)rect.w * (gsize)rect.h);
    assert_int_equal(SDL_RenderReadPixels(app->window.renderer, &rect, SDL_PIXELFORMAT_RGBA32,
                                          pixels, rect.w * 4),
                     0);
    int count = 0;
    for (int i = 0; i < rect.w * rect.h; i++) {
        count += pixels[i].r == colour.r && pixels[i].g == colour.g && pixels[i].b == colour.b;
    }
    return count;
}

static bool has_panel(const CampaignFixture *campaign, UiRect area) {
    return count_pixels(campaign, area, PIXEL_SURFACE) > 100;
}

TEST(a_feel_is_named_only_when_it_is_not_the_level_s_own) {
    g_autoptr(CampaignFixture) campaign = start_playing("names");
    assert_false(has_panel(campaign, TOP_RIGHT));
    campaign_fixture_tap(campaign, SDL_SCANCODE_F);
    assert_true(count_pixels(campaign, TOP_RIGHT, PIXEL_TEAL) > 0);
}

TEST(a_run_that_loses_its_time_says_so_until_it_is_restarted) {
    g_autoptr(CampaignFixture) campaign = start_playing("untimed");
    campaign_fixture_tap(campaign, SDL_SCANCODE_DOWN);
    const UiRect after_clock = {250, 10, 200, 42};
    assert_false(has_panel(campaign, after_clock));
    campaign_fixture_tap(campaign, SDL_SCANCODE_F);
    assert_true(has_panel(campaign, after_clock));
    campaign_fixture_tap(campaign, SDL_SCANCODE_R);
    assert_false(has_panel(campaign, after_clock));
}

TEST(the_medal_within_reach_follows_the_clock_once_the_level_has_a_time) {
    g_autoptr(CampaignFixture) campaign = start_playing("medals");
    assert_int_equal(count_pixels(campaign, TOP_MIDDLE, award_medal_colour(MEDAL_GOLD)), 0);
    campaign_fixture_run_to_goal(campaign);
    campaign_fixture_choose(campaign, "Play again");
    campaign_fixture_tap(campaign, SDL_SCANCODE_DOWN);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        assert_true(count_pixels(campaign, TOP_MIDDLE, award_medal_colour(medal)) > 30);
        campaign_fixture_frames(campaign, 15);
        assert_true(count_pixels(campaign, TOP_MIDDLE, award_medal_colour(medal)) < 30);
    }
}

TEST(the_keys_leave_during_play_and_come_back_for_an_idle_player) {
    g_autoptr(CampaignFixture) campaign = start_playing("keys");
    assert_true(has_panel(campaign, BOTTOM));
    game_fixture_key(SDL_SCANCODE_LEFT, true);
    campaign_fixture_frames(campaign, 9 * 15);
    assert_false(has_panel(campaign, BOTTOM));
    game_fixture_key(SDL_SCANCODE_LEFT, false);
    campaign_fixture_frames(campaign, 4 * 15);
    assert_true(has_panel(campaign, BOTTOM));
}

TEST(a_freeze_shows_the_key_that_ends_it) {
    g_autoptr(CampaignFixture) campaign = start_playing("frozen");
    const SDL_Color key_cap = ui_mix(PIXEL_MUTED, PIXEL_TEXT, 0.6);
    assert_int_equal(count_pixels(campaign, TOP_RIGHT, key_cap), 0);
    campaign_fixture_tap(campaign, SDL_SCANCODE_PERIOD);
    assert_true(count_pixels(campaign, TOP_RIGHT, key_cap) > 0);
}

TEST(with_larger_text_a_long_title_s_letters_are_as_large_as_a_short_one_s) {
    g_autoptr(CampaignFixture) campaign = start("large");
    App *app = campaign->game->app;
    app_set_option(app, "large_text", json_integer(1));
    campaign_fixture_choose(campaign, "Levels");
    campaign_fixture_reach(campaign, "levels");
    campaign_fixture_frames(campaign, 6);
    SDL_SetWindowSize(app->window.handle, 1280, 720);
    campaign_fixture_frames(campaign, 5);
    int letters[2];
    for (int i = 0; i < 2; i++) {
        UiRect card = ui_widget_rect(app->ui, i ? "three" : "two");
        letters[i] = count_pixels(campaign, ui_cut_bottom(&card, 118), PIXEL_TEXT);
    }
    assert_true(letters[0] > 0);
    assert_int_equal(letters[1], 2 * letters[0]);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_feel_is_named_only_when_it_is_not_the_level_s_own),
        cmocka_unit_test(a_run_that_loses_its_time_says_so_until_it_is_restarted),
        cmocka_unit_test(the_medal_within_reach_follows_the_clock_once_the_level_has_a_time),
        cmocka_unit_test(the_keys_leave_during_play_and_come_back_for_an_idle_player),
        cmocka_unit_test(a_freeze_shows_the_key_that_ends_it),
        cmocka_unit_test(with_larger_text_a_long_title_s_letters_are_as_large_as_a_short_one_s),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
