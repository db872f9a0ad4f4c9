// Each optional move and assist, switched on alone and compared with the plain law.
#include <math.h>

#include "support/sim_run.h"

// The state at the end of a script.
static SimState after(const char *map, const char *changes, const char *script) {
    g_autoptr(Level) level = map ? sim_run_level("%s", map) : sim_run_floor(201);
    g_auto(SimRun) trial = sim_run_play(level, sim_run_feel("%s", changes), "%s", script);
    return *sim_run_last(&trial);
}

static double peak(const char *map, const char *changes, const char *script) {
    g_autoptr(Level) level = map ? sim_run_level("%s", map) : sim_run_floor(201);
    g_auto(SimRun) trial = sim_run_play(level, sim_run_feel("%s", changes), "%s", script);
    return sim_run_peak(&trial, 0) - trial.rows[0].position.y;
}

static const char *const high_up =
    "..P..#\n.....#\n.....#\n.....#\n.....#\n.....#\n.....#\n.....#\n"
    ".....#\n.....#\n.....#\n.....#\n.....#\n.....#\n.....#\n.....#\n"
    ".....#\n.....#\n.....#\n.....#\n.....#\n.....#\n.....#\n######";

TEST(unused_buttons_do_nothing_by_default) {
    g_autoptr(Level) level = sim_run_level("..H..#\n.PH..#\n######");
    g_auto(SimRun) plain =
        sim_run_play(level, feel_default(), "20 right, 20 right jump, 5 right, 20 right jump");
    g_auto(SimRun) busy =
        sim_run_play(level, feel_default(),
                     "20 right up run, 20 right jump dash, 5 right down, 20 right jump down");
    for (int tick = 0; tick <= plain.ticks; tick++) {
        assert_memory_equal(&plain.rows[tick].position, &busy.rows[tick].position, sizeof(Vec));
    }
}

TEST(the_apex_hangs_and_the_launch_speed_is_held) {
    const char *hang = "jump.apex_band=0.3 jump.apex_gravity=0.5";
    double early = after(NULL, hang, "3 jump").velocity.y - after(NULL, hang, "2 jump").velocity.y;
    double late = after(NULL, hang, "23 jump").velocity.y - after(NULL, hang, "22 jump").velocity.y;
    assert_near(late, early / 2, FLOAT_ERROR);
    assert_near(after(NULL, "jump.hold_time=0.2", "12 jump").velocity.y, 11, FLOAT_ERROR);
    assert_true(after(NULL, "jump.hold_time=0.2", "3 jump, 2").velocity.y < 9);
}

TEST(the_shortest_jump_is_its_height_whatever_the_release_gravity) {
    assert_near(peak(NULL, "jump.min_height=0.6", "1 jump, 60"), 0.6, 0.005);
    assert_near(peak(NULL, "jump.min_height=2 jump.release_gravity=20", "1 jump, 60"), 2, 0.005);
    assert_near(peak(NULL, "jump.min_time=0.1", "1 jump, 60"), peak(NULL, "", "6 jump, 60"),
                FLOAT_ERROR);
}

TEST(running_and_air_jumps_have_their_own_heights) {
    assert_near(peak(NULL, "jump.run_height=1", "30 left, 60 left jump"), 4.3, 0.01);
    assert_near(peak(NULL, "jump.run_height=1", "30 x=0.5, 60 x=0.5 jump"), 3.8, 0.01);
    assert_near(peak(NULL, "jump.air_jumps=1 jump.air_jump_height=1", "23 jump, 1, 60 jump"), 4.3,
                0.02);
    assert_near(after(NULL, "jump.run_boost=4", "30 left, 1 left jump").velocity.x, -13,
                FLOAT_ERROR);
}

TEST(down_falls_faster) {
    const char *feel = "jump.max_fall_speed=10 fast_fall.speed=15";
    assert_near(after(high_up, feel, "30 down").velocity.y, -15, FLOAT_ERROR);
    assert_near(after(high_up, feel, "30 down, 1").velocity.y, -10, FLOAT_ERROR);
    assert_near(after(high_up, "fast_fall.gravity=2", "5 down").velocity.y,
                2 * after(high_up, "", "5").velocity.y, FLOAT_ERROR);
}

