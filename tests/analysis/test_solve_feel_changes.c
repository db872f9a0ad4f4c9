// The solver in levels that change the feel.
#include "support/solver_fixture.h"
#include "support/test.h"

#define WALL                                                                                       \
    "[map]\n.\n..............G\n............###\n............###\n............###\n"               \
    "............###\n.P..........###\n###############\n"

static SolveStatus solve(const char *text, const char *feel_text, bool human) {
    g_autoptr(Level) level = solver_fixture_level(text);
    Feel feel = solver_fixture_feel(feel_text);
    SolveOptions options = solver_fixture_options(1500000);
    options.human = human;
    SolveJob job = solver_fixture_run(level, &feel, options);
    SolveStatus end = job.solution.end;
    solve_clear(&job);
    return end;
}

static void assert_solved(const char *text, const char *feel_text) {
    assert_int_equal(solve(text, feel_text, false), SOLVE_FOUND);
    assert_int_equal(solve(text, feel_text, true), SOLVE_FOUND);
}

static void it_fetches_a_move(void **unused G_GNUC_UNUSED) {
    const char *text = "[pickup a]\nat = 0 1\nmove = air_jump\n" WALL;
    assert_solved(text, "[jump]\nair_jumps = 1");
    assert_int_equal(solve(text, "", false), SOLVE_BLOCKED);
}

static void it_pumps_a_bounce(void **unused G_GNUC_UNUSED) {
    assert_solved("[feel_gate a]\nat = 4 1\nkind = bouncing\n" WALL, "");
}

static void it_keeps_bouncing_for_a_high_goal(void **unused G_GNUC_UNUSED) {
    assert_solved(
        "[feel_gate a]\nat = 3 1\nkind = bouncing\n[map]\n.....G\n.\n.\n.\n.\n.\n.\n.\n.\n"
        "P\n########\n",
        "");
}

static void it_goes_on_past_a_timed_gate_that_is_held_open(void **unused G_GNUC_UNUSED) {
    g_autofree char *air = g_strnfill(90, '.'), *ground = g_strnfill(92, '#');
    g_autofree char *text =
        g_strdup_printf("[switch a]\nat = 2 1\ntarget = door\nseconds = 1\n[gate door]\nat = 7 1\n"
                        "[switch b]\nat = 8 1\ntarget = door\n[map]\n%s\n.\n.\nP%sG\n%s\n",
                        ground, air, ground);
    assert_solved(text, "");
}

static void it_moves_a_slider_by_several_notches(void **unused G_GNUC_UNUSED) {
    assert_solved(
        "[slider a]\nat = 4 1\nkey = jump.height\nmin = 1.5\nmax = 5.5\nstart = 1.5\n" WALL, "");
}

static void it_rolls_a_tall_hero_through_a_low_gap(void **unused G_GNUC_UNUSED) {
    assert_solved("[feel_gate a]\nat = 3 1\nkind = tumbling\n[map]\n##############\n"
                  "......####....\n.P..........G.\n##############\n",
                  "[body]\nheight = 1.8");
}

static void a_proof_counts_the_start_of_a_slider_out_of_reach(void **unused G_GNUC_UNUSED) {
    const char *slider = "[slider a]\nat = 1 40\nkey = jump.height\nmin = 1\nmax = 6\n";
    const char *map = "[map]\n.\n.\n.\n.\n.\n.\n.\n.\n#####\n....G\n...##\n...##\n...##\n...##\n"
                      ".P.##\n#####\n";
    g_autofree char *high = g_strconcat(slider, "start = 6\n", map, NULL);
    g_autofree char *low = g_strconcat(slider, "start = 1\n", map, NULL);
    assert_int_equal(solve(high, "", false), SOLVE_FOUND);
    assert_int_equal(solve(low, "[jump]\nheight = 6", false), SOLVE_BLOCKED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_fetches_a_move),
        cmocka_unit_test(it_pumps_a_bounce),
        cmocka_unit_test(it_keeps_bouncing_for_a_high_goal),
        cmocka_unit_test(it_goes_on_past_a_timed_gate_that_is_held_open),
        cmocka_unit_test(it_moves_a_slider_by_several_notches),
        cmocka_unit_test(it_rolls_a_tall_hero_through_a_low_gap),
        cmocka_unit_test(a_proof_counts_the_start_of_a_slider_out_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
