// The body against floors, walls and ceilings: scenarios B1, B2, B4, B10 and B12.
#include <math.h>

#include "support/sim_run.h"

// Runs `check` across feels, tick rates and both directions.
static void for_each_case(void (*check)(Feel feel, const char *way, double sign)) {
    static const char *const feels[] = {"default", "instant", "chaotic"};
    for (int i = 0; i < 24; i++) {
        Feel feel = sim_run_shipped_feel(feels[i % 3]);
        feel.time_tick_rate = 30 << (i / 3 % 4);
        check(feel, i < 12 ? "left" : "right", i < 12 ? -1 : 1);
    }
}

static char *repeated(const char *row, int count) {
    GString *text = g_string_new(NULL);
    while (count-- > 0) {
        g_string_append(text, row);
    }
    return g_string_free(text, false);
}

// Each step is as long as the speed says, and the speed never drops.
static void assert_unbroken_run(const SimRun *trial, const Feel *feel, double sign, int from) {
    for (int tick = from; tick <= trial->ticks; tick++) {
        const SimState *row = &trial->rows[tick];
        assert_near(row->velocity.x, sign * control_top_speed(feel), FLOAT_ERROR);
        assert_near(row->position.x - row[-1].position.x, row->velocity.x / feel->time_tick_rate,
                    FLOAT_ERROR);
    }
}

static void run_along_a_floor(Feel feel, const char *way, double sign) {
    g_autoptr(Level) level = sim_run_floor(421);
    int ticks = control_ticks(&feel, 200 / feel.run_max_speed + 0.5);
    g_auto(SimRun) trial = sim_run_play(level, feel, "%d %s", ticks, way);
    assert_int_equal(sim_run_first_in_air(&trial), -1);
    assert_unbroken_run(&trial, &feel, sign, control_ticks(&feel, 1));
}

static void jump_along_a_ceiling(Feel feel, const char *way, double sign) {
    g_autofree char *row = g_strnfill(201, '#');
    g_autoptr(Level) level = sim_run_level("%s\n\n%100sP\n%s", row, "", row);
    int second = control_ticks(&feel, 1);
    g_autofree char *hop = g_strdup_printf(", %d %s jump, 1 %s", second / 3, way, way);
    g_autofree char *hops = repeated(hop, 12);
    g_auto(SimRun) trial = sim_run_play(level, feel, "%d %s%s", second, way, hops);
    assert_near(sim_run_peak(&trial, 0), 3 - feel.body_height, CONTACT_ERROR);
    assert_unbroken_run(&trial, &feel, sign, second);
}

TEST(b1_floors_and_ceilings_never_snag) {
    for_each_case(run_along_a_floor);
    for_each_case(jump_along_a_ceiling);
}

static void fall_along_a_wall(Feel feel, const char *way, double sign) {
    g_autofree char *shaft = repeated("#.#\n", 40);
    g_autoptr(Level) level = sim_run_level("#P#\n%s###", shaft);
    g_auto(SimRun) free_fall = sim_run_play(level, feel, "%d", control_ticks(&feel, 3));
    g_auto(SimRun) pushing = sim_run_play(level, feel, "%d %s", free_fall.ticks, way);
    assert_int_equal(sim_run_count_events(&pushing, SIM_LAND), 1);
    for (int tick = 0; tick <= pushing.ticks; tick++) {
        assert_near(pushing.rows[tick].position.y, free_fall.rows[tick].position.y, FLOAT_ERROR);
    }
    assert_near(sim_run_last(&pushing)->position.x, 1.5 + sign * (1 - feel.body_width) / 2,
                CONTACT_ERROR);
}

TEST(b2_a_wall_does_not_slow_a_fall) {
    for_each_case(fall_along_a_wall);
}

static void hit_at_every_limit(Feel feel, const char *way, double sign) {
    g_autofree char *room = repeated("..#.......................................#..\n", 150);
    g_autofree char *slab = g_strnfill(45, '#');
    g_autoptr(Level) level =
        sim_run_level("%s\n%s..#%19sP%19s#\n%s%s\n.", slab, room, "", "", room, slab);
    for (int size = 0; size < 2; size++) {
        Feel fast =
            sim_run_feel("run.max_speed=200 run.instant=on air.acceleration=100000 air.speed=4 "
                         "sprint.speed=4 jump.height=100 jump.time_to_apex=0.05 jump.air_jumps=9 "
                         "jump.fall_gravity=50 jump.max_fall_speed=0 dash.speed=200 "
                         "body.width=%g body.height=%g time.tick_rate=%g",
                         size ? 0.1 : 0.7, size ? 0.1 : 0.9, feel.time_tick_rate);
        g_auto(SimRun) trial =
            sim_run_play(level, fast,
                         "300 %s run, 9 jump, 1, 9 jump, 1, 9 jump, 1, 9 jump, 1, 30 jump, "
                         "9 down dash, 600 %s run",
                         way, way);
        for (int tick = 0; tick <= trial.ticks; tick++) {
            Box room_box = {{3, 2}, {42, 303}};
            Box body = box_standing(trial.rows[tick].position, trial.rows[tick].size);
            assert_true(box_contains(room_box, (Box){box_centre(body), box_centre(body)}));
        }
        assert_near(sim_run_last(&trial)->position.x, 22.5 + sign * (19.5 - fast.body_width / 2),
                    PIXEL);
        assert_near(sim_run_last(&trial)->position.y, 2, FLOAT_ERROR);
    }
}

