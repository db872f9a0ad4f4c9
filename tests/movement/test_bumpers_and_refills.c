// Bumpers and refills, through the real tick.
#include "support/sim_run.h"

#define FLOOR "####################\n"
#define DASHER "dash.speed=20 dash.count=1 dash.cooldown=0 jump.air_jumps=1"

TEST(a_bumper_throws_the_hero_away_from_its_centre) {
    g_autoptr(Level) below = sim_run_level(".....P\n.\n.\n.\n.....@\n.\n" FLOOR);
    g_auto(SimRun) fall = sim_run_play(below, feel_default(), "50");
    int tick = sim_run_find_event(&fall, CONTROL_LAUNCH, 0);
    assert_int_equal(sim_run_count_events(&fall, CONTROL_LAUNCH), 1);
    assert_near(fall.rows[tick].velocity.y, 20, 1);
    assert_near(fall.rows[tick].velocity.x, 0, FLOAT_ERROR);

    g_autoptr(Level) ahead = sim_run_level(".\n.......P....@\n" FLOOR);
    g_auto(SimRun) run = sim_run_play(ahead, feel_default(), "200 right");
    tick = sim_run_find_event(&run, CONTROL_LAUNCH, 0);
    assert_true(tick > 0);
    assert_near(run.rows[tick].velocity.x, -20, 0.5);
    for (int i = 0; i <= run.ticks; i++) {
        assert_true(run.rows[i].position.x < 12);
    }
}

TEST(a_bumper_throws_crates_boulders_and_enemies) {
    Feel feel = feel_default();
    for (const char *glyph = "BRETN"; *glyph; glyph++) {
        g_autoptr(Level) level = sim_run_level(".....%c\n.\n.\n.\n.....@\nP\n" FLOOR, *glyph);
        g_autoptr(Sim) sim = sim_create(level, &feel);
        double fastest = 0;
        for (int i = 0; i < 40; i++) {
            sim_tick(sim, (ControlIntent){0});
            fastest = fmax(fastest, sim_body(sim, 0)->velocity.y);
            assert_true(sim_body(sim, 0)->centre.y > 3);
        }
        assert_near(fastest, 20, 0.1);
    }
}

TEST(a_bumper_knocks_a_swing_back) {
    Feel feel = feel_default();
    for (int has_bumper = 0; has_bumper < 2; has_bumper++) {
        g_autoptr(Level) level = sim_run_level(
            "[swing]\nat = 10 9\nlength = 5\nwidth = 2\nangle = 40\n%s[map]\n.\nP\n" FLOOR,
            has_bumper ? "[bumper]\nat = 10 4\n" : "");
        g_autoptr(Sim) sim = sim_create(level, &feel);
        double side = sim_body(sim, 0)->centre.x - 10;
        bool has_crossed = false;
        for (int i = 0; i < 200; i++) {
            sim_tick(sim, (ControlIntent){0});
            has_crossed |= (sim_body(sim, 0)->centre.x - 10) * side < 0;
        }
        assert_int_equal(has_crossed, !has_bumper);
    }
}

static Level *shaft(const char *glyph) {
    return sim_run_level(".P\n.\n.\n.\n.\n.\n.%s\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n" FLOOR,
                         glyph);
}

TEST(a_refill_gives_back_the_dash_and_the_air_jump) {
    static const char *const scripts[] = {"8, 1 dash down, 28, 1 dash down, 2",
                                          "10, 1 jump, 55, 1 jump, 2"};
    static const unsigned moves[] = {CONTROL_DASH, CONTROL_AIR_JUMP};
    for (int i = 0; i < 4; i++) {
        bool has_refill = i % 2;
        g_autoptr(Level) level = shaft(has_refill ? "*" : ".");
        g_auto(SimRun) run = sim_run_play(level, sim_run_feel(DASHER), "%s", scripts[i / 2]);
        assert_int_equal(sim_run_count_events(&run, SIM_REFILL), has_refill);
        assert_int_equal(sim_run_count_events(&run, moves[i / 2]), 1 + has_refill);
    }
}

TEST(a_refill_is_left_for_a_hero_who_needs_it) {
    g_autoptr(Level) level = shaft("*");
    g_auto(SimRun) run = sim_run_play(level, sim_run_feel(DASHER), "100");
    assert_int_equal(sim_run_count_events(&run, SIM_REFILL), 0);
}

// Jumps, jumps again in the air and lands, in one second.
static unsigned hop(Sim *sim) {
    unsigned events = 0;
    for (int i = 0; i < 60; i++) {
        events |= sim_tick(sim, (ControlIntent){.jump = i == 0 || i == 3});
    }
    return events & SIM_REFILL;
}

TEST(a_refill_returns_after_a_moment_and_snapshots_carry_the_wait) {
    g_autoptr(Level) level = sim_run_level(".\n.*\n.P\n" FLOOR);
    Feel feel = sim_run_feel(DASHER " jump.height=1.5 jump.time_to_apex=0.2");
    g_autoptr(Sim) sim = sim_create(level, &feel);
    assert_true(hop(sim));
    SimState state = *sim_state(sim);
    g_autoptr(SimSnapshot) spent = sim_snapshot(sim);
    g_autoptr(Sim) other = sim_create(level, &feel);
    sim_restore(other, &state, spent);
    for (int second = 1; second <= 3; second++) {
        assert_int_equal(hop(sim), second == 3 ? SIM_REFILL : 0);
        assert_int_equal(hop(other), second == 3 ? SIM_REFILL : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bumper_throws_the_hero_away_from_its_centre),
        cmocka_unit_test(a_bumper_throws_crates_boulders_and_enemies),
        cmocka_unit_test(a_bumper_knocks_a_swing_back),
        cmocka_unit_test(a_refill_gives_back_the_dash_and_the_air_jump),
        cmocka_unit_test(a_refill_is_left_for_a_hero_who_needs_it),
        cmocka_unit_test(a_refill_returns_after_a_moment_and_snapshots_carry_the_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
