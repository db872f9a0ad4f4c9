// feelkit report, on result files.
#include <math.h>
#include <string.h>

#include "playtest/report/report.h"
#include "support/simulated_tester.h"
#include "support/study_fixture.h"

static const int likes_f0[] = {5, 1, 3}, likes_f1[] = {1, 5, 3}, likes_all[] = {2, 2, 2};

static const char *save(const Study *study, const char *file, const char *name,
                        const int *preference, guint rounds) {
    json_auto_t *description = result_describe_study(study);
    g_autoptr(Result) result =
        study_fixture_consistent_tester(study, description, name, preference, rounds);
    g_free(result->path);
    result->path = g_strdup(test_temp_path(file));
    assert_true(result_save(result, NULL));
    return test_temp_path(file);
}

// `likings` has a letter for each tester: 0, 1, or - for no taste.
static Report *report_of(const char *likings) {
    g_autoptr(Study) study = study_fixture_load(3, 3, "");
    json_auto_t *description = result_describe_study(study);
    GPtrArray *results = g_ptr_array_new();
    for (const char *letter = likings; *letter; letter++) {
        const int *preference = *letter == '0' ? likes_f0 : *letter == '1' ? likes_f1 : likes_all;
        g_ptr_array_add(results,
                        study_fixture_consistent_tester(study, description, letter, preference, 0));
    }
    return report_create(results, g_ptr_array_new());
}

static void test_the_team_is_counted_and_a_split_is_not_a_tie(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"00100", "4 of 5 chose f0. 1 chose f1.", "Too few testers"},
        {"0101", "Split: 2 chose f0, 2 chose f1.", "Too few testers"},
        {"10101", "3 of 5 chose f1. The team is split: 2 chose f0.", "at least 6 testers"},
        {"0-0", "  c2: 2 of 3 chose f0. 1 had no single favourite.", "Too few testers"},
        {"---", "Nobody had a favourite.", "Too few testers to tell. No one feel leads."},
        {"00000", "5 of 5 chose f0.", "up to 10% of studies"},
        {"111111", "6 of 6 chose f1.", "Likely: f1 beat every other feel"},
        {"00001111", "Split: 4 chose f0, 4 chose f1.", "Not shown."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Report) report = report_of(cases[i][0]);
        g_autofree char *summary = report_summary_text(report);
        assert_contains(summary, cases[i][1]);
        assert_contains(summary, cases[i][2]);
        assert_true(g_str_has_prefix(summary, "SIMULATED DATA"));
    }
}

static void test_ratings_are_means_over_testers(void **state) {
    (void)state;
    g_autoptr(Report) report = report_of("0001");
    const StudyQuestion *control = report->questions->pdata[0], *fun = report->questions->pdata[1];
    assert_near(report_rating(report, 0, control), 4, 1e-9);
    assert_near(report_rating(report, 2, control), 3, 1e-9);
    assert_true(isnan(report_rating(report, 0, fun)));
}

static void test_times_and_deaths_go_to_the_feel_that_was_played(void **state) {
    (void)state;
    g_autoptr(Study) study = study_fixture_load(2, 1, "repeats = 1");
    json_auto_t *description = result_describe_study(study);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GPtrArray *results = g_ptr_array_new();
    for (int i = 1; i <= 4; i++) {
        Result *result = result_create(study, description, "", true, random);
        int a = g_array_index(result->plan, Pairing, 0).feel[SIDE_A];
        json_t *attempts = json_array();
        for (int j = 0; j < 3; j++) { // a give-up, the best and a slower one
            json_array_append_new(
                attempts, json_pack("{ss sb si s[ii] ss}", "side", a == 1 ? "a" : "b", "finished",
                                    j > 0, "seconds", i * i * j, "deaths", 3, 1, "path", ""));
        }
        result_add_round(result, &(RoundAnswers){0}, attempts);
        g_ptr_array_add(results, result);
    }
    g_autoptr(Report) report = report_create(results, g_ptr_array_new());
    PlayStats play = report->plays[0][1];
    assert_near(play.seconds, 6.5, 0);
    assert_true(play.attempts == 12 && play.finishes == 8 && play.deaths == 12);
    assert_int_equal(report->plays[0][0].attempts, 0);
}

