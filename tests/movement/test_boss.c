// The boss and the reloading of its traps, through the real tick and the solver.
#include "sim/entities/boss.h"
#include "support/sim_run.h"
#include "support/solver_fixture.h"

enum { BOSS, EXIT, WEIGHT = 0 };

// A hall whose boss stands at x 21.5. The lever at x 6 drops a weight from `x`.
static Level *hall(const char *boss, double x, const char *more) {
    return sim_run_level(
        "[boss]\nat = 21.5 1\ntarget = Exit\n%s\n[gate Exit]\nat = 43 1\nsize = 1 15\n"
        "[crate Weight]\nat = %g 12\nmass = 5\n"
        "[gate Hatch]\nat = %g 11.5\nsize = 1 0.5\nlook = hatch\n"
        "[reload Again]\nat = %g 11\nsize = 1 3\nseconds = 2\n"
        "[switch]\nat = 6 1\ntarget = Hatch, Again\n%s\n[map]\n"
        "########################################################\n"
        ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
        "P.C........................C..........................G\n"
        "########################################################\n",
        boss, x, x, x, more);
}

static Sim *start(const Level *level) {
    Feel feel = sim_run_shipped_feel("default");
    return sim_create(level, &feel);
}

// It ends up back by the start, where the boss cannot reach.
static void throw_lever(Sim *sim) {
    assert_false((sim_run_hold(sim, 42, (ControlIntent){.x = 1}) |
                  sim_run_hold(sim, 60, (ControlIntent){.x = -1})) &
                 SIM_DIE);
}

static BossState boss_of(const Sim *sim) {
    return boss_state(sim, level_entity(sim_level(sim), BOSS), BOSS, sim_state(sim)->time);
}

static bool is_exit_open(const Sim *sim) {
    return sim_entity_collider(sim, EXIT, sim_state(sim)->time).type == COLLIDER_NONE;
}

TEST(a_falling_weight_beats_it_and_opens_the_way) {
    g_autoptr(Level) level = hall("hits = 1", 21, "");
    g_autoptr(Sim) sim = start(level);
    sim_run_hold(sim, 60, (ControlIntent){0});
    assert_int_equal(boss_of(sim).mode, BOSS_ASLEEP);
    throw_lever(sim);
    assert_int_equal(boss_of(sim).hits, 1);
    assert_false(is_exit_open(sim));
    sim_run_hold(sim, 240, (ControlIntent){0});
    assert_true(is_exit_open(sim));
    assert_int_equal(sim_run_hold(sim, 400, (ControlIntent){.x = 1}) & (SIM_GOAL | SIM_DIE),
                     SIM_GOAL);
}

TEST(a_gentle_touch_does_not_hurt_it) {
    g_autoptr(Level) level = hall("hits = 1", 10, "[crate Light]\nat = 21 8.2");
    g_autoptr(Sim) sim = start(level);
    sim_run_hold(sim, 120, (ControlIntent){0});
    assert_near(sim_body(sim, 1)->centre.y, 8.5, 0.05);
    assert_int_equal(boss_of(sim).hits, 0);
}

TEST(a_trap_that_misses_is_reloaded_as_often_as_it_takes) {
    g_autoptr(Level) level = hall("hits = 1", 12, "");
    g_autoptr(Sim) sim = start(level);
    for (int attempt = 0; attempt < 3; attempt++) {
        throw_lever(sim);
        assert_true(sim_body(sim, WEIGHT)->centre.y < 3);
        sim_run_hold(sim, 200, (ControlIntent){0});
        assert_near(sim_body(sim, WEIGHT)->centre.y, 12.5, 0.05);
    }
    assert_int_equal(boss_of(sim).hits, 0);
}

TEST(one_trap_serves_for_every_blow_if_the_boss_stays_under_it) {
    g_autoptr(Level) level = hall("hits = 2", 21, "");
    g_autoptr(Sim) sim = start(level);
    for (int hits = 1; hits <= 2; hits++) {
        throw_lever(sim);
        assert_int_equal(boss_of(sim).hits, hits);
        sim_run_hold(sim, 240, (ControlIntent){0});
    }
    assert_true(is_exit_open(sim));
}

