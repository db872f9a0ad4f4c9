#include "lab/solve.h"

#include <math.h>

#include "lab/solve/human.h"
#include "lab/solve/obstacle.h"
#include "lab/solve/quicken.h"
#include "lab/solve/survey.h"

SolveOptions solve_defaults(void) {
    return (SolveOptions){.seconds = 30, .memory_mib = 512, .slack = 0.05};
}

static GArray *find_goals(const Level *level) {
    GArray *goals = g_array_new(false, false, sizeof(Box));
    for (guint i = 0; i < level->things->len; i++) {
        const Thing *thing = &g_array_index(level->things, Thing, i);
        if (thing->kind == THING_GOAL) {
            g_array_append_val(goals, thing->box);
        }
    }
    return goals;
}

static SolveEnd explain_failure(const Solver *solver) {
    // A search counts as stalled if it has been this many times as long as it took to explore, and
    // at least this many seconds of play.
    const double patience = 4, least_seconds = 10000;
    const Solution *solution = &solver->job->solution;
    if (solution->obstacle != OBSTACLE_NONE) {
        return SOLVE_BLOCKED;
    }
    if (solver->halt == SOLVE_FOUND) {
        return SOLVE_EXHAUSTED;
    }
    // With human timing, the work goes into checking routes through places that are already known.
    bool stalled =
        solver->halt != SOLVE_STOPPED && solution->tightest.tick == 0 &&
        (double)solution->searched_ticks > fmax(patience * (double)solver->last_discovery,
                                                least_seconds * solver->job->feel.time_tick_rate);
    return stalled ? SOLVE_STALLED : solver->halt;
}

static Finding find_route(Solver *solver, const GArray *goals) {
    SolveJob *job = solver->job;
    job->solution.obstacle = obstacle_find(job->level, &job->feel, &solver->start,
                                           (const Box *)(void *)goals->data, goals->len);
    if (job->solution.obstacle != OBSTACLE_NONE) {
        // A brief search shows how far the player does get.
        const double seconds_of_play = 2000;
        Finding brief =
            search_run(solver, &(Quest){.effort = control_ticks(&job->feel, seconds_of_play)});
        if (!brief.found) {
            return brief;
        }
        g_byte_array_unref(brief.route);
        job->solution.obstacle = OBSTACLE_NONE;
    }
    return job->options.human ? human_find(solver) : quicken_find(solver);
}

static void report_route(Solver *solver, Finding finding) {
    SolveJob *job = solver->job;
    Solution *solution = &job->solution;
    g_autoptr(GArray) states = route_play(solver->sim, finding.route);
    for (guint i = 0; i < states->len; i++) {
        g_array_append_val(solution->path, g_array_index(states, SimState, i).position);
    }
    solution->script = finding.found ? route_record(job->level, &job->feel, finding.route) : NULL;
    if (solution->script) {
        solution->end = SOLVE_FOUND;
        solution->ticks = (int)finding.route->len;
    } else {
        solution->end = explain_failure(solver);
    }
}

static void start_clock(Solver *solver) {
    solver->deadline = g_get_monotonic_time() + (int64_t)(solver->job->options.seconds * 1e6);
    solver->halt = SOLVE_FOUND;
}

static void solve(SolveJob *job) {
    const Level *level = job->level;
    g_autoptr(GArray) goals = find_goals(level);
    g_autoptr(Sim) sim = sim_create(level, &job->feel);
    Solver solver = {.job = job, .sim = sim, .start = *sim_state(sim)};
    start_clock(&solver);
    solver.chart = chart_create(level, &job->feel);
    solver.to_goal = guide_create(&solver.chart, (const Box *)(void *)goals->data, goals->len);
    Finding finding = {.route = NULL};
    if (goals->len > 0) {
        finding = find_route(&solver, goals);
        report_route(&solver, finding);
    } else {
        finding.route = g_byte_array_new();
        job->solution.end = SOLVE_NO_GOAL;
    }
    if (job->options.survey) {
        start_clock(&solver);
        survey_run(&solver, finding);
    }
    g_byte_array_unref(finding.route);
    g_clear_pointer(&solver.leaps, g_array_unref);
    guide_clear(&solver.to_goal);
    chart_clear(&solver.chart);
}

void solve_run(SolveJob *job) {
    job->solution = (Solution){
        .end = SOLVE_STOPPED,
        .path = g_array_new(false, false, sizeof(Vec)),
        .prizes = g_array_new(false, false, sizeof(SolvePrize)),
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
    g_clear_pointer(&solution->prizes, g_array_unref);
    g_clear_pointer(&solution->visits, g_free);
}

static void work(void *job, void *finished) {
    solve_run(job);
    g_async_queue_push(finished, job);
}

void solve_run_all(SolveJob *jobs, guint count, SolveWatch *watch) {
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    // Each holds up to two of the 128 worlds that Box2D 3 allows.
    enum { MOST_THREADS = 32 };
    int threads = (int)CLAMP(count, 1, MIN(g_get_num_processors(), MOST_THREADS));
    GThreadPool *pool = g_thread_pool_new(work, finished, threads, true, NULL);
    for (guint i = 0; i < count; i++) {
        g_thread_pool_push(pool, &jobs[i], NULL);
    }
    for (guint left = count; left > 0;) {
        left -= g_async_queue_timeout_pop(finished, G_USEC_PER_SEC / 10) != NULL;
        bool stops = watch && !watch(jobs, count);
        for (guint i = 0; stops && i < count; i++) {
            g_atomic_int_set(&jobs[i].stop, true);
        }
    }
    g_thread_pool_free(pool, false, true);
}
