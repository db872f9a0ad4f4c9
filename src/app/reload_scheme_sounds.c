// Reloads the control scheme and the sounds when their files change.
#include "app/app_internal.h"

struct HotReload {
    FileWatch scheme, sounds;
    GPtrArray *sound_files;
};

HotReload *hot_reload_create(const Audio *audio) {
    HotReload *reload = g_new0(HotReload, 1);
    reload->sound_files = audio_files(audio);
    return reload;
}

void hot_reload_destroy(HotReload *reload) {
    file_watch_clear(&reload->scheme);
    file_watch_clear(&reload->sounds);
    g_ptr_array_unref(reload->sound_files);
    g_free(reload);
}

static bool reload_scheme(App *app) {
    FileWatch *watch = &app->hot_reload->scheme;
    if (!file_watch_poll(watch, app->scheme->files, app->now)) {
        return false;
    }
    SchemeFile *file = scheme_file_load(app->folders, app->scheme->files->pdata[0], &watch->error);
    if (file) {
        app_set_scheme(app, file);
    }
    app_log_reload(app, "scheme", watch);
    return true;
}

static bool reload_sounds(App *app) {
    HotReload *reload = app->hot_reload;
    if (!file_watch_is_due(&reload->sounds, app->now) ||
        !file_watch_poll(&reload->sounds, reload->sound_files, app->now)) {
        return false;
    }
    if (audio_reload(app->audio, &reload->sounds.error)) {
        g_ptr_array_unref(reload->sound_files);
        reload->sound_files = audio_files(app->audio);
        file_watch_set_paths(&reload->sounds, reload->sound_files);
    }
    app_log_reload(app, "sounds", &reload->sounds);
    return true;
}

bool hot_reload_poll(App *app) {
    bool changed = reload_scheme(app);
    changed |= reload_sounds(app);
    changed |= screen_stack_reload_changed(app->stack);
    return changed;
}

const char *app_error(const App *app) {
    const HotReload *reload = app->hot_reload;
    const GError *error = reload->scheme.error ? reload->scheme.error : reload->sounds.error;
    return error ? error->message : NULL;
}
