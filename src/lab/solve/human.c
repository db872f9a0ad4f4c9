// A route is found, and each change of input in it is made early and late. A change that the
// player cannot recover from is banned, and the search goes on from before it.
#include "lab/solve/human.h"

#include <math.h>

// How long a search for a way back to the route may take, in seconds of play.
static const double recovery_effort = 400;
// The footings of this many seconds of the route count as being back on it.
static const double rejoin_seconds = 3;

// A route grows by this much at a time, and the last of it is not checked until it has grown again.
static const double stride_seconds = 2.5, unsettled_seconds = 1;

typedef struct Trial {
    Solver *solver;
    const GByteArray *route;
    const SimState *states; // before each tick of the route, and at its end
    int first, last;        // the states at which it can be rejoined
} Trial;

static int ticks_in(const Solver *solver, double seconds) {
    return control_ticks(&solver->job->feel, seconds);
}

static bool has_rejoined(const Quest *quest, const SimState *state) {
    const Trial *trial = quest->data;
    Footing footing = route_footing(state);
    for (int i = trial->first; footing != FOOTING_NONE && i <= trial->last; i++) {
        const SimState *place = &trial->states[i];
        Vec away = vec_sub(state->position, place->position);
        if (fabs(away.x) <= 1 && fabs(away.y) <= (footing == FOOTING_GROUND ? 0.5 : 1) &&
            route_footing(place) == footing && state->time <= place->time + SOLVE_HUMAN_DELAY) {
            return true;
        }
    }
    return false;
}

static double guess_rejoining(const Quest *quest, const SimState *state) {
    const Trial *trial = quest->data;
    double least = INFINITY;
    for (int i = trial->first; i <= trial->last; i++) {
        const SimState *place = &trial->states[i];
        if (i == trial->last || route_footing(place) != FOOTING_NONE) {
            Vec away = vec_sub(place->position, state->position);
            least = fmin(least, fabs(away.x) + fabs(away.y) * (away.y > 0 ? 1 : 0.3));
        }
    }
    return least / trial->solver->chart.speed;
}

static int next_footing(const Trial *trial, int tick) {
    int end = (int)trial->route->len;
    while (tick < end && route_footing(&trial->states[tick]) == FOOTING_NONE) {
        tick++;
    }
    return MIN(tick, end);
}

// Whether the player can carry on when the change at `change` is made `shift` ticks late.
static bool survives(Trial *trial, int change, int shift) {
    Solver *solver = trial->solver;
    const uint8_t *keys = trial->route->data;
    const SimState *now = sim_state(solver->sim);
    int length = (int)trial->route->len, reaction = ticks_in(solver, SOLVE_HUMAN_REACTION);
    int noticed = change + MAX(shift, 0) + reaction;
    // Landing is not enough, for the player may be sliding to their death.
    trial->first = next_footing(trial, next_footing(trial, noticed) + reaction);
    trial->last = MIN(trial->first + ticks_in(solver, rejoin_seconds), length);
    SimState slipped;
    Quest quest = {.from = &slipped,
                   .has_arrived = has_rejoined,
                   .guess = guess_rejoining,
                   .data = trial,
                   .human = true,
                   .latest = trial->states[trial->last].time + SOLVE_HUMAN_DELAY,
                   .effort = ticks_in(solver, recovery_effort)};

    int tick = change + MIN(shift, 0);
    sim_restore(solver->sim, &trial->states[tick]);
    for (; tick < noticed && now->phase == SIM_PLAYING; tick++) {
        solver_tick(solver,
                    keys[tick < change + shift ? change - 1 : CLAMP(tick, change, length - 1)]);
    }
    if (now->phase != SIM_PLAYING) {
        return now->phase == SIM_FINISHED;
    }
    slipped = *now;
    // Most slips need no putting right.
    for (; tick < trial->last && now->phase == SIM_PLAYING; tick++) {
        if (solver_tick(solver, keys[tick]) & SIM_GOAL ||
            (now->phase == SIM_PLAYING && has_rejoined(&quest, now))) {
            return true;
        }
    }
    Finding finding = search_run(solver, &quest);
    g_byte_array_unref(finding.route);
    return finding.found;
}

