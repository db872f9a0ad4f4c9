// Writes a session's recording and speedrun, and any tuning that would otherwise be lost.
#include "game/session_internal.h"

#include <string.h>

#include "base/file.h"
#include "base/log.h"
#include "formats/feel_save.h"

void session_save_unsaved_tuning(const Session *session) {
    if (!session->workbench || !workbench_is_unsaved(session->workbench) ||
        session->internal->may_discard_tuning) {
        return;
    }
    g_autofree char *path = asset_path_unused(session->app->folders, &feel_asset_kind, "unsaved-");
    g_autoptr(GError) error = NULL;
    if (feel_save_all_values(path, workbench_feel(session->workbench), &error)) {
        log_warning("the unsaved tuning is kept in %s", path);
    } else {
        log_warning("%s", error->message);
    }
}

static bool write_recording(const Session *session, const char *path, GError **error) {
    g_autofree char *text = recorder_text(session->recorder);
    return file_write(path, text, -1, error);
}

bool session_save_recording(const Session *session, GError **error) {
    return !session->record_path || write_recording(session, session->record_path, error);
}

// For run.txt, the first of run-1.txt, run-2.txt and so on that does not exist.
static char *numbered_path(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    const char *dot = strrchr(name, '.'), *extension = dot ? dot : "";
    int stem_length = (int)(strlen(path) - strlen(extension));
    for (int number = 1;; number++) {
        g_autofree char *numbered =
            g_strdup_printf("%.*s-%d%s", stem_length, path, number, extension);
        if (!g_file_test(numbered, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&numbered);
        }
    }
}

void session_restart_recording(Session *session) {
    Ui *ui = session->app->ui;
    g_autofree char *path =
        session->record_path && session->ticks > 0 ? numbered_path(session->record_path) : NULL;
    g_autoptr(GError) error = NULL;
    if (!path) {
        ui_toast(ui, "The level has changed, so the recording starts again");
    } else if (write_recording(session, path, &error)) {
        g_autofree char *name = g_filename_display_name(path);
        ui_toast(ui,
                 "The level has changed, so the recording starts again. The play so far is in %s",
                 name);
    } else {
        ui_toast(ui, "%s", error->message);
    }
    recorder_destroy(session->recorder);
    session->recorder = recorder_create(session->sim);
    session->ticks = 0;
}

void session_save_speedrun(const Session *session) {
    g_autoptr(GError) error = NULL;
    if (session->speedrun && !speedrun_save(session->speedrun, session->app->folders, &error)) {
        ui_toast(session->app->ui, "The speedrun was not saved. %s", error->message);
    }
}

void session_save_at_exit(void *owner) {
    const Session *session = owner;
    session_save_unsaved_tuning(session);
    if (session->speedrun) {
        speedrun_save(session->speedrun, session->app->folders, NULL);
    }
    g_autoptr(GError) error = NULL;
    if (!session_save_recording(session, &error)) {
        log_warning("%s", error->message);
    }
}
