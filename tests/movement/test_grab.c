// Ropes, ledges and carrying, through the real tick.
#include <math.h>

#include "support/sim_run.h"

static const char *const grabbing = "grab.rope=true grab.ledge_reach=0.35 grab.strength=1";

// The hero starts in the air, at the rope's lower end.
static const char *const rope_room = "[rope]\nat = 15.5 12\nlength = 5\n[map]\n"
                                     "...............P...............\n.\n.\n.\n.\n.\n.\n"
                                     "###############################";
static const char *const cliff = ".....####\n.....####\n.....####\n...P.####\n#########";
static const char *const yard = "..............................\n.\n.\n"
                                ".PB\n##############################";

static double rope_radius(const SimState *state) {
    return hypot(state->position.x - 15.5, state->position.y + state->size.y / 2 - 12);
}

static void pump(Sim *sim) {
    sim_tick(sim, (ControlIntent){.x = sim_state(sim)->velocity.x < 0 ? -1 : 1, .grab = true});
}

TEST(a_rope_is_pumped_into_a_swing_and_left_with_its_speed) {
    g_autoptr(Level) level = sim_run_level("%s", rope_room);
    for (int rate = 30; rate <= 240; rate *= 2) {
        Feel feel = sim_run_feel("%s time.tick_rate=%d", grabbing, rate);
        g_autoptr(Sim) sim = sim_create(level, &feel);
        const SimState *state = sim_state(sim);
        assert_true(sim_run_hold(sim, 3, (ControlIntent){.grab = true}) & CONTROL_GRAB);
        double radius = rope_radius(state);
        while (state->velocity.x < 9 && state->time < 10) {
            pump(sim);
            assert_int_equal(state->control.pose, CONTROL_HANG);
            assert_true(rope_radius(state) < radius + 0.01);
        }
        double speed = state->velocity.x;
        assert_true(speed >= 9);
        assert_true(sim_run_hold(sim, rate / 4, (ControlIntent){0}) & CONTROL_LET_GO);
        assert_near(state->velocity.x, speed, FLOAT_ERROR);
    }
}

TEST(a_rope_is_climbed_and_jumped_from) {
    g_autoptr(Level) level = sim_run_level("%s", rope_room);
    g_auto(SimRun) run = sim_run_play(level, sim_run_feel("%s", grabbing),
                                      "10 grab, 30 grab up, 30 grab, 24 grab jump");
    assert_near(run.rows[70].position.y - run.rows[10].position.y, 1.5, 0.05);
    assert_int_equal(sim_run_find_event(&run, CONTROL_JUMP, 0), 71);
    assert_near(sim_run_peak(&run, 70) - run.rows[70].position.y, 3.3, 0.02);
}

TEST(without_the_move_a_rope_is_air_or_a_ladder) {
    g_autoptr(Level) level = sim_run_level("%s", rope_room);
    g_auto(SimRun) falls = sim_run_play(level, sim_run_feel("jump.height=3"), "60 grab");
    assert_near(sim_run_last(&falls)->position.y, 1, FLOAT_ERROR);
    g_auto(SimRun) climbs = sim_run_play(level, sim_run_feel("ladder.speed=4"), "30 up");
    assert_near(sim_run_last(&climbs)->position.y, 9, 0.1);
}

TEST(a_falling_crate_knocks_a_rope_aside) {
    g_autoptr(Level) level = sim_run_level("[crate]\nat = 15.6 13\n%s", rope_room);
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    double furthest = 0;
    for (int tick = 0; tick < 40; tick++) {
        sim_tick(sim, (ControlIntent){0});
        for (guint link = 1; link < level->bodies->len; link++) {
            furthest = fmax(furthest, fabs(sim_body(sim, link)->centre.x - 15.5));
        }
    }
    assert_true(furthest > 0.05);
}

