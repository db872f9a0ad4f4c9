#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/feel_file.h"
#include "formats/script.h"
#include "level/load.h"

double timing_now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double timing_median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_numbers);
    return values[count / 2];
}

AssetFolders timing_folders(void) {
    g_autofree char *folder = g_path_get_dirname(g_getenv("FEELKIT"));
    return asset_folders_create(folder);
}

GPtrArray *timing_shipped_levels(void) {
    AssetFolders folders = timing_folders();
    g_autoptr(GPtrArray) paths = asset_path_list_shipped(&folders, &level_asset_kind);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    const char *chosen = g_getenv("LEVELS");
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = asset_path_stem(paths->pdata[i]);
        if (!chosen || strstr(chosen, name)) {
            g_ptr_array_add(names, g_steal_pointer(&name));
        }
    }
    asset_folders_destroy(&folders);
    return names;
}

const char *timing_route(const char *name) {
    AssetFolders folders = timing_folders();
    g_autofree char *path = script_shipped_route_path(&folders, name);
    asset_folders_destroy(&folders);
    return g_intern_string(path);
}

const char *timing_write(const char *name, const char *text) {
    g_mkdir_with_parents(g_get_user_data_dir(), 0777);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), name, NULL);
    g_autoptr(GError) error = NULL;
    if (!file_write(path, text, -1, &error)) {
        g_error("%s", error->message);
    }
    return g_intern_string(path);
}

static TimingRun run_once(const char *const *arguments, char **environment) {
    GPid child = 0;
    int out = -1;
    double start = timing_now();
    GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL;
    if (!g_spawn_async_with_pipes(NULL, (char **)arguments, environment, flags, NULL, NULL, &child,
                                  NULL, &out, NULL, NULL)) {
        return (TimingRun){0};
    }
    TimingRun run = {0};
    FILE *output = fdopen(out, "r");
    for (char line[4096]; fgets(line, sizeof line, output);) {
        run.printed = run.printed != 0 ? run.printed : g_ascii_strtod(line, NULL);
    }
    fclose(output);
    int status = 0;
    struct rusage usage;
    run.ran = wait4(child, &status, 0, &usage) == child && status == 0;
    run.seconds = timing_now() - start;
    run.peak_mb = (double)usage.ru_maxrss / 1024;
    return run;
}

TimingRun timing_run(const char *const *arguments, const char *const *settings) {
    g_auto(GStrv) environment = g_get_environ();
    for (; settings && *settings; settings++) {
        g_auto(GStrv) pair = g_strsplit(*settings, "=", 2);
        environment = g_environ_setenv(environment, pair[0], pair[1], true);
    }
    double seconds[TIMING_RUNS], peak_mb[TIMING_RUNS], printed[TIMING_RUNS];
    for (int i = 0; i < TIMING_RUNS; i++) {
        TimingRun run = run_once(arguments, environment);
        if (!run.ran) {
            return (TimingRun){0};
        }
        seconds[i] = run.seconds;
        peak_mb[i] = run.peak_mb;
        printed[i] = run.printed;
    }
    return (TimingRun){true, timing_median(seconds, TIMING_RUNS),
                       timing_median(peak_mb, TIMING_RUNS), timing_median(printed, TIMING_RUNS)};
}

void timing_heading(const char *title) {
    printf("\n%s\n", title);
}

void timing_row(const char *label, double value, const char *unit) {
    timing_goal(label, value, unit, 0, 0);
}

void timing_goal(const char *label, double value, const char *unit, double peer, double goal) {
    printf("  %-56s %9.2f %-3s", label, value, unit);
    if (peer > 0) {
        printf("  %5.2fx (goal %.2fx) %s", value / peer, goal,
               value <= peer * goal ? "met" : "MISSED");
    }
    printf("\n");
    fflush(stdout);
}

const char *timing_level(int width, int height, int movers) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < movers; i++) {
        int x = i * width / movers;
        g_string_append_printf(text, "[mover %d]\nkind = %s\npath = %d 7, %d 9\n", i,
                               i % 2 ? "solid" : "one-way", x, x + 2);
    }
    g_string_append(text, "[map]\n");
    for (int y = height - 1; y >= 0; y--) {
        const char *row = y == 0       ? "##############################"
                          : y == 1     ? "....../##\\.......12#34....o..."
                          : y % 6 == 4 ? "..###.......o.===........##..."
                                       : "..............................";
        for (int x = 0; x < width; x++) {
            g_string_append_c(text, y == 2 && x == width / 2 ? 'P' : row[x % 30]);
        }
        g_string_append_c(text, '\n');
    }
    return timing_write("scene.txt", text->str);
}

const char *timing_slow_feel(int times) {
    Feel feel = feel_default();
    g_autofree char *text =
        g_strdup_printf("[run]\nacceleration = %g\ndeceleration = %g\nturn_speed = %g\n"
                        "[jump]\ntime_to_apex = %g\n",
                        feel.run_acceleration / times, feel.run_deceleration / times,
                        feel.run_turn_speed / times, feel.jump_time_to_apex * times);
    return timing_write("slow.ini", text);
}

void timing_key(SDL_Scancode key, bool down, Uint16 modifiers) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key, .mod = modifiers}}});
}