TEST(it_runs_on_after_a_blow_and_a_checkpoint_keeps_that) {
    g_autoptr(Level) level = hall("hits = 2\npath = 40 1", 21, "");
    g_autoptr(Sim) sim = start(level);
    throw_lever(sim);
    sim_run_hold(sim, 180, (ControlIntent){0});
    assert_near(boss_of(sim).feet.x, 40, 0);
    assert_true(sim_body(sim, WEIGHT)->centre.y < 0);
    assert_true(sim_run_hold(sim, 330, (ControlIntent){.x = 1}) & SIM_RESPAWN);
    assert_near(sim_state(sim)->spawn.x, 27.5, 0.01);
    assert_int_equal(boss_of(sim).hits, 1);
    assert_near(boss_of(sim).feet.x, 40, 0);
    assert_true(sim_body(sim, WEIGHT)->centre.y < 0);
}

TEST(it_gives_up_a_stage_that_the_hero_has_skipped) {
    g_autoptr(Level) level = hall("hits = 2\npath = 40 1", 21, "");
    g_autoptr(Sim) sim = start(level);
    sim_place(sim, vec(27.5, 1));
    assert_false(sim_run_hold(sim, 170, (ControlIntent){0}) & SIM_DIE);
    assert_near(boss_of(sim).feet.x, 40, 0);
    assert_false(is_exit_open(sim));
}

// Each stage opens with another attack.
TEST(each_attack_kills_a_hero_who_stays_but_only_after_a_warning) {
    g_autoptr(Level) level = hall("hits = 3", 21, "");
    g_autoptr(Sim) sim = start(level);
    unsigned attacks = 0;
    for (int stage = 0; stage < 3; stage++) {
        sim_restart(sim);
        for (int blow = 0; blow < stage; blow++) {
            throw_lever(sim);
            sim_run_hold(sim, 240, (ControlIntent){0});
        }
        SimState near_boss = *sim_state(sim);
        near_boss.position.x = 12;
        sim_restore(sim, &near_boss, NULL);
        int warned = 0;
        for (int tick = 0; !(sim_run_hold(sim, 1, (ControlIntent){0}) & SIM_DIE); tick++) {
            warned += boss_of(sim).mode == BOSS_WINDING_UP;
            assert_true(tick < 400);
        }
        BossState boss = boss_of(sim);
        assert_int_equal(boss.mode, BOSS_ATTACKING);
        assert_true(warned >= 50 && boss.age > 0.4);
        attacks |= 1U << boss_attack(&boss);
    }
    assert_int_equal(attacks, 1U << BOSS_SLAM | 1U << BOSS_THROW | 1U << BOSS_LASER);
}

TEST(the_solver_beats_it) {
    g_autoptr(Level) level = hall("hits = 1", 21, "");
    Feel feel = sim_run_shipped_feel("default");
    SolveOptions options = solver_fixture_options(2000000);
    options.human = true;
    g_auto(SolveJob) job = solver_fixture_run(level, &feel, options);
    assert_int_equal(job.solution.end, SOLVE_FOUND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_falling_weight_beats_it_and_opens_the_way),
        cmocka_unit_test(a_gentle_touch_does_not_hurt_it),
        cmocka_unit_test(a_trap_that_misses_is_reloaded_as_often_as_it_takes),
        cmocka_unit_test(one_trap_serves_for_every_blow_if_the_boss_stays_under_it),
        cmocka_unit_test(it_runs_on_after_a_blow_and_a_checkpoint_keeps_that),
        cmocka_unit_test(it_gives_up_a_stage_that_the_hero_has_skipped),
        cmocka_unit_test(each_attack_kills_a_hero_who_stays_but_only_after_a_warning),
        cmocka_unit_test(the_solver_beats_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
