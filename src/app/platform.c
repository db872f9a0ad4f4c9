// The parts of platform.h that are the same everywhere.
#include <SDL.h>

#include "app/platform_internal.h"

// It travels as a user event, because sdl2-compat crashes on a drop event that a program pushes.
void platform_push_file(const char *path) {
    SDL_Event event = {.user = {.type = SDL_USEREVENT, .data1 = SDL_strdup(path)}};
    if (SDL_PushEvent(&event) != 1) {
        SDL_free(event.user.data1);
    }
} // NOLINT(clang-analyzer-unix.Malloc): the main loop frees the path

bool platform_poll_event(SDL_Event *event) {
    if (!SDL_PollEvent(event)) {
        return false;
    }
    if (event->type == SDL_USEREVENT) {
        *event = (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = event->user.data1}};
    }
    return true;
}

char *platform_base_path(void) {
    char *base = SDL_GetBasePath();
    char *folder = g_strdup(base ? base : ".");
    SDL_free(base);
    return folder;
}

struct PlatformTask {
    void (*run)(void *data);
    void *data;
    GThread *thread;
    int done;
    bool polled;
};

static void *run_task(void *data) {
    PlatformTask *task = data;
    task->run(task->data);
    g_atomic_int_set(&task->done, true);
    return NULL;
}

PlatformTask *platform_task_start(void (*run)(void *data), void *data) {
    PlatformTask *task = g_new(PlatformTask, 1);
    *task = (PlatformTask){.run = run, .data = data};
    task->thread = g_thread_try_new("task", run_task, task, NULL);
    return task;
}

bool platform_task_poll(PlatformTask *task) {
    if (!task->thread && !task->done && task->polled) {
        run_task(task);
    }
    task->polled = true;
    return g_atomic_int_get(&task->done);
}

void platform_task_finish(PlatformTask *task) {
    if (task->thread) {
        g_thread_join(task->thread);
    } else if (!task->done) {
        run_task(task);
    }
    g_free(task);
}
