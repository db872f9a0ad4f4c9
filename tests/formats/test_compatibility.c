// What users stored must open whole in every later release. Each folder of tests/data that is named
// after a release is a user's folder as that release wrote it, under scripted keys. Never edit one.
#include "app/options.h"
#include "formats/feel_file.h"
#include "game/progress.h"
#include "input/scheme.h"
#include "level/load.h"
#include "playtest/result.h"
#include "support/test.h"

static int restore_folder(void **state G_GNUC_UNUSED) {
    g_auto(ProcessResult) copy =
        test_spawn((const char *[]){"cp", "-RT", "tests/data/0.1.0", test_folders()->user, NULL});
    return copy.status;
}

static char *own_path(const char *name) {
    return g_build_filename(test_folders()->user, name, NULL);
}

TEST(a_recording_replays_with_its_own_feel_on_its_level) {
    g_autofree char *path = own_path("pond.input");
    g_auto(ProcessResult) trace = test_run_feelkit("trace", "pond", "--input", path);
    assert_null(strstr(trace.err, "the level differs"));
    assert_contains(trace.out, "\n221,4.041667,1.252484,");
    assert_contains(trace.out, "\n322,22.743333,1.854089,");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_replays_with_its_own_feel_on_its_level),
        cmocka_unit_test(progress_is_found_again_by_its_level_and_feel),
        cmocka_unit_test(options_and_the_scheme_that_they_name_hold),
        cmocka_unit_test(a_result_is_reported_and_still_belongs_to_its_study),
    };
    return cmocka_run_group_tests(tests, restore_folder, NULL);
}
