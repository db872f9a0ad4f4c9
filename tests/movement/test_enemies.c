// Enemies, through the real tick.
#include "support/sim_run.h"

// The hero waits on a shelf, out of the way of what happens on the floor.
#define SHELF "P\n#\n.\n.\n.\n"
#define FLOOR "####################\n"

static unsigned run_ticks(Sim *sim, int ticks, ControlIntent intent) {
    unsigned events = 0;
    for (int i = 0; i < ticks; i++) {
        events |= sim_tick(sim, intent);
    }
    return events;
}

static unsigned wait_ticks(Sim *sim, int ticks) {
    return run_ticks(sim, ticks, (ControlIntent){0});
}

static guint body_of(const Level *level, EntityType type) {
    guint body = 0;
    while (level_body_entity(level, body)->type != type) {
        assert_true(++body < level->bodies->len);
    }
    return body;
}

// All the places that the centre of the first body of this kind visits.
static Box roam(const Level *level, EntityType type, double tick_rate, double seconds) {
    Feel feel = sim_run_feel("time.tick_rate=%g", tick_rate);
    g_autoptr(Sim) sim = sim_create(level, &feel);
    const SimBody *body = sim_body(sim, body_of(level, type));
    Box visited = {body->centre, body->centre};
    for (int i = 0; i < seconds * tick_rate; i++) {
        assert_false(wait_ticks(sim, 1) & SIM_DIE);
        visited = box_union(visited, (Box){body->centre, body->centre});
    }
    return visited;
}

TEST(a_walker_turns_at_walls_and_edges_and_crosses_hills) {
    static const char *const grounds[] = {
        "..#.....E...\n..##########\n",  "..#.....E...\n..#=========\n",
        "..#../#\\E...\n..##########\n", "..#.1234E...\n..##########\n",
        "..#.....E...\n..##########\n",
    };
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(grounds); i++) {
        // The last has only a step down at its edge.
        bool has_step = i / 3 == G_N_ELEMENTS(grounds) - 1;
        g_autoptr(Level) level = sim_run_level("P...................\n#\n.\n.\n%s%s",
                                               grounds[i / 3], has_step ? FLOOR : "#\n");
        Box visited = roam(level, ENTITY_WALKER, 30 << (i % 3), 14);
        assert_near(visited.min.x, 3.4, 0.1);
        assert_near(visited.max.x, 11.7, 0.15);
        assert_near(visited.min.y, 2.375, 0.03);
    }
}

TEST(a_walker_turns_at_a_crate_and_at_another_walker) {
    g_autoptr(Level) level = sim_run_level(SHELF "..B...E...E..#\n" FLOOR);
    Box crate = roam(level, ENTITY_CRATE, 60, 10);
    assert_true(box_size(crate).x < 0.05);
    Box visited = roam(level, ENTITY_WALKER, 60, 10);
    assert_near(visited.min.x, 3.4, 0.1);
    assert_true(visited.max.x > 6.5 && visited.max.x < 12);
}

TEST(enemies_ride_lifts_and_belts_and_stand_on_slopes) {
    g_autoptr(Level) lift = sim_run_level("[mover]\npath = 4 1, 14 4\nsize = 3 0.5\n"
                                          "[walker]\nat = 5.5 1.5\n[map]\n" SHELF ".\n" FLOOR);
    Box carried = roam(lift, ENTITY_WALKER, 60, 12);
    assert_near(carried.max.y, 4.875, 0.1);
    assert_near(carried.min.y, 1.875, 0.1);
    assert_true(carried.max.x > 14);

    g_autoptr(Level) belt = sim_run_level(SHELF "....T\n##>>>>>>>>>>>>>>>>##\n");
    assert_near(roam(belt, ENTITY_CHARGER, 60, 2).max.x, 4.5 + 2 * 4, 0.3);

    g_autoptr(Level) hill = sim_run_level("[cannon]\nat = 5.5 2.7\nfacing = right\n[map]\n" SHELF
                                          "...../#\n..../##\n" FLOOR);
    assert_true(box_size(roam(hill, ENTITY_CANNON, 60, 5)).x < 0.1);
}

