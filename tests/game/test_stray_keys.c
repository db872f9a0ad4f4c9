// A key that is pressed before a run starts, or after its goal, costs neither the medal nor the
// progress.
#include "support/campaign_fixture.h"

// The first level takes about 0.7 seconds. In the second, the hero starts in the air.
static CampaignFixture *start(const char *user) {
    test_write_file("game/levels/worlds.ini",
                    "[meadow]\nlevels = one, two\n[level one]\nmedals = 1, 2, 3\n"
                    "[level two]\nmedals = 1, 2, 3\n");
    test_write_file("game/levels/one.txt", "[map]\nPoo...G.\n########\n");
    test_write_file("game/levels/two.txt", "[map]\nP....\n...G.\n#####\n");
    return campaign_fixture_start(user);
}

static CampaignFixture *start_playing(const char *user) {
    CampaignFixture *campaign = start(user);
    campaign_fixture_choose(campaign, "Play");
    campaign_fixture_reach(campaign, "play");
    return campaign;
}

static void touch_goal(CampaignFixture *campaign) {
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    campaign_fixture_wait_for(campaign, "event goal");
    game_fixture_key(SDL_SCANCODE_RIGHT, false);
}

TEST(trying_feels_before_the_first_input_keeps_the_clock_waiting_and_the_medal) {
    g_autoptr(CampaignFixture) campaign = start_playing("early");
    for (int level = 0; level < 2; level++) {
        campaign_fixture_reach(campaign, "play");
        campaign_fixture_frames(campaign, 6);
        campaign_fixture_tap(campaign, SDL_SCANCODE_F);
        campaign_fixture_frames(campaign, 15);
        campaign_fixture_tap(campaign, SDL_SCANCODE_B);
        campaign_fixture_run_to_goal(campaign);
        assert_string_equal(campaign_fixture_wait_for(campaign, "medal: "), "medal: Gold");
        campaign_fixture_tap(campaign, SDL_SCANCODE_RETURN);
    }
}

TEST(a_feel_chosen_before_the_first_input_sets_its_own_time_and_wins_no_medal) {
    g_autoptr(GameFixture) game = game_fixture_start(
        test_write_file("level.txt", "P.....G.\n########\n"), "default", (SessionConfig){0});
    game_fixture_tap(game, SDL_SCANCODE_F);
    game_fixture_key(SDL_SCANCODE_RIGHT, true);
    game_fixture_frames(game, 60);
    game_fixture_key(SDL_SCANCODE_RIGHT, false);
    assert_true(time_trial_is_best(&game->session->time_trial));
    assert_false(time_trial_is_ranked(&game->session->time_trial));
}

TEST(a_swap_during_the_run_still_wins_no_medal) {
    g_autoptr(CampaignFixture) campaign = start_playing("during");
    campaign_fixture_tap(campaign, SDL_SCANCODE_DOWN);
    campaign_fixture_tap(campaign, SDL_SCANCODE_F);
    campaign_fixture_tap(campaign, SDL_SCANCODE_B);
    campaign_fixture_run_to_goal(campaign);
    assert_string_equal(campaign_fixture_wait_for(campaign, "medal: "), "medal: none");
}

TEST(a_swap_or_slow_motion_after_the_goal_keeps_the_medal) {
    g_autoptr(CampaignFixture) campaign = start_playing("late");
    touch_goal(campaign);
    campaign_fixture_tap(campaign, SDL_SCANCODE_F);
    campaign_fixture_tap(campaign, SDL_SCANCODE_M);
    campaign_fixture_tap(campaign, SDL_SCANCODE_M);
    assert_string_equal(campaign_fixture_wait_for(campaign, "medal: "), "medal: Gold");
}

TEST(continue_goes_on_from_a_goal_whose_results_were_never_shown) {
    g_autoptr(CampaignFixture) campaign = start_playing("hasty");
    touch_goal(campaign);
    campaign_fixture_tap(campaign, SDL_SCANCODE_R);
    app_change_screen(campaign->game->app, SCREEN_TITLE, NULL);
    campaign_fixture_reach(campaign, "title");
    campaign_fixture_choose(campaign, "Continue");
    assert_string_equal(campaign_fixture_wait_for(campaign, "level two"), "level two");
}

TEST(a_restart_after_a_speedrun_s_split_does_not_send_the_player_back) {
    g_autoptr(CampaignFixture) campaign = start("runner");
    campaign_fixture_choose(campaign, "Speedrun");
    campaign_fixture_reach(campaign, "speedrun");
    campaign_fixture_choose(campaign, "New run");
    campaign_fixture_reach(campaign, "play");
    touch_goal(campaign);
    campaign_fixture_tap(campaign, SDL_SCANCODE_R);
    campaign_fixture_reach(campaign, "goal");
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trying_feels_before_the_first_input_keeps_the_clock_waiting_and_the_medal),
        cmocka_unit_test(a_feel_chosen_before_the_first_input_sets_its_own_time_and_wins_no_medal),
        cmocka_unit_test(a_swap_during_the_run_still_wins_no_medal),
        cmocka_unit_test(a_swap_or_slow_motion_after_the_goal_keeps_the_medal),
        cmocka_unit_test(continue_goes_on_from_a_goal_whose_results_were_never_shown),
        cmocka_unit_test(a_restart_after_a_speedrun_s_split_does_not_send_the_player_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
