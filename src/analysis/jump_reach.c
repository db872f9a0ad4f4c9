// A seeded hill climb over flight plans, from several starting plans.
#include "analysis/jump_reach.h"

#include <math.h>

#include "analysis/flight.h"

typedef enum Goal { GOAL_GAP, GOAL_LEDGE, GOAL_SPEED } Goal;

// The search budget: FLIGHTS_PER_MOVE times the square of the move count, or MAX_TICKS.
enum { FLIGHTS_PER_MOVE = 120, MAX_TICKS = 240000 };
// How many plans are improved side by side at first. The worse half is dropped after each round.
enum { CANDIDATES = 8, ROUNDS = 4 };

typedef struct Candidate {
    FlightPlan plan;
    double score;
} Candidate;

typedef struct ReachSearch {
    FlightCache *cache;
    const Feel *feel;
    Goal goal;
    bool has_run_up;
    GRand *random;
    double flight_budget, tick_budget;
    double spent; // the fraction of the budget
} ReachSearch;

static int random_below(ReachSearch *search, int choices) {
    return g_rand_int_range(search->random, 0, choices);
}

static unsigned random_other(ReachSearch *search, unsigned current, int choices) {
    return (current + 1 + (unsigned)random_below(search, choices - 1)) % (unsigned)choices;
}

static void score(ReachSearch *search, Candidate *candidate) {
    FlightResult result = flight_estimate(search->cache, &candidate->plan);
    // Of two hops that end equally fast, the shorter leaves room for more.
    const double scores[] = {result.gap, result.ledge, result.speed - 0.005 * result.distance};
    candidate->score = scores[search->goal];
    search->spent += fmax(1 / search->flight_budget, result.ticks / search->tick_budget);
}

static int apex_ticks(const Feel *feel) {
    return control_ticks(feel, feel->jump_time_to_apex);
}

// A plan that uses every move in an order that usually does well. `varied` randomises it.
static FlightPlan first_plan(ReachSearch *search, bool varied) {
    const Feel *feel = search->feel;
    bool for_height = search->goal == GOAL_LEDGE;
    int jumps = 1 + feel->jump_air_jumps, dashes = feel->dash_speed > 0 ? feel->dash_count : 0;
    int wait = for_height ? 0 : apex_ticks(feel) * (varied ? random_below(search, 4) : 2) / 4;
    FlightPlan plan = {0};
    if (varied && dashes > 0 && random_below(search, 2)) {
        plan.moves[plan.count++] = (FlightMove){.is_dash = true};
        int late = control_ticks(feel, feel->assist_coyote_time);
        int ticks = flight_dash_ticks(feel) + (random_below(search, 3) ? -1 - late : 1);
        plan.ground_ticks = search->has_run_up ? MAX(ticks, 0) : 0;
    }
    for (bool first = true; jumps + dashes > 0; first = false) {
        bool is_dash =
            !first && (varied ? random_below(search, jumps + dashes) < dashes : jumps == 0);
        FlightMove move = {
            .is_dash = is_dash, .wait = wait, .aim = for_height ? AIM_UP : AIM_LEVEL};
        if (first) {
            move.wait = for_height ? 0 : control_ticks(feel, feel->assist_coyote_time);
        }
        if (varied) {
            move.trigger = !is_dash && random_below(search, 4)
                               ? TRIGGER_DASH_END
                               : (FlightTrigger)random_below(search, TRIGGERS);
            move.aim = random_below(search, 2) ? move.aim : (FlightAim)random_below(search, AIMS);
            move.hold =
                search->goal == GOAL_SPEED ? (FlightHold)random_below(search, HOLDS) : HOLD_BEST;
        }
        plan.moves[plan.count++] = move;
        *(is_dash ? &dashes : &jumps) -= 1;
    }
    if (varied && search->goal == GOAL_SPEED) {
        plan.count = 1 + random_below(search, plan.count); // a hop need not use them all
    }
    return plan;
}

// A number of ticks up to twice the time to apex, either way. Small ones are the most likely.
static int random_step(ReachSearch *search) {
    int size = (int)pow(2 * apex_ticks(search->feel) + 1, g_rand_double(search->random));
    return random_below(search, 2) ? size : -size;
}

