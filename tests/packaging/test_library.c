// The installed controller, through the example that the build links against it.
#include <math.h>

#include "support/test.h"

TEST(the_example_runs_jumps_and_lands_on_its_own_body) {
    g_auto(ProcessResult) outcome =
        test_spawn((const char *const[]){test_build_path("example"), NULL});
    assert_int_equal(outcome.status, 0);
    g_auto(GStrv) lines = g_strsplit(outcome.out, "\n", -1);
    assert_int_equal(g_strv_length(lines), 162);
    double peak = 0, x = NAN, y = NAN, vx = NAN;
    for (int tick = 20; tick <= 160; tick++) {
        g_auto(GStrv) fields = g_strsplit(lines[tick], ",", -1);
        x = g_ascii_strtod(fields[1], NULL);
        y = g_ascii_strtod(fields[2], NULL);
        vx = g_ascii_strtod(fields[3], NULL);
        peak = fmax(peak, y);
        if (x < 19) {
            assert_near(vx, 9, 1e-3);
        }
        // After the jump, its leading corner follows the floor, the ramp and the ledge.
        if (x > 13) {
            assert_string_equal(fields[4], "1");
            assert_near(y, CLAMP((x + 0.35 - 14) / 2, 0, 1), 0.005);
        }
    }
    assert_near(peak, 4, 0.04);
    assert_near(x, 20 - 0.35, 0.02);
    assert_near(vx, 0, 0.05);
}

TEST(the_library_links_with_libc_alone) {
    g_auto(ProcessResult) outcome = test_spawn((const char *const[]){
        "cc", "-shared", "-nostartfiles", "-Wl,--no-undefined", "-o", test_temp_path("plugin.so"),
        "-Wl,--whole-archive", test_build_path("stage/lib/libfeelkit-control.a"),
        "-Wl,--no-whole-archive", "-lm", NULL});
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_runs_jumps_and_lands_on_its_own_body),
        cmocka_unit_test(the_library_links_with_libc_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
