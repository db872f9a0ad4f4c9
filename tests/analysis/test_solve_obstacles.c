// Levels that certainly have no route, and the cause that solve names.
#include "analysis/solve/unreachable_proof.h"
#include "support/sim_run.h"
#include "support/solver_fixture.h"

static const char low_room[] = "....G\n#####\n#P..#\n#####\n";

TEST(each_obstacle_is_named_at_once_and_passed_by_a_feel_that_suits_it) {
    static const struct {
        const char *level, *blocked, *passes;
        SolveObstacle obstacle;
    } cases[] = {
        {"...G\n..H#\n..H#\n..H#\n..H#\nP.H#\n####\n", "ladder.speed=0", "ladder.speed=5",
         OBSTACLE_LADDER},
        {"P................G\n##..............##\n", "run.max_speed=9", "dash.speed=40",
         OBSTACLE_GAP},
        {".....G\n.....#\n.....#\n.....#\n.....#\nP....#\n######\n", "jump.height=3.3",
         "jump.height=5.2", OBSTACLE_HEIGHT},
        {"######\n..##..\nP....G\n######\n", "body.height=1.5", "body.height=0.9",
         OBSTACLE_PASSAGE},
        {"..P..\n##.##\n.....\n....G\n#####\n", "body.width=1.4", "body.width=0.7",
         OBSTACLE_PASSAGE},
        {low_room, "body.height=0.9", NULL, OBSTACLE_WALLS},
        {low_room, "body.height=1.5", NULL, OBSTACLE_START},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Level) level = solver_fixture_level(cases[i].level);
        Feel feel = sim_run_feel("%s", cases[i].blocked);
        g_auto(SolveJob) blocked =
            solver_fixture_run(level, &feel, solver_fixture_options(1000000));
        assert_int_equal(blocked.solution.end, SOLVE_BLOCKED);
        assert_int_equal(blocked.solution.obstacle, cases[i].obstacle);
        assert_true(blocked.solution.searched_ticks < 200000);
        if (cases[i].passes) {
            feel = sim_run_feel("%s", cases[i].passes);
            g_auto(SolveJob) passed =
                solver_fixture_run(level, &feel, solver_fixture_options(1000000));
            assert_int_equal(passed.solution.end, SOLVE_FOUND);
        }
    }
}

TEST(the_command_says_why_and_does_not_ask_for_more_time) {
    g_auto(ProcessResult) outcome =
        test_run_feelkit("solve", test_write_file("low.txt", low_room), "--set", "body.height=1.5");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "no route (the body does not fit at the start)");
}

TEST(a_search_that_gets_nowhere_new_does_not_blame_its_budget) {
    g_autoptr(Level) level = solver_fixture_level("########\nP..^^^.G\n########\n");
    Feel feel = feel_default();
    g_auto(SolveJob) job = solver_fixture_run(level, &feel, solver_fixture_options(650000));
    assert_true(job.solution.end == SOLVE_STALLED || job.solution.end == SOLVE_EXHAUSTED);
}

TEST(a_body_that_does_not_fit_stays_where_it_is_until_it_does) {
    g_autoptr(Level) level = solver_fixture_level(low_room);
    Feel tall = sim_run_feel("body.height=1.5"), small = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &tall);
    const SimState *state = sim_state(sim);
    const Feel *feels[] = {&tall, &small, &tall};
    for (size_t i = 0; i < G_N_ELEMENTS(feels); i++) {
        double from = state->position.x;
        sim_set_feel(sim, feels[i]);
        for (int tick = 0; tick < 12; tick++) {
            sim_tick(sim, (ControlIntent){.x = 1});
            assert_near(state->position.y, 1, 0.01);
        }
        assert_int_equal(state->position.x > from + 0.1, feels[i] == &small);
    }
}

static Level *random_level(GRand *random) {
    static const Cell rare[] = {CELL_SLOPE_UP, CELL_SLOPE_DOWN, CELL_ONE_WAY,
                                CELL_LADDER,   CELL_SPRING,     CELL_CONVEYOR_RIGHT};
    enum { WIDTH = 30, HEIGHT = 18 };
    Level *level = level_create("random", WIDTH, HEIGHT, NULL);
    int blocks = g_rand_int_range(random, 2, 14), extras = g_rand_int_range(random, 0, 4);
    for (int i = 0; i < blocks * blocks + extras; i++) {
        level_set_cell(level, g_rand_int_range(random, 0, WIDTH),
                       g_rand_int_range(random, 0, HEIGHT),
                       i < extras ? rare[g_rand_int_range(random, 0, 6)] : CELL_SOLID);
    }
    for (int i = 0; i < 15; i++) {
        level_set_cell(level, i % 5, 2 + i / 5, i < 5 ? CELL_SOLID : CELL_EMPTY);
    }
    level_set_cell(level, WIDTH - 1, HEIGHT - 1, CELL_GOAL);
    level->start = vec(1.5, 3);
    level_finish(level);
    return level;
}

TEST(no_place_that_the_player_gets_to_is_ruled_out) {
    int ruled_out = 0;
    for (guint32 seed = 1; seed <= 20; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Level) level = random_level(random);
        Feel feel = solver_fixture_random_feel(seed);
        feel.wall_jump_height = seed % 5 == 0 ? 2 : 0;
        feel.wall_slide_speed = seed % 4 == 0 ? 2 : 0;
        feel.ladder_speed = seed % 2 * 5;
        feel.body_height = seed % 3 == 0 ? 1.6 : 0.9;
        g_auto(SolveJob) job = solver_fixture_run(level, &feel, solver_fixture_options(40000));
        g_autoptr(Sim) sim = sim_create(level, &feel);
        for (int i = 0; i < level->width * level->height; i += 3) {
            int x = i % level->width, y = i / level->width;
            Box cell = {vec(x, y), vec(x + 1, y + 1)};
            bool blocked =
                unreachable_proof_find(level, &feel, sim_state(sim), &cell, 1) != OBSTACLE_NONE;
            ruled_out += blocked;
            if (blocked && job.solution.visits[i]) {
                fail_msg("seed %u: x %d, y %d was reached", seed, x, y);
            }
        }
    }
    assert_true(ruled_out > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_obstacle_is_named_at_once_and_passed_by_a_feel_that_suits_it),
        cmocka_unit_test(the_command_says_why_and_does_not_ask_for_more_time),
        cmocka_unit_test(a_search_that_gets_nowhere_new_does_not_blame_its_budget),
        cmocka_unit_test(a_body_that_does_not_fit_stays_where_it_is_until_it_does),
        cmocka_unit_test(no_place_that_the_player_gets_to_is_ruled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
