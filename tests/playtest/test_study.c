// Study files, the plan of rounds, and the shipped courses.
#include <stdlib.h>
#include <string.h>

#include "analysis/blend.h"
#include "playtest/attempt_log.h"
#include "support/solver_fixture.h"
#include "support/study_fixture.h"

static Study *load_text(const char *text, GError **error) {
    test_write_file("flat.txt", "P..G\n####\n");
    return study_load(test_folders(), test_write_file("study.ini", text), error);
}

static void test_the_shipped_study_is_blind(void **state) {
    (void)state;
    g_autoptr(Study) study = study_load(test_folders(), "instant-vs-chaotic", NULL);
    assert_non_null(study);
    assert_int_equal(study->feel_count, 3);
    assert_int_equal(study->repeats, 3);
    Feel blend = blend_feels(&study->feels[0].own, &study->feels[1].own, 0.5);
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        for (int i = 0; i < 3; i++) {
            const Feel *own = i == 2 ? &blend : &study->feels[i].own;
            assert_near(tunable_get(row, &study->feels[i].played),
                        tunable_is_movement(row) ? tunable_get(row, own) : row->initial, 0);
        }
    }
}

#define TWO_FEELS "[feels]\na = instant\nb = chaotic\n"
#define A_COURSE "[courses]\nc = flat\n"

static void test_the_look_can_be_a_feels_or_each_ones_own(void **state) {
    (void)state;
    g_autoptr(Study) one = load_text("look = chaotic\n" TWO_FEELS A_COURSE, NULL);
    g_autoptr(Study) own = load_text("look = Own\n" TWO_FEELS A_COURSE, NULL);
    assert_true(one && own);
    assert_true(one->feels[0].own.juice_lean != one->feels[1].own.juice_lean);
    assert_near(one->feels[0].played.juice_lean, one->feels[1].own.juice_lean, 0);
    assert_near(own->feels[0].played.juice_lean, own->feels[0].own.juice_lean, 0);
    assert_string_not_equal(one->hash, own->hash);
}

TEST(test_feels_that_differ_only_in_their_looks_keep_them) {
    test_write_file("near.ini", "[feel]\nbase = instant\n[camera]\nzoom = 2\n");
#define FEELS TWO_FEELS "near = near\n" A_COURSE
    g_autoptr(Study) own = load_text("look = own\n" FEELS, NULL);
    g_autoptr(Study) unstated = load_text(FEELS, NULL);
    g_autoptr(Study) stated = load_text("look = default\n" FEELS, NULL);
    assert_true(own && unstated && stated);
    assert_near(unstated->feels[2].played.camera_zoom, 2, 0);
    assert_string_equal(unstated->hash, own->hash);
    assert_string_equal(stated->hash, own->hash);
    assert_int_equal(unstated->warnings->len + own->warnings->len, 0);
    assert_int_equal(stated->warnings->len, 1);
    assert_contains(stated->warnings->pdata[0], "study.ini:1: the feels a and near differ only");
}

TEST(test_two_feels_with_the_same_values_are_pointed_out) {
    g_autoptr(Study) study = load_text(TWO_FEELS "again = instant\n" A_COURSE, NULL);
    assert_non_null(study);
    assert_int_equal(study->warnings->len, 1);
    assert_contains(study->warnings->pdata[0], "a and again have the same values");
    assert_string_equal(study->hash, study->stated_look_hash);
}

// Results are merged by it, so a release that changes this value orphans them.
static void test_the_hash_is_of_what_is_played(void **state) {
    (void)state;
    g_autoptr(Study) study = study_fixture_load(2, 1, "");
    assert_string_equal(study->hash, "143bf13f7ce5de3a");
    test_write_file("same.ini",
                    "[jump]\nair_jumps = 0\n[run]\nmax_speed = 11.0\n[juice]\nlean = 9\n");
    g_autoptr(Study) retyped =
        load_text("\xEF\xBB\xBF[Courses]\r\n  X = small/tiny\r\n\r\n[FEELS]\r\n"
                  "\tone = small/f0.ini ; slow\r\ntwo = same\r\n",
                  NULL);
    assert_non_null(retyped);
    assert_string_equal(retyped->hash, study->hash);
    g_autoptr(Study) elsewhere = load_text("[feels]\na = small/f0\nb = same\n" A_COURSE, NULL);
    assert_non_null(elsewhere);
    assert_string_not_equal(elsewhere->hash, study->hash);
}