static void change_order(ReachSearch *search, FlightPlan *plan) {
    int from = random_below(search, plan->count), to = random_below(search, plan->count);
    FlightMove moved = plan->moves[from];
    for (int step = to > from ? 1 : -1; from != to; from += step) {
        plan->moves[from] = plan->moves[from + step];
    }
    plan->moves[to] = moved;
}

static void mutate(ReachSearch *search, FlightPlan *plan) {
    FlightMove *move = &plan->moves[random_below(search, plan->count)];
    int step = random_step(search);
    switch (random_below(search, 10)) {
    case 0:
        move->trigger = random_other(search, move->trigger, TRIGGERS);
        break;
    case 1:
    case 2:
        move->aim = random_other(search, move->aim, AIMS);
        move->hold = random_other(search, move->hold, HOLDS);
        break;
    case 3:
        change_order(search, plan);
        break;
    case 4:
        // Height that one move gives up can be spent by another.
        move->wait += step;
        plan->moves[random_below(search, plan->count)].wait -= step;
        break;
    case 5:
        for (int i = 1; i < plan->count; i++) {
            plan->moves[i].wait += plan->moves[i].is_dash == move->is_dash ? step : 0;
        }
        break;
    case 6:
        if (search->has_run_up && plan->moves[0].is_dash) {
            // Once the dash is ready again, a longer run adds nothing.
            int max = flight_dash_ticks(search->feel) +
                      control_ticks(search->feel, search->feel->dash_cooldown) + 2;
            plan->ground_ticks = CLAMP(plan->ground_ticks + step, 0, max);
        }
        break;
    default:
        move->wait += step;
        move->trigger = move->trigger == TRIGGER_FLOOR ? TRIGGER_WAIT : move->trigger;
    }
}

static void improve(ReachSearch *search, Candidate *best, double until) {
    while (search->spent < until) {
        Candidate changed = *best;
        do {
            mutate(search, &changed.plan);
        } while (random_below(search, 3) == 0);
        score(search, &changed);
        if (changed.score >= best->score) {
            *best = changed;
        }
    }
}

static int compare_scores_descending(const void *a, const void *b, void *unused G_GNUC_UNUSED) {
    double difference = ((const Candidate *)b)->score - ((const Candidate *)a)->score;
    return (difference > 0) - (difference < 0);
}

// `effort` scales the budget.
static FlightPlan find_plan(const FlightSetup *setup, Goal goal, bool has_run_up, double effort) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(FlightCache) cache = flight_cache_create(setup);
    ReachSearch search = {cache, sim_feel(setup->world->sim), goal, has_run_up, random, 0, 0, 0};
    Candidate plain = {first_plan(&search, false), 0};
    int moves = plain.plan.count + (search.feel->dash_speed > 0 ? 2 : 0);
    search.flight_budget = effort * FLIGHTS_PER_MOVE * moves * moves;
    search.tick_budget = effort * MAX_TICKS;
    score(&search, &plain);
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(Candidate));
    g_array_append_val(candidates, plain);
    const double fraction = 1.0 / (ROUNDS + 1);
    while (search.spent < fraction) {
        Candidate varied = {first_plan(&search, true), 0};
        score(&search, &varied);
        g_array_append_val(candidates, varied);
    }
    for (int round = 0; round < ROUNDS; round++) {
        g_array_sort_with_data(candidates, compare_scores_descending, NULL);
        guint count = MIN(candidates->len, (guint)CANDIDATES >> round);
        g_array_set_size(candidates, count);
        for (guint i = 0; i < count; i++) {
            improve(&search, &g_array_index(candidates, Candidate, i),
                    fraction * (round + 1 + (i + 1.0) / count));
        }
    }
    return g_array_index(candidates, Candidate, 0).plan;
}

static void clear_leap(void *leap) {
    g_array_unref(((Leap *)leap)->inputs);
}

GArray *jump_reach_create_leaps(void) {
    GArray *leaps = g_array_new(false, false, sizeof(Leap));
    g_array_set_clear_func(leaps, clear_leap);
    return leaps;
}

