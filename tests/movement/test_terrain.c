// Slopes, platforms and things: scenarios T1 to T7, and what each thing does.
#include <math.h>

#include "support/sim_run.h"

static void for_each_feel(void (*check)(Feel feel, int second)) {
    static const char *const feels[] = {"default", "instant", "chaotic"};
    for (int i = 0; i < 12; i++) {
        Feel feel = sim_run_shipped_feel(feels[i % 3]);
        feel.time_tick_rate = 30 << (i / 3);
        check(feel, (int)feel.time_tick_rate);
    }
}

// The same on both sides, with 45° and gentle slopes and a sharp peak.
static Level *hills(void) {
    return sim_run_level("......../###\\................../\\.../\\................../###\\\n"
                         "......./#####34.....12##34..../##\\P/##\\....12##34.....12#####\\\n"
                         "#####################################################################");
}

static void rest_on_slopes(Feel feel, int second) {
    static const char *const slopes[] = {"../##", "##\\..", ".12##", "##34."};
    for (size_t i = 0; i < G_N_ELEMENTS(slopes); i++) {
        g_autoptr(Level) level = sim_run_level("..P..\n\n\n%s\n#####", slopes[i]);
        g_autoptr(GString) jumps = g_string_new(NULL);
        for (int jump = 0; jump < 20; jump++) {
            g_string_append_printf(jumps, ", %d jump, %d", second / 2, second / 2);
        }
        feel.slope_pull = 20;
        g_auto(SimRun) trial = sim_run_play(level, feel, "%d%s", 11 * second, jumps->str);
        assert_int_equal(sim_run_count_events(&trial, CONTROL_JUMP), 20);
        assert_near(sim_run_last(&trial)->position.x, 2.5, FLOAT_ERROR);
        assert_near(sim_run_last(&trial)->position.y, trial.rows[second].position.y, FLOAT_ERROR);
    }
}

TEST(t1_a_slope_holds_a_standing_body) {
    for_each_feel(rest_on_slopes);
}

static void cross_the_hills(Feel feel, int second) {
    g_autoptr(Level) level = hills();
    for (int stop = 1; stop <= 30; stop += 3) {
        const char *way = stop % 2 ? "left" : "right";
        g_auto(SimRun) trial = sim_run_play(level, feel, "%d %s, %d, %d %s", stop * second / 10,
                                            way, second, 6 * second, way);
        assert_int_equal(sim_run_first_in_air(&trial), -1);
        assert_int_equal(sim_run_count_events(&trial, SIM_LAND), 0);
        assert_near(fabs(sim_run_last(&trial)->position.x - 34.5), 34.5 - feel.body_width / 2,
                    CONTACT_ERROR);
    }
}

TEST(t2_hills_are_run_without_leaving_the_ground) {
    static const char *const correcting[] = {"explorer", "mario-like", "hollow-knight-like"};
    for (size_t i = 0; i < G_N_ELEMENTS(correcting); i++) {
        Feel feel = sim_run_shipped_feel(correcting[i]);
        cross_the_hills(feel, 2 * (int)feel.time_tick_rate);
    }
    for_each_feel(cross_the_hills);
}

static void jump_on_the_way(Feel feel, int second) {
    g_autoptr(Level) level = hills();
    feel.assist_coyote_time = feel.assist_jump_buffer = 0;
    for (int tick = 0; tick < 4 * second; tick += MAX(second / 60, 1)) {
        g_auto(SimRun) trial = sim_run_play(level, feel, "%d right, 1 right jump", tick);
        assert_true(sim_run_last(&trial)->events & CONTROL_JUMP);
        assert_true(sim_run_last(&trial)->velocity.y > 0);
    }
}

TEST(t3_a_jump_works_on_every_tick_of_a_hill) {
    for_each_feel(jump_on_the_way);
}

