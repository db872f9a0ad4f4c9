// A study with `match` gives every feel the first one's speed and reach, and keeps its character.
#include <math.h>

#include "analysis/feel_rescale.h"
#include "control/control.h"
#include "support/study_fixture.h"

static void assert_matched(Measurer *measurer, const Feel *before, const Feel *after,
                           const Metrics *target) {
    static const Metric kept[] = {METRIC_TIME_TO_TOP_SPEED, METRIC_STOP_TIME, METRIC_REVERSE_TIME};
    Metrics own = measure_motion(measurer, before, false);
    Metrics matched = measure_motion(measurer, after, false);
    for (int i = 0; i < STUDY_MATCH_METRICS; i++) {
        Metric metric = study_match_metrics[i];
        assert_near(matched.values[metric] / target->values[metric], 1, 0.03);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++) {
        assert_near(matched.values[kept[i]], own.values[kept[i]], 1.01 / before->time_tick_rate);
    }
}

static void match_and_check(Measurer *measurer, const Feel *first, const Feel *feel) {
    Metrics target = measure_motion(measurer, first, false);
    Feel matched = *feel;
    g_autofree char *reason = NULL;
    if (!feel_rescale(measurer, &matched, &target, &reason)) {
        fail_msg("speed %g to speed %g: %s", feel->run_max_speed, first->run_max_speed, reason);
    }
    assert_matched(measurer, feel, &matched, &target);
}

TEST(every_shipped_feel_matches_every_other) {
    g_autoptr(Measurer) measurer = measurer_create();
    g_autoptr(GPtrArray) paths = asset_path_list(test_folders(), &feel_asset_kind);
    assert_true(paths->len > 10);
    for (guint i = 0; i < paths->len * paths->len; i++) {
        g_autoptr(FeelFile) first =
            feel_file_load(test_folders(), paths->pdata[i / paths->len], NULL);
        g_autoptr(FeelFile) other =
            feel_file_load(test_folders(), paths->pdata[i % paths->len], NULL);
        match_and_check(measurer, &first->feel, &other->feel);
    }
}

static Feel random_feel(GRand *random) {
    static const struct {
        int row;
        double low, high;
    } ranges[] = {{TUNABLE_run_max_speed, 5, 25},         {TUNABLE_run_friction, 0, 2},
                  {TUNABLE_run_acceleration, 8, 200},     {TUNABLE_run_deceleration, 8, 200},
                  {TUNABLE_run_turn_speed, 8, 200},       {TUNABLE_run_instant, 0, 0.7},
                  {TUNABLE_run_braking_curve, -0.5, 0.5}, {TUNABLE_air_acceleration, 5, 200},
                  {TUNABLE_air_speed, 0.7, 1.3},          {TUNABLE_jump_height, 1.5, 7},
                  {TUNABLE_jump_time_to_apex, 0.25, 0.9}, {TUNABLE_jump_fall_gravity, 0.8, 4},
                  {TUNABLE_jump_max_fall_speed, 10, 50},  {TUNABLE_jump_hold_time, 0, 0.2},
                  {TUNABLE_jump_apex_band, 0, 0.5},       {TUNABLE_jump_apex_gravity, 0.4, 1},
                  {TUNABLE_jump_run_height, 0, 1},        {TUNABLE_jump_run_boost, 0, 4},
                  {TUNABLE_time_tick_rate, 30, 120}};
    Feel feel = feel_default();
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++) {
        tunable_set(&tunables[ranges[i].row], &feel,
                    g_rand_double_range(random, ranges[i].low, ranges[i].high));
    }
    return feel;
}

TEST(random_feels_match_each_other) {
    g_autoptr(Measurer) measurer = measurer_create();
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (int i = 0; i < 150; i++) {
        Feel first = random_feel(random), other = random_feel(random);
        match_and_check(measurer, &first, &other);
    }
}

static Study *load(const char *settings, const char *rest, GError **error) {
    g_autofree char *text =
        g_strdup_printf("[study]\n%s\n[courses]\nc = mixed\n[feels]\n%s\n", settings, rest);
    return study_load(test_folders(), test_write_file("study.ini", text), error);
}

#define TWO_FEELS "a = instant\nb = chaotic\n"