TEST(a_ledge_too_high_to_jump_on_is_held_and_climbed) {
    g_autoptr(Level) level = sim_run_level("%s", cliff);
    const char *script = "90 right jump grab, 1 grab, 30 right jump grab, 30";
    g_auto(SimRun) run = sim_run_play(level, sim_run_feel("%s", grabbing), "%s", script);
    assert_int_equal(run.rows[90].control.pose, CONTROL_LEDGE);
    assert_near(run.rows[90].position.y, 5 - 0.95, CONTACT_ERROR);
    assert_near(run.rows[90].position.x, 5 - 0.35, CONTACT_ERROR);
    assert_near(sim_run_last(&run)->position.y, 5, FLOAT_ERROR);

    g_auto(SimRun) off = sim_run_play(level, feel_default(), "%s", script);
    assert_true(sim_run_peak(&off, 0) < 4.4);
    g_auto(SimRun) drop =
        sim_run_play(level, sim_run_feel("%s", grabbing), "60 right jump grab, 40");
    assert_int_equal(sim_run_find_event(&drop, CONTROL_LET_GO, 0), 61);
    assert_true(sim_run_last(&drop)->grounded);
}

TEST(a_crate_is_lifted_carried_and_thrown) {
    g_autoptr(Level) level = sim_run_level("%s", yard);
    Feel feel = sim_run_feel("%s", grabbing);
    g_autoptr(Sim) sim = sim_create(level, &feel);
    const SimState *state = sim_state(sim);
    assert_true(sim_run_hold(sim, 20, (ControlIntent){.grab = true}) & CONTROL_GRAB);
    assert_near(state->position.x, 1.5, CONTACT_ERROR);
    for (int tick = 0; tick < 70; tick++) {
        sim_tick(sim, (ControlIntent){.x = 1, .jump = tick > 10, .grab = true});
        assert_int_equal(state->control.pose, CONTROL_CARRY);
        assert_near(sim_body(sim, 0)->centre.x, state->position.x, 0.1);
        assert_near(sim_body(sim, 0)->centre.y, state->position.y + 1.5, 0.35);
    }
    assert_near(state->velocity.x, 9 * 0.8, FLOAT_ERROR);
    sim_run_hold(sim, 30, (ControlIntent){.grab = true});
    assert_true(sim_run_hold(sim, 120, (ControlIntent){0}) & CONTROL_THROW);
    assert_true(sim_body(sim, 0)->centre.x > state->position.x + 4);
    assert_near(sim_body(sim, 0)->centre.y, 1.5, 0.03);
    // It is in the hero's way again.
    sim_run_hold(sim, 70, (ControlIntent){.x = 1});
    assert_int_equal(state->control.pose, CONTROL_PUSH);
}

TEST(a_load_is_kept_in_a_wall_slide_and_dropped_under_a_low_roof) {
    g_autoptr(Level) wall = sim_run_level(".PB.\n####");
    g_auto(SimRun) slide =
        sim_run_play(wall, sim_run_shipped_feel("adventurer"), "20 grab, 60 right jump grab");
    assert_int_equal(slide.rows[55].control.pose, CONTROL_WALL_SLIDE);
    assert_true(sim_run_last(&slide)->control.carrying);

    g_autoptr(Level) roof = sim_run_level(".....#######\n.....#######\n.PB.........\n############");
    g_auto(SimRun) run = sim_run_play(roof, sim_run_feel("%s", grabbing), "20 grab, 90 right grab");
    assert_int_equal(sim_run_count_events(&run, CONTROL_LET_GO), 1);
    assert_int_equal(sim_run_last(&run)->deaths, 0);
}

TEST(a_load_over_the_strength_stays_where_it_is) {
    g_autoptr(Level) level = sim_run_level("%s", yard);
    g_auto(SimRun) run = sim_run_play(level, sim_run_feel("grab.strength=0.4"), "20 grab");
    assert_int_equal(sim_run_count_events(&run, CONTROL_GRAB), 0);
}

