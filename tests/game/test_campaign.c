// Medals, secrets, rewards and the progress on earlier versions of a level, through the menus.
#include "game/campaign/rewards.h"
#include "support/campaign_fixture.h"

// The folder in which 0.2.0 stored a run of 3.1 seconds with one coin, on a feel of the user's.
#define OLD_HASH "0291bf1242d5abce"
static const char OLD_FOLDER[] = "tests/data/0.2.0/progress/" OLD_HASH "/.";

// Running through this takes about 0.7 seconds, and collects two coins and the secret.
static const char SHORT[] = "[secret s]\nat = 3 1\n[map]\nPoo...G.\n########\n";

static void write_game(const char *section, const char *level) {
    g_autofree char *worlds =
        g_strconcat("[meadow]\nlevels = one, two\n[level one]\n", section, "\n", NULL);
    test_write_file("game/levels/worlds.ini", worlds);
    test_write_file("game/levels/one.txt", level);
    test_write_file("game/levels/two.txt", "[map]\nP..G.\n#####\n");
}

static void copy_old_progress(const char *user, const char *hash) {
    g_autofree char *to = g_build_filename(test_temp_path(user), "progress", hash, NULL);
    assert_int_equal(g_mkdir_with_parents(to, 0755), 0);
    g_auto(ProcessResult) copied =
        test_spawn((const char *const[]){"cp", "-r", OLD_FOLDER, to, NULL});
    assert_int_equal(copied.status, 0);
}

static const char *first_card(CampaignFixture *campaign) {
    app_change_screen(campaign->game->app, SCREEN_LEVEL_SELECT, "one");
    return campaign_fixture_wait_for(campaign, "card one");
}

static const char *play_for_medal(CampaignFixture *campaign) {
    play_launch(campaign->game->app, test_temp_path("game/levels/one.txt"), false);
    campaign_fixture_run_to_goal(campaign);
    return campaign_fixture_wait_for(campaign, "medal: ");
}

TEST(a_changed_level_stays_cleared_and_its_time_is_kept_as_an_earlier_one) {
    write_game("medals = 4, 5, 6\nearlier = 0123456789ABCDEF, " OLD_HASH ", " OLD_HASH, SHORT);
    copy_old_progress("veteran", OLD_HASH);
    g_autoptr(CampaignFixture) campaign = campaign_fixture_start("veteran");
    assert_string_equal(first_card(campaign),
                        "card one, best 0:00.00, earlier 0:03.10, cleared, 1 coins, No medal");
    assert_string_equal(play_for_medal(campaign), "medal: Gold");
    assert_contains(first_card(campaign), "earlier 0:03.10, cleared, 2 coins, Gold medal, secret");
    g_auto(LevelList) list = level_list_create(campaign->game->app);
    level_list_totals(&list, campaign->game->app);
    assert_int_equal(((const LevelListEntry *)list.entries->pdata[0])->progress.clears, 2);
    g_auto(ProcessResult) compared = test_spawn((const char *const[]){
        "diff", "-r", OLD_FOLDER, test_temp_path("veteran/progress/" OLD_HASH), NULL});
    assert_int_equal(compared.status, 0);
}

TEST(an_earlier_time_with_the_same_movement_comes_first_and_a_damaged_one_costs_no_other) {
    write_game("earlier = " OLD_HASH, SHORT);
    copy_old_progress("mixed", OLD_HASH);
    g_autoptr(FeelFile) own = feel_file_load(test_folders(), "default", NULL);
    assert_non_null(own);
    g_autofree char *same = g_strdup_printf("mixed/progress/" OLD_HASH "/%s-100.json",
                                            progress_key(&(Level){0}, &own->feel, 100).movement);
    test_write_file(same, "{\"seconds\": 8.5}");
    test_write_file("mixed/progress/" OLD_HASH "/0000000000000000-150.json", "{\"seconds\": 2}");
    test_write_file("mixed/progress/" OLD_HASH "/1111111111111111-100.json", "{\"seconds\": ");
    g_autoptr(CampaignFixture) campaign = campaign_fixture_start("mixed");
    assert_contains(first_card(campaign), "earlier 0:08.50, cleared");
}

TEST(the_twelve_levels_of_earlier_releases_stay_cleared) {
    // Their hashes in 0.1.0 and 0.2.0, under which players' progress is filed.
    static const char *const released[][2] = {
        {"first-steps", "bb69b6cae9d06591"}, {"rolling-hills", "03c3da0e491e8798"},
        {"treetops", "c101bdcdb5b89456"},    {"spring-fever", "070b91af1d52cf16"},
        {"the-lifts", "9b0681d7c9da85d5"},   {"sawmill", "e97ad9c15f0a10e9"},
        {"chimneys", "68e54e521142294e"},    {"the-long-drop", "3ad6f85dfd86ea14"},
        {"thin-ice", "29268ee28e1451a8"},    {"second-wind", "922fac95cd4e3865"},
        {"gale", "ef981c6ebc598618"},        {"the-peak", "2f6662fcfd474523"}};
    for (size_t i = 0; i < G_N_ELEMENTS(released); i++) {
        copy_old_progress("feelkit", released[i][1]);
    }
    g_autoptr(GameFixture) game = game_fixture_create(test_folders());
    g_auto(LevelList) list = level_list_create(game->app);
    CampaignTotals totals = level_list_totals(&list, game->app);
    assert_int_equal(totals.coins, G_N_ELEMENTS(released));
    assert_int_equal(totals.medals[MEDAL_NONE], list.campaign_count);
    for (size_t i = 0; i < G_N_ELEMENTS(released); i++) {
        int index = level_list_find(&list, released[i][0]);
        assert_in_range(index, 0, list.campaign_count - 1);
        const LevelListEntry *entry = list.entries->pdata[index];
        assert_int_equal(entry->progress.clears, 1);
        assert_near(entry->progress.earlier_time,
                    g_str_equal(entry->hash, released[i][1]) ? 0 : 3.1, 0);
    }
}

