#include "analysis/solve/solve.h"

#include <math.h>

#include "analysis/solve/coin_reach.h"
#include "analysis/solve/human_timing.h"
#include "analysis/solve/optimize.h"
#include "analysis/solve/unreachable_proof.h"

SolveOptions solve_defaults(void) {
    return (SolveOptions){.seconds = 30, .memory_mib = 512, .slack = 0.05};
}

static GArray *find_goals(const Level *level) {
    GArray *goals = g_array_new(false, false, sizeof(Box));
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        if (entity->type == ENTITY_GOAL) {
            Box box = entity_collider(entity, 0).box;
            g_array_append_val(goals, box);
        }
    }
    return goals;
}

static SolveStatus explain_failure(const SolveContext *context) {
    // A search counts as stalled if it has been this many times as long as it took to explore, and
    // at least this many seconds of play.
    const double patience = 4, min_seconds = 10000;
    const Solution *solution = &context->job->solution;
    if (solution->obstacle != OBSTACLE_NONE) {
        return SOLVE_BLOCKED;
    }
    if (context->status == SOLVE_FOUND) {
        return SOLVE_EXHAUSTED;
    }
    // With human timing, the work goes into checking routes through cells that are already known.
    bool stalled =
        context->status != SOLVE_STOPPED && solution->tightest.tick == 0 &&
        (double)solution->searched_ticks > fmax(patience * (double)context->last_discovery,
                                                min_seconds * context->job->feel.time_tick_rate);
    return stalled ? SOLVE_STALLED : context->status;
}

static SearchResult find_route(SolveContext *context) {
    const GArray *goals = context->goals;
    SolveJob *job = context->job;
    job->solution.obstacle = unreachable_proof_find(job->level, &job->feel, &context->start,
                                                    (const Box *)(void *)goals->data, goals->len);
    if (job->solution.obstacle != OBSTACLE_NONE) {
        // A brief search shows how far the player does get.
        const double seconds_of_play = 2000;
        SearchResult brief = search_run(
            context, &(SearchQuery){.tick_budget = control_ticks(&job->feel, seconds_of_play)});
        if (!brief.found) {
            return brief;
        }
        g_byte_array_unref(brief.route);
        job->solution.obstacle = OBSTACLE_NONE;
    }
    return job->options.human ? human_timing_find_route(context) : optimize_find_route(context);
}

static void store_route(SolveContext *context, SearchResult result) {
    SolveJob *job = context->job;
    Solution *solution = &job->solution;
    g_autoptr(GArray) states = route_play(context->sim, result.route, NULL);
    for (guint i = 0; i < states->len; i++) {
        g_array_append_val(solution->path, g_array_index(states, SimState, i).position);
    }
    solution->script = result.found ? route_record(job->level, &job->feel, result.route) : NULL;
    if (solution->script) {
        solution->end = SOLVE_FOUND;
        solution->ticks = (int)result.route->len;
    } else {
        solution->end = explain_failure(context);
    }
}

static void start_clock(SolveContext *context) {
    context->deadline = g_get_monotonic_time() + (int64_t)(context->job->options.seconds * 1e6);
    context->status = SOLVE_FOUND;
}

static void solve(SolveJob *job) {
    const Level *level = job->level;
    g_autoptr(GArray) goals = find_goals(level);
    g_autoptr(Sim) sim = sim_create(level, &job->feel);
    SolveContext context = {.job = job, .sim = sim, .goals = goals};
    start_clock(&context);
    solve_context_init(&context);
    SearchResult result = {.route = NULL};
    if (goals->len > 0) {
        result = find_route(&context);
        store_route(&context, result);
    } else {
        result.route = g_byte_array_new();
        job->solution.end = SOLVE_NO_GOAL;
    }
    if (job->options.reachability) {
        start_clock(&context);
        coin_reach_check(&context, result);
    }
    g_byte_array_unref(result.route);
    solve_context_clear(&context);
}

void solve_run(SolveJob *job) {
    job->solution = (Solution){
        .end = SOLVE_STOPPED,
        .path = g_array_new(false, false, sizeof(Vec)),
        .targets = g_array_new(false, false, sizeof(SolveTarget)),
        .visits = g_new0(uint8_t, (size_t)job->level->width * (size_t)job->level->height),
    };
    if (!g_atomic_int_get(&job->stop)) {
        solve(job);
    }
    g_atomic_int_set(&job->done, true);
}

void solve_clear(SolveJob *job) {
    Solution *solution = &job->solution;
    g_clear_pointer(&solution->script, g_free);
    g_clear_pointer(&solution->path, g_array_unref);
    g_clear_pointer(&solution->targets, g_array_unref);
    g_clear_pointer(&solution->visits, g_free);
}

const char *solve_failure_reason(const Solution *solution) {
    static const char *const reasons[] = {
        [SOLVE_NO_GOAL] = "the level has no goal",
        [SOLVE_STALLED] = "the search stopped reaching new places long before it ended",
        [SOLVE_EXHAUSTED] = "the search ran out of moves to try",
        [SOLVE_OUT_OF_TIME] = "the time ran out",
        [SOLVE_OUT_OF_MEMORY] = "the memory ran out",
        [SOLVE_STOPPED] = "the search was stopped",
    };
    static const char *const obstacles[] = {
        [OBSTACLE_LADDER] = "this feel cannot climb ladders: its ladder.speed is 0",
        [OBSTACLE_GAP] = "a gap is too wide for this feel",
        [OBSTACLE_HEIGHT] = "the way to the goal is too high for this feel",
        [OBSTACLE_PASSAGE] = "the body does not fit through the way to the goal",
        [OBSTACLE_WALLS] = "the goal is walled off from the start",
        [OBSTACLE_START] = "the body does not fit at the start",
    };
    return solution->end == SOLVE_BLOCKED ? obstacles[solution->obstacle] : reasons[solution->end];
}