static void test_strays_are_named_and_left_out(void **state) {
    (void)state;
    g_autoptr(Study) study = study_fixture_load(3, 3, "");
    g_autoptr(Study) other = study_fixture_load(2, 3, "");
    save(other, "strays/a-other.json", "Cho", likes_f1, 0);
    save(study, "strays/b-early.json", "Ana", likes_f0, 2);
    g_autofree char *text = test_read_file(save(study, "strays/c-full.json", "Ana", likes_f0, 0));
    save(study, "strays/d.json", "Ben", likes_f0, 0);
    text[strlen(text) / 2] = '\0';
    test_write_file("strays/e-cut.json", text);
    test_write_file("strays/f-newer.json", "{\"format\": 2}");
    test_write_file("strays/g-else.json", "[1]");
    g_auto(ProcessResult) run =
        test_run_feelkit("report", test_temp_path("strays"), "-o", test_temp_path("page.html"));
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "(testers: 2, rounds: 18)\n2 of 2 chose f0.");
    g_autofree char *page = test_read_file(test_temp_path("page.html"));
    static const char *const reasons[] = {"a-other.json: is from a different study",
                                          "b-early.json: is the same tester",
                                          "e-cut.json:1: is damaged", "f-newer.json: needs a newer",
                                          "g-else.json: is not a playtest result"};
    for (size_t i = 0; i < G_N_ELEMENTS(reasons); i++) {
        assert_contains(run.out, reasons[i]);
        assert_contains(page, reasons[i]);
    }
    g_auto(ProcessResult) none = test_run_feelkit("report", test_temp_path("strays/e-cut.json"));
    assert_int_equal(none.status, 2);
    assert_contains(none.err, "e-cut.json:1:");
}

static void test_names_and_comments_stay_text(void **state) {
    (void)state;
    g_autoptr(Study) study = study_fixture_load(3, 1, "title = </title><img src=x>\x1b[2J");
    save(study, "text/1.json", "<script>'\"&점프", likes_f0, 0);
    save(study, "text/2.json", "=1+1,\"x\"", likes_f0, 0);
    save(study, "text/3.json", "\t@SUM(A1)", likes_f0, 0);
    g_auto(ProcessResult) run =
        test_run_feelkit("report", test_temp_path("text"), "-o", test_temp_path("text.html"),
                         "--csv", test_temp_path("text.csv"));
    assert_int_equal(run.status, 0);
    assert_null(strchr(run.out, '\x1b'));
    g_autofree char *page = test_read_file(test_temp_path("text.html"));
    g_autofree char *csv = test_read_file(test_temp_path("text.csv"));
    assert_contains(page, "&lt;script&gt;&apos;&quot;&amp;점프");
    assert_contains(page, "Simulated data");
    assert_false(
        g_regex_match_simple("<script|<img|https?:|url\\(|@import|href='(?!#|data:)", page, 0, 0));
    assert_contains(csv, "\r\n\"'=1+1,\"\"x\"\"\",");
    assert_contains(csv, ",\"'\t@SUM(A1)\",,,\r\n");
}

static void test_no_output_replaces_a_result(void **state) {
    (void)state;
    g_autoptr(Study) study = study_fixture_load(2, 1, "");
    const char *kept = save(study, "kept", "Ana", likes_f0, 0);
    const char *unread = save(study, "unread.json", "Ben", likes_f0, 0);
    const char *cases[][3] = {
        {kept, test_temp_path("x.csv"), "reads that file"},
        {test_temp_path("x.html"), kept, "reads that file"},
        {unread, test_temp_path("x.csv"), "this is a playtest result"},
        {test_temp_path("new.json"), test_temp_path("x.csv"), "is named like a result"},
        {test_temp_path("x"), test_temp_path("x"), "a file each"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ProcessResult) run =
            test_run_feelkit("report", kept, "-o", cases[i][0], "--csv", cases[i][1]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][2]);
    }
    g_autoptr(Result) one = result_load(kept, NULL);
    g_autoptr(Result) other = result_load(unread, NULL);
    assert_true(one && other);
}

