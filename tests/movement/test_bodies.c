// The hero among rigid bodies: scenarios R1 to R9, and what each kind of body does.
#include "support/sim_run.h"

#define FLOOR_40 "########################################"

typedef struct Scene {
    Level *level;
    Sim *sim;
    const SimState *hero;
    unsigned events;  // of all the ticks so far
    int air_ticks;    // likewise
    double top_speed; // of any body
    double top_y[2];  // the highest that each of the first two bodies has been
} Scene;

static void scene_clear(Scene *scene) {
    sim_destroy(scene->sim);
    level_destroy(scene->level);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, scene_clear)

static Scene scene_of(Level *level, Feel feel) {
    Sim *sim = sim_create(level, &feel);
    return (Scene){.level = level, .sim = sim, .hero = sim_state(sim)};
}

static const SimBody *body(const Scene *scene, guint index) {
    return sim_body(scene->sim, index);
}

static double degrees(const SimBody *turned) {
    return atan2(turned->rotation.y, turned->rotation.x) * 180 / G_PI;
}

static void tick(Scene *scene, ControlIntent intent) {
    scene->events |= sim_tick(scene->sim, intent);
    scene->air_ticks += !scene->hero->grounded;
    for (guint i = 0; i < scene->level->bodies->len; i++) {
        scene->top_speed = fmax(scene->top_speed, vec_length(body(scene, i)->velocity));
        if (i < 2) {
            scene->top_y[i] = fmax(scene->top_y[i], body(scene, i)->centre.y);
        }
    }
}

static void hold(Scene *scene, double seconds, ControlIntent intent) {
    for (int i = control_ticks(sim_feel(scene->sim), seconds); i > 0; i--) {
        tick(scene, intent);
    }
}

static void wait_for(Scene *scene, double seconds) {
    hold(scene, seconds, (ControlIntent){0});
}

static double jump_rise(Scene *scene) {
    double from = scene->hero->position.y, top = from;
    for (int i = control_ticks(sim_feel(scene->sim), 1); i > 0; i--) {
        tick(scene, (ControlIntent){.jump = true});
        top = fmax(top, scene->hero->position.y);
    }
    return top - from;
}

static void for_each_feel(void (*check)(Feel feel)) {
    static const char *const feels[] = {"default", "instant", "chaotic"};
    for (int i = 0; i < 12; i++) {
        Feel feel = sim_run_shipped_feel(feels[i % 3]);
        int rate = (int[]){60, 120, 30, 240}[i / 3];
        feel.time_tick_rate = rate;
        check(feel);
    }
}

static void push_each_mass(Feel feel) {
    static const double masses[] = {0.1, 0.5, 1, 2, 2.2, 4, 50};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(masses); i++) {
        double mass = masses[i / 2], way = i % 2 ? -1 : 1;
        g_auto(Scene) scene =
            scene_of(sim_run_level(
                         "[crate]\nat = %g 1\nmass = %g\n[map]\n%60sP\n" FLOOR_40 FLOOR_40 FLOOR_40,
                         60 + way, mass, ""),
                     feel);
        hold(&scene, 1, (ControlIntent){.x = way});
        double before = body(&scene, 0)->centre.x, speed = 0;
        for (int step = 0; step < 20; step++) {
            hold(&scene, 0.1, (ControlIntent){.x = way});
            assert_true(way * body(&scene, 0)->velocity.x > speed - 0.2);
            speed = way * body(&scene, 0)->velocity.x;
        }
        double pushed = way * (body(&scene, 0)->centre.x - before);
        assert_true(mass <= feel.push_strength ? pushed > 4 : fabs(pushed) < 0.01);
        assert_true(scene.top_speed <= control_top_speed(&feel));
        assert_int_equal(scene.hero->control.pose, CONTROL_PUSH);
        assert_int_equal(scene.air_ticks, 0);
        assert_near(degrees(body(&scene, 0)), 0, 1);
    }
}

TEST(r1_a_feel_pushes_what_is_within_its_strength) {
    for_each_feel(push_each_mass);
}