// The hero starts over the enemy, whose feet or centre are at x 5.5.
static const char *const stomped[] = {
    "[walker]\nat = 5.5 1\nspeed = 0\n",
    "[flyer]\npath = 5.5 1.5\n",
    "[charger]\nat = 5.5 1\n",
    "[cannon]\nat = 5.5 1\n",
};

static Level *level_under_hero(const char *sections, const char *extra) {
    return sim_run_level("%s%s[map]\n.....P\n.\n.\n.\n.\n" FLOOR, sections, extra);
}

TEST(a_stomp_beats_each_enemy_and_bounces_higher_with_jump_held) {
    for (size_t i = 0; i < G_N_ELEMENTS(stomped); i++) {
        g_autoptr(Level) level = level_under_hero(stomped[i], "");
        for (int held = 0; held < 2; held++) {
            Feel feel = sim_run_feel("jump.height=3 assist.jump_buffer=0 assist.coyote_time=0");
            g_auto(SimRun) run = sim_run_play(level, feel, "200 %s", held ? "jump" : "");
            int tick = sim_run_find_event(&run, SIM_STOMP, 0);
            assert_int_equal(sim_run_count_events(&run, SIM_STOMP), 1);
            assert_int_equal(sim_run_count_events(&run, SIM_DIE), 0);
            assert_near(sim_run_peak(&run, tick) - run.rows[tick].position.y, held ? 3.45 : 1.35,
                        0.05);
            assert_near(sim_run_last(&run)->position.y, 1, FLOAT_ERROR);
        }
    }
    assert_string_equal(sim_event_name(SIM_STOMP), "stomp");
}

TEST(the_fastest_fall_is_still_a_stomp) {
    g_autofree char *sky = g_strnfill(150, '\n');
    g_autoptr(Level) level = sim_run_level("%s[map]\n.....P%s" FLOOR, stomped[0], sky);
    Feel feel = sim_run_feel("jump.max_fall_speed=0 time.tick_rate=30");
    g_auto(SimRun) run = sim_run_play(level, feel, "120");
    assert_int_equal(sim_run_count_events(&run, SIM_STOMP), 1);
    assert_int_equal(sim_run_count_events(&run, SIM_DIE), 0);
}

TEST(a_spiked_enemy_cannot_be_stomped) {
    for (size_t i = 0; i < 2; i++) {
        g_autoptr(Level) level = level_under_hero(stomped[i], "spiked = true\n");
        g_auto(SimRun) run = sim_run_play(level, feel_default(), "40");
        assert_int_equal(sim_run_count_events(&run, SIM_STOMP), 0);
        assert_int_equal(sim_run_count_events(&run, SIM_DIE), 1);
    }
}

TEST(a_touch_from_the_side_kills_unless_the_feel_has_knockback) {
    for (size_t i = 0; i < G_N_ELEMENTS(stomped); i++) {
        g_autoptr(Level) level = sim_run_level("%s[map]\n.\n..P\n" FLOOR, stomped[i]);
        g_auto(SimRun) plain = sim_run_play(level, feel_default(), "40 right");
        assert_int_equal(sim_run_count_events(&plain, SIM_DIE), 1);

        g_auto(SimRun) run = sim_run_play(level, sim_run_feel("knockback.survive=1"), "40 right");
        int hit = sim_run_find_event(&run, CONTROL_HIT, 0);
        assert_true(hit > 0);
        assert_true(run.rows[hit].velocity.x < -5 && run.rows[hit].velocity.y > 5);
        assert_int_equal(sim_run_count_events(&run, SIM_DIE), 0);
    }
    assert_true(sim_run_shipped_feel("ragdoll").knockback_survive);
    assert_true(sim_run_shipped_feel("pinball").knockback_survive);
}

