// Bounces, slides, knockback, stuns, tumbling and the charged jump, through the real tick.
#include <math.h>

#include "sim/hero_impact.h"
#include "support/sim_run.h"

static const char *const corridor = "...........#\n...........#\n.P.........#\n############";
static const char *const shaft =
    "..P..\n.....\n.....\n.....\n.....\n.....\n.....\n.....\n.....\n#####";

static SimRun play(const char *map, const char *changes, const char *script) {
    g_autoptr(Level) level = map ? sim_run_level("%s", map) : sim_run_floor(201);
    return sim_run_play(level, sim_run_feel("%s", changes), "%s", script);
}

static int first(const SimRun *run, unsigned event) {
    int tick = sim_run_find_event(run, event, 0);
    assert_true(tick > 0);
    return tick;
}

static void run_for(Sim *sim, int ticks, ControlIntent intent) {
    for (int i = 0; i < ticks; i++) {
        sim_tick(sim, intent);
    }
}

TEST(a_wall_gives_back_its_fraction_above_the_threshold) {
    for (int rate = 30; rate <= 240; rate *= 2) {
        g_autofree char *changes = g_strdup_printf("bounce.wall=0.5 time.tick_rate=%d", rate);
        g_auto(SimRun) run = play(corridor, changes, "400 right");
        int tick = first(&run, CONTROL_BOUNCE);
        assert_near(run.rows[tick - 1].position.x, 11 - 0.35, CONTACT_ERROR);
        assert_near(run.rows[tick].velocity.x, -4.5, 0.01);
        assert_true(run.rows[tick].grounded);
        assert_int_equal(run.rows[tick].control.pose, CONTROL_BOUNCING);
    }
    g_auto(SimRun) slow = play(corridor, "bounce.wall=0.5 bounce.min_speed=10", "120 right");
    assert_int_equal(sim_run_count_events(&slow, CONTROL_BOUNCE), 0);
    assert_near(sim_run_last(&slow)->position.x, 11 - 0.35, CONTACT_ERROR);
}

TEST(a_floor_bounce_returns_the_square_of_its_fraction_in_height_and_dies_away) {
    g_auto(SimRun) run = play(shaft, "bounce.floor=0.7 jump.max_fall_speed=0", "400");
    assert_near(sim_run_peak(&run, first(&run, CONTROL_BOUNCE)) - 1, 8 * 0.49, 0.2);
    assert_true(sim_run_last(&run)->grounded);
    assert_near(sim_run_last(&run)->velocity.y, 0, FLOAT_ERROR);
    g_auto(SimRun) held = play(shaft, "bounce.floor=0.7", "100 down");
    assert_int_equal(sim_run_count_events(&held, CONTROL_BOUNCE), 0);
}

TEST(a_jump_replaces_a_lower_bounce) {
    g_auto(SimRun) run = play(shaft, "bounce.floor=0.3", "30, 60 jump");
    assert_near(sim_run_peak(&run, first(&run, CONTROL_JUMP)), 1 + 3.3, 0.02);
}

TEST(a_ceiling_throws_the_hero_back_down) {
    g_auto(SimRun) run = play("###\n...\n.P.\n###", "bounce.ceiling=0.8", "30 jump");
    int tick = first(&run, CONTROL_BOUNCE);
    assert_near(run.rows[tick].velocity.y, -0.8 * run.rows[tick - 1].control.written.y, 0.7);
}

static const char *const hill = ".P..........................\n"
                                "#\\..........................\n"
                                "##\\.........................\n"
                                "###\\........................\n"
                                "####\\.......................\n"
                                "#####\\......................\n"
                                "######\\.....................\n"
                                "############################";

TEST(a_steep_slope_is_slid_down_with_growing_speed) {
    g_auto(SimRun) run = play(hill, "slope.slide_angle=45", "5 right, 100");
    // On 45 degrees, half of the gravity of 50 acts sideways.
    assert_near(run.rows[25].velocity.x - run.rows[19].velocity.x, 25 * 0.1, 0.01);
    assert_int_equal(run.rows[25].control.pose, CONTROL_SLIDE);
    assert_near(sim_run_last(&run)->position.y, 1, FLOAT_ERROR);
    g_auto(SimRun) grips = play(hill, "slope.slide_angle=46", "10 right, 100");
    assert_true(sim_run_last(&grips)->position.y > 5);
    assert_near(sim_run_last(&grips)->velocity.x, 0, FLOAT_ERROR);
}