TEST(a_medal_needs_the_level_s_own_movement_at_full_speed_without_assists) {
    write_game("medals = 0.1, 4, 6", SHORT);
    const struct {
        const char *option, *value;
    } unranked[] = {{"feel", "\"instant\""}, {"game_speed", "150"}, {"no_damage", "1"}};
    g_autoptr(CampaignFixture) campaign = campaign_fixture_start("racer");
    json_t *options = campaign->game->app->options.values;
    for (size_t i = 0; i < G_N_ELEMENTS(unranked); i++) {
        json_object_set_new(options, unranked[i].option,
                            json_loads(unranked[i].value, JSON_DECODE_ANY, NULL));
        assert_string_equal(play_for_medal(campaign), "medal: none");
        assert_contains(first_card(campaign), "No medal");
        json_object_del(options, unranked[i].option);
    }
    assert_string_equal(play_for_medal(campaign), "medal: Silver");
    json_object_set_new(options, "feel", json_string("instant"));
    assert_contains(first_card(campaign), "Silver medal");
}

TEST(a_time_equal_to_a_medal_s_wins_it) {
    LevelInfo info = {.medal_times = {0, 60, 45.5, 40}};
    const double times[] = {0, 60.01, 60, 45.51, 45.5, 40.01, 40, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        assert_int_equal(level_info_medal(&info, times[i]), i / 2);
    }
    assert_int_equal(level_info_medal(&(LevelInfo){0}, 1), MEDAL_NONE);
}

TEST(a_mistake_in_a_level_s_section_is_named_and_the_level_is_still_listed) {
    const char *mistakes[][2] = {{"medals = 60, 50, 40", "three rising times"},
                                 {"medals = 40, 50", "three rising times"},
                                 {"medals = 0:40, 50, 60", "a medal's time"},
                                 {"earlier = ../../x", "16 hexadecimal digits"},
                                 {"medal = 1, 2, 3", "did you mean \"medals\""},
                                 {"[cavern]\ntitel = Mine", "did you mean \"title\""}};
    AssetFolders folders = {(char *)test_temp_path("game"), (char *)test_temp_path("nobody")};
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        write_game(mistakes[i][0], SHORT);
        g_autoptr(GError) error = NULL;
        g_auto(LevelList) list = level_list_load_worlds(&folders, &error);
        assert_non_null(error);
        assert_contains(error->message,
                        *mistakes[i][0] == '[' ? "worlds.ini:5: " : "worlds.ini:4: ");
        assert_contains(error->message, mistakes[i][1]);
        assert_int_equal(list.campaign_count, 2);
    }
}

TEST(coins_open_a_coat_which_is_then_kept) {
    write_game("", "[map]\nPooooooooooooooooooooG.\n#######################\n");
    for (int rich = 0; rich <= 1; rich++) {
        g_autoptr(CampaignFixture) campaign = campaign_fixture_start("collector");
        if (rich) {
            play_for_medal(campaign);
            campaign_fixture_wait_for(campaign, "reward Arctic opens");
            app_change_screen(campaign->game->app, SCREEN_TITLE, NULL);
            campaign_fixture_reach(campaign, "title");
        }
        campaign_fixture_choose(campaign, "Rewards");
        campaign_fixture_reach(campaign, "rewards");
        campaign_fixture_tap(campaign, SDL_SCANCODE_RIGHT);
        campaign_fixture_tap(campaign, SDL_SCANCODE_RETURN);
        game_fixture_click(campaign->game, "Mirror");
        Options stored;
        assert_true(options_load(&stored, &campaign->folders, NULL));
        assert_int_equal(rewards_outfit(&stored).coat, rich ? COAT_ARCTIC : COAT_RED);
        assert_false(rewards_mirror_is_on(&stored));
        options_clear(&stored);
    }
}

TEST(every_reward_opens_well_below_the_game_s_totals) {
    g_autoptr(GameFixture) game = game_fixture_create(test_folders());
    g_auto(LevelList) list = level_list_create(game->app);
    CampaignTotals all = level_list_totals(&list, game->app);
    CampaignTotals most = {.coins = all.max_coins * 3 / 4, .secrets = all.max_secrets * 4 / 5};
    for (const Reward *reward = rewards; reward < rewards + REWARD_COUNT; reward++) {
        if (!reward_is_open(reward, &most)) {
            fail_msg("%s needs too many of the %d coins or %d secrets", reward->title,
                     all.max_coins, all.max_secrets);
        }
    }
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_level_stays_cleared_and_its_time_is_kept_as_an_earlier_one),
        cmocka_unit_test(
            an_earlier_time_with_the_same_movement_comes_first_and_a_damaged_one_costs_no_other),
        cmocka_unit_test(the_twelve_levels_of_earlier_releases_stay_cleared),
        cmocka_unit_test(a_medal_needs_the_level_s_own_movement_at_full_speed_without_assists),
        cmocka_unit_test(a_time_equal_to_a_medal_s_wins_it),
        cmocka_unit_test(a_mistake_in_a_level_s_section_is_named_and_the_level_is_still_listed),
        cmocka_unit_test(coins_open_a_coat_which_is_then_kept),
        cmocka_unit_test(every_reward_opens_well_below_the_game_s_totals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
