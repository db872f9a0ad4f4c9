// The generated pages of the manual are current.
#include "support/test.h"

static void assert_current(const char *page, const char *path) {
    g_auto(ProcessResult) outcome =
        test_spawn((const char *const[]){test_build_path("generate_docs"), page, NULL});
    g_autofree char *text = test_read_file(path);
    if (!g_str_equal(text, outcome.out)) {
        fail_msg("%s is out of date; run \"make docs\"", path);
    }
}

TEST(the_page_of_tunables_is_current) {
    assert_current("tunables", "docs/tunables.md");
}

TEST(the_page_of_presets_is_current) {
    assert_current("presets", "docs/presets.md");
}

TEST(the_files_made_from_the_table_of_entities_are_current) {
    assert_current("entities", "docs/entities.md");
    assert_current("tileset", "levels/tiled/feelkit.tsx");
    assert_current("classes", "levels/tiled/classes.xml");
    assert_current("ldtk", "levels/ldtk/starter.ldtk");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_of_tunables_is_current),
        cmocka_unit_test(the_page_of_presets_is_current),
        cmocka_unit_test(the_files_made_from_the_table_of_entities_are_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
