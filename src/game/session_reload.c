// A session's live files: the level, the sheets, the feel and the ghosts' feels.
#include "game/level_warnings.h"
#include "game/session.h"
#include "level/load.h"

static bool watch_level(Session *session) {
    App *app = session->app;
    const Level *old = sim_level(session->sim);
    if (!file_watch_poll(&session->level_watch, old->files, app->now)) {
        return false;
    }
    Level *level = level_load(app->folders, old->path, &session->level_watch.error);
    if (level) {
        level_warnings_show(app->ui, level);
        session_set_level(session, level);
    }
    app_log_reload(app, "level", &session->level_watch);
    return true;
}

bool session_reload_changed(Session *session) {
    if (!session->config.live) {
        return false;
    }
    App *app = session->app;
    bool level = watch_level(session);
    bool sheets = file_watch_poll(&session->sheet_watch, view_files(session->view), app->now);
    if (sheets) {
        view_reload(session->view, &session->sheet_watch.error);
        file_watch_set_paths(&session->sheet_watch, view_files(session->view));
        app_log_reload(app, "sheets", &session->sheet_watch);
    }
    bool feel =
        session->workbench &&
        file_watch_poll(&session->feel_watch, workbench_files(session->workbench), app->now);
    if (feel) {
        workbench_reload(session->workbench, &session->feel_watch.error);
        app_log_reload(app, "tuning", &session->feel_watch);
    }
    bool ghosts =
        session->workbench &&
        file_watch_poll(&session->ghost_watch, workbench_ghost_files(session->workbench), app->now);
    if (ghosts) {
        workbench_reload_ghosts(session->workbench, &session->ghost_watch.error);
        app_log_reload(app, "ghosts", &session->ghost_watch);
    }
    return level || sheets || feel || ghosts;
}

const char *session_error(const Session *session) {
    const FileWatch *watches[] = {&session->level_watch, &session->feel_watch,
                                  &session->ghost_watch, &session->sheet_watch};
    for (size_t i = 0; i < G_N_ELEMENTS(watches); i++) {
        if (watches[i]->error) {
            return watches[i]->error->message;
        }
    }
    return app_error(session->app);
}
