// feelkit measure, and the presets against their games' figures.
#include <jansson.h>
#include <math.h>
#include <string.h>

#include "analysis/flight.h"
#include "analysis/measure_moves.h"
#include "support/sim_run.h"
#include "support/solver_fixture.h"

static json_t *measure_json(const char *feel) {
    g_auto(ProcessResult) outcome = test_run_feelkit("measure", feel, "--json");
    assert_int_equal(outcome.status, 0);
    json_t *list = json_loads(outcome.out, 0, NULL);
    assert_non_null(list);
    return list;
}

static void assert_figure(const json_t *object, const char *key, const char *text) {
    const json_t *value = json_object_get(object, key);
    if (!*text) {
        assert_true(json_is_null(value));
        return;
    }
    assert_true(json_is_real(value));
    double wanted = g_ascii_strtod(text, NULL), tolerance = 0.02 * wanted;
    if (strstr(key, "time")) {
        tolerance = fmax(tolerance, 1 / json_real_value(json_object_get(object, "tick_rate")));
    } else if (wanted < 1) {
        tolerance = 0.02;
    }
    if (!(fabs(json_real_value(value) - wanted) <= tolerance)) {
        fail_msg("%s: %s is %g, not %s", json_string_value(json_object_get(object, "preset")), key,
                 json_real_value(value), text);
    }
}

TEST(every_preset_meets_every_figure_of_its_game) {
    g_autofree char *table = test_read_file(test_shared_path("reference/classics.csv"));
    g_auto(GStrv) lines = g_strsplit(g_strstrip(table), "\n", -1);
    g_auto(GStrv) keys = g_strsplit(g_strstrip(lines[0]), ",", -1);
    assert_int_equal(g_strv_length(lines), 9);
    for (char **line = lines + 1; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(g_strstrip(*line), ",", -1);
        json_t *list = measure_json(fields[0]);
        const json_t *object = json_array_get(list, g_str_equal(fields[1], "run"));
        assert_string_equal(json_string_value(json_object_get(object, "holding")), fields[1]);
        for (int column = 3; keys[column]; column++) {
            assert_figure(object, keys[column], fields[column]);
        }
        json_decref(list);
    }
}

TEST(a_plain_feel_measures_as_its_formulas_say) {
    g_autoptr(Measurer) measurer = measurer_create();
    Feel feel = sim_run_feel(
        "run.max_speed=10 run.acceleration=20 run.deceleration=50 run.turn_speed=100 "
        "jump.height=4 jump.time_to_apex=0.5 jump.fall_gravity=1 jump.max_fall_speed=30 "
        "assist.coyote_time=0 body.width=1 air.acceleration=20");
    const double wanted[METRIC_COUNT] = {60,    10, 0.5, 0.2, 11.0 / 12, 0.1,   4,  0.5, 1,
                                         1.507, 4,  10,  1,   30,        8.583, 11, 4,   4};
    Metrics figures = measure_all(measurer, &feel, false);
    for (int i = 0; i < METRIC_COUNT; i++) {
        assert_near(figures.values[i], wanted[i], 0.01);
    }
}

TEST(the_wild_moves_measure_as_their_formulas_say) {
    Feel feel = sim_run_feel("bounce.wall=0.5 bounce.ceiling=0.8 bounce.floor=0.5 stun.time=0.5 "
                             "slope.slide_angle=30 slope.slide_gravity=25 jump.max_fall_speed=0 "
                             "tumble.speed=12 tumble.time=2 tumble.bounce=0 jump.charge_time=0.4");
    MoveMetrics moves = measure_moves(&feel);
    assert_near(moves.values[MOVE_METRIC_WALL_BOUNCE_SPEED], 5, 0.01);
    assert_near(moves.values[MOVE_METRIC_CEILING_BOUNCE_SPEED], 8, 0.3);
    assert_near(moves.values[MOVE_METRIC_FLOOR_BOUNCE_HEIGHT], 4 * 0.25, 0.06);
    assert_near(moves.values[MOVE_METRIC_SLIDE_SPEED], sqrt(2 * 25 * 8), 0.3);
    assert_near(moves.values[MOVE_METRIC_STUN_TIME], 0.5, 1e-6);
    assert_near(moves.values[MOVE_METRIC_TUMBLE_TIME], 2, 0.02);
    assert_near(moves.values[MOVE_METRIC_CHARGE_TIME], 0.4, 1e-6);
    feel = feel_default();
    moves = measure_moves(&feel);
    for (int i = 0; i < MOVE_METRIC_COUNT; i++) {
        assert_int_equal(isnan(moves.values[i]) != 0, i != MOVE_METRIC_KNOCKBACK_DISTANCE);
    }
}

TEST(grab_and_swimming_measure_as_their_values_say) {
    Feel feel = sim_run_feel(
        "grab.rope=true grab.ledge_reach=0.3 grab.strength=1 swim.speed=4 swim.jump_height=2");
    MoveMetrics moves = measure_moves(&feel);
    assert_near(moves.values[MOVE_METRIC_LEDGE_HEIGHT], 3.3 + 0.95 + 0.3, 0.05);
    assert_near(moves.values[MOVE_METRIC_CARRY_SPEED], 9 * 0.8, 0.01);
    // Thrown at 14 tiles/s, 30° up, it falls 0.95 under a gravity of 60.
    assert_near(moves.values[MOVE_METRIC_THROW_DISTANCE], 12.2 * (7 + sqrt(49 + 114)) / 60, 0.3);
    assert_near(moves.values[MOVE_METRIC_SWIM_SPEED], 4, 0.01);
    assert_near(moves.values[MOVE_METRIC_WATER_JUMP_HEIGHT], 2 - 0.65 * 0.95, 0.02);
    feel.grab_swing /= 4;
    assert_true(measure_moves(&feel).values[MOVE_METRIC_ROPE_SPEED] <
                moves.values[MOVE_METRIC_ROPE_SPEED] / 2);
}