TEST(a_launch_and_a_hit_give_their_velocity_whatever_is_held) {
    g_autoptr(Level) level = sim_run_floor(201);
    Feel feel = sim_run_shipped_feel("instant");
    feel.knockback_scale = 2;
    g_autoptr(Sim) sim = sim_create(level, &feel);
    const SimState *state = sim_state(sim);
    hero_launch(sim, vec(-6, 15));
    assert_int_equal(sim_tick(sim, (ControlIntent){.x = 1}), CONTROL_LAUNCH);
    assert_near(state->velocity.y, 15, 0.5);
    run_for(sim, 14, (ControlIntent){.x = 1});
    assert_near(state->velocity.x, -6, FLOAT_ERROR);
    run_for(sim, 60, (ControlIntent){.x = 1});
    assert_near(state->velocity.x, 9.5, FLOAT_ERROR);
    hero_hit(sim, vec(-6, 4));
    assert_int_equal(sim_tick(sim, (ControlIntent){.x = 1}), CONTROL_HIT);
    assert_near(state->velocity.x, -12, FLOAT_ERROR);
}

TEST(a_hit_stuns_and_a_hard_one_tumbles) {
    g_autoptr(Level) level = sim_run_floor(201);
    Feel feel = sim_run_feel("stun.time=0.5 tumble.speed=10");
    g_autoptr(Sim) sim = sim_create(level, &feel);
    hero_hit(sim, vec(3, 3));
    assert_int_equal(sim_tick(sim, (ControlIntent){0}), CONTROL_HIT | CONTROL_STUN);
    hero_hit(sim, vec(10, 5));
    assert_int_equal(sim_tick(sim, (ControlIntent){0}), CONTROL_HIT | CONTROL_TUMBLE);
}

TEST(a_hard_landing_stuns_for_its_time) {
    g_auto(SimRun) run = play(shaft, "stun.time=0.5 stun.land_speed=21", "34, 60 right");
    int tick = first(&run, CONTROL_STUN);
    assert_int_equal(run.rows[tick + 29].control.pose, CONTROL_STUNNED);
    assert_near(run.rows[tick + 29].velocity.x, 0, FLOAT_ERROR);
    assert_true(run.rows[tick + 30].velocity.x > 0.5);
    g_auto(SimRun) soft = play(NULL, "stun.time=0.5 stun.land_speed=21", "80 jump");
    assert_int_equal(sim_run_count_events(&soft, CONTROL_STUN), 0);
}

TEST(a_crash_throws_the_hero_back_and_up) {
    g_auto(SimRun) run =
        play(corridor, "stun.time=0.5 stun.speed=8 knockback.recoil=6", "90 right");
    const SimState *thrown = &run.rows[first(&run, CONTROL_STUN)];
    assert_near(thrown->velocity.x, -6, 0.01);
    assert_near(thrown->velocity.y, 6, 0.6);
}

TEST(a_tumbling_hero_rolls_without_slipping_and_gets_up) {
    g_autoptr(Level) level = sim_run_floor(201);
    Feel feel = sim_run_feel("tumble.speed=10 tumble.time=1");
    g_autoptr(Sim) sim = sim_create(level, &feel);
    const SimState *state = sim_state(sim);
    hero_hit(sim, vec(16, 0));
    run_for(sim, 50, (ControlIntent){0});
    assert_true(state->tumbling && state->grounded && state->velocity.x > 2);
    assert_near(-state->spin * state->size.x / 2, state->velocity.x, 0.2);
    assert_true(state->angle != 0);
    run_for(sim, 20, (ControlIntent){0});
    assert_true(!state->tumbling && state->grounded && state->angle == 0);
    assert_near(state->size.y, feel.body_height, 0);
    assert_near(state->position.y, 1, FLOAT_ERROR);
}

TEST(a_ball_stays_on_a_one_way_platform_and_gets_up_there) {
    g_auto(SimRun) run =
        play("..P..\n.....\n.....\n.....\n.....\n.....\n.....\n=====\n.....\n#####",
             "tumble.land_speed=15 tumble.bounce=0.7", "240");
    assert_true(first(&run, CONTROL_RECOVER) > first(&run, CONTROL_TUMBLE));
    assert_near(sim_run_last(&run)->position.y, 3, FLOAT_ERROR);
}

TEST(a_ball_under_a_low_roof_can_be_rolled_out_before_it_gets_up) {
    g_autoptr(Level) level = sim_run_level("....##########......\n.P..................\n"
                                           "####################");
    Feel feel = sim_run_feel("tumble.speed=5 tumble.steer=0 body.height=1.8");
    g_autoptr(Sim) sim = sim_create(level, &feel);
    const SimState *state = sim_state(sim);
    hero_hit(sim, vec(8, 0));
    run_for(sim, 300, (ControlIntent){0});
    assert_true(state->tumbling && state->position.x > 5 && state->position.x < 13);
    for (int tick = 0; tick < 300 && state->tumbling; tick++) {
        sim_tick(sim, (ControlIntent){.x = 1});
    }
    assert_true(!state->tumbling && state->position.x > 14);
}

