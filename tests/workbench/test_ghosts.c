// Ghosts and the predicted arc, against the hero's own simulation.
#include <math.h>

#include "analysis/jump_arc.h"
#include "level/text/text_level.h"
#include "support/test.h"
#include "workbench/ghosts.h"

static Level *make_level(void) {
    Level *level = text_level_parse("yard.txt",
                                    "..............................\n"
                                    "..............##..............\n"
                                    "..............................\n"
                                    "^^^^.....P.........==.....##..\n"
                                    "##############################\n",
                                    NULL);
    assert_non_null(level);
    return level;
}

static void assert_at(Vec actual, Vec expected) {
    assert_near(actual.x, expected.x, 0.002);
    assert_near(actual.y, expected.y, 0.002);
}

static void play(Sim *hero, Ghosts *ghosts, ControlIntent intent, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        sim_tick(hero, intent);
        ghosts_tick(ghosts, hero, intent);
    }
}

static void a_ghost_of_the_same_feel_keeps_step(G_GNUC_UNUSED void **state) {
    g_autoptr(Level) level = make_level();
    Feel feel = feel_default();
    g_autoptr(Sim) hero = sim_create(level, &feel);
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    Ghosts ghosts = {0};
    play(hero, &ghosts, (ControlIntent){.x = 1, .jump = true}, 9);
    ghosts_set(&ghosts, 2, "twin", &feel, hero);
    for (int move = 0; move < 100; move++) {
        ControlIntent intent = {.x = g_rand_int_range(dice, -1, 2), .jump = g_rand_boolean(dice)};
        play(hero, &ghosts, intent, g_rand_int_range(dice, 1, 20));
        assert_at(sim_state(ghosts.slots[2].sim)->position, sim_state(hero)->position);
    }
    ghosts_clear(&ghosts);
}

static void every_tick_rate_keeps_time_and_loses_no_tap(G_GNUC_UNUSED void **state) {
    const double rates[GHOSTS_MAX] = {30, 59.73, 144, 240};
    g_autoptr(Level) level = make_level();
    for (int wait = 1; wait <= 8; wait++) {
        Feel feel = feel_default();
        feel.time_tick_rate = 240;
        g_autoptr(Sim) hero = sim_create(level, &feel);
        Ghosts ghosts = {0};
        for (int slot = 0; slot < GHOSTS_MAX; slot++) {
            feel.time_tick_rate = rates[slot];
            ghosts_set(&ghosts, slot, "ghost", &feel, hero);
        }
        play(hero, &ghosts, (ControlIntent){0}, wait);
        play(hero, &ghosts, (ControlIntent){.jump = true}, 1);
        play(hero, &ghosts, (ControlIntent){0}, 24);
        for (int slot = 0; slot < GHOSTS_MAX; slot++) {
            const SimState *ghost = sim_state(ghosts.slots[slot].sim);
            assert_true(ghost->position.y > 1.5);
            double drawn = ghosts.slots[slot].before.time;
            drawn += (ghost->time - drawn) * ghosts_fraction(&ghosts, slot, 1);
            assert_near(drawn, sim_state(hero)->time, 1e-6);
        }
        ghosts_clear(&ghosts);
    }
}

static void regrouping_keeps_each_ghosts_feel(G_GNUC_UNUSED void **state) {
    g_autoptr(Level) level = make_level();
    Feel feel = feel_default(), slow = feel;
    slow.run_max_speed = 2;
    g_autoptr(Sim) hero = sim_create(level, &feel);
    Ghosts ghosts = {0};
    ghosts_set(&ghosts, 0, "slow", &slow, hero);
    for (int round = 0; round < 2; round++) {
        play(hero, &ghosts, (ControlIntent){.x = 1}, 25);
        assert_true(sim_state(ghosts.slots[0].sim)->position.x < sim_state(hero)->position.x - 1);
        ghosts_move_to_hero(&ghosts, hero);
        assert_at(sim_state(ghosts.slots[0].sim)->position, sim_state(hero)->position);
    }
    ghosts_clear(&ghosts);
}

static void the_arc_is_the_jump_that_follows(G_GNUC_UNUSED void **state) {
    g_autoptr(Level) level = make_level();
    g_autoptr(JumpArcPredictor) arc = jump_arc_create(level);
    Feel feel = feel_default();
    for (int run_up = 0; run_up < 90; run_up += 5) {
        g_autoptr(Sim) hero = sim_create(level, &feel);
        for (int tick = 0; tick < run_up; tick++) {
            sim_tick(hero, (ControlIntent){.x = 1});
        }
        JumpArcKind jump = run_up % 2 ? JUMP_ARC_SHORTEST : JUMP_ARC_FULL;
        JumpArc path = jump_arc_predict(arc, hero, (ControlIntent){.x = 1}, jump);
        assert_true(path.end == JUMP_ARC_LANDS && path.count > 10);
        for (int i = 1; i < path.count; i++) {
            sim_tick(hero, (ControlIntent){.x = 1, .jump = i == 1 || jump == JUMP_ARC_FULL});
            assert_at(path.points[i], sim_state(hero)->position);
        }
    }
}

