// Carts, beams and boulders that give chase, through the real tick and the solver.
#include "support/sim_run.h"
#include "support/solver_fixture.h"

#define FLOOR "############################################################\n"
#define CHASE                                                                                      \
    "[boulder Rock]\nat = 2 4.5\nradius = 1.5\nmass = 20\nspeed = 7\ndeadly = true\n%s"            \
    "[switch]\nat = 8 3\ntarget = Rock\n[map]\n.\n.\n.\n.\n"                                       \
    ".......P................../####\\.........................G\n" FLOOR FLOOR FLOOR
// The cart has to cross more spikes than any jump does, down a slope and up another.
#define RIDE                                                                                       \
    "[cart]\nat = 4 3\nspeed = 8\n[map]\n.\n.\n.\n"                                                \
    ".P......................................................G\n"                                  \
    "########\\......................................../#######\n"                                 \
    "#########\\^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^/########\n" FLOOR

static Sim *start(const Level *level) {
    Feel feel = sim_run_shipped_feel("default");
    return sim_create(level, &feel);
}

static unsigned rest(Sim *sim, int ticks) {
    return sim_run_hold(sim, ticks, (ControlIntent){0});
}

static void assert_solved(const Level *level) {
    Feel feel = sim_run_shipped_feel("default");
    SolveOptions options = solver_fixture_options(2000000);
    options.human = true;
    SolveJob job = solver_fixture_run(level, &feel, options);
    assert_int_equal(job.solution.end, SOLVE_FOUND);
    solve_clear(&job);
}

TEST(a_boulder_waits_for_power_and_then_keeps_its_pace_over_a_hill) {
    g_autoptr(Level) level = sim_run_level(CHASE, "");
    g_autoptr(Sim) sim = start(level);
    rest(sim, 60);
    assert_near(sim_body(sim, 0)->centre.x, 2, 0.01);
    sim_run_hold(sim, 80, (ControlIntent){.x = 1});
    double from = sim_body(sim, 0)->centre.x;
    assert_false(sim_run_hold(sim, 270, (ControlIntent){.x = 1}) & SIM_DIE);
    assert_near((sim_body(sim, 0)->centre.x - from) / 4.5, 7, 0.35);
}

TEST(a_boulder_catches_up_with_a_hero_who_is_far_ahead) {
    double reached[2];
    for (int catches_up = 0; catches_up < 2; catches_up++) {
        g_autoptr(Level) level = sim_run_level(CHASE, catches_up ? "catch_up = 4\n" : "");
        g_autoptr(Sim) sim = start(level);
        assert_false(sim_run_hold(sim, 300, (ControlIntent){.x = 1}) & SIM_DIE);
        reached[catches_up] = sim_body(sim, 0)->centre.x;
    }
    assert_true(reached[1] > reached[0] + 3);
}

TEST(a_driven_boulder_comes_to_rest_at_a_wall) {
    g_autoptr(Level) level = sim_run_level("[boulder Rock]\nat = 12 2\nradius = 1\nspeed = -9\n"
                                           "[switch]\nat = 16 1\ntarget = Rock\n"
                                           "[map]\n................P\n" FLOOR);
    g_autoptr(Sim) sim = start(level);
    rest(sim, 400);
    assert_true(sim_body(sim, 0)->centre.x < 2);
    assert_near(sim_body(sim, 0)->centre.y, 2, 0.05);
    assert_false(sim_body(sim, 0)->awake);
}

TEST(only_a_deadly_body_that_moves_fast_kills) {
    const struct {
        const char *section;
        double x;
        bool kills;
    } cases[] = {
        {"[boulder]\nat = 5.5 6\ndeadly = true", 0, true},
        {"[boulder]\nat = 5.5 6", 0, false},
        {"[boulder]\nat = 8 1.5\ndeadly = true", 1, false},
        {"[beam 1]\nat = 4 6\nsize = 3 0.5\ndeadly = true", 0, true},
        {"[beam 2]\nat = 4 6\nsize = 3 0.5", 0, false},
        {"[boulder R]\nat = 1 1.5\nspeed = 6\ndeadly = true\n[switch]\nat = 5 1\ntarget = R", 0,
         true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Level) level = sim_run_level("%s\n[map]\n.....P\n" FLOOR, cases[i].section);
        g_autoptr(Sim) sim = start(level);
        print_message("%zu\n", i);
        assert_int_equal((sim_run_hold(sim, 120, (ControlIntent){.x = cases[i].x}) & SIM_DIE) != 0,
                         cases[i].kills);
    }
}

