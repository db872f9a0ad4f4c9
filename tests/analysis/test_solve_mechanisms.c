// The solver on levels whose way has to be opened. Each budget is far too small to stumble on the
// key or the switch by exploring, and each route is checked by playing it.
#include "support/sim_run.h"
#include "support/solver_fixture.h"

#define WALL "############################################################\n"
#define AIR ".\n"

static SolveStatus solve(const char *text, const char *changes, int64_t ticks) {
    g_autoptr(Level) level = sim_run_level("%s", text);
    Feel feel = sim_run_feel("%s", changes);
    SolveJob job = solver_fixture_run(level, &feel, solver_fixture_options(ticks));
    SolveStatus status = job.solution.end;
    solve_clear(&job);
    return status;
}

static void assert_solved(const char *text) {
    assert_int_equal(solve(text, "", 40000), SOLVE_FOUND);
}

TEST(it_goes_back_for_each_key) {
    assert_solved("[map]\n" WALL ".............................................D........D\n"
                  "K............................................D........D\n"
                  "##...........................................D....K...D\n"
                  "##.......................................P...D........D...G\n" WALL);
}

TEST(it_goes_back_for_a_switch_and_races_its_timer) {
    assert_solved("[gate g]\nat = 50 1\n[switch s]\nat = 2 1\ntarget = g\nseconds = 8\n"
                  "[map]\n" WALL AIR AIR
                  "...............................................P.......G\n" WALL);
}

#define LONG_COURSE                                                                                \
    "at = 10 1\ntarget = g\nseconds = 2\n[gate g]\nat = 20 1\nsize = 1 6\n[map]\n" WALL AIR AIR    \
        AIR AIR AIR                                                                                \
    "...P...................................................................................G\n"   \
    "###################################.....#####.....#####.....#####.....#####.....########\n"

TEST(it_goes_on_when_a_timed_gate_has_shut_behind_it) {
    assert_solved("[switch s]\n" LONG_COURSE);
    assert_solved("[plate p]\n" LONG_COURSE);
}

TEST(it_pushes_a_crate_onto_a_plate) {
    assert_solved("[gate g]\nat = 50 1\nsize = 1 4\n[plate p]\nat = 30 1\nwidth = 2\ntarget = g\n"
                  "[map]\n" WALL AIR AIR AIR
                  "......................B...................P............G\n" WALL);
}

TEST(it_starts_a_lift_with_a_switch) {
    assert_solved("[mover m]\npath = 30 0.5, 30 10.5\nspeed = 5\n[switch s]\nat = 2 1\ntarget = m\n"
                  "[map]\n...................................G\n"
                  ".................................####\n" AIR AIR AIR AIR AIR AIR AIR AIR AIR
                  "..........................P\n" WALL);
}

TEST(it_crosses_crumbling_blocks_and_waits_for_a_floor_to_crumble) {
    assert_solved("[crumble c]\nat = 30 3\nsize = 2 1\ndelay = 2\n[map]\nP\n"
                  "###...%...%...%%...%...%...###..####\n"
                  ".............................#..#\n"
                  ".............................#.G#\n"
                  ".............................####\n");
}

TEST(it_dashes_through_a_wall_and_jumps_from_falling_platforms) {
    assert_int_equal(solve("[faller a]\nat = 13 0.5\n[faller b]\nat = 21 0.5\n[map]\n" WALL
                           "......X\n......X\n......X\n......X\nP.....X.......................G\n"
                           "#########..................#####\n",
                           "dash.speed=24 dash.time=0.15", 40000),
                     SOLVE_FOUND);
}

TEST(it_finds_no_route_through_a_door_that_has_no_key) {
    assert_int_not_equal(solve("[map]\n#######\nP..D..G\n#######\n", "", 10000), SOLVE_FOUND);
}

// The hero is too tall to move at first, and stands on what frees them.
TEST(it_does_not_give_up_on_a_start_that_a_plate_opens) {
    assert_int_equal(solve("[gate g]\nat = 0 2\nsize = 8 4\n[plate p]\nat = 0 1\nwidth = 8\n"
                           "target = g\n[map]\n" AIR AIR AIR AIR "..P...G\n########\n",
                           "body.height=1.8", 10000),
                     SOLVE_FOUND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_back_for_each_key),
        cmocka_unit_test(it_goes_back_for_a_switch_and_races_its_timer),
        cmocka_unit_test(it_goes_on_when_a_timed_gate_has_shut_behind_it),
        cmocka_unit_test(it_pushes_a_crate_onto_a_plate),
        cmocka_unit_test(it_starts_a_lift_with_a_switch),
        cmocka_unit_test(it_crosses_crumbling_blocks_and_waits_for_a_floor_to_crumble),
        cmocka_unit_test(it_dashes_through_a_wall_and_jumps_from_falling_platforms),
        cmocka_unit_test(it_finds_no_route_through_a_door_that_has_no_key),
        cmocka_unit_test(it_does_not_give_up_on_a_start_that_a_plate_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
