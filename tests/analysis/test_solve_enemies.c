// Routes past enemies, and routes that need a stomp, a bumper or a refill. The fixture plays each
// route from the start.
#include "support/sim_run.h"
#include "support/solver_fixture.h"

static SolveStatus solve_text(const char *sections, const char *map, Feel feel, int64_t ticks) {
    g_autofree char *text = g_strconcat(sections, "[map]\n", map, NULL);
    g_autoptr(Level) level = solver_fixture_level(text);
    g_auto(SolveJob) job = solver_fixture_run(level, &feel, solver_fixture_options(ticks));
    return job.solution.end;
}

TEST(each_enemy_is_passed_in_a_low_corridor) {
    static const char corridor[] = "########################\n"
                                   "........................\n"
                                   "........................\n"
                                   "........................\n"
                                   ".P....................G.\n"
                                   "########################\n";
    static const char *const enemies[] = {
        "[walker]\nat = 12 1\n",
        "[walker a]\nat = 10 1\nspiked = true\n[walker b]\nat = 16 1\nspiked = true\n",
        "[flyer]\npath = 12 1.4, 12 4.5\nspiked = true\n",
        "[charger]\nat = 14 1\n",
        "[cannon]\nat = 19 1\ninterval = 1\nspeed = 12\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(enemies); i++) {
        if (solve_text(enemies[i], corridor, feel_default(), 200000) != SOLVE_FOUND) {
            fail_msg("no route past %s", enemies[i]);
        }
    }
}

TEST(a_course_with_many_enemies_is_finished) {
    static const char course[] =
        "........................................................................\n"
        "..........................V.............................V...............\n"
        "....................V.........................V.........................\n"
        ".P....E...E..#..E..E....T...#....E.E.E..T.....#....E...E.......N..E...G.\n"
        "########################################################################\n";
    assert_int_equal(solve_text("", course, feel_default(), 300000), SOLVE_FOUND);
}

static const char gap[] = "....................\n"
                          "....................\n"
                          "....................\n"
                          "....................\n"
                          "....................\n"
                          ".P................G.\n"
                          "####...........#####\n"
                          "####...........#####\n"
                          "####...........#####\n";

TEST(a_gap_is_crossed_by_a_stomp_or_a_bumper) {
    static const char *const aids[] = {"[flyer]\npath = 9.5 2, 9.5 4\n", "[bumper]\nat = 9 2\n"};
    assert_int_not_equal(solve_text("", gap, feel_default(), 50000), SOLVE_FOUND);
    for (size_t i = 0; i < G_N_ELEMENTS(aids); i++) {
        if (solve_text(aids[i], gap, feel_default(), 300000) != SOLVE_FOUND) {
            fail_msg("no route by %s", aids[i]);
        }
    }
}

TEST(a_wall_is_climbed_by_a_stomp_on_a_walker) {
    static const char wall[] = "............G.\n"
                               "..........####\n"
                               "..........####\n"
                               "..........####\n"
                               ".P........####\n"
                               "##############\n";
    Feel feel = sim_run_feel("jump.height=3.3");
    assert_int_not_equal(solve_text("", wall, feel, 50000), SOLVE_FOUND);
    assert_int_equal(solve_text("[walker]\nat = 6 1\nfacing = right\n", wall, feel, 300000),
                     SOLVE_FOUND);
}

TEST(a_wall_is_climbed_with_a_refill) {
    static const char wall[] = "..........G.\n"
                               "........####\n"
                               "........####\n"
                               "........####\n"
                               "......%c.####\n"
                               "........####\n"
                               "........####\n"
                               "........####\n"
                               "........####\n"
                               ".P......####\n"
                               "############\n";
    Feel feel = sim_run_feel("jump.height=3.3 jump.air_jumps=1");
    for (int has_refill = 0; has_refill < 2; has_refill++) {
        g_autofree char *map = g_strdup_printf(wall, has_refill ? '*' : '.');
        assert_int_equal(solve_text("", map, feel, 300000) == SOLVE_FOUND, has_refill);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_enemy_is_passed_in_a_low_corridor),
        cmocka_unit_test(a_course_with_many_enemies_is_finished),
        cmocka_unit_test(a_gap_is_crossed_by_a_stomp_or_a_bumper),
        cmocka_unit_test(a_wall_is_climbed_by_a_stomp_on_a_walker),
        cmocka_unit_test(a_wall_is_climbed_with_a_refill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