TEST(strength_counts_a_whole_row_and_does_not_follow_mass) {
    for (int i = 0; i < 6; i++) {
        double mass = (double[]){0.3, 1, 5}[i % 3];
        g_auto(Scene) scene = scene_of(sim_run_level("P%s\n" FLOOR_40, i < 3 ? "BBBB" : "BBBBBB"),
                                       sim_run_feel("body.mass=%g", mass));
        hold(&scene, 1, (ControlIntent){.x = 1});
        double before = body(&scene, 0)->centre.x;
        hold(&scene, 2, (ControlIntent){.x = 1});
        double pushed = body(&scene, 0)->centre.x - before;
        assert_true(i < 3 ? pushed > 2 : pushed < 0.01);
    }
}

static void push_into_a_wall(Feel feel) {
    g_auto(Scene) scene = scene_of(sim_run_level("......#\nP.B...#\n#######"), feel);
    hold(&scene, 3, (ControlIntent){.x = 1});
    double x = scene.hero->position.x;
    for (int i = 0; i < 300; i++) {
        tick(&scene, (ControlIntent){.x = 1});
        assert_near(scene.hero->position.x, x, 0.005);
        assert_near(body(&scene, 0)->centre.x, 5.5, PIXEL / 2);
    }
    assert_near(x, 5 - feel.body_width / 2, PIXEL / 2);
}

TEST(r2_a_crate_and_the_hero_stop_at_a_wall) {
    for_each_feel(push_into_a_wall);
}

static void stand_on_crates(Feel feel) {
    static const char *const maps[] = {
        "..P..\n..B..\n..B..\n..B..\n#####",
        "...P...\n..BB...\n..BBB..\n.BBBB..\n.BBBBB.\nBBBBBB.\n#######"};
    for (int i = 0; i < 2; i++) {
        g_auto(Scene) scene = scene_of(sim_run_level("%s", maps[i]), feel);
        wait_for(&scene, 1);
        Vec start = scene.hero->position;
        assert_near(start.y, scene.level->start.y, 2 * PIXEL);
        for (int step = 0; step < 50; step++) {
            wait_for(&scene, 0.1);
            assert_near(vec_length(vec_sub(scene.hero->position, start)), 0, PIXEL);
        }
        assert_int_equal(scene.air_ticks, 0);
        assert_near(jump_rise(&scene), feel.jump_height, 0.03 * feel.jump_height);
    }
}

TEST(r3_a_stack_and_a_heap_are_steady_ground) {
    for_each_feel(stand_on_crates);
}

static void cross_a_row(Feel feel) {
    g_auto(Scene) row =
        scene_of(sim_run_level("P\n####BBBBBBBBBBBBBBBBBBBB" FLOOR_40 "\n" FLOOR_40), feel);
    while (row.hero->position.x < 26) {
        double speed = row.hero->velocity.x;
        tick(&row, (ControlIntent){.x = 1});
        assert_true(row.hero->grounded && row.hero->velocity.x > 0.95 * speed - 0.01);
    }
    g_auto(Scene) hops =
        scene_of(sim_run_level(".P\n.BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB\n" FLOOR_40), feel);
    for (int i = 0; i < 4; i++) {
        hold(&hops, 0.2, (ControlIntent){.x = 1, .jump = true});
        hold(&hops, 0.5, (ControlIntent){.x = 1});
    }
    for (guint i = 0; i < hops.level->bodies->len; i++) {
        assert_near(vec_length(vec_sub(body(&hops, i)->centre, level_body(hops.level, i)->centre)),
                    0, PIXEL);
    }
    g_auto(Scene) rider = scene_of(
        sim_run_level("[crate raft]\nat = 2 1\nsize = 6 1\nmass = 1\n[map]\n...PB\n.\n" FLOOR_40),
        feel);
    hold(&rider, 0.7, (ControlIntent){.x = 1});
    assert_true(body(&rider, 1)->centre.x > 5);
    assert_near(body(&rider, 0)->centre.x, 5, PIXEL);
}

