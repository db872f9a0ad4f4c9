// The generated pages of the manual are current.
#include "support/test.h"

static void assert_current(const char *page) {
    g_auto(ProcessResult) outcome =
        test_spawn((const char *const[]){test_build_path("generate_docs"), page, NULL});
    g_autofree char *path = g_strdup_printf("docs/%s.md", page);
    g_autofree char *text = test_read_file(path);
    if (!g_str_equal(text, outcome.out)) {
        fail_msg("%s is out of date; run \"make docs\"", path);
    }
}

TEST(the_page_of_tunables_is_current) {
    assert_current("tunables");
}

TEST(the_page_of_presets_is_current) {
    assert_current("presets");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_of_tunables_is_current),
        cmocka_unit_test(the_page_of_presets_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
