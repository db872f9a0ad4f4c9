// Jumps from slopes and springs, and jumps through the goal.
#include "support/sim_run.h"

TEST(a_jump_leaves_a_slope_that_rises_faster_than_it) {
    g_autoptr(Level) level = sim_run_level("............./\n............/#\n.........../##\n"
                                           "........../###\n........./####\n......../#####\n"
                                           "......./######\nP...../#######\n##############\n");
    for (int speed = 6; speed <= 18; speed += 4) {
        Feel feel = sim_run_feel(
            "run.instant=true run.max_speed=%d jump.height=2 jump.time_to_apex=0.5", speed);
        int ticks = 6 * 60 / speed;
        g_auto(SimRun) run = sim_run_play(level, feel, "%d right, 12 right jump", ticks);
        assert_true(run.rows[ticks].grounded && run.rows[ticks].position.y > 1.2);
        assert_int_equal(sim_run_find_event(&run, CONTROL_JUMP, 0), ticks + 1);
        for (int tick = ticks + 1; tick <= run.ticks; tick++) {
            assert_false(run.rows[tick].grounded);
        }
    }
}

TEST(an_air_jump_never_cuts_a_spring_short) {
    g_autoptr(Level) level = sim_run_level("spring_height = 8\n[map]\nP\n.\n.\nS\n#\n");
    Feel feel = sim_run_feel("jump.air_jumps=1 jump.height=2");
    g_auto(SimRun) plain = sim_run_play(level, feel, "90");
    int launch = sim_run_find_event(&plain, CONTROL_SPRING, 0), air_jumps = 0;
    assert_true(launch > 0);
    for (int delay = 0; delay < 40; delay++) {
        g_auto(SimRun) run = sim_run_play(level, feel, "%d, 40 jump, 30", launch + delay);
        assert_true(sim_run_peak(&run, launch) >= sim_run_peak(&plain, launch) - FLOAT_ERROR);
        air_jumps += sim_run_count_events(&run, CONTROL_AIR_JUMP);
    }
    assert_true(air_jumps > 0);
}

TEST(touching_any_of_the_arch_reaches_the_goal) {
    // This hero crosses at a height of one tile, which clears the goal's own cell.
    g_autoptr(Level) high = sim_run_level("P.......\n====G===\n########\n");
    g_autoptr(Level) higher = sim_run_level("P.......\n========\n....G...\n########\n");
    Feel feel = sim_run_feel("run.instant=true");
    g_auto(SimRun) through = sim_run_play(high, feel, "60 right");
    int tick = sim_run_find_event(&through, SIM_GOAL, 0);
    assert_true(tick > 0);
    assert_near(through.rows[tick].position.y, 2, FLOAT_ERROR);
    assert_near(through.rows[tick].position.x + feel.body_width / 2, 4.5 - 0.875, 0.16);
    g_auto(SimRun) over = sim_run_play(higher, feel, "60 right");
    assert_int_equal(sim_run_count_events(&over, SIM_GOAL), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_leaves_a_slope_that_rises_faster_than_it),
        cmocka_unit_test(an_air_jump_never_cuts_a_spring_short),
        cmocka_unit_test(touching_any_of_the_arch_reaches_the_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