TEST(r4_crates_are_run_over_without_a_snag_and_cannot_be_ridden) {
    for_each_feel(cross_a_row);
}

static void drop_on_a_seesaw(Feel feel) {
    g_auto(Scene) scene = scene_of(
        sim_run_level("[seesaw]\nat = 10 2.5\nlength = 8\n[crate]\nat = 6.4 "
                      "2.625\n[map]\n.............P..........\n\n\n\n\n\n\n\n\n\n\n\n" FLOOR_40),
        feel);
    while (!scene.hero->grounded) {
        tick(&scene, (ControlIntent){0});
    }
    wait_for(&scene, 0.6);
    assert_true(scene.top_y[1] > 4.9);
    assert_near(scene.hero->position.x, 13.5, 3);

    g_auto(Scene) still = scene_of(
        sim_run_level("[seesaw]\nat = 10 2.875\n[map]\n...........P\n\n\n" FLOOR_40), feel);
    for (int step = 0; step < 90; step++) {
        double before = degrees(body(&still, 0));
        wait_for(&still, 1.0 / 30);
        assert_true(degrees(body(&still, 0)) < before + 1.5);
    }
    assert_int_equal(still.air_ticks, 0);
    assert_near(degrees(body(&still, 0)), -20, 2.5);
    assert_near(still.hero->position.x, 11.5, 0.25);
}

TEST(r5_a_seesaw_throws_a_crate_and_rests_on_its_stop) {
    for_each_feel(drop_on_a_seesaw);
}

static Level *bridge_level(int start) {
    return sim_run_level(
        "[bridge]\nfrom = 20 4\nto = 32 "
        "4\n[map]\n%*sP\n####################............####################\n\n\n.",
        start, "");
}

static void cross_a_bridge(Feel feel) {
    for (int way = -1; way <= 1; way += 2) {
        g_auto(Scene) scene = scene_of(bridge_level(way > 0 ? 1 : 50), feel);
        assert_int_equal(scene.level->bodies->len, 12);
        while (way * (scene.hero->position.x - 26) < 8) {
            tick(&scene, (ControlIntent){.x = way});
            assert_int_equal(scene.air_ticks, 0);
            assert_true(fabs(scene.hero->position.x - 26) > 7 ||
                        way * scene.hero->velocity.x > 0.8 * control_top_speed(&feel));
        }
    }
    g_auto(Scene) scene = scene_of(bridge_level(26), feel);
    wait_for(&scene, 4);
    Vec rest = scene.hero->position;
    assert_near(rest.y, 3.2, 0.35);
    wait_for(&scene, 3);
    assert_near(vec_length(vec_sub(scene.hero->position, rest)), 0, 2 * PIXEL);
    assert_near(jump_rise(&scene), feel.jump_height, 0.03 * feel.jump_height);
    wait_for(&scene, 3);
    assert_true(scene.hero->grounded);
    assert_near(scene.hero->position.y, rest.y, 2 * PIXEL);
}

TEST(r6_a_bridge_sags_and_holds) {
    for_each_feel(cross_a_bridge);
}

static void ride(Feel feel) {
    static const char *const levels[] = {
        "[swing]\nat = 10 9.33\nangle = 30\n[map]\n............P...........\n\n\n\n\n.",
        "[mover]\npath = 4 1.5, 4 8\nspeed = 4\n[map]\n.....P................\n.....B\n\n.",
        "[mover]\npath = 4 1.5, 16 1.5\nkind = solid\n[map]\n.....P................\n.....B\n\n.",
        ".P\n.B\n>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_auto(Scene) scene = scene_of(sim_run_level("%s", levels[i]), feel);
        wait_for(&scene, 1.5);
        double spot = scene.hero->position.x - body(&scene, 0)->centre.x, least = 99, most = 0;
        for (int step = 0, astray = 0; step < 240; step++) {
            wait_for(&scene, 1.0 / 30);
            // When a lift turns back, the hero needs a tick or two to catch up.
            double slip = fabs(scene.hero->position.x - body(&scene, 0)->centre.x - spot);
            astray = slip > PIXEL ? astray + 1 : 0;
            assert_true(slip < 0.3 && astray <= 2);
            least = fmin(least, scene.hero->position.x + scene.hero->position.y);
            most = fmax(most, scene.hero->position.x + scene.hero->position.y);
        }
        assert_true(most - least > 2 && !(scene.events & SIM_DIE));
    }
}