TEST(speed_has_its_own_rules_in_the_air_and_on_stopping) {
    assert_near(after(NULL, "air.speed=0.5", "30 right, 30 right jump").velocity.x, 4.5,
                FLOAT_ERROR);
    assert_near(after(NULL, "run.braking_curve=1", "30 right, 2").velocity.x,
                9 * pow(1 - 70.0 / 540, 2), FLOAT_ERROR);
    assert_near(after(NULL, "run.braking_curve=2", "30 right, 2000").velocity.x, 0, 0);
    assert_near(
        after(NULL, "run.keep_momentum=on jump.run_boost=4", "30 right, 99 right jump").velocity.x,
        13, FLOAT_ERROR);
    assert_near(after(NULL, "run.start_speed=3", "1 left").velocity.x, -4, FLOAT_ERROR);
    assert_near(after(NULL, "run.start_speed=3 run.start_time=0.1", "6 left").velocity.x, -3,
                FLOAT_ERROR);
}

TEST(the_run_button_sprints) {
    assert_near(after(NULL, "sprint.speed=2", "60 right run").velocity.x, 18, FLOAT_ERROR);
    assert_near(after(NULL, "sprint.speed=2", "60 right run, 60 right").velocity.x, 9, FLOAT_ERROR);
    assert_near(
        peak(NULL, "sprint.speed=2 sprint.jump_height=1", "60 right run, 60 right run jump"), 4.3,
        0.01);
}

TEST(a_clipped_ceiling_is_gone_round_by_the_least_nudge) {
    const char *map = "##...\n.....\n..P..\n#####";
    const char *wide = "body.width=1.4 assist.corner_correction=0.25";
    assert_near(peak(map, wide, "60 jump"), 3.3, 0.01);
    assert_near(after(map, wide, "20 jump").position.x, 2.7, CONTACT_ERROR);
    assert_near(peak(map, "body.width=1.6 assist.corner_correction=0.25", "60 jump"), 1.05,
                CONTACT_ERROR);
    assert_near(peak(map, wide, "20 jump x=-0.01"), 1.05,
                CONTACT_ERROR); // never against the motion
}

TEST(a_near_miss_is_lifted_onto_a_ledge_or_a_one_way_platform) {
    const char *ledge = "..##\n..##\n.P##\n####", *platform = "===\n\n.P.\n###";
    assert_near(after(ledge, "jump.height=2.85", "90 right jump").position.y, 1, FLOAT_ERROR);
    assert_near(
        after(ledge, "jump.height=2.85 assist.ledge_correction=0.2", "90 right jump").position.y, 4,
        FLOAT_ERROR);
    assert_near(
        after(ledge, "jump.height=2.75 assist.ledge_correction=0.2", "90 right jump").position.y, 1,
        FLOAT_ERROR);
    assert_near(after(platform, "jump.height=2.85 assist.one_way_lift=0.2", "90 jump").position.y,
                4, FLOAT_ERROR);
    assert_near(after(platform, "jump.height=2.75 assist.one_way_lift=0.2", "90 jump").position.y,
                1, FLOAT_ERROR);
    assert_near(after("P./#\n####", "slope.max_angle=30 assist.ledge_correction=0.3", "90 right")
                    .position.y,
                1, FLOAT_ERROR);
}

TEST(speed_survives_a_graze_and_a_hold_survives_a_bump) {
    const char *step = "P.....#........\n###############", *script = "36 right, 6 right jump";
    assert_true(after(step, "", script).velocity.x < 3);
    assert_near(after(step, "assist.graze_time=0.15", script).velocity.x, 9, FLOAT_ERROR);
    const char *roof = "##........\nP.........\n##########";
    script = "15 right, 40 right jump";
    assert_true(peak(roof, "jump.hold_time=0.2", script) < 0.1);
    assert_true(peak(roof, "jump.hold_time=0.2 assist.bump_time=0.1", script) > 2);
}

