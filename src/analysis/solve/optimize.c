#include "analysis/solve/optimize.h"

#include <math.h>

#include "analysis/solve/confirm.h"

// The budget for each further search. Ticks among bodies cost more, so such levels get fewer.
static int budget_ticks(const SolveJob *job) {
    const double seconds_of_play = 4000, halving_bodies = 40;
    return control_ticks(&job->feel,
                         seconds_of_play / (1 + job->level->bodies->len / halving_bodies));
}

// Returns an array of Vec: x is the heuristic's estimate, in decreasing order, and y is the time
// that the route still took from there.
static GArray *record_split_times(SolveContext *context, const GByteArray *route) {
    const double min_gain = 0.3;
    GArray *splits = g_array_new(false, false, sizeof(Vec));
    double last = INFINITY, total = route->len / context->job->feel.time_tick_rate;
    const SimState *state = sim_state(context->sim);
    sim_restart(context->sim);
    for (guint i = 0; i < route->len; i++) {
        WorldSummary world = world_summarize(context->sim, WORLD_NO_BODY, context->scratch);
        double estimate =
            heuristic_seconds(solve_context_heuristic(context, &world), state->position);
        if (estimate < last - min_gain) {
            last = estimate;
            g_array_append_val(splits, ((Vec){estimate, total - state->time}));
        }
        sim_tick(context->sim, route_intent(route->data[i]));
    }
    g_array_append_val(splits, ((Vec){-0.01, 0}));
    return splits;
}

// How long the previous route still took from the point with the same estimate.
static double seconds_from_splits(const SearchQuery *query, double estimate) {
    const GArray *splits = query->data;
    const Vec *points = &g_array_index(splits, Vec, 0);
    if (estimate >= points[0].x) {
        return points[0].y + estimate - points[0].x;
    }
    guint low = 0, high = splits->len - 1;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        *(points[middle].x > estimate ? &low : &high) = middle;
    }
    return vec_lerp(points[low], points[high],
                    (points[low].x - estimate) / (points[low].x - points[high].x))
        .y;
}

// If the budget runs out part of the way, finish with a greedy search, which may still be faster.
static SearchResult search_faster(SolveContext *context, const GByteArray *route) {
    g_autoptr(GArray) splits = record_split_times(context, route);
    int ticks = budget_ticks(context->job);
    SearchResult result = confirm_search(
        context,
        &(SearchQuery){.time_left = seconds_from_splits, .data = splits, .tick_budget = ticks});
    if (!result.found) {
        g_autoptr(GByteArray) start = result.route;
        result = confirm_search(context, &(SearchQuery){.prefix = start, .tick_budget = ticks});
    }
    return result;
}

SearchResult optimize_find_route(SolveContext *context) {
    enum { MAX_ROUNDS = 3 };
    SearchResult best = confirm_search(context, &(SearchQuery){0});
    const int64_t *searched = &context->job->solution.searched_ticks;
    // If the level has already been expensive to search, further rounds would be slow and unlikely
    // to help.
    int64_t last_start = (int64_t)budget_ticks(context->job) * 3 / 2;
    bool improving = best.found;
    for (int round = 0; round < MAX_ROUNDS && improving && *searched < last_start; round++) {
        SearchResult next = search_faster(context, best.route);
        bool faster = next.found && next.route->len < best.route->len;
        improving = faster && next.route->len < 0.97 * best.route->len;
        g_byte_array_unref(faster ? best.route : next.route);
        best = faster ? next : best;
    }
    return best;
}
