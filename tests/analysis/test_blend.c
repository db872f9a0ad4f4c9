// Feels between two others, judged by what they measure.
#include <math.h>

#include "analysis/blend.h"
#include "analysis/measure.h"
#include "support/test.h"

static Feel random_feel(GRand *dice) {
    Feel feel = feel_default();
    for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
        double value = g_rand_double_range(dice, tunable->least, tunable->usual_most);
        tunable_set(tunable, &feel, g_rand_int_range(dice, 0, 4) ? value : 0);
    }
    return feel;
}

static void the_ends_are_exact_and_the_way_is_the_same_both_ways(G_GNUC_UNUSED void **state) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(7);
    for (int round = 0; round < 300; round++) {
        Feel a = random_feel(dice), b = random_feel(dice);
        Feel start = blend_feels(&a, &b, 0), end = blend_feels(&a, &b, 1);
        Feel same = blend_feels(&a, &a, 0.3);
        Feel there = blend_feels(&a, &b, 0.25), back = blend_feels(&b, &a, 0.75);
        for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
            assert_true(tunable_get(row, &start) == tunable_get(row, &a));
            assert_true(tunable_get(row, &end) == tunable_get(row, &b));
            assert_true(tunable_get(row, &same) == tunable_get(row, &a));
            double value = tunable_get(row, &there);
            assert_near(value, tunable_get(row, &back), fabs(value) / 500);
        }
    }
}

TEST(mass_blends_by_ratio_and_strength_evenly) {
    Feel light = feel_default(), heavy = light;
    light.body_mass = 0.25;
    light.push_strength = 0;
    heavy.body_mass = 4;
    Feel blend = blend_feels(&light, &heavy, 0.5);
    assert_near(blend.body_mass, 1, 1e-9);
    assert_near(blend.push_strength, 1, 1e-9);
}

static void halfway_takes_half_the_time(G_GNUC_UNUSED void **state) {
    Feel instant = feel_default(), slow = instant;
    instant.run_instant = true;
    slow.run_max_speed = 15;
    slow.run_acceleration = 15;
    slow.run_deceleration = 7.5;
    g_autoptr(Measurer) measurer = measurer_create();
    for (int quarter = 1; quarter < 4; quarter++) {
        double fraction = quarter / 4.0, tick = 1.0 / 60;
        Feel blend = blend_feels(&instant, &slow, fraction);
        Metrics figures = measure_motion(measurer, &blend, false);
        assert_near(figures.values[METRIC_TOP_SPEED], 9 + 6 * fraction, 0.01);
        assert_near(figures.values[METRIC_TIME_TO_TOP_SPEED], tick + (1 - tick) * fraction, tick);
        assert_near(figures.values[METRIC_STOP_TIME], tick + (2 - tick) * fraction, tick);
    }
}

static void zero_keeps_its_meaning(G_GNUC_UNUSED void **state) {
    Feel plain = feel_default(), rich = plain;
    plain.jump_max_fall_speed = 0;
    plain.air_deceleration = 0;
    rich.dash_speed = 24;
    rich.jump_air_jumps = 3;
    rich.jump_air_jump_height = 1.3;
    Feel early = blend_feels(&plain, &rich, 0.49), half = blend_feels(&plain, &rich, 0.5);
    assert_true(early.dash_speed == 0 && half.dash_speed == 24);
    assert_true(early.jump_air_jumps == 0 && half.jump_air_jumps == 3);
    assert_near(half.jump_air_jump_height, (plain.jump_height + 1.3) / 2, 0.001);
    assert_true(half.jump_max_fall_speed > rich.jump_max_fall_speed);
    assert_true(half.air_deceleration > 0 && half.air_deceleration < rich.air_deceleration / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ends_are_exact_and_the_way_is_the_same_both_ways),
        cmocka_unit_test(mass_blends_by_ratio_and_strength_evenly),
        cmocka_unit_test(halfway_takes_half_the_time),
        cmocka_unit_test(zero_keeps_its_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