static void peak_at_a_platform(Feel feel, int second) {
    g_autoptr(Level) open = sim_run_level("...\n\n.P.\n###");
    g_autoptr(Level) level = sim_run_level("===\n\n.P.\n###");
    feel.jump_height = 2.98;
    g_auto(SimRun) free_arc = sim_run_play(open, feel, "%d jump", second);
    g_auto(SimRun) under = sim_run_play(level, feel, "%d jump", second);
    for (int tick = 0; tick <= second; tick++) {
        assert_near(under.rows[tick].position.y, free_arc.rows[tick].position.y, FLOAT_ERROR);
    }
    feel.jump_height = 3.02;
    g_auto(SimRun) over =
        sim_run_play(level, feel, "%d jump, 1, 1 down, 1 down jump, %d", second, second);
    assert_near(over.rows[second + 2].position.y, 4, FLOAT_ERROR);
    assert_int_equal(sim_run_count_events(&over, SIM_LAND), 2);
    assert_int_equal(sim_run_count_events(&over, CONTROL_JUMP), 1);
    assert_near(sim_run_last(&over)->position.y, 1, FLOAT_ERROR);
}

TEST(t4_a_one_way_platform_catches_only_feet_above_it) {
    for_each_feel(peak_at_a_platform);
}

static void ride_a_lift(Feel feel, int second) {
    g_autofree char *shaft = g_strnfill(60, '\n');
    for (int speed = 4; speed <= 49; speed += 15) {
        g_autoptr(Level) level =
            sim_run_level("[mover]\npath = 0 2, 1 %d\nspeed = %d\nsize = 5 0.5\n"
                          "[map]\n..P....%s#######",
                          speed > 10 ? 50 : 20, speed, shaft);
        g_auto(SimRun) trial = sim_run_play(level, feel, "%d", 15 * second);
        int land = sim_run_find_event(&trial, SIM_LAND, 0);
        assert_int_equal(sim_run_count_events(&trial, SIM_LAND), 1);
        for (int tick = land; tick <= trial.ticks; tick++) {
            assert_true(trial.rows[tick].grounded);
            assert_int_equal(trial.rows[tick].ground.entity, 0);
        }
    }
}

TEST(t5_a_lift_catches_and_carries) {
    for_each_feel(ride_a_lift);
}

static void meet_movers(Feel feel, int second) {
    static const char *const crushers[] = {"3 4, 3 1", "3 -1, 3 5", "0 1, 7 1", "7 1, 0 1"};
    const char *room =
        "[mover]\nkind = solid\nsize = 2 1\nspeed = 5\npath = %s\nwait = 0.2\n[map]\n"
        "#########\n.\n.\n.\n.\n....P....\n#########";
    for (size_t i = 0; i <= G_N_ELEMENTS(crushers); i++) {
        bool open_ground = i == G_N_ELEMENTS(crushers);
        g_autoptr(GString) text = g_string_new(room);
        g_string_replace(text, "%s", open_ground ? "0 1, 5 1" : crushers[i], 1);
        g_autoptr(Level) level = sim_run_level("%s", text->str);
        Feel grippy = feel;
        grippy.run_instant = true;
        g_auto(SimRun) trial = sim_run_play(level, grippy, "%d", 5 * second / 2);
        int death = sim_run_find_event(&trial, SIM_DIE, 0);
        assert_int_equal(death < 0, open_ground);
        assert_true(open_ground ||
                    sim_run_find_event(&trial, SIM_RESPAWN, death) == death + second / 2);
        for (int tick = 0; tick <= trial.ticks; tick++) {
            Box body = box_standing(trial.rows[tick].position, trial.rows[tick].size);
            assert_true(box_contains(box_grow((Box){{0, 1}, {9, 6}}, PIXEL), body));
            assert_true(fabs(trial.rows[tick].velocity.x) < 5.001);
        }
        assert_true(!open_ground || sim_run_last(&trial)->position.x > 7.3);
    }
}

TEST(t6_a_mover_crushes_only_against_something) {
    for_each_feel(meet_movers);
}

static void bounce_and_overspeed(Feel feel, int second) {
    g_autoptr(Level) level = sim_run_level("spring_height = 7\n[map]\n.PS.\n####");
    g_auto(SimRun) trial = sim_run_play(level, feel, "%d right, 2 jump, %d", second / 3, second);
    assert_true(sim_run_count_events(&trial, CONTROL_SPRING) > 0);
    assert_near(sim_run_peak(&trial, 0), 8, 0.02);

    g_autoptr(Level) floor = sim_run_floor(301);
    feel.run_overspeed_rate = 3;
    double top = feel.run_max_speed;
    g_auto(SimRun) fast =
        sim_run_play(floor, feel, "%d right, @set run.max_speed=2, %d right", second, second);
    assert_near(sim_run_last(&fast)->velocity.x, top - 3, FLOAT_ERROR);
}