static void test_mistakes_name_their_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"[feels]\na = instant\n" A_COURSE, "study.ini: a study needs 2 to 6"},
        {TWO_FEELS, "needs a line under [courses]"},
        {TWO_FEELS "c = instnat\n", "study.ini:4: no such file"},
        {TWO_FEELS "[blends]\nc = a, z\n", "study.ini:5: unknown feel"},
        {TWO_FEELS "[blends]\nc = a, b, 0,5\n", "study.ini:5:"},
        {TWO_FEELS "[blends]\nb = a, b\n", "study.ini:5: another feel"},
        {TWO_FEELS "c=default\nd=default\ne=default\nf=default\ng=default\n", ":8: too many feels"},
        {TWO_FEELS "[corses]\nc = flat\n", "did you mean \"courses\""},
        {TWO_FEELS "[courses]\nc = absent\n", "study.ini:5: no such file"},
        {TWO_FEELS "[questions]\nq = a | b\n", "study.ini:5: write a question"},
        {"repeats = 0\n", "study.ini:1:"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(load_text(cases[i][0], &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void check_balance(const Study *study, const GArray *plan) {
    int as_a[STUDY_MAX_FEELS][STUDY_MAX_FEELS] = {0}, on[STUDY_MAX_COURSES] = {0};
    for (guint i = 0; i < plan->len; i++) {
        Pairing pairing = g_array_index(plan, Pairing, i);
        as_a[pairing.feel[SIDE_A]][pairing.feel[SIDE_B]]++;
        on[pairing.course]++;
    }
    for (int i = 0; i < study->feel_count; i++) {
        int lead = 0;
        for (int j = 0; j < study->feel_count; j++) {
            assert_int_equal(as_a[i][j] + as_a[j][i], i == j ? 0 : study->repeats);
            assert_true(abs(as_a[i][j] - as_a[j][i]) <= 1);
            lead += as_a[i][j] - as_a[j][i];
        }
        assert_true(abs(lead) <= 1);
    }
    for (int i = 0; i < study->course_count; i++) {
        assert_true(abs(on[i] - on[0]) <= 1);
    }
}

static void test_every_plan_is_counterbalanced(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Study study = {0};
    for (study.feel_count = 2; study.feel_count <= STUDY_MAX_FEELS; study.feel_count++) {
        for (study.course_count = 1; study.course_count <= STUDY_MAX_COURSES;
             study.course_count++) {
            for (study.repeats = 1; study.repeats <= STUDY_MAX_REPEATS; study.repeats++) {
                g_autoptr(GArray) plan = round_plan_create(&study, random);
                check_balance(&study, plan);
            }
        }
    }
}

static void test_any_feel_and_course_may_come_first(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    const Study study = {.feel_count = 3, .course_count = 3, .repeats = 3};
    int first[3][3] = {0};
    for (int tester = 0; tester < 90000; tester++) {
        g_autoptr(GArray) plan = round_plan_create(&study, random);
        Pairing pairing = g_array_index(plan, Pairing, 0);
        first[pairing.course][pairing.feel[SIDE_A]]++;
    }
    for (int i = 0; i < 9; i++) {
        assert_in_range(first[i / 3][i % 3], 9600, 10400);
    }
}

static void test_a_study_is_made_from_saved_feels(void **state) {
    (void)state;
    const char *paths[] = {test_write_file("one/My = 점프.ini", "[run]\nmax_speed = 7\n"),
                           test_write_file("two/My = 점프.ini", "[run]\nmax_speed = 8\n"), NULL};
    g_autofree char *path = study_create_file(test_folders(), paths, NULL);
    g_autofree char *second = study_create_file(test_folders(), paths, NULL);
    assert_true(path && second);
    assert_string_not_equal(path, second);
    g_autofree char *name = asset_path_stem(path);
    g_autoptr(Study) study = study_load(test_folders(), name, NULL);
    assert_non_null(study);
    assert_near(study->feels[1].own.run_max_speed, 8, 0);
    assert_int_equal(study->course_count, 3);
    assert_null(study_create_file(test_folders(), paths + 1, NULL));
}

static void test_a_trail_times_from_the_first_move_and_marks_deaths(void **state) {
    (void)state;
    g_autoptr(Study) study = study_fixture_load(2, 1, "");
    g_autoptr(Sim) sim = sim_create(study->courses[0].level, &study->feels[0].played);
    g_auto(AttemptLog) attempt_log = attempt_log_create();
    for (int tick = 0; tick < 180; tick++) {
        bool creeps = tick >= 60 && sim_state(sim)->position.x < 3.4 && !sim_state(sim)->deaths;
        sim_tick(sim, (ControlIntent){.x = creeps ? 0.3 : 0});
        attempt_log_tick(&attempt_log, sim);
    }
    assert_near(attempt_log.seconds, 2, 1e-9);
    assert_false(attempt_log.finished);
    assert_int_equal(attempt_log.deaths->len, 1);
    assert_near(g_array_index(attempt_log.deaths, Vec, 0).x, 3.5, 0.2);
    assert_true(g_str_has_prefix(attempt_log.path->str, "M5 15l"));
}

static void test_every_shipped_feel_finishes_every_course(void **state) {
    (void)state;
    g_autoptr(Study) study = study_load(test_folders(), "instant-vs-chaotic", NULL);
    assert_non_null(study);
    g_autoptr(GPtrArray) paths = asset_path_list(test_folders(), &feel_asset_kind);
    assert_true(paths->len > 0 && study->course_count > 0);
    guint feels = paths->len + 1, count = feels * (guint)study->course_count;
    g_autofree SolveJob *jobs = g_new(SolveJob, count);
    for (guint i = 0; i < count; i++) {
        const char *path = i % feels < paths->len ? paths->pdata[i % feels] : NULL;
        g_autoptr(FeelFile) file = path ? feel_file_load(test_folders(), path, NULL) : NULL;
        assert_true(file || !path);
        jobs[i] = (SolveJob){.level = study->courses[i / feels].level,
                             .feel = file ? file->feel : study->feels[2].played,
                             .options = solver_fixture_options(0)};
    }
    solve_run_all(jobs, count, NULL);
    for (guint i = 0; i < count; i++) {
        // The search has no move that charges a jump, so it misses such a feel's routes.
        if (jobs[i].solution.end != SOLVE_FOUND && jobs[i].feel.jump_charge_time == 0) {
            fail_msg("no route through %s for feel %u", jobs[i].level->name, i % feels);
        }
        solve_clear(&jobs[i]);
    }
}

TEST(test_instant_and_ragdoll_both_finish_their_courses) {
    g_autoptr(Study) study = study_load(test_folders(), "instant-vs-ragdoll", NULL);
    assert_non_null(study);
    assert_int_equal(study->course_count, 3);
    for (int i = 0; i < 2 * study->course_count; i++) {
        g_auto(SolveJob) job = {.level = study->courses[i / 2].level,
                                .feel = study->feels[i % 2].played,
                                .options = solver_fixture_options(0)};
        solve_run(&job);
        assert_int_equal(job.solution.end, SOLVE_FOUND);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_shipped_study_is_blind),
        cmocka_unit_test(test_the_look_can_be_a_feels_or_each_ones_own),
        cmocka_unit_test(test_feels_that_differ_only_in_their_looks_keep_them),
        cmocka_unit_test(test_two_feels_with_the_same_values_are_pointed_out),
        cmocka_unit_test(test_the_hash_is_of_what_is_played),
        cmocka_unit_test(test_mistakes_name_their_line),
        cmocka_unit_test(test_every_plan_is_counterbalanced),
        cmocka_unit_test(test_any_feel_and_course_may_come_first),
        cmocka_unit_test(test_a_study_is_made_from_saved_feels),
        cmocka_unit_test(test_a_trail_times_from_the_first_move_and_marks_deaths),
        cmocka_unit_test(test_every_shipped_feel_finishes_every_course),
        cmocka_unit_test(test_instant_and_ragdoll_both_finish_their_courses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
