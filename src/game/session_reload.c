// Reloads a session's files when they change: the level, the sprite sheets and the feels.
#include "game/level_warnings.h"
#include "game/session_internal.h"
#include "level/load.h"
#include "render/sprite_assets.h"

static bool reload_level(Session *session) {
    SessionWatches *watches = &session->internal->watches;
    App *app = session->app;
    const Level *old = sim_level(session->sim);
    if (!file_watch_poll(&watches->level, old->files, app->now)) {
        return false;
    }
    Level *level = level_load(app->folders, old->path, &watches->level.error);
    if (level) {
        sprite_assets_check_level(app->folders, level);
        level_warnings_show(app->ui, level);
        session_set_level(session, level);
    }
    app_log_reload(app, "level", &watches->level);
    return true;
}

bool session_reload_level(Session *session, LevelSummary *summary, GError **error) {
    Level *level = level_load_with_summary(session->app->folders, sim_level(session->sim)->path,
                                           summary, error);
    if (level) {
        session_set_level(session, level);
        // The watch starts afresh, so that it does not load the same change again.
        FileWatch *watch = &session->internal->watches.level;
        file_watch_clear(watch);
        *watch = (FileWatch){0};
        file_watch_set_paths(watch, level->files);
    }
    return level;
}

bool session_reload_changed(Session *session) {
    SessionWatches *watches = &session->internal->watches;
    if (!session->workbench) {
        return false;
    }
    App *app = session->app;
    bool level = reload_level(session);
    bool sheets = file_watch_poll(&watches->sheets, view_files(session->view), app->now);
    if (sheets) {
        view_reload(session->view, &watches->sheets.error);
        file_watch_set_paths(&watches->sheets, view_files(session->view));
        app_log_reload(app, "sheets", &watches->sheets);
    }
    bool feel = file_watch_poll(&watches->feel, workbench_files(session->workbench), app->now);
    if (feel) {
        workbench_reload(session->workbench, &watches->feel.error);
        app_log_reload(app, "tuning", &watches->feel);
    }
    bool ghosts =

        file_watch_poll(&watches->ghosts, workbench_ghost_files(session->workbench), app->now);
    if (ghosts) {
        workbench_reload_ghosts(session->workbench, &watches->ghosts.error);
        app_log_reload(app, "ghosts", &watches->ghosts);
    }
    return level || sheets || feel || ghosts;
}

const char *session_error(const Session *session) {
    const SessionWatches *watches = &session->internal->watches;
    const FileWatch *all[] = {&watches->level, &watches->feel, &watches->ghosts, &watches->sheets};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        if (all[i]->error) {
            return all[i]->error->message;
        }
    }
    return app_error(session->app);
}
