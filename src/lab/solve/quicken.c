#include "lab/solve/quicken.h"

#include <math.h>

// For each race, in seconds of play.
static const double effort = 4000;

// An array of Vec: a falling guess, and the seconds of the route that then remained.
static GArray *measure_pace(Solver *solver, const GByteArray *route) {
    const double least_gain = 0.3;
    g_autoptr(GArray) states = route_play(solver->sim, route);
    GArray *pace = g_array_new(false, false, sizeof(Vec));
    double last = INFINITY, total = sim_state(solver->sim)->time;
    for (guint i = 0; i < route->len; i++) {
        const SimState *state = &g_array_index(states, SimState, i);
        double guess = guide_seconds(&solver->to_goal, state->position);
        if (guess < last - least_gain) {
            last = guess;
            g_array_append_val(pace, ((Vec){guess, total - state->time}));
        }
    }
    g_array_append_val(pace, ((Vec){-0.01, 0}));
    return pace;
}

// How long the earlier route still took, from where the guess was the same.
static double seconds_at_pace(const Quest *quest, double guess) {
    const GArray *pace = quest->data;
    const Vec *marks = &g_array_index(pace, Vec, 0);
    if (guess >= marks[0].x) {
        return marks[0].y + guess - marks[0].x;
    }
    guint low = 0, high = pace->len - 1;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        *(marks[middle].x > guess ? &low : &high) = middle;
    }
    return vec_lerp(marks[low], marks[high],
                    (marks[low].x - guess) / (marks[low].x - marks[high].x))
        .y;
}

// If the effort runs out part of the way, any route from there may still be the quicker.
static Finding race(Solver *solver, const GByteArray *route) {
    g_autoptr(GArray) pace = measure_pace(solver, route);
    int ticks = control_ticks(&solver->job->feel, effort);
    Finding finding =
        search_run(solver, &(Quest){.time_left = seconds_at_pace, .data = pace, .effort = ticks});
    if (!finding.found) {
        g_autoptr(GByteArray) start = finding.route;
        finding = search_run(solver, &(Quest){.lead_in = start, .effort = ticks});
    }
    return finding;
}

Finding quicken_find(Solver *solver) {
    enum { MOST_RACES = 3 };
    Finding best = search_run(solver, &(Quest){0});
    const int64_t *searched = &solver->job->solution.searched_ticks;
    // A level that has been costly already would make a race both slow and fruitless.
    int64_t last_start = control_ticks(&solver->job->feel, 1.5 * effort);
    bool gaining = best.found;
    for (int round = 0; round < MOST_RACES && gaining && *searched < last_start; round++) {
        Finding next = race(solver, best.route);
        bool quicker = next.found && next.route->len < best.route->len;
        gaining = quicker && next.route->len < 0.97 * best.route->len;
        g_byte_array_unref(quicker ? best.route : next.route);
        best = quicker ? next : best;
    }
    return best;
}