TEST(a_falling_crate_or_a_rolling_boulder_knocks_each_enemy_over) {
    static const char *const weights[] = {"[crate]\nat = 5 4\n", "[boulder]\nat = 8.7 3.6\n"};
    Feel feel = feel_default();
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(stomped); i++) {
        g_autoptr(Level) level = sim_run_level("%s%s[map]\n" SHELF "......../#\n......./##\n" FLOOR,
                                               stomped[i / 2], weights[i % 2]);
        g_autoptr(Sim) sim = sim_create(level, &feel);
        sim_place(sim, vec(0.5, 1));
        for (int tick = 0; tick < 120 && sim_body(sim, 0)->centre.y > 0; tick++) {
            wait_ticks(sim, 1);
        }
        if (sim_body(sim, 0)->centre.y > 0) {
            fail_msg("%s stands up to %s", stomped[i / 2], weights[i % 2]);
        }
        assert_false(run_ticks(sim, 90, (ControlIntent){.x = 1}) & SIM_DIE);
        assert_true(sim_state(sim)->position.x > 4.5);
    }
}

TEST(a_pushed_crate_knocks_an_enemy_over) {
    g_autoptr(Level) level = sim_run_level(".\n.P.B......E\n" FLOOR);
    g_auto(SimRun) run = sim_run_play(level, feel_default(), "200 right");
    assert_int_equal(sim_run_count_events(&run, SIM_DIE), 0);
    assert_true(sim_run_last(&run)->position.x > 12);
}

TEST(a_flyer_keeps_to_its_path_by_the_clock_across_deaths) {
    g_autoptr(Level) level =
        sim_run_level("[flyer]\npath = 6 4, 14 4, 14 0.5\nspeed = 4\n[map]\n.\n.\n.P^\n" FLOOR);
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    for (int i = 0; i < 400; i++) {
        if (!(sim_tick(sim, (ControlIntent){.x = 1}) & SIM_RESPAWN)) {
            Box wanted = entity_collider(level_body_entity(level, 0), sim_state(sim)->time).box;
            assert_true(vec_length(vec_sub(box_centre(wanted), sim_body(sim, 0)->centre)) < 0.02);
        }
    }
    assert_true(sim_state(sim)->deaths > 3);
}

TEST(a_charger_charges_only_at_a_hero_whom_it_sees) {
    static const char *const unseen[] = {"P.............T\n", "...P..#..T\n", ".....T..P\n",
                                         "...P..B..T\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(unseen); i++) {
        g_autoptr(Level) level = sim_run_level(".\n%s" FLOOR, unseen[i]);
        assert_true(box_size(roam(level, ENTITY_CHARGER, 60, 3)).x < 0.01);
    }
    g_autoptr(Level) open = sim_run_level(".\n...P.....T\n" FLOOR);
    g_auto(SimRun) run = sim_run_play(open, feel_default(), "90");
    assert_in_range(sim_run_find_event(&run, SIM_DIE, 0), 55, 75);

    g_autoptr(Level) gap = sim_run_level(".\n...P.....T\n####..######\n");
    for (int rate = 30; rate <= 120; rate *= 2) {
        Box visited = roam(gap, ENTITY_CHARGER, rate, 4);
        assert_near(visited.min.x, 6.3, 0.25);
        assert_near(visited.min.y, 1.45, 0.03);
    }
}

TEST(a_cannon_fires_on_time_and_its_ball_stops_at_walls) {
    g_autoptr(Level) open = sim_run_level(".\n..P.......N\n" FLOOR);
    g_auto(SimRun) run = sim_run_play(open, feel_default(), "200");
    // It fires after 2 s, and the ball has a little under 7 tiles to go at 7 tiles a second.
    assert_in_range(sim_run_find_event(&run, SIM_DIE, 0), 172, 182);

    static const char *const covered[] = {"..P..#....N\n", "..P......#N\n", "..P.BB....N\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(covered); i++) {
        g_autoptr(Level) level = sim_run_level(".\n%s" FLOOR, covered[i]);
        assert_true(box_size(roam(level, ENTITY_CANNON, 60, 7)).x < 0.05);
    }
}