TEST(hazards_and_crushers_can_forgive) {
    const char *spikes = ".P^\n###", *creep = "@set run.instant=on, 1 x=1, 1 x=1, 1 x=0.4";
    assert_int_equal(after(spikes, "", creep).deaths, 1);
    assert_int_equal(after(spikes, "assist.hurt_margin=0.1", creep).deaths, 0);
    const char *press = "[mover]\nkind=solid\npath=1.7 3, 1.7 1\n[map]\n.P....\n######";
    assert_int_equal(after(press, "", "40").deaths, 1);
    assert_int_equal(after(press, "assist.crush_escape=0.25", "40").deaths, 0);
}

TEST(a_buffer_can_need_the_button_held) {
    const char *drop = "P\n\n#";
    assert_true(peak(drop, "", "8, 1 jump, 30") > 0.05);
    assert_near(peak(drop, "assist.buffer_needs_hold=on", "8, 1 jump, 30"), 0, 0);
    assert_true(peak(drop, "assist.buffer_needs_hold=on", "8, 30 jump") > 2);
}

TEST(a_wall_is_slid_down_only_while_pushing) {
    assert_near(after(high_up, "wall.slide_speed=2", "60 right").velocity.y, -2, FLOAT_ERROR);
    assert_int_equal(after(high_up, "wall.slide_speed=2", "60 right").control.pose,
                     CONTROL_WALL_SLIDE);
    assert_true(after(high_up, "wall.slide_speed=2", "60 right, 5").velocity.y < -5);
    assert_true(after(high_up, "wall.slide_speed=2 wall.slide_time=2", "60 right").velocity.y < -6);
}

TEST(a_wall_jump_has_its_height_its_steering_and_its_grace) {
    g_autoptr(Level) level = sim_run_level("%s", high_up);
    Feel feel = sim_run_feel(
        "wall.slide_speed=2 wall.jump_height=2 wall.jump_speed=8 wall.coyote_time=0.1");
    g_auto(SimRun) trial = sim_run_play(level, feel, "60 right, 40 right jump");
    assert_int_equal(trial.rows[61].events, CONTROL_WALL_JUMP);
    assert_near(trial.rows[61].velocity.x, -8, FLOAT_ERROR);
    assert_true(trial.rows[69].velocity.x <= -8 && trial.rows[71].velocity.x > -8);
    assert_near(sim_run_peak(&trial, 61) - trial.rows[60].position.y, 2, 0.01);
    // The third tick of moving away ends out of touch; six more are late but count.
    for (int unfocused = 8; unfocused <= 9; unfocused++) {
        g_auto(SimRun) late = sim_run_play(level, feel, "60 right, %d left, 1 jump", unfocused);
        assert_int_equal(sim_run_count_events(&late, CONTROL_WALL_JUMP), unfocused == 8);
    }
    assert_int_equal(
        after(".P#\n..#\n..#", "wall.jump_height=2 wall.reach=0.2", "3, 1 jump").events,
        CONTROL_WALL_JUMP);
    assert_int_equal(
        after(".P#\n..#\n..#", "wall.jump_height=2 wall.reach=0.1", "3, 1 jump").events, 0);
}

TEST(a_dash_goes_as_far_in_all_eight_ways) {
    g_autoptr(Level) level = sim_run_level("\n.\n\n\n\n\n.....P.....\n\n\n\n\n\n#");
    for (int way = 0; way < 9; way++) {
        int x = way % 3 - 1, y = way / 3 - 1;
        g_auto(SimRun) trial =
            sim_run_play(level, sim_run_feel("dash.speed=20 dash.time=0.2"), "12 dash x=%d %s", x,
                         y > 0   ? "up"
                         : y < 0 ? "down"
                                 : "");
        x += way == 4; // with nothing held, it goes the way that the hero faces
        Vec gone = vec_sub(sim_run_last(&trial)->position, level->start);
        assert_near(gone.x, 4 * x / hypot(x, y), FLOAT_ERROR);
        assert_near(gone.y, 4 * y / hypot(x, y), FLOAT_ERROR);
    }
}

