// The speedrun, from the title: its clock, its splits, its record, and leaving it midway.
#include "game/campaign/speedrun.h"
#include "level/load.h"
#include "support/campaign_fixture.h"

static void write_game(const char *second_level) {
    test_write_file("game/levels/worlds.ini", "[meadow]\nlevels = one\n[cavern]\nlevels = two\n");
    test_write_file("game/levels/one.txt", "[map]\nP....G.\n#######\n");
    test_write_file("game/levels/two.txt", second_level);
}

static int set_up(G_GNUC_UNUSED void **state) {
    write_game("[map]\nP..G.\n#####\n");
    return 0;
}

// The stored run, and each level's best time with its own feel.
static Speedrun stored_run(const CampaignFixture *campaign, double *best_times) {
    g_autoptr(Level) one = level_load(&campaign->folders, "one", NULL);
    g_autoptr(Level) two = level_load(&campaign->folders, "two", NULL);
    assert_true(one && two);
    for (int i = 0; best_times && i < 2; i++) {
        ProgressKey key = time_trial_medal_key(&campaign->folders, i ? two : one);
        g_auto(Progress) progress = {0};
        assert_true(progress_load(&progress, &campaign->folders, &key, NULL));
        best_times[i] = progress.time;
    }
    Speedrun run;
    assert_true(speedrun_load(&run, &campaign->folders, STRING_LIST(one->hash, two->hash), NULL));
    return run;
}

static CampaignFixture *start_run(const char *user, const char *choice) {
    CampaignFixture *campaign = campaign_fixture_start(user);
    campaign_fixture_choose(campaign, "Speedrun");
    campaign_fixture_reach(campaign, "speedrun");
    campaign_fixture_choose(campaign, choice);
    return campaign;
}

static void finish_level(CampaignFixture *campaign, const char *choice) {
    campaign_fixture_run_to_goal(campaign);
    campaign_fixture_choose(campaign, choice);
}

// Starts the clock, and lets about a second pass.
static void dawdle(CampaignFixture *campaign) {
    campaign_fixture_reach(campaign, "play");
    campaign_fixture_tap(campaign, SDL_SCANCODE_SPACE);
    campaign_fixture_frames(campaign, 14);
}

TEST(the_splits_add_up_the_levels_and_only_a_faster_run_is_the_best) {
    test_write_file("runner/options.json", "{\"feel\": \"instant\"}");
    g_autoptr(CampaignFixture) campaign = start_run("runner", "New run");
    finish_level(campaign, "Next level");
    finish_level(campaign, "Finish");
    campaign_fixture_reach(campaign, "speedrun");
    double times[2];
    Speedrun first = stored_run(campaign, times);
    assert_true(times[0] > 0 && times[1] > 0);
    assert_int_equal(first.best.count, 2);
    assert_near(first.best.seconds[0], times[0], 0.002);
    assert_near(first.best.seconds[1], times[0] + times[1], 0.002);

    campaign_fixture_choose(campaign, "New run");
    dawdle(campaign);
    campaign_fixture_tap(campaign, SDL_SCANCODE_R);
    finish_level(campaign, "Next level");
    finish_level(campaign, "Finish");
    Speedrun second = stored_run(campaign, NULL);
    assert_near(second.seconds, first.seconds + 1.1, 0.15);
    assert_near(splits_total(&second.best), first.seconds, 0);

    write_game("[map]\nP...G.\n######\n");
    Speedrun changed = stored_run(campaign, NULL);
    assert_int_equal(changed.best.count + changed.splits.count, 0);
    assert_near(changed.earlier_best, first.seconds, 0);
}

TEST(a_run_continues_after_quitting_in_the_middle_of_a_level) {
    CampaignFixture *before = start_run("quitter", "New run");
    finish_level(before, "Next level");
    dawdle(before);
    campaign_fixture_destroy(before);
    g_autoptr(CampaignFixture) campaign = start_run("quitter", "Continue");
    campaign_fixture_wait_for(campaign, "speedrun at 1 of 2 levels");
    campaign_fixture_wait_for(campaign, "level two");
    finish_level(campaign, "Finish");
    double times[2];
    Speedrun run = stored_run(campaign, times);
    assert_near(splits_total(&run.best), times[0] + times[1] + 1.1, 0.15);
}

TEST(a_level_passed_with_another_feel_is_played_again_or_costs_the_record) {
    for (int gives_up = 0; gives_up <= 1; gives_up++) {
        g_autoptr(CampaignFixture) campaign = start_run(gives_up ? "casual" : "strict", "New run");
        campaign_fixture_reach(campaign, "play");
        campaign_fixture_tap(campaign, SDL_SCANCODE_F);
        finish_level(campaign, gives_up ? "Go on unranked" : "Play again");
        if (!gives_up) {
            campaign_fixture_tap(campaign, SDL_SCANCODE_B);
            campaign_fixture_tap(campaign, SDL_SCANCODE_R);
            finish_level(campaign, "Next level");
        }
        finish_level(campaign, "Finish");
        Speedrun run = stored_run(campaign, NULL);
        assert_int_equal(run.splits.count, 2);
        assert_int_equal(run.best.count, gives_up ? 0 : 2);
    }
}

TEST(a_damaged_or_newer_file_is_left_alone_and_the_run_can_be_played) {
    const char *texts[] = {"{\"runs\": ", "{\"format\": 2}", "{\"runs\": []}"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *path = test_write_file("damaged/progress/speedrun.json", texts[i]);
        g_autoptr(CampaignFixture) campaign = start_run("damaged", "New run");
        finish_level(campaign, "Splits");
        campaign_fixture_wait_for(campaign, "speedrun at 1 of 2 levels");
        g_autofree char *kept = test_read_file(path);
        assert_string_equal(kept, texts[i]);
    }
}

TEST(a_stored_clock_that_could_not_run_on_is_refused) {
    const AssetFolders folders = {test_folders()->data, (char *)test_temp_path("huge")};
    Speedrun run;
    assert_true(speedrun_load(&run, &folders, STRING_LIST("a", "b"), NULL));
    run.seconds = 1e300;
    assert_true(speedrun_save(&run, &folders, NULL));
    assert_false(speedrun_load(&run, &folders, STRING_LIST("a", "b"), NULL));
    assert_near(run.seconds, 0, 0);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_splits_add_up_the_levels_and_only_a_faster_run_is_the_best,
                               set_up),
        cmocka_unit_test_setup(a_run_continues_after_quitting_in_the_middle_of_a_level, set_up),
        cmocka_unit_test_setup(a_level_passed_with_another_feel_is_played_again_or_costs_the_record,
                               set_up),
        cmocka_unit_test_setup(a_damaged_or_newer_file_is_left_alone_and_the_run_can_be_played,
                               set_up),
        cmocka_unit_test(a_stored_clock_that_could_not_run_on_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