TEST(a_cannonball_can_be_stomped) {
    g_autoptr(Level) level = sim_run_level(".\n..P.......N\n" FLOOR);
    int stomps = 0;
    for (int wait = 125; wait < 160; wait += 2) {
        g_auto(SimRun) run = sim_run_play(level, feel_default(), "%d, 20 jump, 60", wait);
        if (sim_run_count_events(&run, SIM_STOMP) > 0) {
            assert_int_equal(sim_run_count_events(&run, SIM_DIE), 0);
            stomps++;
        }
    }
    assert_true(stomps > 0);
}

TEST(a_death_puts_a_beaten_enemy_back) {
    g_autoptr(Level) level =
        sim_run_level("%s[map]\n.....P\n.\n.\n.\n........^\n" FLOOR, stomped[0]);
    g_auto(SimRun) run = sim_run_play(level, feel_default(), "150, 40 right, 100");
    assert_int_equal(sim_run_count_events(&run, SIM_DIE), 1);
    assert_int_equal(sim_run_count_events(&run, SIM_STOMP), 2);
}

TEST(a_snapshot_carries_whether_an_enemy_is_beaten) {
    Feel feel = feel_default();
    for (size_t i = 0; i < G_N_ELEMENTS(stomped); i++) {
        g_autoptr(Level) level = level_under_hero(stomped[i], "");
        g_autoptr(Sim) sim = sim_create(level, &feel);
        wait_ticks(sim, 5);
        SimState before = *sim_state(sim);
        g_autoptr(SimSnapshot) standing = sim_snapshot(sim);
        assert_true(wait_ticks(sim, 30) & SIM_STOMP);
        SimState after = *sim_state(sim);
        g_autoptr(SimSnapshot) beaten = sim_snapshot(sim);

        g_autoptr(Sim) other = sim_create(level, &feel);
        sim_restore(other, &after, beaten);
        assert_false(wait_ticks(other, 50) & (SIM_STOMP | SIM_DIE));
        assert_true(sim_body(other, 0)->centre.y < 0);
        sim_restore(other, &before, standing);
        assert_true(wait_ticks(other, 30) & SIM_STOMP);
    }
}

TEST(random_play_among_them_all_replays_exactly) {
    g_autoptr(Level) level = sim_run_level("......V....*....V...\n"
                                           "...*.....@..........\n"
                                           "..P...==...B..R.....\n"
                                           "..#.E..E./\\.T..E...N\n"
                                           "######>>>###########\n");
    unsigned seen = 0;
    for (guint32 seed = 0; seed < 6; seed++) {
        Feel feel = sim_run_shipped_feel(seed % 2 ? "ragdoll" : "explorer");
        g_autoptr(Sim) first = sim_create(level, &feel);
        g_autoptr(Sim) second = sim_create(level, &feel);
        wait_ticks(second, 100);
        sim_restart(second);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        for (int i = 0; i < 80; i++) {
            ControlIntent intent = {.x = g_rand_int_range(random, 0, 3) ? 1 : -1,
                                    .jump = g_rand_boolean(random),
                                    .dash = g_rand_int_range(random, 0, 5) == 0};
            unsigned events = run_ticks(first, 12, intent);
            assert_int_equal(run_ticks(second, 12, intent), events);
            seen |= events;
            assert_true(vec_equal(sim_state(first)->position, sim_state(second)->position));
            for (guint body = 0; body < level->bodies->len; body++) {
                assert_true(
                    vec_equal(sim_body(first, body)->centre, sim_body(second, body)->centre));
            }
        }
    }
    unsigned wanted = SIM_STOMP | SIM_DIE | SIM_REFILL | CONTROL_HIT | CONTROL_LAUNCH;
    assert_int_equal(seen & wanted, wanted);
}