TEST(r7_a_rider_keeps_the_same_spot) {
    for_each_feel(ride);
}

static void be_fallen_on(Feel feel) {
    static const char *const loads[] = {
        "[crate]\nat = 5 7",
        "[crate]\nat = 5.4 7",
        "[crate]\nat = 5 7\nmass = 100",
        "[boulder]\nat = 5.9 8\nradius = 1\nmass = 30",
        "[boulder]\nat = 0.9 9\nradius = 0.8\nmass = 50",
        "[crate]\nat = 6 1\n[mover]\nkind = solid\nsize = 1 1\npath = 7 1, 2 1"};
    for (size_t i = 0; i < G_N_ELEMENTS(loads); i++) {
        g_auto(Scene) scene = scene_of(
            sim_run_level("%s\n[map]\n%s\n##########", loads[i],
                          i == 4 ? "\\.....#\n#\\....#\n##\\...#\n###\\.P#" : "....#P...."),
            feel);
        for (int step = 0; step < 150 && !(scene.events & SIM_DIE); step++) {
            wait_for(&scene, 1.0 / 30);
            assert_true(scene.hero->position.y > 1 - 2 * PIXEL && scene.hero->position.y < 1.5);
            assert_true(vec_length(scene.hero->velocity) < 26);
            assert_true(scene.hero->position.x > 5.35 - 2 * PIXEL || i == 4);
        }
        assert_true(i >= 2 || !(scene.events & SIM_DIE));
        assert_true(i < 2 || i == 3 || i == 4 || scene.events & SIM_DIE);
    }
}

TEST(r8_a_light_load_is_borne_and_a_heavy_one_crushes) {
    for_each_feel(be_fallen_on);
}

TEST(r9_a_lost_crate_is_back_after_a_death_or_a_restart) {
    for (int restart = 0; restart < 2; restart++) {
        g_auto(Scene) scene = scene_of(sim_run_level("PCB.......\n#####....."), feel_default());
        while (!(scene.events & SIM_DIE)) {
            tick(&scene, (ControlIntent){.x = 1});
        }
        assert_true(body(&scene, 0)->centre.y < 0);
        if (restart) {
            sim_restart(scene.sim);
        }
        wait_for(&scene, 1);
        assert_near(body(&scene, 0)->centre.x, 2.5, 0.01);
        assert_near(body(&scene, 0)->centre.y, 1.5, 0.01);
    }
}

static void land_on_a_crate(Feel feel) {
    for (int drop = 1; drop < 12; drop += 2) {
        g_autofree char *air = g_strnfill((gsize)drop, '\n');
        g_auto(Scene) scene = scene_of(sim_run_level(".P.\n%s.B.\n###", air), feel);
        while (scene.hero->position.y > 2.01) {
            tick(&scene, (ControlIntent){0});
        }
        hold(&scene, 0.04, (ControlIntent){0});
        scene.air_ticks = 0;
        wait_for(&scene, 1);
        assert_int_equal(scene.air_ticks, 0);
    }
}

TEST(a_landing_on_a_crate_does_not_rebound) {
    for_each_feel(land_on_a_crate);
}

TEST(a_bridge_is_crossed_however_its_ends_are_set) {
    static const char *const levels[] = {
        "[bridge]\nfrom = 3 2\nto = 17 "
        "2\n[map]\n.P\n####............################\n####............################",
        "[bridge]\nfrom = 17.5 2\nto = 2.5 "
        "2\n[map]\n.P\n####............################\n####............################",
        "[bridge]\nfrom = 3 1\nto = 27 1\n[map]\n.P\n###........................#####",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_auto(Scene) scene = scene_of(sim_run_level("%s", levels[i]), feel_default());
        hold(&scene, 4, (ControlIntent){.x = 1});
        assert_int_equal(scene.air_ticks, 0);
        assert_true(scene.hero->position.x > 31 && !(scene.events & SIM_DIE));
    }
}

