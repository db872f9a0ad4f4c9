// Finds a route, then replays each input change early and late. A change that the player cannot
// recover from is banned, and the search resumes from before it.
#include "analysis/solve/human_timing.h"

#include <math.h>

#include "analysis/solve/confirm.h"

// How long a search for a way back to the route may take, in seconds of play.
static const double recovery_budget_seconds = 400;
// The player has rejoined the route on reaching any supported state in this many seconds of it.
static const double rejoin_seconds = 3;

// The route is extended by one stride at a time. Its end is not checked until the next extension.
static const double stride_seconds = 2.5, unchecked_seconds = 1;
// Whether a mistake can be recovered from depends on the route after it, so each change is checked
// again once this much follows it. Left to the last check, a failure would discard the whole rest.
static const double recheck_seconds = 5;

typedef struct TimingTest {
    SolveContext *context;
    const GByteArray *route;
    const SimState *states; // before each tick of the route, and at its end
    GPtrArray *snapshots;   // likewise
    int first, last;        // the states at which it can be rejoined
} TimingTest;

static int seconds_to_ticks(const SolveContext *context, double seconds) {
    return control_ticks(&context->job->feel, seconds);
}

static bool has_rejoined(const SearchQuery *query, const SimState *state) {
    const TimingTest *test = query->data;
    RouteSupport support = route_support(state);
    for (int i = test->first; support != SUPPORT_NONE && i <= test->last; i++) {
        const SimState *on_route = &test->states[i];
        Vec away = vec_sub(state->position, on_route->position);
        if (fabs(away.x) <= 1 && fabs(away.y) <= (support == SUPPORT_GROUND ? 0.5 : 1) &&
            route_support(on_route) == support &&
            state->time <= on_route->time + SOLVE_HUMAN_DELAY) {
            return true;
        }
    }
    return false;
}

static double estimate_rejoin(const SearchQuery *query, const SimState *state) {
    const TimingTest *test = query->data;
    double nearest = INFINITY;
    for (int i = test->first; i <= test->last; i++) {
        const SimState *on_route = &test->states[i];
        if (i == test->last || route_support(on_route) != SUPPORT_NONE) {
            Vec away = vec_sub(on_route->position, state->position);
            nearest = fmin(nearest, fabs(away.x) + fabs(away.y) * (away.y > 0 ? 1 : 0.3));
        }
    }
    return nearest / test->context->nav_grid.speed;
}

static int next_supported_tick(const TimingTest *test, int tick) {
    int end = (int)test->route->len;
    while (tick < end && route_support(&test->states[tick]) == SUPPORT_NONE) {
        tick++;
    }
    return MIN(tick, end);
}

// Whether the player can carry on when the change at `change` is made `shift` ticks late.
static bool can_recover(TimingTest *test, int change, int shift) {
    SolveContext *context = test->context;
    const uint8_t *keys = test->route->data;
    const SimState *now = sim_state(context->sim);
    int length = (int)test->route->len, reaction = seconds_to_ticks(context, SOLVE_HUMAN_REACTION);
    int noticed = change + MAX(shift, 0) + reaction;
    // Landing is not enough, for the player may be sliding to their death.
    test->first = next_supported_tick(test, next_supported_tick(test, noticed) + reaction);
    test->last = MIN(test->first + seconds_to_ticks(context, rejoin_seconds), length);
    SimState mistimed;
    SearchQuery query = {.from = &mistimed,
                         .is_target = has_rejoined,
                         .estimate = estimate_rejoin,
                         .data = test,
                         .human = true,
                         .time_limit = test->states[test->last].time + SOLVE_HUMAN_DELAY,
                         .tick_budget = seconds_to_ticks(context, recovery_budget_seconds)};

    int tick = change + MIN(shift, 0);
    sim_restore(context->sim, &test->states[tick], test->snapshots->pdata[tick]);
    for (; tick < noticed && now->phase == SIM_PLAYING; tick++) {
        solve_context_tick(
            context, keys[tick < change + shift ? change - 1 : CLAMP(tick, change, length - 1)]);
    }
    if (now->phase != SIM_PLAYING) {
        return now->phase == SIM_FINISHED;
    }
    mistimed = *now;
    g_autoptr(SimSnapshot) snapshot = sim_snapshot(context->sim);
    query.from_snapshot = snapshot;
    // Most timing errors need no correction, so first try the rest of the route unchanged.
    for (; tick < test->last && now->phase == SIM_PLAYING; tick++) {
        if (solve_context_tick(context, keys[tick]) & SIM_GOAL ||
            (now->phase == SIM_PLAYING && has_rejoined(&query, now))) {
            return true;
        }
    }
    SearchResult result = search_run(context, &query);
    g_byte_array_unref(result.route);
    return result.found;
}

// By how many ticks, up to `max`, the change can be early or late.
static int measure_slack(TimingTest *test, int change, int max) {
    for (int shift = 1; shift <= max; shift++) {
        if (!can_recover(test, change, shift) || !can_recover(test, change, -shift)) {
            return shift - 1;
        }
    }
    return max;
}

