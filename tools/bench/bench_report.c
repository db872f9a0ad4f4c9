// How long a report takes, for simulated testers of the shipped study.
#include <stdio.h>
#include <string.h>

#include "playtest/playtest.h"
#include "support/simulated_tester.h"
#include "timing.h"

enum { MANY = 100 };
#define GOAL_MS 2000

int main(void) {
    AssetFolders folders = timing_folders();
    g_autoptr(Study) study = study_load(&folders, "instant-vs-chaotic", NULL);
    g_assert(study);
    double start = timing_now();
    json_auto_t *description = playtest_describe_study(&folders, study, NULL);
    timing_heading("Playtests (simulated testers)");
    timing_row("measuring and drawing a study", 1000 * (timing_now() - start), "ms");

    enum { FIXED = 4 };
    const char *arguments[FIXED + MANY + 1] = {g_getenv("FEELKIT"), "report", "-o",
                                               timing_write("report.html", "")};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const TesterPreferences preferences = {
        .preference = {1.5, 0, 0.8}, .spread = 1.5, .neither = 0.1, .plays = true};
    for (int count = 1; count <= MANY; count++) {
        g_autofree char *name = g_strdup_printf("simulated-%d.json", count);
        g_autoptr(Result) result =
            simulated_tester_run(study, description, name, &preferences, random);
        g_autofree char *text =
            json_dumps(result->document, JSON_COMPACT | JSON_REAL_PRECISION(15));
        arguments[FIXED + count - 1] = timing_write(name, text);
        if (count == 5) {
            timing_row("a result file", (double)strlen(text) / 1000, "kB");
            timing_row("a report of 5", 1000 * timing_run(arguments, NULL).seconds, "ms");
        }
    }
    TimingRun run = timing_run(arguments, NULL);
    timing_goal("a report of 100, against 2 s", 1000 * run.seconds, "ms", GOAL_MS, 1);
    timing_row("its peak memory", run.peak_mb, "MB");
    asset_folders_destroy(&folders);
    return !run.ran;
}
