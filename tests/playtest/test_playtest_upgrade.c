// A result that release 0.2.0 wrote, after one of its two rounds, resumes and merges.
#include "playtest/playtest.h"
#include "playtest/report/decision.h"
#include "playtest/report/report_files.h"
#include "support/game_fixture.h"

// Copies a stored file into the scratch folder, with `more` at its end.
static const char *copy(const char *name, const char *more) {
    g_autofree char *path = g_build_filename("tests/data/0.2.0/playtest", name, NULL);
    g_autofree char *stored = test_read_file(path), *text = g_strconcat(stored, more, NULL);
    return test_write_file(name, text);
}

static void finish(Playtest *playtest, Result *result) {
    assert_true(playtest_begin_tester(playtest, result, "new"));
    while (!result_has_all_pairs(playtest->result)) {
        Pairing pairing =
            g_array_index(playtest->result->plan, Pairing, playtest->result->rounds->len);
        playtest->verdict.choice = pairing.feel[SIDE_A] == 0 ? SIDE_A : SIDE_B;
        playtest_end_round(playtest);
    }
    while (!result_is_complete(playtest->result)) {
        playtest_move_dial(playtest, 0, DIAL_NOTCHES / 2);
        playtest_end_dial_round(playtest);
    }
}

static Report *merge(const char *first, const char *second) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_autoptr(GPtrArray) excluded = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, (char *)first);
    g_ptr_array_add(paths, (char *)second);
    return report_load(paths, excluded);
}

TEST(an_old_result_resumes_and_merges_even_after_a_dial_is_added) {
    copy("flat.txt", "");
    const char *old = copy("playtest-sample-5383bbc4.json", "");
    g_autoptr(Study) study =
        study_load(test_folders(), copy("study.ini", "[dial]\nbetween = a, b\n"), NULL);
    assert_non_null(study);
    g_autoptr(GameFixture) game = game_fixture_create(test_folders());
    json_auto_t *description = result_describe_study(study);
    g_autofree char *folder = g_path_get_dirname(old);
    g_auto(Playtest)
        playtest = {.app = game->app, .study = study, .description = description, .folder = folder};
    playtest_open(&playtest);
    g_autoptr(GPtrArray) unfinished = playtest_results(&playtest, false);
    assert_int_equal(unfinished->len, 1);
    finish(&playtest, g_ptr_array_steal_index(unfinished, 0));
    assert_string_equal(playtest.result->path, old);
    finish(&playtest, NULL);

    g_autoptr(Report) report = merge(old, playtest.result->path);
    assert_int_equal(report->testers->len, 2);
    assert_int_equal(report->rounds, 2 + 4);
    g_autofree char *summary = report_summary_text(report);
    assert_contains(summary, "50% of the way from a to b");
    assert_contains(summary, "differed in top speed, from 9.5 tiles/s (a) to 14 (b)");
}

TEST(an_old_result_merges_with_one_whose_feels_are_in_another_order) {
    copy("flat.txt", "");
    const char *old = copy("playtest-sample-5383bbc4.json", "");
    const char *text = "[feels]\nb = chaotic\na = instant\n[courses]\nflat = flat.txt\n";
    g_autoptr(Study) study = study_load(test_folders(), test_write_file("swapped.ini", text), NULL);
    json_auto_t *description = result_describe_study(study);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Result) result = result_create(study, description, "new", false, random);
    result_add_round(result, &(RoundAnswers){.chosen = true}, json_array());
    result->path = g_strdup(test_temp_path("swapped.json"));
    assert_true(result_save(result, NULL));

    // The old result has fewer values. The ones that it lacks count as their defaults.
    g_autoptr(Result) stored = result_load(old, NULL);
    assert_true(json_object_size(stored->feels[0].values) < TUNABLE_ROWS);
    g_autoptr(Report) report = merge(old, result->path);
    assert_int_equal(report->testers->len, 2);
}

int main(void) {
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_old_result_resumes_and_merges_even_after_a_dial_is_added),
        cmocka_unit_test(an_old_result_merges_with_one_whose_feels_are_in_another_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