TEST(a_snapshot_carries_what_the_hero_holds) {
    const char *const maps[] = {yard, rope_room};
    Feel feel = sim_run_feel("%s", grabbing);
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(Level) level = sim_run_level("%s", maps[i]);
        g_autoptr(Sim) sim = sim_create(level, &feel), other = sim_create(level, &feel);
        sim_run_hold(sim, 30, (ControlIntent){.x = 1, .grab = true});
        sim_run_hold(other, 5, (ControlIntent){0});
        g_autoptr(SimSnapshot) snapshot = sim_snapshot(sim);
        sim_restore(other, sim_state(sim), snapshot);
        for (int tick = 0; tick < 40; tick++) {
            ControlIntent intent = {.x = 1, .grab = tick < 30};
            assert_int_equal(sim_tick(sim, intent) & 0xffff, sim_tick(other, intent) & 0xffff);
            assert_int_equal(sim_state(sim)->control.pose, sim_state(other)->control.pose);
        }
        assert_near(sim_state(other)->position.x, sim_state(sim)->position.x, CONTACT_ERROR);
        assert_near(sim_body(other, 0)->centre.x, sim_body(sim, 0)->centre.x, 0.1);
    }
}

TEST(random_play_stays_out_of_the_ground_and_replays_exactly) {
    g_autoptr(Level) level =
        sim_run_level("[rope]\nat = 7.5 8\nlength = 4\n[rope short]\nat = 3 7\nlength = 3\n"
                      "[wind]\nat = 11 4\nsize = 2 4\ndirection = up\n[map]\n"
                      "##############\n#............#\n#............#\n#........##..#\n"
                      "##...........#\n#..BPB.R.....#\n#.######~~B~~#\n#......#~~~~~#\n"
                      "##############");
    unsigned seen = 0;
    for (guint32 seed = 0; seed < 8; seed++) {
        Feel feel = sim_run_shipped_feel(seed % 2 ? "ragdoll" : "adventurer");
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Sim) sim = sim_create(level, &feel), again = sim_create(level, &feel);
        ControlIntent held = {0};
        for (int tick = 0; tick < 1200; tick++) {
            bool *buttons[] = {&held.up, &held.down, &held.jump, &held.dash, &held.grab};
            int change = g_rand_int_range(random, 0, 30);
            if (change < 5) {
                *buttons[change] = g_rand_int_range(random, 0, change % 2 ? 5 : 2) == 0;
            } else if (change < 7) {
                held.x = g_rand_int_range(random, -1, 2);
            }
            seen |= sim_tick(sim, held);
            sim_tick(again, held);
            const SimState *state = sim_state(sim);
            assert_true(vec_equal(state->position, sim_state(again)->position));
            Box core = box_grow(box_standing(state->position, state->size), -0.15);
            assert_false(level_is_solid_at(level, core.min) || level_is_solid_at(level, core.max));
        }
        for (guint body = 0; body < level->bodies->len; body++) {
            assert_true(vec_equal(sim_body(sim, body)->centre, sim_body(again, body)->centre));
        }
    }
    unsigned wanted = CONTROL_GRAB | CONTROL_LET_GO | CONTROL_THROW;
    assert_int_equal(seen & wanted, wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rope_is_pumped_into_a_swing_and_left_with_its_speed),
        cmocka_unit_test(a_rope_is_climbed_and_jumped_from),
        cmocka_unit_test(without_the_move_a_rope_is_air_or_a_ladder),
        cmocka_unit_test(a_falling_crate_knocks_a_rope_aside),
        cmocka_unit_test(a_ledge_too_high_to_jump_on_is_held_and_climbed),
        cmocka_unit_test(a_crate_is_lifted_carried_and_thrown),
        cmocka_unit_test(a_load_is_kept_in_a_wall_slide_and_dropped_under_a_low_roof),
        cmocka_unit_test(a_load_over_the_strength_stays_where_it_is),
        cmocka_unit_test(a_snapshot_carries_what_the_hero_holds),
        cmocka_unit_test(random_play_stays_out_of_the_ground_and_replays_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
