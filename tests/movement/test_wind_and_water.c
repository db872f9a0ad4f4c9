// Wind, water and swimming, through the real tick.
#include <math.h>

#include "support/sim_run.h"

// Its surface is at height 5.
static const char *const pool = ".....P.B..R.....\n.\n"
                                "#~~~~~~~~~~~~~##\n#~~~~~~~~~~~~~##\n#~~~~oooo~~~~~##\n"
                                "#~~~~~~~~~~~~~##\n################";

static Sim *run_for(const Level *level, Feel feel, int ticks) {
    Sim *sim = sim_create(level, &feel);
    for (int i = 0; i < ticks; i++) {
        sim_tick(sim, (ControlIntent){0});
    }
    return sim;
}

TEST(a_crate_floats_and_a_boulder_sinks) {
    g_autoptr(Level) level = sim_run_level("%s", pool);
    for (int rate = 30; rate <= 240; rate *= 2) {
        g_autoptr(Sim) sim = run_for(level, sim_run_feel("time.tick_rate=%d", rate), 6 * rate);
        assert_near(sim_body(sim, 0)->centre.y, 5.25, 0.06);
        assert_near(sim_body(sim, 1)->centre.y, 1.5, 0.03);
    }
}

TEST(a_floating_crate_carries_the_hero) {
    g_autoptr(Level) level =
        sim_run_level("...P\n...B\n#~~~~~#\n#~~~~~#\n#~~~~~#\n#~~~~~#\n#######");
    g_autoptr(Sim) sim = run_for(level, feel_default(), 300);
    assert_true(sim_state(sim)->grounded);
    // Its top is lower than the 5.75 at which it floats alone, and still dry.
    assert_near(sim_state(sim)->position.y, 5.4, 0.25);
}

TEST(a_feel_that_cannot_swim_passes_through_water_as_through_air) {
    const char *wet = "..P.....\n#~~~~~~#\n#~~~~~~#\n#~~~~~~#\n########";
    g_autofree char *dry = g_strdelimit(g_strdup(wet), "~", '.');
    g_autoptr(Level) with = sim_run_level("%s", wet), without = sim_run_level("%s", dry);
    const char *script = "30, 20 right jump, 40 left up";
    g_auto(SimRun) a = sim_run_play(with, feel_default(), "%s", script);
    g_auto(SimRun) b = sim_run_play(without, feel_default(), "%s", script);
    for (int tick = 0; tick <= a.ticks; tick++) {
        assert_true(vec_equal(a.rows[tick].position, b.rows[tick].position));
    }
}

TEST(a_swimmer_floats_dives_past_coins_and_leaps_out) {
    g_autoptr(Level) level = sim_run_level("%s", pool);
    g_auto(SimRun) run = sim_run_play(level, sim_run_feel("swim.speed=5 swim.jump_height=2"),
                                      "180, 60 down, 90 up, 25 jump, 150, 25 left");
    assert_near(run.rows[180].position.y, 5 - 0.65 * 0.95, 0.02);
    for (int tick = 180; tick <= 330; tick++) {
        assert_int_equal(run.rows[tick].control.pose, CONTROL_SWIM);
    }
    assert_near(run.rows[210].velocity.y, -5, FLOAT_ERROR);
    assert_near(run.rows[240].position.y, 1, CONTACT_ERROR);
    assert_near(sim_run_peak(&run, 330) - run.rows[330].position.y, 2, 0.02);
    assert_near(sim_run_last(&run)->velocity.x, -5, FLOAT_ERROR);
}

TEST(wind_carries_the_hero_and_a_crate_but_not_a_heavy_one) {
    g_autoptr(Level) level = sim_run_level(
        "[wind]\nat = 0 1\nsize = 30 5\n[crate]\nat = 8 1\n[crate heavy]\nat = 1 1\nmass = 5\n"
        "[map]\n....P\n##############################");
    g_autoptr(Sim) sim = run_for(level, feel_default(), 90);
    assert_near(sim_state(sim)->velocity.x, 12 * 0.3, FLOAT_ERROR);
    assert_true(sim_body(sim, 0)->centre.x > 14);
    assert_near(sim_body(sim, 1)->centre.x, 1.5, 0.05);
}

TEST(an_updraft_blows_only_once_its_switch_is_on) {
    g_autoptr(Level) level =
        sim_run_level("[wind fan]\nat = 0 1\nsize = 9 6\ndirection = up\nspeed = 16\n"
                      "[switch]\nat = 3 1\ntarget = fan\n[map]\n.P.......\n#########");
    g_auto(SimRun) run = sim_run_play(level, feel_default(), "30, 120 right");
    assert_true(run.rows[30].grounded);
    assert_true(sim_run_peak(&run, 30) > 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crate_floats_and_a_boulder_sinks),
        cmocka_unit_test(a_floating_crate_carries_the_hero),
        cmocka_unit_test(a_feel_that_cannot_swim_passes_through_water_as_through_air),
        cmocka_unit_test(a_swimmer_floats_dives_past_coins_and_leaps_out),
        cmocka_unit_test(wind_carries_the_hero_and_a_crate_but_not_a_heavy_one),
        cmocka_unit_test(an_updraft_blows_only_once_its_switch_is_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