TEST(b4_no_speed_passes_through_a_tile) {
    for_each_case(hit_at_every_limit);
}

static void assert_stands_and_jumps(Sim *sim) {
    Vec start = sim_state(sim)->position;
    for (int tick = 0; tick < 120; tick++) {
        sim_tick(sim, (ControlIntent){0});
        assert_true(sim_state(sim)->grounded);
        assert_near(vec_length(vec_sub(sim_state(sim)->position, start)), 0, FLOAT_ERROR);
    }
    assert_int_equal(sim_tick(sim, (ControlIntent){.jump = true}), CONTROL_JUMP);
}

static void stand_on_a_post(Feel feel, const char *way, double sign) {
    (void)way;
    g_autoptr(Level) level = sim_run_level("...P...\n...#...\n...#...");
    g_autoptr(Sim) sim = sim_create(level, &feel);
    sim_place(sim, vec(3.5 + sign * (0.5 + feel.body_width / 2 - 1.0 / 16), 2));
    assert_stands_and_jumps(sim);
    feel.body_width = 2.5;
    sim_set_feel(sim, &feel);
    sim_restart(sim);
    assert_stands_and_jumps(sim);
}

TEST(b10_a_post_or_a_last_pixel_is_ground) {
    for_each_case(stand_on_a_post);
}

static void land_at_top_speed(Feel feel, const char *way, double sign) {
    g_autoptr(Level) level = sim_run_floor(201);
    int second = control_ticks(&feel, 1);
    for (int held = 1; held < second / 2; held += second / 10) {
        g_auto(SimRun) trial = sim_run_play(level, feel, "%d %s, %d %s jump, %d %s", second, way,
                                            held, way, second, way);
        assert_int_equal(sim_run_count_events(&trial, SIM_LAND), 1);
        assert_unbroken_run(&trial, &feel, sign, second);
    }
}

TEST(b12_a_landing_loses_no_travel) {
    for_each_case(land_at_top_speed);
}

TEST(a_body_one_tile_square_fits_one_tile_gaps) {
    g_autoptr(Level) level = sim_run_level("########\nP......#\n######.#\n######.#\n########");
    g_auto(SimRun) trial =
        sim_run_play(level, sim_run_feel("body.width=1 body.height=1"), "120 right");
    assert_near(sim_run_last(&trial)->position.x, 6.5, CONTACT_ERROR);
    assert_near(sim_run_last(&trial)->position.y, 1, FLOAT_ERROR);
}

TEST(the_sides_are_walls_far_above_the_level) {
    g_autoptr(Level) level = sim_run_floor(5);
    g_auto(SimRun) trial =
        sim_run_play(level, sim_run_feel("jump.height=100 jump.time_to_apex=2"), "100 left jump");
    assert_true(sim_run_last(&trial)->position.y > 90);
    assert_near(sim_run_last(&trial)->position.x, 0.35, CONTACT_ERROR);
}

// The slope's low end is at 4.5, and a hero steps up by 0.05.
TEST(a_dash_at_the_low_end_of_a_slope_is_stopped_or_lifted) {
    g_autoptr(Level) level = sim_run_level("[map]\n.....2...\n.\n.\nP\n#########\n");
    for (int i = 0; i < 240; i++) {
        Feel feel =
            sim_run_feel("dash.speed=48 body.width=1.75 slope.max_angle=%d", i % 2 ? 20 : 50);
        g_autoptr(Sim) sim = sim_create(level, &feel);
        sim_place(sim, vec(3.83, 4.445 + i * 0.000125));
        sim_tick(sim, (ControlIntent){.x = 1, .dash = true});
        Vec feet = sim_state(sim)->position;
        double past_the_end = feet.x + 0.875 - 5;
        assert_true(past_the_end < PIXEL || feet.y > 4.5 + past_the_end / 2 - PIXEL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(b1_floors_and_ceilings_never_snag),
        cmocka_unit_test(b2_a_wall_does_not_slow_a_fall),
        cmocka_unit_test(b4_no_speed_passes_through_a_tile),
        cmocka_unit_test(b10_a_post_or_a_last_pixel_is_ground),
        cmocka_unit_test(b12_a_landing_loses_no_travel),
        cmocka_unit_test(a_body_one_tile_square_fits_one_tile_gaps),
        cmocka_unit_test(a_dash_at_the_low_end_of_a_slope_is_stopped_or_lifted),
        cmocka_unit_test(the_sides_are_walls_far_above_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