TEST(a_charged_jump_grows_with_the_hold_and_cannot_be_steered) {
    const char *changes = "jump.charge_time=0.5 jump.charge_speed=5";
    g_auto(SimRun) full = play(NULL, changes, "30 jump right, 1 right, 60 left");
    assert_int_equal(first(&full, CONTROL_JUMP), 31);
    assert_int_equal(full.rows[30].control.pose, CONTROL_CHARGING);
    assert_near(full.rows[30].position.x, full.rows[0].position.x, FLOAT_ERROR);
    assert_near(sim_run_peak(&full, 0) - 1, 3.3, 0.01);
    assert_near(full.rows[first(&full, SIM_LAND)].velocity.x, 5, FLOAT_ERROR);
    g_auto(SimRun) half = play(NULL, changes, "15 jump, 60");
    assert_near(sim_run_peak(&half, 0) - 1, 3.3 / 4, 0.01);
    g_auto(SimRun) longer = play(NULL, changes, "90 jump, 60");
    assert_near(sim_run_peak(&longer, 0) - 1, 3.3, 0.01);
}

// The collider, a little shrunk: points around the ball, or the corners of the box.
static bool is_inside_ground(const Level *level, const SimState *state) {
    Vec half = vec_sub(vec_scale(state->size, 0.5), vec(0.06, 0.06));
    Vec centre = vec_add(state->position, vec(0, state->size.y / 2));
    for (int i = 0; i < 8; i++) {
        Vec out = vec(cos(i * G_PI / 4), sin(i * G_PI / 4));
        out = state->tumbling ? out : vec(round(out.x), round(out.y));
        if (level_is_solid_at(level, vec_add(centre, vec(out.x * half.x, out.y * half.y)))) {
            return true;
        }
    }
    return false;
}

static SimState play_at_random(const Level *level, const Feel *feel, guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Sim) sim = sim_create(level, feel);
    const SimState *state = sim_state(sim);
    ControlIntent intent = {0};
    for (int tick = 0; tick < 1500; tick++) {
        if (g_rand_int_range(random, 0, 15) == 0) {
            intent = (ControlIntent){.x = g_rand_int_range(random, -1, 2),
                                     .jump = g_rand_boolean(random)};
        }
        if (g_rand_int_range(random, 0, 120) == 0) {
            double angle = g_rand_double_range(random, 0, 2 * G_PI);
            hero_hit(sim, vec_scale(vec(cos(angle), sin(angle)), 35 * g_rand_double(random)));
        }
        sim_tick(sim, intent);
        if (!isfinite(state->position.x + state->position.y + state->angle) || state->stuck ||
            is_inside_ground(level, state)) {
            fail_msg("seed %u, tick %d: at %g %g", seed, tick, state->position.x,
                     state->position.y);
        }
    }
    return *state;
}

TEST(random_hits_never_leave_the_hero_in_the_ground_and_replay_exactly) {
    g_autoptr(Level) level = sim_run_level("######################\n"
                                           "#........#...........#\n"
                                           "#..===...#....##.....#\n"
                                           "#\\..........R......./#\n"
                                           "##\\...P..B..##...../##\n"
                                           "###\\.....B.....S../###\n"
                                           "######################");
    const char *const feels[] = {"ragdoll", "pinball", "jump-king-like"};
    for (guint32 seed = 0; seed < 36; seed++) {
        Feel feel = sim_run_shipped_feel(feels[seed % 3]);
        feel.time_tick_rate = 30 << seed % 4;
        SimState once = play_at_random(level, &feel, seed);
        SimState again = play_at_random(level, &feel, seed);
        assert_memory_equal(&once.position, &again.position, sizeof(Vec));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_gives_back_its_fraction_above_the_threshold),
        cmocka_unit_test(a_floor_bounce_returns_the_square_of_its_fraction_in_height_and_dies_away),
        cmocka_unit_test(a_jump_replaces_a_lower_bounce),
        cmocka_unit_test(a_ceiling_throws_the_hero_back_down),
        cmocka_unit_test(a_steep_slope_is_slid_down_with_growing_speed),
        cmocka_unit_test(a_launch_and_a_hit_give_their_velocity_whatever_is_held),
        cmocka_unit_test(a_hit_stuns_and_a_hard_one_tumbles),
        cmocka_unit_test(a_hard_landing_stuns_for_its_time),
        cmocka_unit_test(a_crash_throws_the_hero_back_and_up),
        cmocka_unit_test(a_tumbling_hero_rolls_without_slipping_and_gets_up),
        cmocka_unit_test(a_ball_stays_on_a_one_way_platform_and_gets_up_there),
        cmocka_unit_test(a_ball_under_a_low_roof_can_be_rolled_out_before_it_gets_up),
        cmocka_unit_test(a_charged_jump_grows_with_the_hold_and_cannot_be_steered),
        cmocka_unit_test(random_hits_never_leave_the_hero_in_the_ground_and_replay_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
