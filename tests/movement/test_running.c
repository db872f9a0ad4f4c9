// The running law, checked tick by tick against the formula in the manual.
#include <math.h>

#include "support/sim_run.h"

static double law(const Feel *feel, double vx, double x, bool grounded) {
    double desired = x * fmax(feel->run_max_speed - feel->run_friction, 0);
    double ground[] = {feel->run_deceleration, feel->run_turn_speed, feel->run_acceleration};
    double air[] = {feel->air_deceleration, feel->air_turn_speed, feel->air_acceleration};
    int which = x == 0 ? 0 : x * vx < 0 ? 1 : 2;
    double step = (grounded ? ground : air)[which] / feel->time_tick_rate;
    return grounded && feel->run_instant ? desired : vx + CLAMP(desired - vx, -step, step);
}

TEST(speed_follows_the_law_on_every_tick) {
    g_autoptr(Level) level = sim_run_floor(2001);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 40; round++) {
        Feel feel = feel_default();
        double *rates[] = {&feel.run_acceleration, &feel.run_deceleration, &feel.run_turn_speed,
                           &feel.air_acceleration, &feel.air_deceleration, &feel.air_turn_speed};
        for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
            *rates[i] = g_rand_double_range(random, 1, 150);
        }
        feel.run_max_speed = g_rand_double_range(random, 1, 40);
        feel.run_friction = round % 3 ? 0 : g_rand_double_range(random, 0, 8);
        feel.run_instant = round % 4 == 0;
        feel.time_tick_rate = g_rand_double_range(random, 30, 240);
        g_autoptr(Sim) sim = sim_create(level, &feel);
        const SimState *state = sim_state(sim);
        ControlIntent intent = {0};
        double vx = 0;
        for (int tick = 0; tick < 600; tick++) {
            if (tick % 20 == 0) {
                double sticks[] = {-1, 0, 1, g_rand_double_range(random, -1, 1)};
                intent = (ControlIntent){.x = sticks[g_rand_int_range(random, 0, 4)],
                                         .jump = g_rand_int_range(random, 0, 4) == 0};
            }
            double x = state->position.x;
            vx = law(&feel, vx, intent.x, state->grounded);
            sim_tick(sim, intent);
            assert_near(state->velocity.x, vx, FLOAT_ERROR);
            assert_near((state->position.x - x) * feel.time_tick_rate, vx, FLOAT_ERROR);
        }
    }
}

TEST(both_directions_start_at_the_acceleration) {
    g_autoptr(Level) level = sim_run_floor(21);
    Feel feel = sim_run_feel("run.acceleration=6 run.turn_speed=600");
    g_auto(SimRun) left = sim_run_play(level, feel, "1 left");
    g_auto(SimRun) right = sim_run_play(level, feel, "1 right");
    assert_near(left.rows[1].velocity.x, -0.1, FLOAT_ERROR);
    assert_near(right.rows[1].velocity.x, 0.1, FLOAT_ERROR);
}

// Floats are coarsest at the ends of a wide level, and a short step shows that most.
TEST(running_speed_holds_at_the_ends_of_a_wide_level) {
    g_autofree char *floor = g_strnfill(2000, '#');
    for (int i = 0; i < 16; i++) {
        g_autoptr(Level) level = sim_run_level("%*sP\n%s", i % 2 ? 1960 : 2, "", floor);
        double speed = 2.3 + i;
        Feel feel = sim_run_feel("run.instant=on run.max_speed=%g time.tick_rate=%d", speed,
                                 240 >> (i / 2 % 4));
        g_auto(SimRun) trial = sim_run_play(level, feel, "%g right", 2 * feel.time_tick_rate);
        assert_near((sim_run_last(&trial)->position.x - level->start.x) / 2, speed, speed * 0.005);
    }
}

TEST(the_gate_ignores_input_and_buffers_nothing) {
    Feel feel = feel_default();
    ControlState state = {0};
    ControlSenses senses = {.velocity = {5, 0}, .grounded = true, .locked = true};
    ControlIntent held = {.x = 1, .jump = true};
    ControlResult result = control_tick(&feel, &state, held, &senses);
    assert_near(result.velocity.x, 5 - feel.run_deceleration / 60, FLOAT_ERROR);
    assert_int_equal(result.events, 0);
    senses.locked = false;
    assert_int_equal(control_tick(&feel, &state, held, &senses).events, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_follows_the_law_on_every_tick),
        cmocka_unit_test(both_directions_start_at_the_acceleration),
        cmocka_unit_test(running_speed_holds_at_the_ends_of_a_wide_level),
        cmocka_unit_test(the_gate_ignores_input_and_buffers_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