TEST(a_small_crate_underfoot_does_not_launch_the_hero) {
    for (int i = 0; i < 4; i++) {
        g_auto(Scene) scene =
            scene_of(sim_run_level("[seesaw]\nat = 10 1.5\nlength = 8\n[crate]\nat = 7 2\nsize = "
                                   "%g %g\nmass = %g\n[map]\n.P\n" FLOOR_40,
                                   i % 2 ? 0.5 : 0.3, i % 2 ? 0.5 : 0.3, i < 2 ? 0.1 : 0.5),
                     feel_default());
        wait_for(&scene, 1);
        for (int step = 0; step < 200; step++) {
            tick(&scene, (ControlIntent){.x = 1});
            assert_true(scene.hero->position.y < 2.8);
        }
    }
}

TEST(a_body_that_starts_in_the_ground_is_warned_of) {
    g_autoptr(Level) buried = sim_run_level("[crate]\nat = 4 0.4\n[map]\n.P\n########");
    g_autoptr(Level) resting = sim_run_level("[crate]\nat = 4 1\n[map]\n.P\n########");
    assert_int_equal(buried->warnings->len, 1);
    assert_contains(buried->warnings->pdata[0], "crate at 4.5, 0.9 is inside the ground");
    assert_int_equal(resting->warnings->len, 0);
}

TEST(a_heavier_hero_tips_a_seesaw_that_a_lighter_one_does_not) {
    for (int heavy = 0; heavy < 2; heavy++) {
        g_auto(Scene) scene =
            scene_of(sim_run_level("[seesaw]\nat = 10.5 2.875\n[crate]\nat = 8 3\nmass = "
                                   "1\n[map]\n............P\n\n\n" FLOOR_40),
                     sim_run_feel("body.mass=%g", heavy ? 1.5 : 0.6));
        wait_for(&scene, 1);
        assert_true(heavy ? degrees(body(&scene, 0)) < -10 : degrees(body(&scene, 0)) > 10);
    }
}

TEST(bodies_ride_springs_belts_and_ice_and_rest_on_one_way_platforms) {
    g_auto(Scene) spring =
        scene_of(sim_run_level("...===\n\n\n....B.\nP...S.\n######"), feel_default());
    wait_for(&spring, 3);
    assert_near(spring.top_y[0], 1 + 6.5 + 0.5, 0.3);
    assert_near(body(&spring, 0)->centre.y, 6.5, PIXEL);
    g_auto(Scene) belts = scene_of(
        sim_run_level("P.B...................R\n#>>>>>>>>>##<<<<<<<<<<<<"), feel_default());
    wait_for(&belts, 1);
    assert_near(body(&belts, 0)->velocity.x, 4, 0.05);
    assert_true(body(&belts, 1)->velocity.x < -1);
    g_auto(Scene) ice =
        scene_of(sim_run_level("PB\n###IIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII"), feel_default());
    hold(&ice, 0.6, (ControlIntent){.x = 1});
    hold(&ice, 1, (ControlIntent){.x = -1});
    assert_true(body(&ice, 0)->velocity.x > 2);
}

TEST(a_motor_carries_the_hero_and_a_free_wheel_turns_under_them) {
    for (int speed = -30; speed <= 30; speed += 30) {
        g_auto(Scene) scene = scene_of(
            sim_run_level("[wheel]\nat = %g 3\nspeed = %d\n[map]\n..........P.........\n\n\n\n\n.",
                          speed ? 10.5 : 9.9, speed),
            feel_default());
        wait_for(&scene, 0.3);
        assert_true(scene.hero->grounded);
        if (speed) {
            assert_near(body(&scene, 0)->spin * 180 / G_PI, speed, 0.5);
            assert_near(scene.hero->velocity.x, -speed * G_PI / 180 * 2, 0.1);
        } else {
            assert_true(body(&scene, 0)->spin < -0.05);
        }
    }
}

