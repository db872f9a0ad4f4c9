// The solver: its moves, seeded levels, human timing and coin reachability.
#include "formats/script.h"
#include "support/level_generator.h"
#include "support/solver_fixture.h"
#include "support/test.h"

static SolveStatus solve_text(const char *level_text, const char *feel_text) {
    g_autoptr(Level) level = solver_fixture_level(level_text);
    Feel feel = solver_fixture_feel(feel_text);
    g_auto(SolveJob) job = solver_fixture_run(level, &feel, solver_fixture_options(60000));
    return job.solution.end;
}

static void test_each_move_opens_a_way(void **state) {
    (void)state;
    static const struct {
        const char *level, *move;
    } cases[] = {
        {"P..........G\n#.........##\n", "[sprint]\nspeed = 1.5\n"},
        {"..G\n..#\n..#\n..#\n..#\nP.#\n###\n", "[jump]\nair_jumps = 1\n"},
        {"..G\n..#\n..#\n..#\n..#\nP.#\n###\n", "[dash]\nspeed = 20\n"},
        {"...G\n...#\n...#\n...#\n...#\n...#\n...#\nP..#\n####\n", "[wall]\njump_height = 3\n"},
        {"..G\n.H#\n.H#\n.H#\n.H#\nPH#\n###\n", "[ladder]\nspeed = 5\n"},
        {"######\n..##..\n..##..\nP....G\n######\n", "[crouch]\nheight = 0.5\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *with = g_strconcat("[body]\nheight = 1.5\n", cases[i].move, NULL);
        assert_int_equal(solve_text(cases[i].level, with), SOLVE_FOUND);
        assert_int_not_equal(solve_text(cases[i].level, "[body]\nheight = 1.5\n"), SOLVE_FOUND);
    }
    assert_int_equal(solve_text("P..\n#=#\n...\n..G\n###\n", GENERATOR_PLAIN_FEEL), SOLVE_FOUND);
    assert_int_equal(solve_text("...G\n...#\n...#\n...#\nP.S#\n####\n", GENERATOR_PLAIN_FEEL),
                     SOLVE_FOUND);
}

// The door at the foot of the shaft shuts for good before a plain fall gets there.
static void test_a_dive_is_kept_up(void **state) {
    (void)state;
    g_autoptr(GString) text = g_string_new("[mover door]\nkind = solid\nsize = 3 1\nspeed = 50\n"
                                           "path = 4 3, 1 3\nwait = 600\nphase = 0.498\n[map]\n"
                                           "#.P.###\n");
    for (int row = 0; row < 60; row++) {
        g_string_append(text, "#...###\n");
    }
    g_string_append(text, "#.G.###\n#######\n");
    assert_int_equal(
        solve_text(text->str, "[jump]\nmax_fall_speed = 15\n[fast_fall]\nspeed = 30\n"),
        SOLVE_FOUND);
    assert_int_not_equal(solve_text(text->str, "[jump]\nmax_fall_speed = 15\n"), SOLVE_FOUND);
}

static void test_seeded_levels(void **state) {
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(level_generators); i++) {
        g_autofree char *text = level_generator_text(&level_generators[i], 12);
        g_autoptr(Level) level = solver_fixture_level(text);
        Feel feel = solver_fixture_feel(level_generators[i].feel);
        g_auto(SolveJob) job = solver_fixture_run(level, &feel, solver_fixture_options(1500000));
        if (job.solution.end != SOLVE_FOUND) {
            fail_msg("no route found for the %s", level_generators[i].name);
        }
    }
}

static void test_route_is_quick_and_the_same_on_any_thread(void **state) {
    (void)state;
    g_autofree char *text = level_generator_text(&level_generators[0], 1);
    g_autoptr(Level) level = solver_fixture_level(text);
    Feel feel = solver_fixture_feel(GENERATOR_PLAIN_FEEL);
    g_auto(SolveJob) first = solver_fixture_run(level, &feel, solver_fixture_options(0));
    double flat_out = (level->width - 2) / control_top_speed(&feel) * feel.time_tick_rate;
    assert_in_range(first.solution.ticks, (int)flat_out, (int)(1.15 * flat_out));
    SolveJob job = {.level = level, .feel = feel, .options = first.options}, jobs[] = {job, job};
    solve_run_all(jobs, 2, NULL);
    for (int i = 0; i < 2; i++) {
        assert_string_equal(jobs[i].solution.script, first.solution.script);
        solve_clear(&jobs[i]);
    }
}

static bool refuse(const SolveJob *jobs, guint count) {
    (void)jobs, (void)count;
    return false;
}

