// How long feelkit solve takes on seeded levels of each kind.
#include <math.h>
#include <stdio.h>

#include "support/level_generator.h"
#include "timing.h"

enum { SEEDS = 3 };

// False if a route was not found.
static bool time_kind(const LevelGenerator *kind, const char *option) {
    const char *feel = timing_write("solve.ini", kind->feel);
    double slowest = 0;
    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        g_autofree char *text = level_generator_text(kind, seed);
        const char *level = timing_write("solve.txt", text);
        TimingRun run = timing_run(
            (const char *[]){g_getenv("FEELKIT"), "solve", level, "--feel", feel, option, NULL},
            NULL);
        if (!run.ran) {
            fprintf(stderr, "no route found for %s %u\n", kind->name, seed);
            return false;
        }
        slowest = MAX(slowest, run.seconds);
    }
    g_autofree char *label = g_strdup_printf("%s, %dx%d%s", kind->name, kind->width, kind->height,
                                             option ? ", human timing" : "");
    timing_row(label, 1000 * slowest, "ms");
    return true;
}

static bool time_shipped_levels(void) {
    timing_heading("Solving the shipped levels, against 10 s");
    g_autoptr(GPtrArray) names = timing_shipped_levels();
    bool found = true;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        TimingRun run =
            timing_run((const char *[]){g_getenv("FEELKIT"), "solve", name, NULL}, NULL);
        found &= run.ran;
        timing_goal(name, run.ran ? 1000 * run.seconds : INFINITY, "ms", 10000, 1);
    }
    return found;
}

int main(void) {
    timing_heading("Solving: the slowest of three levels (goal: 200x50 in under 2,000 ms)");
    bool found = true;
    for (size_t i = 0; i < G_N_ELEMENTS(level_generators); i++) {
        found &= time_kind(&level_generators[i], NULL);
    }
    found &= time_kind(&level_generators[0], "--human");
    found &= time_shipped_levels();
    return !found;
}
