// Runs several solver jobs on a thread pool.
#include "analysis/solve/solve.h"

static void run_job(void *job, void *finished) {
    solve_run(job);
    g_async_queue_push(finished, job);
}

void solve_run_all(SolveJob *jobs, guint count, SolveProgressCallback *on_progress) {
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    // Each holds up to two of the 128 worlds that Box2D 3 allows.
    enum { MAX_THREADS = 32 };
    int threads = (int)CLAMP(count, 1, MIN(g_get_num_processors(), MAX_THREADS));
    g_autoptr(GError) no_threads = NULL;
    GThreadPool *pool = g_thread_pool_new(run_job, finished, threads, true, &no_threads);
    for (guint i = 0; i < count; i++) {
        // A browser has no threads.
        if (no_threads) {
            run_job(&jobs[i], finished);
        } else {
            g_thread_pool_push(pool, &jobs[i], NULL);
        }
    }
    for (guint left = count; left > 0;) {
        left -= g_async_queue_timeout_pop(finished, G_USEC_PER_SEC / 10) != NULL;
        bool stops = on_progress && !on_progress(jobs, count);
        for (guint i = 0; stops && i < count; i++) {
            g_atomic_int_set(&jobs[i].stop, true);
        }
    }
    g_thread_pool_free(pool, false, true);
}
