// The kind that docs/adding-an-entity.md adds, in a program that the build makes from that page.
#include "support/test.h"

static ProcessResult trace(const char *program, const char *level) {
    return test_spawn((const char *const[]){test_build_path(program), "trace",
                                            test_write_file("level.txt", level), "--input",
                                            test_write_file("run.input", "150 right\n"), NULL});
}

TEST(the_new_glyph_is_harmless_to_a_runner_and_kills_one_who_stays) {
    g_auto(ProcessResult) passing = trace("entity_example", "P.M.........\n############\n");
    assert_int_equal(passing.status, 0);
    assert_null(g_strstr_len(passing.out, -1, "die"));
    g_auto(ProcessResult) staying = trace("entity_example", "P.M#\n####\n");
    assert_contains(staying.out, "die");
    test_assert_refused(trace("feelkit", "P.M#\n####\n"), "unknown glyph");
}

TEST(the_new_section_takes_its_property_and_checks_its_range) {
    g_auto(ProcessResult) quick = trace(
        "entity_example", "[mine a]\nat = 2 1\nfuse = 0\n[map]\nP...........\n############\n");
    assert_contains(quick.out, "die");
    test_assert_refused(trace("entity_example", "[mine a]\nat = 2 1\nfuse = 99\n[map]\nP\n"),
                        "level.txt:3:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_new_glyph_is_harmless_to_a_runner_and_kills_one_who_stays),
        cmocka_unit_test(the_new_section_takes_its_property_and_checks_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