TEST(distant_bodies_wait_and_then_rest_on_their_ground) {
    g_autofree char *floor = g_strnfill(2000, '#');
    g_auto(Scene) scene = scene_of(
        sim_run_level("[mover]\npath = 1900 3.5, 1900 9\n[map]\n%1901sB\n%1901sB\n%1500sB\n\nP\n%s",
                      "", "", "", floor),
        sim_run_feel("run.max_speed=60"));
    wait_for(&scene, 1.3);
    assert_near(body(&scene, 0)->centre.y, 3.5, 0);
    while (scene.hero->position.x < 1880) {
        hold(&scene, 0.1, (ControlIntent){.x = 1, .jump = fabs(scene.hero->position.x - 1485) < 9});
    }
    wait_for(&scene, 2);
    assert_near(body(&scene, 0)->centre.y, 1.5, 0.3);
    Box lift = entity_collider(level_entity(scene.level, 0), scene.hero->time).box;
    assert_near(body(&scene, 1)->centre.y, lift.max.y + 0.5, 0.35);
    assert_near(body(&scene, 2)->centre.y, lift.max.y + 1.5, 0.35);
}

TEST(a_snapshot_carries_the_bodies_into_another_sim) {
    g_auto(Scene) first =
        scene_of(sim_run_level("P.B..R\n" FLOOR_40), sim_run_feel("push.strength=4"));
    hold(&first, 1, (ControlIntent){.x = 1});
    g_autoptr(Sim) second = sim_create(first.level, sim_feel(first.sim));
    g_autoptr(SimSnapshot) snapshot = sim_snapshot(first.sim);
    sim_restore(second, first.hero, snapshot);
    for (int i = 0; i < 60; i++) {
        tick(&first, (ControlIntent){.x = 1});
        sim_tick(second, (ControlIntent){.x = 1});
    }
    assert_true(first.hero->position.x > 7);
    assert_near(sim_state(second)->position.x, first.hero->position.x, PIXEL);
    assert_near(sim_body(second, 1)->centre.x, body(&first, 1)->centre.x, PIXEL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(r1_a_feel_pushes_what_is_within_its_strength),
        cmocka_unit_test(strength_counts_a_whole_row_and_does_not_follow_mass),
        cmocka_unit_test(r2_a_crate_and_the_hero_stop_at_a_wall),
        cmocka_unit_test(r3_a_stack_and_a_heap_are_steady_ground),
        cmocka_unit_test(r4_crates_are_run_over_without_a_snag_and_cannot_be_ridden),
        cmocka_unit_test(r5_a_seesaw_throws_a_crate_and_rests_on_its_stop),
        cmocka_unit_test(r6_a_bridge_sags_and_holds),
        cmocka_unit_test(r7_a_rider_keeps_the_same_spot),
        cmocka_unit_test(r8_a_light_load_is_borne_and_a_heavy_one_crushes),
        cmocka_unit_test(r9_a_lost_crate_is_back_after_a_death_or_a_restart),
        cmocka_unit_test(a_landing_on_a_crate_does_not_rebound),
        cmocka_unit_test(a_bridge_is_crossed_however_its_ends_are_set),
        cmocka_unit_test(a_small_crate_underfoot_does_not_launch_the_hero),
        cmocka_unit_test(a_body_that_starts_in_the_ground_is_warned_of),
        cmocka_unit_test(a_heavier_hero_tips_a_seesaw_that_a_lighter_one_does_not),
        cmocka_unit_test(bodies_ride_springs_belts_and_ice_and_rest_on_one_way_platforms),
        cmocka_unit_test(a_motor_carries_the_hero_and_a_free_wheel_turns_under_them),
        cmocka_unit_test(distant_bodies_wait_and_then_rest_on_their_ground),
        cmocka_unit_test(a_snapshot_carries_the_bodies_into_another_sim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
