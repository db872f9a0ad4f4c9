// Routes that need rigid bodies. The fixture plays each route from the start.
#include "support/sim_run.h"
#include "support/solver_fixture.h"

// Too wide to jump: the ledges end at x 4 and x 20, and their tops are at y 4.
static const char chasm[] = "[map]\n"
                            "........................\n"
                            "........................\n"
                            "........................\n"
                            "........................\n"
                            "........................\n"
                            "........................\n"
                            ".P....................G.\n"
                            "####................####\n"
                            "####................####\n"
                            "####................####\n"
                            "####................####\n";

static SolveStatus solve_text(const char *text, SolveOptions options) {
    g_autoptr(Level) level = solver_fixture_level(text);
    Feel feel = feel_default();
    g_auto(SolveJob) job = solver_fixture_run(level, &feel, options);
    return job.solution.end;
}

TEST(a_chasm_is_crossed_on_each_jointed_body) {
    static const char *const bodies[] = {
        "[bridge]\nfrom = 4 4\nto = 20 4\n",
        "[seesaw]\nat = 12 4\nlength = 8\n",
        "[swing]\nat = 12 11\nlength = 7\nwidth = 2\nangle = 40\n",
        "[wheel a]\nat = 9 2\nradius = 1.5\n[wheel b]\nat = 15 2\nradius = 1.5\nspeed = 90\n",
    };
    SolveOptions options = solver_fixture_options(600000);
    assert_int_equal(solve_text(chasm, options), SOLVE_BLOCKED);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(bodies); i++) {
        g_autofree char *text = g_strconcat(bodies[i / 2], chasm, NULL);
        options.human = i % 2;
        if (solve_text(text, options) != SOLVE_FOUND) {
            fail_msg("no %sroute over %s", options.human ? "human " : "", bodies[i / 2]);
        }
    }
}

TEST(one_crate_is_pushed_and_climbed_on) {
    static const char *const levels[] = {
        // To a wall ahead.
        "..........................G.\n"
        "........................####\n"
        "........................####\n"
        "........................####\n"
        ".P...B..................####\n"
        "############################\n",
        // From behind the start.
        "..........................G.\n"
        "........................####\n"
        "........................####\n"
        "........................####\n"
        "...B............P.......####\n"
        "############################\n",
        // Off a shelf, and on to the wall.
        "..............................G.\n"
        "............................####\n"
        ".....B......................####\n"
        "...######...................####\n"
        "................P...........####\n"
        "################################\n",
        // Part of the way, to under a ledge.
        "................G...............\n"
        "................................\n"
        "...............===..............\n"
        "................................\n"
        "................................\n"
        ".P..B...........................\n"
        "################################\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        if (solve_text(levels[i], solver_fixture_options(1000000)) != SOLVE_FOUND) {
            fail_msg("no route in\n%s", levels[i]);
        }
        g_autofree char *bare = g_strdelimit(g_strdup(levels[i]), "B", '.');
        assert_int_not_equal(solve_text(bare, solver_fixture_options(30000)), SOLVE_FOUND);
    }
}

// The crate starts where the hero cannot get to it.
TEST(a_body_that_comes_to_the_hero_is_not_ruled_out) {
    static const char falling[] = ".....B..\n........\n........\n........\n........\n........\n"
                                  "........\n.......G\n........\n......##\n......##\n......##\n"
                                  "P.....##\n########\n";
    assert_int_equal(solve_text(falling, solver_fixture_options(300000)), SOLVE_FOUND);
    assert_int_equal(solve_text(falling, solver_fixture_options(1)), SOLVE_OUT_OF_TIME);
}

TEST(walls_are_a_certain_obstacle_even_among_bodies) {
    assert_int_equal(solve_text("....G\n#####\n#PB.#\n#####\n", solver_fixture_options(20000)),
                     SOLVE_BLOCKED);
}

// Loose crates do not settle the same way twice after a restore, so these routes need repairs.
TEST(routes_over_tumbling_crates_play_from_the_start) {
    for (guint32 seed = 1; seed <= 6; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) text = g_string_new("");
        for (int i = 0; i < 10; i++) {
            g_string_append_printf(text, "[%s n%d]\nat = %d.%d %d\n", i % 3 ? "crate" : "boulder",
                                   i, g_rand_int_range(random, 6, 16),
                                   g_rand_int_range(random, 0, 10), 5 + i % 5);
        }
        g_string_append_printf(text, "[bridge]\nfrom = 4 4\nto = 20 4\n%s", chasm);
        assert_int_equal(solve_text(text->str, solver_fixture_options(60000)), SOLVE_FOUND);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chasm_is_crossed_on_each_jointed_body),
        cmocka_unit_test(one_crate_is_pushed_and_climbed_on),
        cmocka_unit_test(a_body_that_comes_to_the_hero_is_not_ruled_out),
        cmocka_unit_test(walls_are_a_certain_obstacle_even_among_bodies),
        cmocka_unit_test(routes_over_tumbling_crates_play_from_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
