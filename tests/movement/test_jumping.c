// Jumps, their windows and the fall: scenarios B5 to B9.
#include <math.h>

#include "support/sim_run.h"

static const int rates[] = {30, 60, 120, 240};
#define EACH_RATE(rate)                                                                            \
    for (const int *rate = rates; rate < rates + 4; rate++) // NOLINT: a declaration

enum { ANY_JUMP = CONTROL_JUMP | CONTROL_AIR_JUMP };

// A ledge to run off, high over a floor.
static Level *ledge(void) {
    return sim_run_level(
        ".P\n###\n\n\n\n\n\n\n\n\n\n\n\n\n########################################");
}

static double rise_of(const SimRun *trial, int jump_tick) {
    assert_true(jump_tick > 0);
    return sim_run_peak(trial, jump_tick) - trial->rows[jump_tick - 1].position.y;
}

TEST(any_jump_shape_rises_its_height_in_its_time) {
    g_autoptr(Level) level = sim_run_floor(5);
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 200; round++) {
        double height = g_rand_double_range(random, 0.5, 12),
               time = g_rand_double_range(random, 0.06, 1);
        Feel feel = sim_run_feel(
            "jump.height=%g jump.time_to_apex=%g jump.fall_gravity=%g time.tick_rate=%d", height,
            time, g_rand_double_range(random, 0.5, 10), rates[round % 4]);
        if (round >= 100) {
            feel.jump_hold_time = time * g_rand_double_range(random, 0, 0.9);
            feel.jump_apex_band = g_rand_double(random);
            feel.jump_apex_gravity = g_rand_double_range(random, 0.2, 1);
        }
        g_auto(SimRun) trial = sim_run_play(level, feel, "%d jump", rates[round % 4] + 2);
        double peak = sim_run_peak(&trial, 0);
        assert_near(peak - 1, height, height * 0.003);
        int apex = 0;
        while (trial.rows[apex].position.y < peak) {
            apex++;
        }
        assert_near(apex, time * feel.time_tick_rate, 1);
    }
}

TEST(gravity_is_as_the_manual_says) {
    g_autoptr(Level) level = sim_run_floor(5);
    Feel feel = sim_run_feel(
        "jump.height=4 jump.time_to_apex=0.5 jump.fall_gravity=2 jump.release_gravity=3");
    g_auto(SimRun) trial = sim_run_play(level, feel, "10 jump, 20");
    const SimState *rows = trial.rows;
    assert_near(rows[5].velocity.y - rows[4].velocity.y, -32.0 / 60, FLOAT_ERROR);
    assert_near(rows[13].velocity.y - rows[12].velocity.y, -96.0 / 60, FLOAT_ERROR);
    assert_near(rows[25].velocity.y - rows[24].velocity.y, -64.0 / 60, FLOAT_ERROR);
}

TEST(every_fall_follows_its_parabola) {
    g_autoptr(Level) level = sim_run_level("P\n\n\n=\n\n\n\n\n\n#");
    Feel feel = sim_run_feel("jump.height=4 jump.time_to_apex=0.5 jump.fall_gravity=1");
    g_auto(SimRun) trial = sim_run_play(level, feel, "40, 1 down jump, 20");
    for (int tick = 1; tick <= 20; tick++) {
        double time = tick / 60.0;
        assert_near(trial.rows[tick].position.y, 9 - 16 * time * time, FLOAT_ERROR);
        // The second fall starts with the push that drops through the platform.
        assert_near(trial.rows[40 + tick].position.y, 7 - time - 16 * time * time, FLOAT_ERROR);
    }
}

TEST(b5_every_kind_of_jump_rises_the_same) {
    g_autoptr(Level) level = ledge();
    EACH_RATE(rate) {
        Feel feel = sim_run_feel("jump.fall_gravity=5 time.tick_rate=%d", *rate);
        g_auto(SimRun) fall = sim_run_play(level, feel, "%d right", 2 * *rate);
        int off = sim_run_first_in_air(&fall), land = sim_run_find_event(&fall, SIM_LAND, 0);
        int presses[] = {0, off + 2, land - 2, (off + land) / 2};
        for (int kind = 0; kind < 4; kind++) {
            feel.jump_air_jumps = kind == 3;
            g_auto(SimRun) trial =
                sim_run_play(level, feel, "%d right, %d jump", presses[kind], *rate);
            int tick = sim_run_find_event(&trial, kind == 3 ? CONTROL_AIR_JUMP : CONTROL_JUMP, 0);
            assert_near(rise_of(&trial, tick), feel.jump_height, 0.01);
        }
    }
}

TEST(b6_a_second_press_in_the_coyote_window_does_nothing) {
    g_autoptr(Level) level = sim_run_floor(5);
    EACH_RATE(rate) {
        Feel feel = sim_run_feel("assist.coyote_time=0.3 time.tick_rate=%d", *rate);
        g_auto(SimRun) trial = sim_run_play(level, feel, "1 jump, 1, %d jump", 2 * *rate);
        assert_int_equal(sim_run_count_events(&trial, ANY_JUMP), 1);
    }
}

