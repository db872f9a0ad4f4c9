#include "editor/route_search.h"

#include "base/text.h"

static void run_job(void *job) {
    solve_run(job);
}

static SolveOptions search_options(void) {
    SolveOptions options = solve_defaults();
#ifdef __EMSCRIPTEN__
    // A browser has no threads, so the page waits for the search.
    options.seconds = 3;
    options.memory_mib = 128;
#endif
    return options;
}

RouteSearch *route_search_start(const Document *document, const Feel *feel, GError **error) {
    Level *level = document_build_level(document, document->level->path, error);
    if (!level) {
        return NULL;
    }
    RouteSearch *search = g_new(RouteSearch, 1);
    *search = (RouteSearch){.level = level,
                            .job = {.level = level, .feel = *feel, .options = search_options()},
                            .revision = document->revision,
                            .origin = document->origin};
    search->task = platform_task_start(run_job, &search->job);
    return search;
}

void route_search_destroy(RouteSearch *search) {
    g_atomic_int_set(&search->job.stop, true);
    g_clear_pointer(&search->task, platform_task_finish);
    solve_clear(&search->job);
    level_destroy(search->level);
    g_free(search);
}

void route_search_poll(RouteSearch *search) {
    if (search->task && platform_task_poll(search->task)) {
        g_clear_pointer(&search->task, platform_task_finish);
    }
}

const Solution *route_search_solution(const RouteSearch *search) {
    return search->task ? NULL : &search->job.solution;
}

bool route_search_is_stale(const RouteSearch *search, const Document *document, const Feel *feel) {
    return search->revision != document->revision ||
           !tunables_same_movement(&search->job.feel, feel);
}

char *route_search_describe(const RouteSearch *search) {
    const Solution *solution = route_search_solution(search);
    if (!solution) {
        return g_strdup_printf("Searching: %d%% of the way to the goal.",
                               g_atomic_int_get(&search->job.percent));
    }
    if (solution->end == SOLVE_FOUND) {
        double seconds = solution->ticks / search->job.feel.time_tick_rate;
        return g_strdup_printf("It can be finished, in %s s.", text_from_fixed(seconds, 1).text);
    }
    return g_strdup_printf("No route%s: %s.%s", solution->end == SOLVE_BLOCKED ? "" : " was found",
                           solve_failure_reason(solution),
                           solution->path->len > 0 ? " The red line is the nearest try." : "");
}