TEST(t7_a_spring_and_extra_speed_are_not_cut_short) {
    for_each_feel(bounce_and_overspeed);
}

static Level *ramp(double degrees) {
    Level *level = level_create("ramp", 60, 1, NULL);
    double rise = 8 * tan(degrees * G_PI / 180);
    level_add_shape(level, (Vec[]){{0, 0}, {60, 0}, {60, 1}, {0, 1}}, 4, false);
    level_add_shape(level, (Vec[]){{10, 1}, {18, 1 + rise}, {30, 1 + rise}, {38, 1}}, 4, false);
    level->start = vec(2, 1);
    level_finish(level);
    return level;
}

TEST(any_angle_is_walked_up_to_the_limit) {
    for (int degrees = 5; degrees <= 80; degrees += 5) {
        g_autoptr(Level) level = ramp(degrees);
        g_auto(SimRun) trial = sim_run_play(level, sim_run_feel("slope.max_angle=60"), "480 right");
        assert_int_equal(sim_run_first_in_air(&trial), -1);
        assert_near(sim_run_last(&trial)->position.x, degrees <= 60 ? 59.65 : 9.65, PIXEL);
    }
}

TEST(slopes_can_launch_and_pull) {
    g_autoptr(Level) level = ramp(40);
    g_auto(SimRun) flying = sim_run_play(level, sim_run_feel("slope.snap=off"), "200 right");
    assert_true(sim_run_peak(&flying, 0) > 1 + 8 * tan(40 * G_PI / 180) + 0.5);
    g_auto(SimRun) pulled =
        sim_run_play(level, sim_run_feel("slope.pull=30 run.keep_momentum=on"), "280 right");
    assert_true(sim_run_last(&pulled)->velocity.x > 15);
}

TEST(a_steep_pit_can_be_jumped_out_of) {
    g_autoptr(Level) level = sim_run_level(".P..\n\n#\\/#\n####");
    g_auto(SimRun) trial = sim_run_play(level, sim_run_feel("slope.max_angle=30"), "90, 1 jump");
    assert_true(sim_run_last(&trial)->events & CONTROL_JUMP);
}

TEST(ice_slides_and_conveyors_carry) {
    g_autoptr(Level) ice = sim_run_level("P\nIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII");
    g_auto(SimRun) slide = sim_run_play(ice, sim_run_feel("run.instant=on"), "10 right");
    assert_near(sim_run_last(&slide)->velocity.x, 10 * 0.2, FLOAT_ERROR);
    g_autoptr(Level) belt =
        sim_run_level("conveyor_speed = 3\n[map]\nP\n>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>");
    g_auto(SimRun) carried =
        sim_run_play(belt, sim_run_feel("air.deceleration=0"), "30, 20 jump, 60 right");
    assert_near(carried.rows[30].velocity.x, 3, FLOAT_ERROR);
    assert_near(carried.rows[50].velocity.x, 3, FLOAT_ERROR);
    assert_near(sim_run_last(&carried)->velocity.x, 12, FLOAT_ERROR);
    g_auto(SimRun) unlent =
        sim_run_play(belt, sim_run_feel("air.deceleration=0 ground.lend=0"), "30, 20 jump");
    assert_near(sim_run_last(&unlent)->velocity.x, 0, FLOAT_ERROR);
}

TEST(a_rider_that_a_wall_scrapes_off_drops_straight_down) {
    g_autoptr(Level) level = sim_run_level("[mover]\npath = 0 4.5, 12 4.5\nspeed = 8\n[map]\n"
                                           ".P..#...........\n\n\n\n\n################");
    g_auto(SimRun) trial = sim_run_play(level, sim_run_shipped_feel("chaotic"), "90");
    assert_near(sim_run_last(&trial)->position.y, 1, FLOAT_ERROR);
    assert_near(sim_run_last(&trial)->position.x, 3.65, CONTACT_ERROR);
}