TEST(in_random_levels_nothing_is_lost_and_the_hero_stays_out_of_the_ground) {
    static const char glyphs[] = "..................######=/\\<>SBREEVTN@*";
    static const char *const feels[] = {"explorer", "ragdoll", "pinball"};
    for (guint32 seed = 0; seed < 24; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) map = g_string_new("..........P\n.\n");
        for (int i = 1; i <= 21 * 7; i++) {
            char glyph = glyphs[g_rand_int_range(random, 0, sizeof glyphs - 1)];
            g_string_append_c(map, i % 21 == 0 ? '\n' : glyph);
        }
        g_autoptr(Level) level = sim_run_level("%s" FLOOR, map->str);
        Feel feel = sim_run_shipped_feel(feels[seed % 3]);
        g_autoptr(Sim) sim = sim_create(level, &feel);
        const SimState *state = sim_state(sim);
        for (int i = 0; i < 100; i++) {
            run_ticks(sim, 5,
                      (ControlIntent){.x = g_rand_int_range(random, -1, 2),
                                      .jump = g_rand_boolean(random)});
            Vec centre = box_centre(box_standing(state->position, state->size));
            assert_true(isfinite(centre.x + centre.y));
            assert_false(state->phase == SIM_PLAYING && level_is_solid_at(level, centre));
            for (guint body = 0; body < level->bodies->len; body++) {
                assert_true(vec_length(sim_body(sim, body)->centre) < 300);
            }
        }
    }
}

TEST(a_distant_enemy_waits_until_the_hero_is_near) {
    g_autofree char *floor = g_strnfill(300, '#');
    g_autoptr(Level) level = sim_run_level(".\n.P%280sE\n%s\n", "", floor);
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    while (sim_state(sim)->position.x < 220) {
        run_ticks(sim, 1, (ControlIntent){.x = 1});
    }
    assert_near(sim_body(sim, 0)->centre.x, 282.5, 0);
    assert_true(run_ticks(sim, 500, (ControlIntent){.x = 1}) & SIM_DIE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_turns_at_walls_and_edges_and_crosses_hills),
        cmocka_unit_test(a_walker_turns_at_a_crate_and_at_another_walker),
        cmocka_unit_test(enemies_ride_lifts_and_belts_and_stand_on_slopes),
        cmocka_unit_test(a_stomp_beats_each_enemy_and_bounces_higher_with_jump_held),
        cmocka_unit_test(the_fastest_fall_is_still_a_stomp),
        cmocka_unit_test(a_spiked_enemy_cannot_be_stomped),
        cmocka_unit_test(a_touch_from_the_side_kills_unless_the_feel_has_knockback),
        cmocka_unit_test(a_falling_crate_or_a_rolling_boulder_knocks_each_enemy_over),
        cmocka_unit_test(a_pushed_crate_knocks_an_enemy_over),
        cmocka_unit_test(a_flyer_keeps_to_its_path_by_the_clock_across_deaths),
        cmocka_unit_test(a_charger_charges_only_at_a_hero_whom_it_sees),
        cmocka_unit_test(a_cannon_fires_on_time_and_its_ball_stops_at_walls),
        cmocka_unit_test(a_cannonball_can_be_stomped),
        cmocka_unit_test(a_death_puts_a_beaten_enemy_back),
        cmocka_unit_test(a_snapshot_carries_whether_an_enemy_is_beaten),
        cmocka_unit_test(random_play_among_them_all_replays_exactly),
        cmocka_unit_test(in_random_levels_nothing_is_lost_and_the_hero_stays_out_of_the_ground),
        cmocka_unit_test(a_distant_enemy_waits_until_the_hero_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