TEST(a_study_plays_its_feels_and_blends_matched_and_so_does_its_copy) {
    g_autoptr(Measurer) measurer = measurer_create();
    g_autoptr(Study) study = load(
        "Match = TRUE",
        TWO_FEELS "[blends]\nc = a, b\n[dial]\nbetween = b, a\nrounds = 3\nseparate = true", NULL);
    assert_non_null(study);
    const char *courses[] = {"mixed"};
    g_autofree char *path = study_write_copy(study, test_temp_path("copy"), courses, NULL);
    g_autoptr(Study) copy = study_load(test_folders(), path, NULL);
    assert_non_null(copy);
    assert_string_equal(copy->hash, study->hash);
    assert_true(copy->dial.from == 1 && copy->dial.rounds == 3 && copy->dial.separate);
    Metrics target = measure_motion(measurer, &study->feels[0].own, false);
    for (int i = 0; i < study->feel_count; i++) {
        assert_matched(measurer, &study->feels[i].own, &study->feels[i].played, &target);
        assert_near(copy->feels[i].played.jump_time_to_apex,
                    study->feels[i].played.jump_time_to_apex, 0);
    }
}

TEST(matching_makes_another_study_and_a_dial_does_not) {
    g_autoptr(Study) plain = load("", TWO_FEELS, NULL);
    g_autoptr(Study) matched = load("match = true", TWO_FEELS, NULL);
    g_autoptr(Study) dialled = load("match = false", TWO_FEELS "[dial]\nbetween = a, b", NULL);
    assert_string_not_equal(matched->hash, plain->hash);
    assert_string_equal(dialled->hash, plain->hash);
}

TEST(a_new_study_is_matched_and_has_a_dial) {
    const char *paths[] = {test_write_file("a.ini", "[run]\nmax_speed = 7\n"),
                           test_write_file("b.ini", "[feel]\nbase = chaotic\n"), NULL};
    g_autofree char *path = study_create_file(test_folders(), paths, NULL);
    g_autoptr(Study) study = study_load(test_folders(), path, NULL);
    assert_near(control_top_speed(&study->feels[1].played), 7, 0.21);
    assert_int_equal(study->dial.rounds, 2);
}

TEST(feels_that_matching_makes_alike_get_a_warning) {
    test_write_file("high.ini",
                    "[feel]\nbase = default\n[jump]\nheight = 3.6\nmax_fall_speed = 24\n");
    g_autoptr(Study) study = load("match = true", "a = default\nb = high.ini", NULL);
    assert_int_equal(study->warnings->len, 1);
    assert_contains(study->warnings->pdata[0], "differ only in speed and reach");

    const char *paths[] = {test_temp_path("high.ini"),
                           test_write_file("low.ini", "[feel]\nbase = default\n"), NULL};
    g_autofree char *path = study_create_file(test_folders(), paths, NULL);
    g_autoptr(Study) created = study_load(test_folders(), path, NULL);
    assert_near(created->feels[1].played.jump_height, 3.3, 0);
}

TEST(what_cannot_be_done_is_refused_with_its_line_and_cause) {
    test_write_file("still.ini", "[run]\nmax_speed = 0\n");
    static const char *const cases[][2] = {
        {"a = instant\nb = still.ini", "study.ini:2: b cannot be matched to a within 3%: its "},
        {"a = still.ini\nb = instant", "list another feel first, or set match = false"},
        {TWO_FEELS "[dial]\nbetween = a, a", "study.ini:9: a dial runs between two different"},
        {TWO_FEELS "[dial]\nbetween = a", "study.ini:9: a dial runs between two different"},
        {TWO_FEELS "[dial]\nbetween = a, z", "study.ini:9: "},
        {TWO_FEELS "[dial]\nrounds = 3", "study.ini:9: [dial] needs a line such as"},
        {TWO_FEELS "[dial]\nbetween = a, b\nrounds = 1", "study.ini:10: rounds"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(load("match = true", cases[i][0], &error));
        assert_contains(error->message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_feel_matches_every_other),
        cmocka_unit_test(random_feels_match_each_other),
        cmocka_unit_test(a_study_plays_its_feels_and_blends_matched_and_so_does_its_copy),
        cmocka_unit_test(matching_makes_another_study_and_a_dial_does_not),
        cmocka_unit_test(a_new_study_is_matched_and_has_a_dial),
        cmocka_unit_test(feels_that_matching_makes_alike_get_a_warning),
        cmocka_unit_test(what_cannot_be_done_is_refused_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