static Leap leap_create(void) {
    return (Leap){.inputs = g_array_new(false, false, sizeof(ControlIntent))};
}

// `hops` leads to `setup->start`. It is NULL for a standing start, which has no run-up.
static JumpReach reach_from(const FlightSetup *setup, const Leap *hops, GArray *leaps) {
    JumpReach reach = {0, 0};
    for (Goal goal = GOAL_GAP; goal <= GOAL_LEDGE; goal++) {
        double effort = goal == GOAL_LEDGE ? 0.1 : hops ? 1 : 0.6;
        FlightPlan plan = find_plan(setup, goal, hops != NULL, effort);
        Leap leap = leap_create();
        if (hops) {
            g_array_append_vals(leap.inputs, hops->inputs->data, hops->inputs->len);
        }
        FlightResult result = flight_measure(setup, &plan, leap.inputs);
        leap.run_up = result.run_up + (hops ? hops->run_up : 0);
        leap.is_high = goal == GOAL_LEDGE;
        g_array_append_val(leaps, leap);
        reach = (JumpReach){fmax(reach.gap, result.gap), fmax(reach.ledge, result.ledge)};
    }
    return reach;
}

// A charged jump takes off from a standstill, with a full charge. A flight's first tick releases
// it.
static JumpReach reach_with_charge(MeasureWorld *world, GArray *leaps) {
    const Feel *feel = sim_feel(world->sim);
    Leap charge = leap_create();
    measure_world_restore(world, &world->rest, MEASURE_WORLD_MIDDLE_X);
    for (int tick = MAX(control_ticks(feel, feel->jump_charge_time), 1); tick > 0; tick--) {
        measure_world_tick_on_floor(world, (ControlIntent){.jump = true});
        g_array_append_val(charge.inputs, world->state->control.held);
    }
    JumpReach reach = reach_from(&(FlightSetup){world, *world->state, false}, &charge, leaps);
    clear_leap(&charge);
    return reach;
}

JumpReach jump_reach_standing(MeasureWorld *world, GArray *leaps) {
    if (sim_feel(world->sim)->jump_charge_time > 0) {
        return reach_with_charge(world, leaps);
    }
    return reach_from(&(FlightSetup){world, world->rest, false}, NULL, leaps);
}

// Hops for as long as that gains speed, adds the input to `hops`, and returns the last landing.
static SimState build_speed(MeasureWorld *world, Leap *hops) {
    const double min_gain = 0.05;
    FlightSetup hop = {world, world->running, true};
    FlightPlan plan;
    for (int count = 0;; count++) {
        // The first hop has to get above top speed, and the later ones have to stay there.
        if (count < 2) {
            plan = find_plan(&hop, GOAL_SPEED, true, 0.2);
        }
        guint ticks_before = hops->inputs->len;
        FlightResult result = flight_measure(&hop, &plan, hops->inputs);
        if (result.speed < hop.start.velocity.x + min_gain ||
            hops->run_up + result.distance > JUMP_REACH_MAX_RUN_UP ||
            (int)ticks_before > measure_world_max_ticks(world)) {
            g_array_set_size(hops->inputs, ticks_before);
            return hop.start;
        }
        hops->run_up += result.distance;
        hop.start = *world->state;
        // The button comes up just before landing, ready for the next jump.
        hop.start.control.held.jump = false;
        g_array_index(hops->inputs, ControlIntent, hops->inputs->len - 1).jump = false;
    }
}

JumpReach jump_reach_running(MeasureWorld *world, GArray *leaps) {
    if (sim_feel(world->sim)->jump_charge_time > 0) {
        return reach_with_charge(world, leaps);
    }
    Leap hops = leap_create();
    JumpReach reach = reach_from(&(FlightSetup){world, world->running, false}, &hops, leaps);
    SimState fast = build_speed(world, &hops);
    if (hops.inputs->len > 0) {
        JumpReach hopping = reach_from(&(FlightSetup){world, fast, false}, &hops, leaps);
        reach = (JumpReach){fmax(reach.gap, hopping.gap), fmax(reach.ledge, hopping.ledge)};
    }
    clear_leap(&hops);
    return reach;
}
