// tools/check-layout, which enforces the rules for includes between the folders of src/.
#include "support/test.h"

TEST(the_layout_check_refuses_includes_that_go_the_wrong_way) {
    static const char *const cases[][2] = {
        {"sim", "\"render/view.h\""}, {"sim", "<box2d/box2d.h>"},    {"analysis", "<SDL.h>"},
        {"control", "<glib.h>"},      {"level", "\"../sim/sim.h\""}, {"sim", "\"level/level.h\""}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *root = g_strdup_printf("layout%zu", i);
        g_autofree char *name = g_build_filename(root, cases[i][0], "a.c", NULL);
        g_autofree char *text = g_strdup_printf("#include %s\n", cases[i][1]);
        test_write_file(name, text);
        g_auto(ProcessResult) outcome =
            test_spawn((const char *const[]){"tools/check-layout", test_temp_path(root), NULL});
        assert_int_equal(outcome.status == 0, i == G_N_ELEMENTS(cases) - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_layout_check_refuses_includes_that_go_the_wrong_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