static void an_arc_starts_anywhere(G_GNUC_UNUSED void **state) {
    g_autoptr(Level) level = make_level();
    g_autoptr(JumpArcPredictor) arc = jump_arc_create(level);
    Feel feel = feel_default();
    for (int height = 1; height <= 3; height += 2) {
        JumpArc path = jump_arc_predict_at(arc, &feel, vec(8.5, height), -1, JUMP_ARC_FULL);
        double top = 0;
        for (int i = 0; i < path.count; i++) {
            top = fmax(top, path.points[i].y);
        }
        assert_near(top, height + feel.jump_height, 0.04);
        assert_near(path.points[1].x, 8.5 - feel.run_max_speed / 60, 0.002);
        assert_int_equal(path.end, JUMP_ARC_DIES);
    }
}

// A crate to the right of the start, and `extra` more in a row beyond it.
static Level *make_crate_level(int extra) {
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < extra; i++) {
        g_string_append_printf(text, "[crate n%d]\nat = %d 1\n", i, 16 + i);
    }
    g_string_append(text, "[map]\n");
    for (int row = 0; row < 8; row++) {
        g_string_append(text, "..............................\n");
    }
    g_string_append(text, "..P.B.........................\n##############################\n");
    Level *level = text_level_parse("crates.txt", text->str, NULL);
    assert_non_null(level);
    return level;
}

static void a_ghost_pushes_its_own_copy_of_the_heros_crate(G_GNUC_UNUSED void **state) {
    g_autoptr(Level) level = make_crate_level(0);
    Feel feel = feel_default(), weak = feel;
    weak.push_strength = 0;
    g_autoptr(Sim) hero = sim_create(level, &feel);
    Ghosts ghosts = {0};
    play(hero, &ghosts, (ControlIntent){.x = 1}, 40);
    play(hero, &ghosts, (ControlIntent){0}, 60);
    double pushed_to = sim_body(hero, 0)->centre.x;
    assert_true(pushed_to > 5.5);
    ghosts_set(&ghosts, 0, "twin", &feel, hero);
    ghosts_set(&ghosts, 1, "weak", &weak, hero);
    for (int tick = 0; tick < 60; tick++) {
        ghosts_tick(&ghosts, hero, (ControlIntent){.x = 1});
    }
    assert_true(sim_body(ghosts.slots[0].sim, 0)->centre.x > pushed_to + 2);
    assert_near(sim_body(ghosts.slots[1].sim, 0)->centre.x, pushed_to, 0.3);
    assert_near(sim_body(hero, 0)->centre.x, pushed_to, 0);
    ghosts_clear(&ghosts);
}

static void the_arc_lands_on_crates_where_they_are(G_GNUC_UNUSED void **state) {
    g_autoptr(Level) level = make_crate_level(14);
    g_autoptr(JumpArcPredictor) arc = jump_arc_create(level);
    Feel feel = feel_default();
    int on_crates = 0;
    for (int push = 0; push < 120; push += 12) {
        g_autoptr(Sim) hero = sim_create(level, &feel);
        for (int tick = 0; tick < push; tick++) {
            sim_tick(hero, (ControlIntent){.x = 1});
        }
        JumpArc path = jump_arc_predict(arc, hero, (ControlIntent){.x = 1}, JUMP_ARC_FULL);
        for (int i = 1; i < path.count && (i == 1 || !sim_state(hero)->grounded); i++) {
            sim_tick(hero, (ControlIntent){.x = 1, .jump = true});
            assert_near(vec_length(vec_sub(path.points[i], sim_state(hero)->position)), 0, 0.25);
        }
        on_crates += path.points[path.count - 1].y > 1.9;
    }
    assert_true(on_crates > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ghost_of_the_same_feel_keeps_step),
        cmocka_unit_test(every_tick_rate_keeps_time_and_loses_no_tap),
        cmocka_unit_test(regrouping_keeps_each_ghosts_feel),
        cmocka_unit_test(the_arc_is_the_jump_that_follows),
        cmocka_unit_test(an_arc_starts_anywhere),
        cmocka_unit_test(a_ghost_pushes_its_own_copy_of_the_heros_crate),
        cmocka_unit_test(the_arc_lands_on_crates_where_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