TEST(a_charged_jump_is_measured_from_its_release) {
    g_autoptr(Measurer) measurer = measurer_create();
    Feel feel = sim_run_feel("jump.charge_time=0.5 jump.charge_speed=6 jump.height=4 body.width=1 "
                             "jump.time_to_apex=0.5 jump.fall_gravity=1");
    Metrics figures = measure_all(measurer, &feel, false);
    assert_near(figures.values[METRIC_JUMP_HEIGHT], 4, 0.01);
    assert_near(figures.values[METRIC_TIME_TO_APEX], 0.5, 0.01);
    assert_near(figures.values[METRIC_RUNNING_JUMP_DISTANCE], 6, 0.11);
    assert_near(figures.values[METRIC_RUNNING_GAP], 7, 0.11);
    assert_near(figures.values[METRIC_STANDING_LEDGE], 4, 0.01);
}

TEST(what_never_happens_has_no_figure) {
    g_autoptr(Measurer) measurer = measurer_create();
    Feel feel = sim_run_feel("run.deceleration=0 run.turn_speed=0 jump.max_fall_speed=0");
    Metrics figures = measure_all(measurer, &feel, false);
    assert_true(isnan(figures.values[METRIC_STOP_TIME]) &&
                isnan(figures.values[METRIC_STOP_DISTANCE]));
    assert_true(isnan(figures.values[METRIC_REVERSE_TIME]) &&
                isnan(figures.values[METRIC_TERMINAL_SPEED]));
}

TEST(a_light_release_gravity_gives_a_higher_ledge) {
    g_autoptr(Measurer) measurer = measurer_create();
    Feel feel = sim_run_feel("jump.height=3 jump.time_to_apex=0.5 jump.release_gravity=0.5");
    // After the one tick that the button is down, the rest of the rise is doubled.
    double rest = 3 * pow(29.0 / 30, 2);
    assert_near(measure_all(measurer, &feel, false).values[METRIC_STANDING_LEDGE], 3 + rest, 0.02);
}

TEST(a_running_jump_keeps_the_speed_of_a_dash_on_the_ground) {
    g_autoptr(Measurer) measurer = measurer_create();
    Feel feel = sim_run_feel("jump.time_to_apex=0.5 jump.fall_gravity=1 air.deceleration=0 "
                             "assist.coyote_time=0 dash.speed=30 dash.level_only=true");
    // A second in the air, at the dash's speed.
    assert_true(measure_all(measurer, &feel, false).values[METRIC_RUNNING_GAP] >= 30);
}

static FlightMove random_move(GRand *random) {
    FlightMove move = {.is_dash = g_rand_boolean(random)};
    move.trigger = (FlightTrigger)g_rand_int_range(random, 0, TRIGGERS);
    move.wait = g_rand_int_range(random, -3, 4);
    move.aim = (FlightAim)g_rand_int_range(random, 0, AIMS);
    move.hold = (FlightHold)g_rand_int_range(random, 0, HOLDS);
    return move;
}

// Each plan differs a little from the last, as in a search, and there are enough to fill the cache.
TEST(a_flight_does_not_depend_on_those_that_were_cached_before_it) {
    MeasureWorld world = measure_world_create();
    for (guint32 seed = 1; seed <= 20; seed++) {
        Feel feel = solver_fixture_random_feel(seed);
        measure_world_set_feel(&world, &feel, seed % 2);
        FlightSetup setup = {&world, world.rest, seed % 5 == 0};
        g_autoptr(FlightCache) shared = flight_cache_create(&setup);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        FlightPlan plan = {.count = 4};
        for (int i = 0; i < 300; i++) {
            plan.moves[g_rand_int_range(random, 0, plan.count)] = random_move(random);
            plan.ground_ticks = i / 10 % 4;
            g_autoptr(FlightCache) empty = flight_cache_create(&setup);
            FlightResult cached = flight_estimate(shared, &plan);
            FlightResult fresh = flight_estimate(empty, &plan);
            assert_int_equal(cached.ticks, fresh.ticks);
            assert_true(cached.gap == fresh.gap && cached.ledge == fresh.ledge);
            assert_true(cached.distance == fresh.distance && cached.speed == fresh.speed);
        }
    }
    measure_world_destroy(&world);
}

TEST(feels_stand_side_by_side_in_a_table) {
    g_auto(ProcessResult) outcome = test_run_feelkit("measure", "instant", "mario-like");
    assert_contains(outcome.out, "instant  mario-like  mario-like (run)\n");
    assert_contains(outcome.out, "9.500       5.634             9.390\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_meets_every_figure_of_its_game),
        cmocka_unit_test(a_plain_feel_measures_as_its_formulas_say),
        cmocka_unit_test(the_wild_moves_measure_as_their_formulas_say),
        cmocka_unit_test(grab_and_swimming_measure_as_their_values_say),
        cmocka_unit_test(a_charged_jump_is_measured_from_its_release),
        cmocka_unit_test(what_never_happens_has_no_figure),
        cmocka_unit_test(a_light_release_gravity_gives_a_higher_ledge),
        cmocka_unit_test(a_running_jump_keeps_the_speed_of_a_dash_on_the_ground),
        cmocka_unit_test(a_flight_does_not_depend_on_those_that_were_cached_before_it),
        cmocka_unit_test(feels_stand_side_by_side_in_a_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
