// Which files feelkit report reads, and what it says of the rest.
#include <string.h>
#include <unistd.h>

#include "playtest/report/find_results.h"
#include "support/study_fixture.h"

static const int likes_f0[] = {5, 1}, likes_f1[] = {1, 5};

static const char *save(const char *file, const char *name, const int *preference, bool simulated) {
    g_autoptr(Study) study = study_fixture_load(2, 1, "");
    json_auto_t *description = result_describe_study(study);
    g_autoptr(Result) result =
        study_fixture_consistent_tester(study, description, name, preference, 0);
    json_object_set_new(result->document, "simulated", json_boolean(simulated));
    g_free(result->path);
    result->path = g_strdup(test_temp_path(file));
    assert_true(result_save(result, NULL));
    return test_temp_path(file);
}

TEST(results_are_found_at_any_depth_and_under_any_name) {
    save("mail/ana.json", "Ana", likes_f0, false);
    save("mail/week 2/tuesday/ben.JSON", "Ben", likes_f1, false);
    save("mail/cho.Json.TXT", "Cho", likes_f1, false);
    save("mail/attachment", "Dev", likes_f1, false);
    save("mail/eve/test/results/eve.json", "Eve", likes_f1, false);
    test_write_file("mail/eve/test/play", "");
    test_write_file("mail/eve/test/game/study/map.json", "{}");
    test_write_file("mail/._ana.json", "\5");
    for (int again = 0; again < 2; again++) {
        g_auto(ProcessResult) run = test_run_feelkit("report", test_temp_path("mail"), "-o",
                                                     test_temp_path("mail/page.html"), "--csv",
                                                     test_temp_path("mail/rows.csv"));
        assert_int_equal(run.status, 0);
        assert_contains(run.out, "\n4 of 5 chose f1. 1 chose f0.");
        assert_null(strstr(run.out, "Left out"));
    }
}

TEST(a_result_counts_once_however_it_is_reached) {
    const char *ana = save("links/a/ana.json", "Ana", likes_f0, false);
    save("links/copy of ana.json.txt", "Ana", likes_f0, false);
    save("elsewhere/ben.json", "Ben", likes_f0, false);
    assert_int_equal(symlink("..", test_temp_path("links/a/loop")), 0);
    assert_int_equal(symlink("ana.json", test_temp_path("links/a/same.json")), 0);
    assert_int_equal(symlink("../elsewhere", test_temp_path("links/more")), 0);
    g_auto(ProcessResult) run =
        test_run_feelkit("report", test_temp_path("links"), ana, test_temp_path("links/a"));
    assert_contains(run.out, "\n2 of 2 chose f0.");
    const char *first = strstr(run.out, "Left out");
    assert_contains(first, "copy of ana.json.txt: is the same tester");
    assert_null(strstr(first + 1, "Left out"));
}

TEST(what_is_not_read_is_named) {
    save("rest/ana.json", "Ana", likes_f0, false);
    save("rest/.Trash/ben.json", "Ben", likes_f1, false);
    save("rest/bot.json", "Bot", likes_f1, true);
    test_write_file("rest/cho.ZIP", "PK");
    test_write_file("rest/dev.docx", "PK");
    test_write_file("rest/eve.json.txt", "");
    assert_int_equal(symlink("self.json", test_temp_path("rest/self.json")), 0);
    g_auto(ProcessResult) run = test_run_feelkit("report", test_temp_path("rest"));
    assert_contains(run.out, "\n1 of 1 chose f0.");
    assert_null(strstr(run.out, "SIMULATED"));
    static const char *const reasons[] = {
        ".Trash: is a hidden folder", "bot.json: is simulated",     "cho.ZIP: is an archive",
        "not results: dev.docx",      "eve.json.txt:1: is damaged", "self.json: is a broken link"};
    for (size_t i = 0; i < G_N_ELEMENTS(reasons); i++) {
        assert_contains(run.out, reasons[i]);
    }
    g_auto(ProcessResult) hidden =
        test_run_feelkit("report", test_temp_path("rest"), test_temp_path("rest/.Trash"));
    assert_contains(hidden.out, "(testers: 2,");
    assert_null(strstr(hidden.out, "hidden folder"));
}

TEST(too_many_results_are_refused) {
    const char *empty = test_write_file("many/0.json", "");
    for (int i = 1; i <= REPORT_MAX_FILES; i++) {
        g_autofree char *name = g_strdup_printf("many/%d.json", i);
        assert_int_equal(link(empty, test_temp_path(name)), 0);
    }
    g_auto(ProcessResult) run = test_run_feelkit("report", test_temp_path("many"));
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "the limit is 2000 results");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_are_found_at_any_depth_and_under_any_name),
        cmocka_unit_test(a_result_counts_once_however_it_is_reached),
        cmocka_unit_test(what_is_not_read_is_named),
        cmocka_unit_test(too_many_results_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
