// How long feelkit solve takes on seeded levels of each kind.
#include <math.h>
#include <stdio.h>

#include "../../tests/support/trials.h"
#include "level/load.h"
#include "timing.h"

enum { SEEDS = 3 };

// False if a route was not found.
static bool time_kind(const TrialKind *kind, const char *option) {
    const char *feel = timing_write("trial.ini", kind->feel);
    double slowest = 0;
    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        g_autofree char *text = trial_text(kind, seed);
        const char *level = timing_write("trial.txt", text);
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
    timing_heading("Solving the shipped levels, against 5 s");
    Folders folders = timing_folders();
    g_autoptr(GPtrArray) levels = folders_list(&folders, &level_shelf);
    bool found = true;
    for (guint i = 0; i < levels->len; i++) {
        g_autofree char *name = folders_name_of(levels->pdata[i]);
        TimingRun run =
            timing_run((const char *[]){g_getenv("FEELKIT"), "solve", name, NULL}, NULL);
        found &= run.ran;
        timing_goal(name, run.ran ? 1000 * run.seconds : INFINITY, "ms", 5000, 1);
    }
    folders_destroy(&folders);
    return found;
}

int main(void) {
    timing_heading("Solving: the slowest of three levels (goal: 200x50 in under 2,000 ms)");
    bool found = true;
    for (size_t i = 0; i < G_N_ELEMENTS(trial_kinds); i++) {
        found &= time_kind(&trial_kinds[i], NULL);
    }
    found &= time_kind(&trial_kinds[0], "--human");
    found &= time_shipped_levels();
    return !found;
}