// Returns the first input change between two ticks that has too little slack. If there is none,
// returns the tightest one with less slack than `max`.
static SolveInputChange find_tightest(SolveContext *context, const GByteArray *route, guint from,
                                      guint to, int max) {
    int needed = seconds_to_ticks(context, context->job->options.slack);
    g_autoptr(GPtrArray) snapshots = NULL;
    g_autoptr(GArray) states = route_play(context->sim, route, &snapshots);
    TimingTest test = {context, route, &g_array_index(states, SimState, 0), snapshots, 0, 0};
    SolveInputChange tightest = {.slack_ticks = max};
    for (guint change = route_next_change(route, from);
         change < to && tightest.slack_ticks >= needed && solve_context_has_budget(context);
         change = route_next_change(route, change)) {
        int slack = measure_slack(&test, (int)change, tightest.slack_ticks);
        if (slack < tightest.slack_ticks) {
            tightest = (SolveInputChange){(int)change, slack, test.states[change].position,
                                          route_intent(route->data[change - 1]),
                                          route_intent(route->data[change])};
        }
    }
    return tightest;
}

static guint previous_change(const GByteArray *route, guint change) {
    do {
        change--;
    } while (change > 0 && route->data[change - 1] == route->data[change]);
    return change;
}

// Bans the change, and cuts the route short of it. The fault may lie earlier, so every second
// time the change before is banned too, every fourth time the one before that, and so on.
static void ban_change(SolveContext *context, GHashTable *bans, GByteArray *route, guint change,
                       guint round) {
    g_autoptr(GArray) states = route_play(context->sim, route, NULL);
    for (;; round /= 2) {
        const SimState *state = &g_array_index(states, SimState, change);
        g_hash_table_add(bans, search_change_key(context, state, route->data[change]));
        if (round % 2 == 1 || previous_change(route, change) == 0) {
            break;
        }
        change = previous_change(route, change);
    }
    g_byte_array_set_size(route, change);
}

static guint common_prefix_length(const GByteArray *a, const GByteArray *b) {
    guint count = 0;
    while (count < MIN(a->len, b->len) && a->data[count] == b->data[count]) {
        count++;
    }
    return count;
}

// Extends the prefix by only one stride, since much of what the search finds will be banned.
static SearchResult extend_route(SolveContext *context, GHashTable *bans,
                                 const GByteArray *prefix) {
    SearchQuery query = {.prefix = prefix, .human = true, .bans = bans, .stride = stride_seconds};
    return confirm_search(context, &query);
}

// The draft, up to its first input that is held too briefly. NULL if there is no draft.
static GByteArray *usable_draft(const SolveContext *context) {
    const GByteArray *draft = context->job->options.draft;
    if (!draft) {
        return NULL;
    }
    guint min_hold = (guint)seconds_to_ticks(context, SOLVE_HUMAN_HOLD), end = 0;
    while (end < draft->len) {
        guint next = route_next_change(draft, end);
        if (next - end < min_hold && next < draft->len) {
            break;
        }
        end = next;
    }
    return g_byte_array_append(g_byte_array_new(), draft->data, end);
}

SearchResult human_timing_find_route(SolveContext *context) {
    SolveInputChange *reported = &context->job->solution.tightest;
    int needed = seconds_to_ticks(context, context->job->options.slack);
    guint unchecked = (guint)seconds_to_ticks(context, unchecked_seconds), checked = 0,
          failures = 0;
    guint lag = (guint)seconds_to_ticks(context, recheck_seconds), rechecked = 0;
    g_autoptr(GHashTable) bans = g_hash_table_new(NULL, NULL);
    g_autoptr(GByteArray) draft = usable_draft(context);
    SearchResult result = extend_route(context, bans, draft);
    while (result.found) {
        GByteArray *route = result.route;
        guint check_until = result.at_goal ? route->len : route->len - MIN(route->len, unchecked);
        SolveInputChange input_change = find_tightest(context, route, checked, check_until, needed);
        if (input_change.tick == 0 && result.at_goal) {
            input_change = find_tightest(context, route, 0, check_until,
                                         seconds_to_ticks(context, SOLVE_HUMAN_HOLD));
        } else if (input_change.tick == 0 && route->len > rechecked + lag) {
            input_change = find_tightest(context, route, rechecked, route->len - lag, needed);
            rechecked = route->len - lag - 1;
        }
        bool too_tight = input_change.slack_ticks < needed;
        result.found = context->status == SOLVE_FOUND;
        if (result.found && (too_tight || result.at_goal)) {
            *reported = input_change;
        }
        if (!result.found || (result.at_goal && !too_tight)) {
            break;
        }
        if (too_tight) {
            ban_change(context, bans, route, (guint)input_change.tick, ++failures);
        }
        result = extend_route(context, bans, route);
        guint kept = common_prefix_length(route, result.route);
        rechecked = MIN(rechecked, kept - MIN(kept, lag));
        checked = MIN(kept, check_until);
        checked -= MIN(checked, (guint)seconds_to_ticks(context, 2 * SOLVE_HUMAN_REACTION));
        g_byte_array_unref(route);
    }
    return result;
}
