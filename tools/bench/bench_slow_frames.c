// The slowest frames of each shipped level: along its route, at a death and at a reload.
#include "live_session.h"
#include "timing.h"

// The first frames load the art and start the sound, behind the wipe that opens a level.
enum { OPENING_FRAMES = 10, DEATH_FRAMES = 90 };

typedef struct FrameClock {
    App *app;
    int frames;
} FrameClock;

// Runs a frame of one tick, and returns its milliseconds.
static double run_frame(FrameClock *clock) {
    double start = timing_now();
    app_frame(clock->app, clock->frames++ / 60.0, NULL);
    return (timing_now() - start) * 1000;
}

static double time_death(Session *session, FrameClock *clock) {
    sim_place(session->sim, vec(sim_state(session->sim)->position.x, -10));
    double slowest = 0;
    for (int i = 0; i < DEATH_FRAMES; i++) {
        slowest = fmax(slowest, run_frame(clock));
    }
    return slowest;
}

static double time_reload(Session *session, FrameClock *clock) {
    g_auto(LevelSummary) summary = level_summary_create();
    double start = timing_now();
    session_reload_level(session, &summary, NULL);
    run_frame(clock);
    return (timing_now() - start) * 1000;
}

static void print_row(const char *name, const char *what, double slowest, double median) {
    g_autofree char *label = g_strdup_printf("%s, %s (median %.2f)", name, what, median);
    timing_goal(label, slowest, "ms", fmax(3 * median, 4), 1);
}

static void time_level(Session *session, void *name) {
    FrameClock clock = {session->app, 0};
    g_autoptr(GArray) times = g_array_new(false, false, sizeof(double));
    while (session_is_replaying(session) && sim_state(session->sim)->phase != SIM_FINISHED) {
        double milliseconds = run_frame(&clock);
        if (clock.frames > OPENING_FRAMES) {
            g_array_append_val(times, milliseconds);
        }
    }
    double median = timing_median(&g_array_index(times, double, 0), (int)times->len);
    print_row(name, "route", g_array_index(times, double, times->len - 1 - times->len / 1000),
              median);

    session_restart(session);
    double deaths[TIMING_RUNS], reloads[TIMING_RUNS];
    for (int i = 0; i < TIMING_RUNS; i++) {
        deaths[i] = time_death(session, &clock);
        reloads[i] = time_reload(session, &clock);
    }
    print_row(name, "death", timing_median(deaths, TIMING_RUNS), median);
    print_row(name, "reload", timing_median(reloads, TIMING_RUNS), median);
}

int main(void) {
    timing_heading("The slowest frame in a thousand, against three times the median or 4 ms");
    g_autoptr(GPtrArray) names = timing_shipped_levels();
    for (guint i = 0; i < names->len; i++) {
        live_session_run(names->pdata[i], timing_route(names->pdata[i]), time_level,
                         names->pdata[i]);
    }
    return 0;
}