static bool jumps_when_pressed_on(const Level *level, Feel feel, int tick, int ticks_after) {
    g_auto(SimRun) trial =
        sim_run_play(level, feel, "%d right, 1 right jump, %d right", tick - 1, ticks_after);
    return sim_run_count_events(&trial, ANY_JUMP) > 0;
}

TEST(b7_windows_last_exactly_their_ticks) {
    g_autoptr(Level) level = ledge();
    EACH_RATE(rate) {
        for (int n = 0; n <= 6; n += 3) {
            Feel feel = sim_run_feel("time.tick_rate=%d", *rate);
            feel.assist_coyote_time = feel.assist_jump_buffer = (n + 0.3) / *rate;
            g_auto(SimRun) fall = sim_run_play(level, feel, "%d right", 2 * *rate);
            int off = sim_run_first_in_air(&fall),
                on_time = sim_run_find_event(&fall, SIM_LAND, 0) + 1;
            assert_true(jumps_when_pressed_on(level, feel, off + n, 0));
            assert_false(jumps_when_pressed_on(level, feel, off + n + 1, 0));
            assert_true(jumps_when_pressed_on(level, feel, on_time - n, 20));
            assert_false(jumps_when_pressed_on(level, feel, on_time - n - 1, 20));
            g_auto(SimRun) twice =
                sim_run_play(level, feel, "%d right, 1 jump, 1, 1 jump, 20", on_time - n - 3);
            assert_int_equal(sim_run_find_event(&twice, ANY_JUMP, 0), on_time);
        }
    }
}

TEST(b8_a_buffered_press_makes_one_jump) {
    g_autoptr(Level) level = ledge();
    EACH_RATE(rate) {
        Feel feel = sim_run_feel("time.tick_rate=%d", *rate);
        g_auto(SimRun) fall = sim_run_play(level, feel, "%d right", 2 * *rate);
        int early = sim_run_find_event(&fall, SIM_LAND, 0) - 2;
        g_auto(SimRun) tapped = sim_run_play(level, feel, "%d right, 1 jump, %d", early, 3 * *rate);
        g_auto(SimRun) held = sim_run_play(level, feel, "%d right, %d jump", early, 3 * *rate);
        assert_int_equal(sim_run_count_events(&tapped, ANY_JUMP), 1);
        assert_int_equal(sim_run_count_events(&held, ANY_JUMP), 1);
        assert_near(rise_of(&tapped, sim_run_find_event(&tapped, ANY_JUMP, 0)),
                    feel.jump_height / feel.jump_release_gravity, 0.01);
        assert_near(rise_of(&held, sim_run_find_event(&held, ANY_JUMP, 0)), feel.jump_height, 0.01);
    }
}

TEST(b9_a_fall_never_passes_its_cap) {
    g_autofree char *shaft = g_strnfill(3000, '\n');
    g_autoptr(Level) level = sim_run_level("P%s#", shaft);
    EACH_RATE(rate) {
        for (int cap = 0; cap <= 14; cap += 7) {
            Feel feel = sim_run_feel(
                "jump.max_fall_speed=%d assist.jump_buffer=2 time.tick_rate=%d", cap, *rate);
            g_auto(SimRun) trial = sim_run_play(level, feel, "%d, %d jump", *rate, 4 * *rate);
            double limit = cap ? cap : CONTROL_SAFETY_FALL_SPEED;
            for (int tick = 1; tick <= trial.ticks; tick++) {
                double fall = trial.rows[tick - 1].position.y - trial.rows[tick].position.y;
                assert_true(fall * *rate <= limit * 1.001);
            }
            assert_near(sim_run_last(&trial)->velocity.y, -limit, FLOAT_ERROR);
        }
    }
}

TEST(air_jumps_are_counted_and_come_back_on_landing) {
    g_autoptr(Level) level = sim_run_floor(5);
    const char *four_presses = "9 jump, 1, 9 jump, 1, 9 jump, 1, 9 jump, 120";
    g_auto(SimRun) trial =
        sim_run_play(level, sim_run_feel("jump.air_jumps=2"), "%s, %s", four_presses, four_presses);
    assert_int_equal(sim_run_count_events(&trial, CONTROL_JUMP), 2);
    assert_int_equal(sim_run_count_events(&trial, CONTROL_AIR_JUMP), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_jump_shape_rises_its_height_in_its_time),
        cmocka_unit_test(gravity_is_as_the_manual_says),
        cmocka_unit_test(every_fall_follows_its_parabola),
        cmocka_unit_test(b5_every_kind_of_jump_rises_the_same),
        cmocka_unit_test(b6_a_second_press_in_the_coyote_window_does_nothing),
        cmocka_unit_test(b7_windows_last_exactly_their_ticks),
        cmocka_unit_test(b8_a_buffered_press_makes_one_jump),
        cmocka_unit_test(b9_a_fall_never_passes_its_cap),
        cmocka_unit_test(air_jumps_are_counted_and_come_back_on_landing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
