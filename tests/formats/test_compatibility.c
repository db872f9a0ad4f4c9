// What users stored must open whole in every later release. Each folder of tests/data that is named
// after a release is a user's folder as that release used it, under scripted keys. Never edit one.
#include "app/options.h"
#include "formats/feel_file.h"
#include "game/campaign/level_info.h"
#include "game/campaign/speedrun.h"
#include "game/campaign/time_trial.h"
#include "input/scheme.h"
#include "level/load.h"
#include "playtest/result.h"
#include "support/test.h"

static int restore_folder(const char *release) {
    g_auto(ProcessResult) removal =
        test_spawn((const char *[]){"rm", "-rf", test_folders()->user, NULL});
    g_auto(ProcessResult) copy =
        test_spawn((const char *[]){"cp", "-RT", release, test_folders()->user, NULL});
    return removal.status || copy.status;
}

static int from_0_1_0(void **state G_GNUC_UNUSED) {
    return restore_folder("tests/data/0.1.0");
}

static int from_0_2_0(void **state G_GNUC_UNUSED) {
    return restore_folder("tests/data/0.2.0");
}

static int from_0_3_0(void **state G_GNUC_UNUSED) {
    return restore_folder("tests/data/0.3.0");
}

static char *own_path(const char *name) {
    return g_build_filename(test_folders()->user, name, NULL);
}

TEST(a_recording_replays_with_its_own_feel_on_its_level) {
    g_autofree char *path = own_path("pond.input");
    g_auto(ProcessResult) trace = test_run_feelkit("trace", "pond", "--input", path);
    assert_null(strstr(trace.err, "the level differs"));
    assert_contains(trace.err, "physics has changed");
    const char *row = strstr(trace.out, "\n221,");
    assert_non_null(row);
    char *end = NULL;
    assert_near(g_ascii_strtod(row + strlen("\n221,"), &end), 4.041667, 0.01);
    assert_near(g_ascii_strtod(end + 1, NULL), 1.252484, 1e-3);
    assert_true(g_str_has_suffix(trace.out, "goal\n"));
}

TEST(progress_is_found_again_by_its_level_and_feel) {
    g_autoptr(Level) level = level_load(test_folders(), "pond", NULL);
    g_autoptr(FeelFile) feel = feel_file_load(test_folders(), "mine", NULL);
    assert_true(level && feel);
    ProgressKey key = progress_key(level, &feel->feel, 100);
    g_auto(Progress) progress = {0};
    assert_true(progress_load(&progress, test_folders(), &key, NULL));
    assert_near(progress.time, 5.3667, 0);
    assert_true(progress.clears == 1 && progress.coins == 1 && progress.ghost);
    assert_int_equal(progress.ghost->len, 162);
    assert_near(g_array_index(progress.ghost, Vec, 161).x, 22.74, 1e-9);
}

TEST(options_and_the_scheme_that_they_name_hold) {
    Options options;
    assert_true(options_load(&options, test_folders(), NULL));
    assert_int_equal(options_number(&options, OPTION_MUSIC), 80);
    assert_int_equal(options_number(&options, OPTION_EFFECTS), 90);
    assert_int_equal(options_number(&options, OPTION_REDUCE_MOTION), 50);
    const char *name = json_string_value(options_get(&options, "controls"));
    g_autoptr(SchemeFile) file = scheme_file_load(test_folders(), name, NULL);
    assert_true(file && file->scheme.toggle_sprint);
    options_clear(&options);
}

TEST(a_result_is_reported_and_still_belongs_to_its_study) {
    g_autofree char *path = own_path("results/playtest-sample-d5e2d2fe.json");
    g_auto(ProcessResult) report =
        test_run_feelkit("report", path, "--csv", test_temp_path("rows.csv"));
    assert_contains(report.out, "1 of 1 chose other");
    g_autofree char *rows = test_read_file(test_temp_path("rows.csv"));
    assert_contains(rows, "\"a\",\"other\",\"mine\",\"other\",5,4,3,\"ok\",1,2.833,0");
    assert_contains(rows, "\"b\",\"mine\",\"other\",\"other\",1,2,3,\"ok\",1,1.667,0");

    g_autoptr(Result) result = result_load(path, NULL);
    g_autoptr(Study) study = study_load(test_folders(), "study-1", NULL);
    assert_true(result && study);
    assert_string_equal(result->hash, study->hash);
}

TEST(a_recording_from_0_2_0_plays_and_warns_only_of_the_physics) {
    g_autofree char *path = own_path("brook.input");
    g_auto(ProcessResult) trace = test_run_feelkit("trace", "brook", "--input", path);
    assert_int_equal(trace.status, 0);
    assert_contains(trace.err, "physics has changed");
    assert_null(strstr(trace.err, "the level differs"));
    assert_contains(trace.out, ",10.500000,");
    assert_true(g_str_has_suffix(trace.out, "goal\n"));
}