TEST(a_pushed_cart_rolls_on_with_its_load_and_knocks_an_enemy_over) {
    g_autoptr(Level) level = sim_run_level("[cart]\nat = 3 1\nmass = 1\n[crate]\nat = 3.5 2\n"
                                           "[map]\n.P......................E\n" FLOOR);
    g_autoptr(Sim) sim = start(level);
    sim_run_hold(sim, 70, (ControlIntent){.x = 1});
    assert_false(rest(sim, 300) & SIM_DIE);
    assert_true(sim_body(sim, 0)->centre.x > 26);
    assert_near(sim_body(sim, 1)->centre.x, sim_body(sim, 0)->centre.x, 0.6);
    assert_int_not_equal(sim_entity_state(sim, 2)->phase, 0);
    rest(sim, 900);
    assert_false(sim_body(sim, 0)->awake);
}

TEST(a_cart_carries_its_rider_over_spikes_and_stays_under_a_jump) {
    g_autoptr(Level) level = sim_run_level(RIDE);
    g_autoptr(Sim) sim = start(level);
    rest(sim, 30);
    assert_near(sim_body(sim, 0)->centre.x, 5, 0.01);
    SimState on_board = *sim_state(sim);
    on_board.position = vec(5, 4.2);
    on_board.grounded = false;
    sim_restore(sim, &on_board, NULL);
    unsigned events = rest(sim, 120);
    double place = sim_state(sim)->position.x - sim_body(sim, 0)->centre.x;
    events |= sim_run_hold(sim, 25, (ControlIntent){.jump = true});
    events |= rest(sim, 60);
    assert_true(events & CONTROL_JUMP);
    assert_near(sim_state(sim)->position.x - sim_body(sim, 0)->centre.x, place, 0.2);
    assert_near(sim_body(sim, 0)->velocity.x, 8, 0.1);
    events |= rest(sim, 190);
    assert_false(events & SIM_DIE);
    assert_true(sim_state(sim)->position.x > 51);
}

TEST(beams_sleep_until_they_are_undermined) {
    g_autoptr(Level) level = sim_run_level(
        "[beam 3]\nat = 10 4\n[beam 4]\nat = 13 4\n[beam 5]\nat = 9.5 7\nsize = 4.5 0.5\n"
        "[gate Floor]\nat = 12 3\nsize = 3 1\n[switch]\nat = 3 4\ntarget = Floor\n"
        "[map]\n.P\n############\n############\n############\n" FLOOR);
    g_autoptr(Sim) sim = start(level);
    rest(sim, 120);
    assert_false(sim_body(sim, 2)->awake);
    assert_near(sim_body(sim, 2)->centre.y, 7.25, 0.05);
    sim_run_hold(sim, 25, (ControlIntent){.x = 1});
    rest(sim, 120);
    assert_true(sim_body(sim, 2)->centre.y < 6.5);
}

TEST(the_solver_outruns_a_boulder) {
    g_autoptr(Level) level = sim_run_level(CHASE, "catch_up = 4\n");
    assert_solved(level);
}

TEST(the_solver_rides_a_cart) {
    g_autoptr(Level) level = sim_run_level(RIDE);
    assert_solved(level);
}

TEST(the_solver_topples_a_beam_that_is_in_its_way) {
    g_autoptr(Level) level = sim_run_level("[beam 6]\nat = 8 1\nsize = 0.5 5.8\n[map]\n##########\n"
                                           ".\n.\n.\n.\n.\n.P.................G\n" FLOOR);
    assert_solved(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boulder_waits_for_power_and_then_keeps_its_pace_over_a_hill),
        cmocka_unit_test(a_boulder_catches_up_with_a_hero_who_is_far_ahead),
        cmocka_unit_test(a_driven_boulder_comes_to_rest_at_a_wall),
        cmocka_unit_test(only_a_deadly_body_that_moves_fast_kills),
        cmocka_unit_test(a_pushed_cart_rolls_on_with_its_load_and_knocks_an_enemy_over),
        cmocka_unit_test(a_cart_carries_its_rider_over_spikes_and_stays_under_a_jump),
        cmocka_unit_test(beams_sleep_until_they_are_undermined),
        cmocka_unit_test(the_solver_outruns_a_boulder),
        cmocka_unit_test(the_solver_rides_a_cart),
        cmocka_unit_test(the_solver_topples_a_beam_that_is_in_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
