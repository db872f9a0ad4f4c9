#include "sim_run.h"

#include <math.h>

#include "formats/script.h"
#include "level/text/text_level.h"

#define FORMAT_INTO(text, format)                                                                  \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    g_autofree char *text = g_strdup_vprintf(format, arguments); /* NOLINT: a declaration */       \
    va_end(arguments)

void sim_run_clear(SimRun *trial) {
    g_clear_pointer(&trial->rows, g_free);
}

Feel sim_run_feel(const char *changes, ...) {
    FORMAT_INTO(text, changes);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    Feel feel = feel_default();
    for (char **word = words; *word; word++) {
        FeelChange change;
        g_autoptr(GError) error = NULL;
        if (**word && feel_parse_change(*word, &change, (FileLocation){"test", 0}, &error)) {
            tunable_set(change.tunable, &feel, change.value);
        }
        assert_no_error(error);
    }
    return feel;
}

Feel sim_run_shipped_feel(const char *name) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FeelFile) file = feel_file_load(test_folders(), name, &error);
    assert_no_error(error);
    return file->feel;
}

Level *sim_run_level(const char *text, ...) {
    FORMAT_INTO(whole, text);
    g_autoptr(GError) error = NULL;
    Level *level = text_level_parse("test.txt", whole, &error);
    assert_no_error(error);
    return level;
}

Level *sim_run_floor(int width) {
    g_autofree char *floor = g_strnfill((gsize)width, '#');
    return sim_run_level("%*sP\n%s", width / 2, "", floor);
}

SimRun sim_run_play(const Level *level, Feel feel, const char *script, ...) {
    FORMAT_INTO(text, script);
    g_autoptr(GError) error = NULL;
    g_autoptr(Script) steps = script_parse("test", g_strdelimit(text, ",", '\n'), &error);
    assert_no_error(error);
    g_autoptr(Sim) sim = sim_create(level, &feel);
    SimRun trial = {g_malloc_n((gsize)steps->ticks + 1, sizeof(SimState)), 0};
    trial.rows[0] = *sim_state(sim);
    ScriptCursor cursor = {.script = steps};
    for (ControlIntent intent; script_next(&cursor, sim, &intent);) {
        sim_tick(sim, intent);
        trial.rows[++trial.ticks] = *sim_state(sim);
    }
    return trial;
}

unsigned sim_run_hold(Sim *sim, int ticks, ControlIntent intent) {
    unsigned events = 0;
    for (int i = 0; i < ticks; i++) {
        events |= sim_tick(sim, intent);
    }
    return events;
}

int sim_run_find_event(const SimRun *trial, unsigned events, int from) {
    for (int tick = from; tick <= trial->ticks; tick++) {
        if (trial->rows[tick].events & events) {
            return tick;
        }
    }
    return -1;
}

int sim_run_count_events(const SimRun *trial, unsigned events) {
    int count = 0;
    for (int tick = 0; tick <= trial->ticks; tick++) {
        count += (trial->rows[tick].events & events) != 0;
    }
    return count;
}

int sim_run_first_in_air(const SimRun *trial) {
    for (int tick = 0; tick <= trial->ticks; tick++) {
        if (!trial->rows[tick].grounded) {
            return tick;
        }
    }
    return -1;
}

double sim_run_peak(const SimRun *trial, int from) {
    double peak = -INFINITY;
    for (int tick = from; tick <= trial->ticks; tick++) {
        peak = fmax(peak, trial->rows[tick].position.y);
    }
    return peak;
}