// Replaces one value, at a random depth.
static void spoil(json_t *value, GRand *random) {
    static const char *const junk[] = {"null",     "-1", "1e300", "7",  "0",
                                       "\"'><x\"", "[]", "{}",    "[1]"};
    size_t count = json_array_size(value) + json_object_size(value);
    size_t index = (size_t)g_rand_int_range(random, 0, (gint32)count);
    void *member = json_object_iter(value);
    for (size_t i = 0; member && i < index; i++) {
        member = json_object_iter_next(value, member);
    }
    json_t *inner = member ? json_object_iter_value(member) : json_array_get(value, index);
    if (json_array_size(inner) + json_object_size(inner) > 0 && g_rand_double(random) < 0.9) {
        spoil(inner, random);
        return;
    }
    json_t *bad = json_loads(junk[g_rand_int(random) % G_N_ELEMENTS(junk)], JSON_DECODE_ANY, NULL);
    (void)(member ? json_object_iter_set_new(value, member, bad)
                  : json_array_set_new(value, index, bad));
}

static void test_a_spoilt_result_is_refused_or_harmless(void **state) {
    (void)state;
    g_autoptr(Study) study = study_fixture_load(2, 1, "");
    json_auto_t *description = result_describe_study(study);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Result) good =
        simulated_tester_run(study, description, "", &(TesterPreferences){.plays = true}, random);
    int refused = 0;
    for (int i = 0; i < 800; i++) {
        json_t *document = json_deep_copy(good->document);
        spoil(document, random);
        Result *result = result_from_json(document, "spoilt", NULL);
        refused += !result;
        GPtrArray *results = g_ptr_array_new();
        if (result) {
            g_ptr_array_add(results, result);
        }
        g_autoptr(Report) report = report_create(results, g_ptr_array_new_with_free_func(g_free));
        g_autofree char *page = report->study ? report_html(report, "") : NULL;
        g_autofree char *csv = report->study ? report_csv(report) : NULL;
        assert_true(!page || (csv && !strstr(page, "<x")));
    }
    assert_in_range(refused, 200, 700);
}

// Another release has other tunables, and may add fields.
static void test_a_result_needs_no_tunable_of_this_release(void **state) {
    (void)state;
    g_autoptr(Study) study = study_fixture_load(2, 1, "");
    g_autofree char *text = test_read_file(save(study, "old.json", "Ana", likes_f0, 0));
    g_autoptr(GString) changed = g_string_new(text);
    g_string_replace(changed, "\"run.max_speed\"", "\"glide.speed\"", 0);
    assert_true(g_string_replace(changed, "\"choice\":", "\"mood\":1,\"choice\":", 0) > 0);
    g_auto(ProcessResult) run = test_run_feelkit(
        "report", test_write_file("old.json", changed->str), "-o", test_temp_path("old.html"));
    assert_int_equal(run.status, 0);
    g_autofree char *page = test_read_file(test_temp_path("old.html"));
    assert_contains(page, "glide.speed <small></small><td>10<td>11");
}

TEST(two_testers_of_one_name_are_pointed_out) {
    const char *one = "tests/data/0.1.0/results/playtest-sample-d5e2d2fe.json";
    g_autofree char *text = test_read_file(one);
    strstr(text, "d5e2d2fe")[0] = '0';
    test_write_file("archive/play", "");
    test_write_file("archive/results/other.json", text);
    g_auto(ProcessResult) alone = test_run_feelkit("report", one);
    g_auto(ProcessResult) both = test_run_feelkit("report", one, test_temp_path("archive"));
    assert_int_equal(alone.status, 0);
    assert_null(strstr(alone.out, "someone called"));
    assert_contains(both.out, "are both from someone called sample");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_team_is_counted_and_a_split_is_not_a_tie),
        cmocka_unit_test(test_ratings_are_means_over_testers),
        cmocka_unit_test(test_times_and_deaths_go_to_the_feel_that_was_played),
        cmocka_unit_test(test_strays_are_named_and_left_out),
        cmocka_unit_test(test_names_and_comments_stay_text),
        cmocka_unit_test(test_no_output_replaces_a_result),
        cmocka_unit_test(test_a_spoilt_result_is_refused_or_harmless),
        cmocka_unit_test(test_a_result_needs_no_tunable_of_this_release),
        cmocka_unit_test(two_testers_of_one_name_are_pointed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