// By how many ticks, up to `most`, the change can be early or late.
static int slack_of(Trial *trial, int change, int most) {
    for (int shift = 1; shift <= most; shift++) {
        if (!survives(trial, change, shift) || !survives(trial, change, -shift)) {
            return shift - 1;
        }
    }
    return most;
}

// Of the changes between two ticks, the first with too little slack; or else the tightest of those
// with less than `most`.
static SolveMoment find_tightest(Solver *solver, const GByteArray *route, guint from, guint to,
                                 int most) {
    int needed = ticks_in(solver, solver->job->options.slack);
    g_autoptr(GArray) states = route_play(solver->sim, route);
    Trial trial = {solver, route, &g_array_index(states, SimState, 0), 0, 0};
    SolveMoment tightest = {.slack_ticks = most};
    for (guint change = route_next_change(route, from);
         change < to && tightest.slack_ticks >= needed && solver_goes_on(solver);
         change = route_next_change(route, change)) {
        int slack = slack_of(&trial, (int)change, tightest.slack_ticks);
        if (slack < tightest.slack_ticks) {
            tightest = (SolveMoment){(int)change, slack, trial.states[change].position,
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
static void ban(Solver *solver, GHashTable *bans, GByteArray *route, guint change, guint round) {
    g_autoptr(GArray) states = route_play(solver->sim, route);
    for (;; round /= 2) {
        const SimState *state = &g_array_index(states, SimState, change);
        g_hash_table_add(bans, search_change_key(solver, state, route->data[change]));
        if (round % 2 == 1 || previous_change(route, change) == 0) {
            break;
        }
        change = previous_change(route, change);
    }
    g_byte_array_set_size(route, change);
}

static guint count_shared(const GByteArray *a, const GByteArray *b) {
    guint count = 0;
    while (count < MIN(a->len, b->len) && a->data[count] == b->data[count]) {
        count++;
    }
    return count;
}

// Searches on from the lead-in, only a little way, since much of what it finds will be banned.
static Finding extend(Solver *solver, GHashTable *bans, const GByteArray *lead_in) {
    Quest quest = {.lead_in = lead_in, .human = true, .bans = bans, .stride = stride_seconds};
    return search_run(solver, &quest);
}

Finding human_find(Solver *solver) {
    SolveMoment *reported = &solver->job->solution.tightest;
    int needed = ticks_in(solver, solver->job->options.slack);
    guint unsettled = (guint)ticks_in(solver, unsettled_seconds), checked = 0, failures = 0;
    g_autoptr(GHashTable) bans = g_hash_table_new(NULL, NULL);
    Finding finding = extend(solver, bans, NULL);
    while (finding.found) {
        GByteArray *route = finding.route;
        guint settled = finding.at_goal ? route->len : route->len - MIN(route->len, unsettled);
        SolveMoment moment = find_tightest(solver, route, checked, settled, needed);
        if (moment.tick == 0 && finding.at_goal) {
            moment = find_tightest(solver, route, 0, settled, ticks_in(solver, SOLVE_HUMAN_HOLD));
        }
        bool too_tight = moment.slack_ticks < needed;
        finding.found = solver->halt == SOLVE_FOUND;
        if (finding.found && (too_tight || finding.at_goal)) {
            *reported = moment;
        }
        if (!finding.found || (finding.at_goal && !too_tight)) {
            break;
        }
        if (too_tight) {
            ban(solver, bans, route, (guint)moment.tick, ++failures);
        }
        finding = extend(solver, bans, route);
        checked = MIN(count_shared(route, finding.route), settled);
        checked -= MIN(checked, (guint)ticks_in(solver, 2 * SOLVE_HUMAN_REACTION));
        g_byte_array_unref(route);
    }
    return finding;
}
