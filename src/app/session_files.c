// A session's live files: the level, the sheets, the feel and the ghosts' feels.
#include "app/session.h"
#include "level/load.h"
#include "ui/level_warnings.h"

static bool watch_level(Session *session) {
    Shell *shell = session->shell;
    const Level *old = sim_level(session->sim);
    if (!watch_poll(&session->level_watch, old->files, shell->now)) {
        return false;
    }
    Level *level = level_load(shell->folders, old->path, &session->level_watch.error);
    if (level) {
        level_warnings_show(shell->ui, level);
        session_set_level(session, level);
    }
    shell_log_reload(shell, "level", &session->level_watch);
    return true;
}

bool session_watch(Session *session) {
    if (!session->setup.live) {
        return false;
    }
    Shell *shell = session->shell;
    bool level = watch_level(session);
    bool sheets = watch_poll(&session->sheet_watch, view_files(session->view), shell->now);
    if (sheets) {
        view_reload(session->view, &session->sheet_watch.error);
        watch_follow(&session->sheet_watch, view_files(session->view));
        shell_log_reload(shell, "sheets", &session->sheet_watch);
    }
    bool feel = session->bench &&
                watch_poll(&session->feel_watch, workbench_files(session->bench), shell->now);
    if (feel) {
        workbench_reload(session->bench, &session->feel_watch.error);
        shell_log_reload(shell, "tuning", &session->feel_watch);
    }
    bool ghosts = session->bench && watch_poll(&session->ghost_watch,
                                               workbench_ghost_files(session->bench), shell->now);
    if (ghosts) {
        workbench_reload_ghosts(session->bench, &session->ghost_watch.error);
        shell_log_reload(shell, "ghosts", &session->ghost_watch);
    }
    return level || sheets || feel || ghosts;
}

const char *session_error(const Session *session) {
    const Watch *watches[] = {&session->level_watch, &session->feel_watch, &session->ghost_watch,
                              &session->sheet_watch};
    for (size_t i = 0; i < G_N_ELEMENTS(watches); i++) {
        if (watches[i]->error) {
            return watches[i]->error->message;
        }
    }
    return shell_error(session->shell);
}