TEST(dashes_are_counted_cooled_buffered_and_aimed_late) {
    g_autoptr(Level) level = sim_run_floor(201);
    Feel feel = sim_run_feel("dash.speed=20 dash.cooldown=0.3");
    g_auto(SimRun) air = sim_run_play(level, feel, "20 up dash, 1, 1 up dash, 90, 1 dash");
    assert_int_equal(sim_run_count_events(&air, CONTROL_DASH), 2);
    g_auto(SimRun) eager = sim_run_play(level, feel, "1 dash, 14, 9 dash");
    assert_int_equal(sim_run_count_events(&eager, CONTROL_DASH), 1);
    feel.dash_buffer = 0.1;
    g_auto(SimRun) buffered = sim_run_play(level, feel, "1 dash, 14, 9 dash");
    assert_int_equal(sim_run_find_event(&buffered, CONTROL_DASH, 2), 19);
    assert_near(after(NULL, "dash.speed=20 dash.freeze=0.05", "3 right dash, 1 left").velocity.x,
                -20, FLOAT_ERROR);
    Vec flat = after(NULL, "dash.speed=20 dash.level_only=on", "3 up dash").velocity;
    assert_near(flat.x, 20, FLOAT_ERROR);
    assert_near(flat.y, 0, 0);
    assert_near(after(NULL, "dash.speed=20 air.deceleration=0", "3 dash, 15 jump").velocity.x, 20,
                FLOAT_ERROR);
}

TEST(a_dash_slips_round_corners_and_ducks_under_roofs) {
    const char *slot = "....####\nP.......\n....####";
    assert_true(after(slot, "dash.speed=30 dash.correction=0.3", "4, 9 dash").position.x > 4.5);
    assert_near(after(slot, "dash.speed=30", "4, 9 dash").position.x, 3.65, CONTACT_ERROR);
    const char *tunnel = "..######\nP.......\n########";
    assert_true(
        after(tunnel, "dash.speed=30 body.height=1.5 crouch.height=0.5", "9 right down dash")
            .position.x > 4);
}

TEST(crouching_fits_under_a_roof_and_cannot_stand_there) {
    const char *tunnel = "..###.....\nP.........\n##########";
    const char *feel = "body.height=1.5 crouch.height=0.5";
    assert_near(after(tunnel, feel, "60 right").position.x, 1.65, CONTACT_ERROR);
    assert_near(after(tunnel, feel, "45 right down, 30").size.y, 0.75, FLOAT_ERROR);
    assert_near(after(tunnel, feel, "45 right down, @set crouch.speed=0, 120 right").size.y, 1.5,
                FLOAT_ERROR);
}

TEST(a_ladder_is_climbed_stood_on_and_jumped_off) {
    const char *map = "#H#\n.H.\n.H.\nPH.\n###", *feel = "ladder.speed=6";
    SimState half = after(map, feel, "6 right, 5, 20 up, 30");
    assert_near(half.position.y, 3, FLOAT_ERROR);
    assert_near(half.position.x, 1.5, FLOAT_ERROR);
    SimState top = after(map, feel, "6 right, 5, 90 up");
    assert_true(top.grounded);
    assert_near(top.position.y, 5, FLOAT_ERROR);
    assert_near(after(map, feel, "6 right, 5, 90 up, 90 down").position.y, 1, FLOAT_ERROR);
    assert_int_equal(after(map, feel, "6 right, 5, 20 up, 1 up jump").events, CONTROL_JUMP);
}

TEST(a_body_that_grows_into_a_wall_is_moved_clear) {
    SimState state = after("#...\n#P..\n####", "", "30 left, @set body.width=1.7, 1");
    assert_near(state.position.x, 1.85, 1.0 / 16);
    assert_true(state.grounded);
}

TEST(a_ladder_ends_on_the_one_way_platform_under_it) {
    for (int speed = 3; speed < 10; speed++) {
        g_autofree char *feel = g_strdup_printf("ladder.speed=%d.3", speed);
        assert_near(
            after(".H.\n.H.\nPH.\n===\n...\n###", feel, "6 right, 10, 11 up, 120 down").position.y,
            3, FLOAT_ERROR);
    }
}

