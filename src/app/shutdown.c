#include "app/shutdown.h"

#include <glib.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>

#ifdef G_OS_UNIX
// SDL turns SIGTERM into SDL_QUIT.
static void request_quit(G_GNUC_UNUSED int number) {
    raise(SIGTERM);
}

// A signal that is being ignored, as SIGHUP is under nohup, stays ignored.
static void quit_on(int number, int flags) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
        action.sa_handler = request_quit;
        action.sa_flags = SA_RESTART | flags;
        sigaction(number, &action, NULL);
    }
}
#endif

void shutdown_catch_signals(void) {
#ifdef G_OS_UNIX
    quit_on(SIGHUP, 0);
    // A second Ctrl-\ still ends a program that is stuck.
    quit_on(SIGQUIT, (int)SA_RESETHAND);
    signal(SIGPIPE, SIG_IGN);
#endif
}

typedef struct Saver {
    void (*save)(void *owner);
    void *owner;
} Saver;

// atexit() passes its function no data, so this list has to be static.
static GArray *savers;

static void run_savers(void) {
    for (guint i = 0; i < savers->len; i++) {
        const Saver *saver = &g_array_index(savers, Saver, i);
        saver->save(saver->owner);
    }
}

void shutdown_add_saver(void (*save)(void *owner), void *owner) {
    if (!savers) {
        savers = g_array_new(false, false, sizeof(Saver));
        atexit(run_savers);
    }
    Saver saver = {save, owner};
    g_array_append_val(savers, saver);
}

void shutdown_remove_saver(void *owner) {
    for (guint i = savers ? savers->len : 0; i > 0; i--) {
        if (g_array_index(savers, Saver, i - 1).owner == owner) {
            g_array_remove_index(savers, i - 1);
        }
    }
}
