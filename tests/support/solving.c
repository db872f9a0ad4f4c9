#include "solving.h"

#include "check.h"
#include "level/text_level.h"
#include "sim/script.h"

Feel solving_feel(const char *text) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FeelFile) file =
        feel_file_load(check_folders(), check_write("solving.ini", text), &error);
    assert_no_error(error);
    return file->feel;
}

Level *solving_level(const char *text) {
    g_autoptr(GError) error = NULL;
    Level *level = text_level_parse("level.txt", text, &error);
    assert_no_error(error);
    return level;
}

SolveOptions solving_options(int64_t most_ticks) {
    SolveOptions options = solve_defaults();
    options.seconds = 3600;
    options.most_ticks = most_ticks;
    return options;
}

SolveJob solving_run(const Level *level, const Feel *feel, SolveOptions options) {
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