TEST(a_best_run_and_the_settings_from_0_2_0_are_found) {
    g_autoptr(Level) level = level_load(test_folders(), "brook", NULL);
    g_autoptr(FeelFile) feel = feel_file_load(test_folders(), "brisk", NULL);
    assert_true(level && feel);
    ProgressKey key = progress_key(level, &feel->feel, 100);
    g_auto(Progress) progress = {0};
    assert_true(progress_load(&progress, test_folders(), &key, NULL));
    assert_near(progress.time, 3.1, 0);
    assert_true(progress.clears == 1 && progress.coins == 1 && progress.ghost);
    assert_int_equal(progress.ghost->len, 94);

    Options options;
    assert_true(options_load(&options, test_folders(), NULL));
    assert_int_equal(options_number(&options, OPTION_MUSIC), 80);
    options_clear(&options);
    g_autoptr(SchemeFile) file = scheme_file_load(test_folders(), "mine", NULL);
    assert_true(file && file->scheme.toggle_sprint);
}

TEST(finished_and_unfinished_results_from_0_2_0_belong_to_their_study) {
    g_autoptr(Study) study = study_load(test_folders(), "brook", NULL);
    const char *names[] = {"results/playtest-done-dc6a982d.json",
                           "results/playtest-half-7b85d28a.json"};
    for (int i = 0; i < 2; i++) {
        g_autofree char *path = own_path(names[i]);
        g_autoptr(Result) result = result_load(path, NULL);
        assert_true(result && study);
        assert_string_equal(result->hash, study->hash);
        assert_int_equal(result_is_complete(result), i == 0);
    }
    g_autofree char *folder = own_path("results");
    g_auto(ProcessResult) report =
        test_run_feelkit("report", folder, "--csv", test_temp_path("rows.csv"));
    assert_int_equal(report.status, 0);
    g_autofree char *rows = test_read_file(test_temp_path("rows.csv"));
    assert_contains(rows, "\"done\",");
    assert_contains(rows, "\"half\",");
}

TEST(a_recording_from_0_3_0_works_a_slider_retries_and_skips) {
    g_autofree char *path = own_path("forge.input");
    g_auto(ProcessResult) trace = test_run_feelkit("trace", "forge", "--input", path);
    assert_null(strstr(trace.err, "the level differs"));
    assert_contains(trace.out, ",slider\n");
    assert_contains(trace.out, ",pickup\n");
    assert_contains(trace.out, "\n52,1.500000,");
    assert_contains(trace.out, "\n62,15.500000,");
    assert_true(g_str_has_suffix(trace.out, "goal\n"));
}

TEST(a_medal_a_secret_and_a_speedrun_from_0_3_0_are_found) {
    g_autoptr(Level) forge = level_load(test_folders(), "forge", NULL);
    g_autoptr(Level) anvil = level_load(test_folders(), "anvil", NULL);
    assert_true(forge && anvil);
    ProgressKey key = time_trial_medal_key(test_folders(), forge);
    g_auto(Progress) progress = {0};
    assert_true(progress_load(&progress, test_folders(), &key, NULL));
    assert_true(progress.clears == 2 && progress.coins == 2 && progress.secret);
    assert_near(progress.time, 1.8667, 0);
    LevelInfo info = {.medal_times = {0, 30, 20, 1}};
    assert_int_equal(level_info_medal(&info, progress.time), MEDAL_SILVER);

    Speedrun run;
    assert_true(speedrun_load(&run, test_folders(), STRING_LIST(forge->hash, anvil->hash), NULL));
    assert_int_equal(run.splits.count, 1);
    assert_near(run.seconds, 1.867, 0);
    assert_near(splits_total(&run.best), 2.467, 0);
}

TEST(the_assists_from_0_3_0_hold) {
    Options options;
    assert_true(options_load(&options, test_folders(), NULL));
    assert_int_equal(options_number(&options, OPTION_GHOST), GHOST_BOTH);
    assert_int_equal(options_number(&options, OPTION_SPEED), 90);
    for (OptionId id = OPTION_NO_DAMAGE; id <= OPTION_NO_HUD; id++) {
        assert_int_equal(options_number(&options, id), id != OPTION_NO_HUD);
    }
    options_clear(&options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_recording_replays_with_its_own_feel_on_its_level, from_0_1_0),
        cmocka_unit_test_setup(progress_is_found_again_by_its_level_and_feel, from_0_1_0),
        cmocka_unit_test_setup(options_and_the_scheme_that_they_name_hold, from_0_1_0),
        cmocka_unit_test_setup(a_result_is_reported_and_still_belongs_to_its_study, from_0_1_0),
        cmocka_unit_test_setup(a_recording_from_0_2_0_plays_and_warns_only_of_the_physics,
                               from_0_2_0),
        cmocka_unit_test_setup(a_best_run_and_the_settings_from_0_2_0_are_found, from_0_2_0),
        cmocka_unit_test_setup(finished_and_unfinished_results_from_0_2_0_belong_to_their_study,
                               from_0_2_0),
        cmocka_unit_test_setup(a_recording_from_0_3_0_works_a_slider_retries_and_skips, from_0_3_0),
        cmocka_unit_test_setup(a_medal_a_secret_and_a_speedrun_from_0_3_0_are_found, from_0_3_0),
        cmocka_unit_test_setup(the_assists_from_0_3_0_hold, from_0_3_0),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
