// What a report makes of dial rounds, on simulated testers whose favourite settings are known.
#include <math.h>
#include <string.h>

#include "playtest/report/decision.h"
#include "support/simulated_tester.h"
#include "support/study_fixture.h"

#define DIAL "repeats = 1\n[dial]\nbetween = f0, f1\n"

// A tester lands up to this far from their favourite setting in each round.
#define NOISE 0.15

static void add_tester(GPtrArray *results, const Study *study, json_t *description,
                       TesterPreferences preferences, GRand *random) {
    g_autofree char *name = g_strdup_printf("t%u", results->len);
    Result *result = simulated_tester_run(study, description, name, &preferences, random);
    result->path = g_strdup(name);
    g_ptr_array_add(results, result);
}

static Report *report_on(GPtrArray *results) {
    return report_create(results, g_ptr_array_new_with_free_func(g_free));
}

TEST(the_proposal_is_near_the_truth_and_two_camps_are_told_from_one) {
    enum { STUDIES = 200 };
    g_autoptr(Study) study = study_fixture_load(2, 1, DIAL "separate = true");
    json_auto_t *description = result_describe_study(study);
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    int false_camps = 0, found_camps = 0;
    double worst = 0;
    for (int i = 0; i < STUDIES; i++) {
        // They share a taste in running, and are in two camps on jumping.
        double centre = g_rand_double_range(random, 0.15, 0.85), truth[DIAL_MAX_COUNT] = {0};
        int testers = g_rand_int_range(random, 4, 13);
        GPtrArray *results = g_ptr_array_new();
        for (int j = 0; j < testers; j++) {
            TesterPreferences tester = {
                .dial = {centre + g_rand_double_range(random, -0.15, 0.15),
                         (j % 2 ? 0.8 : 0.2) + g_rand_double_range(random, -0.1, 0.1)},
                .dial_noise = NOISE};
            truth[DIAL_RUNNING] += tester.dial[DIAL_RUNNING] / testers;
            truth[DIAL_JUMPING] += tester.dial[DIAL_JUMPING] / testers;
            add_tester(results, study, description, tester, random);
        }
        g_autoptr(Report) report = report_on(results);
        Decision decision = decision_make(report);
        assert_true(report->simulated && decision.by_dial);
        for (int dial = 0; dial < DIAL_MAX_COUNT; dial++) {
            worst = fmax(worst, fabs(decision.settings[dial] - truth[dial]));
        }
        false_camps += report->dial.findings[DIAL_RUNNING].has_camps;
        found_camps += report->dial.findings[DIAL_JUMPING].has_camps;
    }
    print_message("%d simulated studies: worst proposal %.3f off; camps found %d, invented %d\n",
                  STUDIES, worst, found_camps, false_camps);
    assert_true(worst <= 0.1);
    assert_in_range(found_camps, STUDIES * 95 / 100, STUDIES);
    assert_in_range(false_camps, 0, STUDIES * 2 / 100);
}

// Exact testers with these settings, ending at a negative one. All of them choose f0.
static GPtrArray *testers_at(const char *more, const double *settings, double noise) {
    g_autoptr(Study) study = study_fixture_load(2, 1, more);
    json_auto_t *description = result_describe_study(study);
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(more));
    GPtrArray *results = g_ptr_array_new();
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it cannot compare doubles
    for (; *settings >= 0; settings++) {
        add_tester(
            results, study, description,
            (TesterPreferences){.preference = {20}, .dial = {*settings}, .dial_noise = noise},
            random);
    }
    return results;
}

static void assert_page_says(GPtrArray *results, const char *const *phrases) {
    g_autoptr(Report) report = report_on(results);
    g_autofree char *page = report_html(report, ""), *summary = report_summary_text(report);
    assert_contains(page, "Simulated data");
    for (; *phrases; phrases++) {
        assert_contains(page, *phrases);
        assert_contains(summary, *phrases);
    }
}

TEST(the_decision_follows_the_dial) {
    assert_page_says(testers_at(DIAL, (double[]){0.2, 0.3, 0.4, -1}, 0),
                     STRING_LIST("mind least: 30% of the way from f0 to f1.",
                                 "Testers landed between 20% and 40%."));
    assert_page_says(testers_at(DIAL, (double[]){0.1, 0.9, 0.2, 0.8, -1}, 0),
                     STRING_LIST("The team is in two camps, so try a compromise: 50% of the way",
                                 "Two camps: 2 testers around 15%, and 2 around 85%."));
    assert_page_says(testers_at(DIAL, (double[]){1, 0.95, -1}, 0), STRING_LIST("Take f1: "));
    assert_page_says(testers_at(DIAL "rounds = 8", (double[]){0.5, 0.5, 0.5, -1}, 1),
                     STRING_LIST("too far to rely on", "Take f0: it is the favourite of 3 of 3."));

    GPtrArray *results = testers_at(DIAL "separate = true", (double[]){0.5, -1}, 0);
    ((Result *)results->pdata[0])->dial.settings[0][DIAL_JUMPING] = 1;
    assert_page_says(results, STRING_LIST("Jumping is only a guess"));
}

