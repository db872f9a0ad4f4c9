#include "solver_fixture.h"

#include "formats/script.h"
#include "level/text/text_level.h"
#include "test.h"

Feel solver_fixture_feel(const char *text) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FeelFile) file =
        feel_file_load(test_folders(), test_write_file("solving.ini", text), &error);
    assert_no_error(error);
    return file->feel;
}

Feel solver_fixture_random_feel(guint32 seed) {
    static const struct {
        const char *name;
        double chance, min, max;
    } changes[] = {
        {"run.max_speed", 1, 5, 14},
        {"run.acceleration", 0.5, 15, 100},
        {"run.deceleration", 0.5, 5, 100},
        {"run.keep_momentum", 0.3, 1, 1},
        {"run.overspeed_rate", 0.3, 2, 40},
        {"air.acceleration", 0.6, 5, 80},
        {"air.deceleration", 0.6, 0, 30},
        {"air.turn_speed", 0.5, 10, 100},
        {"air.speed", 0.2, 0.7, 1.4},
        {"jump.height", 1, 2, 5},
        {"jump.time_to_apex", 1, 0.25, 0.55},
        {"jump.fall_gravity", 0.7, 0.8, 2.5},
        {"jump.release_gravity", 0.4, 0.4, 1.2},
        {"jump.air_jumps", 0.5, 1, 2},
        {"jump.max_fall_speed", 0.5, 8, 35},
        {"jump.min_height", 0.15, 0.5, 2},
        {"jump.hold_time", 0.2, 0, 0.2},
        {"jump.apex_band", 0.3, 0.1, 0.5},
        {"jump.apex_gravity", 0.3, 0.3, 1},
        {"jump.run_height", 0.2, 0, 1},
        {"jump.run_boost", 0.15, 0, 3},
        {"assist.coyote_time", 0.6, 0, 0.2},
        {"assist.ledge_correction", 0.2, 0, 0.4},
        {"sprint.speed", 0.2, 1.2, 1.7},
        {"dash.speed", 0.6, 14, 30},
        {"dash.time", 0.5, 0.1, 0.25},
        {"dash.exit_speed", 0.5, 0.2, 1},
        {"dash.count", 0.25, 2, 2},
        {"dash.freeze", 0.2, 0, 0.08},
        {"dash.level_only", 0.25, 1, 1},
        {"dash.correction", 0.2, 0, 0.4},
        {"time.tick_rate", 0.2, 30, 120},
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Feel feel = feel_default();
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        double value = g_rand_double_range(random, changes[i].min, changes[i].max);
        if (g_rand_double(random) < changes[i].chance) {
            tunable_set(tunable_find(changes[i].name), &feel, value);
        }
    }
    return feel;
}

Level *solver_fixture_level(const char *text) {
    g_autoptr(GError) error = NULL;
    Level *level = text_level_parse("level.txt", text, &error);
    assert_no_error(error);
    return level;
}

SolveOptions solver_fixture_options(int64_t max_ticks) {
    SolveOptions options = solve_defaults();
    options.seconds = 3600;
    options.max_ticks = max_ticks;
    return options;
}

SolveJob solver_fixture_run(const Level *level, const Feel *feel, SolveOptions options) {
    SolveJob job = {.level = level, .feel = *feel, .options = options};
    solve_run(&job);
    if (job.solution.end == SOLVE_FOUND) {
        g_autoptr(Script) script = script_parse("route", job.solution.script, NULL);
        assert_non_null(script);
        g_autoptr(Sim) sim = sim_create(level, &script->feel);
        ScriptCursor cursor = {.script = script};
        for (ControlIntent intent; script_next(&cursor, sim, &intent);) {
            assert_false(sim_tick(sim, intent) & SIM_DIE);
        }
        assert_true(sim_state(sim)->events & SIM_GOAL);
        assert_int_equal(script->ticks, job.solution.ticks);
    }
    return job;
}