TEST(one_touch_of_a_wall_is_one_wall_jump) {
    g_autoptr(Level) level = sim_run_level("%s", high_up);
    Feel feel = sim_run_feel("wall.jump_height=2 wall.jump_speed=2 wall.steer_time=0 "
                             "wall.coyote_time=0.1 wall.reach=0.3 air.deceleration=1");
    g_auto(SimRun) trial = sim_run_play(level, feel, "30 right, 1 jump, 1, 1 jump, 3, 1 jump");
    assert_int_equal(sim_run_count_events(&trial, CONTROL_WALL_JUMP), 1);
}

TEST(a_dash_drops_to_the_floor_only_if_the_feel_says_so) {
    const char *script = "1 jump, 5 right dash";
    assert_false(after(NULL, "dash.speed=20 dash.correction=0.6", script).grounded);
    assert_true(after(NULL, "dash.speed=20 dash.floor_snap=0.6", script).grounded);
}

TEST(a_dash_keeps_its_length_when_the_tick_rate_changes) {
    const char *feel = "dash.speed=24 dash.exit_speed=0 time.tick_rate=240";
    assert_near(after(NULL, feel, "1 dash, @set time.tick_rate=30, 60").position.x, 100.5 + 3.6,
                0.4);
}

TEST(a_checkpoint_under_a_low_roof_brings_the_player_back_crouched) {
    SimState state = after("...#######\n.P....C.^.\n##########",
                           "body.height=1.5 crouch.height=0.5", "120 right down, 40");
    assert_int_equal(state.deaths, 1);
    assert_near(state.position.x, 6.5, 0);
    assert_near(state.position.y, 1, 0);
}

TEST(a_belt_that_was_left_lends_nothing) {
    SimState state =
        after(".............P\n##########>>>>", "ground.lend_time=0.5", "55 left, 1 left jump");
    assert_near(state.velocity.x, -9, FLOAT_ERROR);
    assert_near(peak("...P.#\n>>>>>#", "jump.run_height=1", "60, 60 jump"), 3.3, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ladder_ends_on_the_one_way_platform_under_it),
        cmocka_unit_test(one_touch_of_a_wall_is_one_wall_jump),
        cmocka_unit_test(a_dash_drops_to_the_floor_only_if_the_feel_says_so),
        cmocka_unit_test(a_dash_keeps_its_length_when_the_tick_rate_changes),
        cmocka_unit_test(a_checkpoint_under_a_low_roof_brings_the_player_back_crouched),
        cmocka_unit_test(a_belt_that_was_left_lends_nothing),
        cmocka_unit_test(unused_buttons_do_nothing_by_default),
        cmocka_unit_test(the_apex_hangs_and_the_launch_speed_is_held),
        cmocka_unit_test(the_shortest_jump_is_its_height_whatever_the_release_gravity),
        cmocka_unit_test(running_and_air_jumps_have_their_own_heights),
        cmocka_unit_test(down_falls_faster),
        cmocka_unit_test(speed_has_its_own_rules_in_the_air_and_on_stopping),
        cmocka_unit_test(the_run_button_sprints),
        cmocka_unit_test(a_clipped_ceiling_is_gone_round_by_the_least_nudge),
        cmocka_unit_test(a_near_miss_is_lifted_onto_a_ledge_or_a_one_way_platform),
        cmocka_unit_test(speed_survives_a_graze_and_a_hold_survives_a_bump),
        cmocka_unit_test(hazards_and_crushers_can_forgive),
        cmocka_unit_test(a_buffer_can_need_the_button_held),
        cmocka_unit_test(a_wall_is_slid_down_only_while_pushing),
        cmocka_unit_test(a_wall_jump_has_its_height_its_steering_and_its_grace),
        cmocka_unit_test(a_dash_goes_as_far_in_all_eight_ways),
        cmocka_unit_test(dashes_are_counted_cooled_buffered_and_aimed_late),
        cmocka_unit_test(a_dash_slips_round_corners_and_ducks_under_roofs),
        cmocka_unit_test(crouching_fits_under_a_roof_and_cannot_stand_there),
        cmocka_unit_test(a_ladder_is_climbed_stood_on_and_jumped_off),
        cmocka_unit_test(a_body_that_grows_into_a_wall_is_moved_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