TEST(a_dial_listed_the_other_way_round_is_the_same_dial) {
    GPtrArray *results = testers_at(DIAL, (double[]){0.2, 0.2, -1}, 0);
    g_ptr_array_extend_and_steal(
        results, testers_at("repeats = 1\n[dial]\nbetween = f1, f0", (double[]){0.8, -1}, 0));
    g_ptr_array_extend_and_steal(results, testers_at(DIAL "separate = true", (double[]){1, -1}, 0));
    g_ptr_array_extend_and_steal(results, testers_at("", (double[]){1, -1}, 0));
    g_autoptr(Report) report = report_on(results);
    const DialSummary *summary = &report->dial;
    assert_int_equal(report->testers->len, 5);
    assert_int_equal(summary->testers->len, 3);
    assert_int_equal(summary->other_dials, 1);
    assert_near(summary->findings[0].proposal, summary->dial.from == 0 ? 0.2 : 0.8, 1e-9);
}

TEST(testers_who_stopped_before_the_dial_are_asked_to_finish) {
    GPtrArray *results = testers_at(DIAL, (double[]){0.2, 0.3, 0.4, -1}, 0);
    ((Result *)results->pdata[0])->dial.played = 1;
    ((Result *)results->pdata[2])->dial.played = 0;
    assert_page_says(results, STRING_LIST("2 of 3 have not finished.", "Ask t0 and t2 to finish."));
}

static const char *save(Result *result, const char *name) {
    g_free(result->path);
    result->path = g_strdup(test_temp_path(name));
    assert_true(result_save(result, NULL));
    result_destroy(result);
    return test_temp_path(name);
}

TEST(the_proposed_feel_is_written_ready_to_play) {
    const char *text = "[feels]\na = instant\nb = chaotic\n[courses]\nc = mixed\n"
                       "[dial]\nbetween = a, b\nseparate = true\n";
    g_autoptr(Study) study = study_load(test_folders(), test_write_file("s.ini", text), NULL);
    json_auto_t *description = result_describe_study(study);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const char *path = save(simulated_tester_run(study, description, "mina",
                                                 &(TesterPreferences){.dial = {0.25, 1}}, random),
                            "mina.json");
    const char *chosen = test_temp_path("chosen.ini");
    g_auto(ProcessResult) run = test_run_feelkit("report", path, "--feel", chosen);
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "running 25% and jumping 100% of the way from a to b");
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), chosen, NULL);
    assert_non_null(file);
    assert_near(file->feel.run_max_speed, 9.5 + (14 - 9.5) / 4, 0.01);
    assert_near(file->feel.jump_height, study->feels[1].played.jump_height, 0);
    test_assert_refused(test_run_feelkit("report", path, "--feel", chosen), "would replace it");
    test_assert_refused(test_run_feelkit("report", path, "--feel", path), "mina.json");

    const char *page_path = test_temp_path("page.html");
    g_auto(ProcessResult) paged = test_run_feelkit("report", path, "-o", page_path);
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(page_path, &page, NULL, NULL));
    assert_contains(page, "running 25% and jumping 100%");
    test_assert_refused(test_run_feelkit("report", chosen), "chosen.ini");
}

TEST(no_feel_is_written_without_a_decision) {
    GPtrArray *results = testers_at(DIAL, (double[]){0.2, -1}, 0);
    Result *result = results->pdata[0];
    g_ptr_array_unref(results);
    json_array_clear(json_object_get(json_object_get(result->document, "dial"), "rounds"));
    const char *feel = test_temp_path("none.ini");
    g_auto(ProcessResult) run =
        test_run_feelkit("report", save(result, "early.json"), "--feel", feel);
    assert_int_equal(run.status, 1);
    assert_false(g_file_test(feel, G_FILE_TEST_EXISTS));
}

TEST(a_damaged_dial_is_refused) {
    static const char *const changes[] = {"{\"to\":2}",
                                          "{\"to\":0}",
                                          "{\"plan\":[]}",
                                          "{\"rounds\":[{\"settings\":[0,1.5]}]}",
                                          "{\"rounds\":[{\"settings\":[0]}]}",
                                          "{\"rounds\":7}"};
    g_autoptr(Report) report = report_on(testers_at(DIAL, (double[]){0.2, -1}, 0));
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        json_t *document = json_deep_copy(report->study->document);
        json_object_update_new(json_object_get(document, "dial"), json_loads(changes[i], 0, NULL));
        g_autoptr(GError) error = NULL;
        assert_null(result_from_json(document, "x.json", &error));
        assert_contains(error->message, "x.json: is damaged: bad dial");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_proposal_is_near_the_truth_and_two_camps_are_told_from_one),
        cmocka_unit_test(the_decision_follows_the_dial),
        cmocka_unit_test(a_dial_listed_the_other_way_round_is_the_same_dial),
        cmocka_unit_test(testers_who_stopped_before_the_dial_are_asked_to_finish),
        cmocka_unit_test(the_proposed_feel_is_written_ready_to_play),
        cmocka_unit_test(no_feel_is_written_without_a_decision),
        cmocka_unit_test(a_damaged_dial_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
