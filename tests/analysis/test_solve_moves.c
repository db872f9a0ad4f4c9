// The solver uses each of the hero's moves, where the level has no route without it.
#include "support/solver_fixture.h"
#include "support/test.h"

static SolveStatus solve(const char *map, const char *feel_text, int64_t max_ticks) {
    g_autoptr(Level) level = solver_fixture_level(map);
    Feel feel = solver_fixture_feel(feel_text);
    SolveJob job = solver_fixture_run(level, &feel, solver_fixture_options(max_ticks));
    SolveStatus end = job.solution.end;
    solve_clear(&job);
    return end;
}

static void assert_needs(const char *map, const char *feel_text) {
    assert_int_equal(solve(map, feel_text, 150000), SOLVE_FOUND);
    assert_int_not_equal(solve(map, "[feel]\nbase = default", 20000), SOLVE_FOUND);
}

TEST(a_rope_crosses_a_gap) {
    assert_needs("[rope]\nat = 11 9\nlength = 6\n[map]\n"
                 "......................\n.P...................G\n#####............#####",
                 "[grab]\nrope = true");
}

TEST(a_ledge_is_held_to_get_up_a_wall) {
    assert_needs("........G\n.....####\n.....####\n.....####\n.P...####\n#########",
                 "[grab]\nledge_reach = 0.35");
}

TEST(a_crate_is_carried_out_of_a_hole_to_be_stood_on) {
    assert_needs("...........G\n.........###\n.........###\n.........###\n.........###\n"
                 "#P.B.#######\n############",
                 "[grab]\nstrength = 1");
}

TEST(water_is_swum_down_through_and_up_again) {
    assert_needs(
        "##########\n.P..#....G\n##~~#~~###\n##~~#~~###\n##~~#~~###\n##~~#~~###\n##~~#~~###\n"
        "##~~~~~###\n##########",
        "[swim]\nspeed = 5");
}

// A full charge would hit the spikes, and a tap would fall short.
TEST(a_charged_jump_is_held_for_part_of_its_time) {
    const char *feel = "[jump]\ncharge_time = 0.6\nheight = 8\ntime_to_apex = 0.6";
    assert_int_equal(
        solve("############\n^^^^^^^^^^^^\n.\n.\n.\n.P........G.\n####....####", feel, 100000),
        SOLVE_FOUND);
}

TEST(a_floor_bounce_reaches_a_wall_that_no_jump_does) {
    assert_needs(".P.##########\n##.##########\n##.##########\n##..........#\n##..........#\n"
                 "##.........G#\n##.......####\n##.......####\n##.......####\n##.......####\n"
                 "##.......####\n#############",
                 "[bounce]\nfloor = 0.9\n[jump]\nmax_fall_speed = 0");
}

TEST(a_slide_gathers_the_speed_for_a_gap) {
    assert_needs(".P\n###\\\n####\\\n#####\\\n######\\\n#######\\\n########\\\n#########\\\n"
                 "##########\\\n###########\\\n############\\\n###############\n"
                 "###############.......................................\n"
                 "###############....................G#\n###############...............#######",
                 "[slope]\nslide_angle = 20\nslide_gravity = 120\n[run]\nkeep_momentum = true");
}

TEST(no_route_is_not_claimed_where_a_move_may_find_one) {
    const char *tunnel = "##########\n#...######\n#P......G#\n##########";
    assert_int_equal(solve(tunnel, "[body]\nheight = 1.8", 1000), SOLVE_BLOCKED);
    assert_int_not_equal(solve(tunnel, "[body]\nheight = 1.8\n[tumble]\nspeed = 5", 1000),
                         SOLVE_BLOCKED);
    const char *well = "...G\n#~~#\n#~~#\n#~~#\n#~~#\n#~~#\n#~~#\n#~~#\n#~~#\n#P~#\n####";
    assert_int_equal(solve(well, "[feel]\nbase = default", 1000), SOLVE_BLOCKED);
    assert_int_equal(solve(well, "[swim]\nspeed = 5", 50000), SOLVE_FOUND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rope_crosses_a_gap),
        cmocka_unit_test(a_ledge_is_held_to_get_up_a_wall),
        cmocka_unit_test(a_crate_is_carried_out_of_a_hole_to_be_stood_on),
        cmocka_unit_test(water_is_swum_down_through_and_up_again),
        cmocka_unit_test(a_charged_jump_is_held_for_part_of_its_time),
        cmocka_unit_test(a_floor_bounce_reaches_a_wall_that_no_jump_does),
        cmocka_unit_test(a_slide_gathers_the_speed_for_a_gap),
        cmocka_unit_test(no_route_is_not_claimed_where_a_move_may_find_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