static void test_budgets_and_stopping(void **state) {
    (void)state;
    const char *apart = "P............................................G\n"
                        "####################.........#################\n";
    g_autoptr(Level) level = solver_fixture_level(apart);
    Feel feel = solver_fixture_feel(GENERATOR_PLAIN_FEEL);
    SolveOptions options = solver_fixture_options(0);
    g_auto(SolveJob) stopped = {.level = level, .feel = feel, .options = options};
    solve_run_all(&stopped, 1, refuse);
    assert_int_equal(stopped.solution.end, SOLVE_STOPPED);

    options.memory_mib = 1;
    g_auto(SolveJob) small = solver_fixture_run(level, &feel, options);
    assert_int_equal(small.solution.end, SOLVE_OUT_OF_MEMORY);
    assert_true(small.solution.visits[level->width + 19]);
    assert_false(small.solution.visits[level->width + 40]);

    g_autoptr(Level) cell = solver_fixture_level("###.\n#P#G\n####\n");
    g_auto(SolveJob) shut_in = solver_fixture_run(cell, &feel, solver_fixture_options(0));
    assert_int_equal(shut_in.solution.end, SOLVE_BLOCKED);
    assert_int_equal(solve_text("P\n#\n", GENERATOR_PLAIN_FEEL), SOLVE_NO_GOAL);
}

static SolveJob solve_for_human(const Level *level, int64_t max_ticks) {
    Feel feel = solver_fixture_feel(GENERATOR_PLAIN_FEEL);
    SolveOptions options = solver_fixture_options(max_ticks);
    options.human = true;
    return solver_fixture_run(level, &feel, options);
}

static void test_human_holds_last(void **state) {
    (void)state;
    g_autofree char *text = level_generator_text(&level_generators[0], 2);
    g_autoptr(Level) level = solver_fixture_level(text);
    g_auto(SolveJob) job = solve_for_human(level, 3000000);
    assert_int_equal(job.solution.end, SOLVE_FOUND);
    assert_true(job.solution.tightest.slack_ticks >= 3);
    g_autoptr(Script) script = script_parse("route", job.solution.script, NULL);
    assert_true(script->steps->len > 1);
    for (guint i = 0; i + 1 < script->steps->len; i++) {
        assert_true(g_array_index(script->steps, ScriptStep, i).ticks >= 6);
    }
}

// The default feel's widest gap is just over 8 tiles, and it runs a tile in under 7 ticks.
static void test_human_needs_room(void **state) {
    (void)state;
    const char *widest = "P......................G\n##########........######\n";
    assert_int_equal(solve_text(widest, GENERATOR_PLAIN_FEEL), SOLVE_FOUND);
    g_autoptr(Level) hard = solver_fixture_level(widest);
    g_auto(SolveJob) failed = solve_for_human(hard, 200000);
    assert_int_not_equal(failed.solution.end, SOLVE_FOUND);

    g_autoptr(Level) fair =
        solver_fixture_level("P......................G\n##########.......#######\n");
    g_auto(SolveJob) job = solve_for_human(fair, 2000000);
    assert_int_equal(job.solution.end, SOLVE_FOUND);
    SolveInputChange tightest = job.solution.tightest;
    assert_true(tightest.to.jump && !tightest.from.jump);
    assert_in_range(tightest.slack_ticks, 3, 4);
    assert_near(tightest.at.x, 10.7, 0.5);
}

static void test_survey(void **state) {
    (void)state;
    // A coin in a pit with no way out, one walled in, one behind the start, and a checkpoint.
    g_autoptr(Level) level = solver_fixture_level("............###..\n"
                                                  "o...........#o#..\n"
                                                  "#...........###..\n"
                                                  "#..P......C.....G\n"
                                                  "######.##########\n"
                                                  "######.##########\n"
                                                  "######.##########\n"
                                                  "######.##########\n"
                                                  "######o##########\n"
                                                  "#################\n");
    Feel feel = solver_fixture_feel(GENERATOR_PLAIN_FEEL);
    SolveOptions options = solver_fixture_options(500000);
    options.reachability = true;
    g_auto(SolveJob) job = solver_fixture_run(level, &feel, options);
    assert_int_equal(job.solution.targets->len, 4);
    for (guint i = 0; i < 4; i++) {
        SolveTarget target = g_array_index(job.solution.targets, SolveTarget, i);
        int x = (int)level_entity(level, target.entity)->box.min.x;
        assert_int_equal(target.access, x == 6    ? SOLVE_REACHED
                                        : x == 13 ? SOLVE_NOT_REACHED
                                                  : SOLVE_ON_ROUTE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_move_opens_a_way),
        cmocka_unit_test(test_a_dive_is_kept_up),
        cmocka_unit_test(test_seeded_levels),
        cmocka_unit_test(test_route_is_quick_and_the_same_on_any_thread),
        cmocka_unit_test(test_budgets_and_stopping),
        cmocka_unit_test(test_human_holds_last),
        cmocka_unit_test(test_human_needs_room),
        cmocka_unit_test(test_survey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