TEST(a_platform_lends_its_speed_even_just_after_stopping) {
    g_autoptr(Level) level =
        sim_run_level("[mover]\npath = 0 0.5, 3 4.5\nspeed = 5\nwait = 1\n[map]\n.P..........\n.");
    for (int late = 0; late <= 2; late++) {
        Feel feel = sim_run_feel("air.deceleration=0 ground.lend_time=%g", late == 1 ? 0.1 : 0);
        g_auto(SimRun) trial = sim_run_play(level, feel, "%d, 1 jump", late ? 124 : 100);
        assert_near(sim_run_last(&trial)->velocity.x, late < 2 ? 3 : 0, FLOAT_ERROR);
        assert_near(sim_run_last(&trial)->velocity.y, 16.15625 + (late < 2 ? 4 : 0), FLOAT_ERROR);
    }
}

TEST(hazards_kill_and_checkpoints_bring_back) {
    static const char *const levels[] = {
        "P.o.C...^...\n############", "P.o.C...W...\n############", "P.o.C.......\n######......",
        "[mover]\nkind = saw\npath = 10 1, 7 1\n[map]\nP.o.C.......\n############"};
    for (int i = 0; i < 8; i++) {
        g_autoptr(Level) level = sim_run_level("%s", levels[i % 4]);
        Feel feel =
            sim_run_feel("%s", i < 4 ? "" : "run.max_speed=200 run.instant=on time.tick_rate=30");
        g_auto(SimRun) trial = sim_run_play(level, feel, "130 right");
        const SimState *back = &trial.rows[MAX(sim_run_find_event(&trial, SIM_RESPAWN, 0), 0)];
        assert_near(back->position.x, 4.5, 0);
        assert_near(fabs(back->velocity.x) + fabs(back->velocity.y), 0, 0);
        assert_int_equal(back->deaths, 1);
        assert_int_equal(sim_run_count_events(&trial, SIM_COIN), 1);
        assert_int_equal(sim_run_count_events(&trial, SIM_CHECKPOINT), 1);
    }
}

TEST(a_hop_through_the_top_of_a_checkpoint_counts) {
    g_autoptr(Level) level = sim_run_level("P....\n#....\n#C...\n#####");
    g_auto(SimRun) trial = sim_run_play(level, sim_run_feel("run.instant=on"), "30 right");
    assert_int_equal(sim_run_count_events(&trial, SIM_CHECKPOINT), 1);
}

TEST(restart_brings_back_coins_and_the_goal_locks_input) {
    g_autoptr(Level) level = sim_run_level("P.o.G.....^\n###########");
    g_auto(SimRun) trial = sim_run_play(level, feel_default(), "200 right, @restart, 20 right");
    assert_int_equal(sim_run_count_events(&trial, SIM_GOAL), 1);
    assert_true(trial.rows[200].position.x < 5 && trial.rows[200].phase == SIM_FINISHED);
    assert_int_equal(sim_run_count_events(&trial, SIM_COIN), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(t1_a_slope_holds_a_standing_body),
        cmocka_unit_test(t2_hills_are_run_without_leaving_the_ground),
        cmocka_unit_test(t3_a_jump_works_on_every_tick_of_a_hill),
        cmocka_unit_test(t4_a_one_way_platform_catches_only_feet_above_it),
        cmocka_unit_test(t5_a_lift_catches_and_carries),
        cmocka_unit_test(t6_a_mover_crushes_only_against_something),
        cmocka_unit_test(t7_a_spring_and_extra_speed_are_not_cut_short),
        cmocka_unit_test(any_angle_is_walked_up_to_the_limit),
        cmocka_unit_test(slopes_can_launch_and_pull),
        cmocka_unit_test(a_steep_pit_can_be_jumped_out_of),
        cmocka_unit_test(ice_slides_and_conveyors_carry),
        cmocka_unit_test(a_rider_that_a_wall_scrapes_off_drops_straight_down),
        cmocka_unit_test(a_platform_lends_its_speed_even_just_after_stopping),
        cmocka_unit_test(hazards_kill_and_checkpoints_bring_back),
        cmocka_unit_test(a_hop_through_the_top_of_a_checkpoint_counts),
        cmocka_unit_test(restart_brings_back_coins_and_the_goal_locks_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
