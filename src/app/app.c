#include "app/app.h"

#include <stdio.h>

#include "app/app_internal.h"
#include "app/shutdown.h"
#include "base/log.h"

void app_log(App *app, const char *format, ...) {
    if (app->log) {
        va_list arguments;
        va_start(arguments, format);
        g_string_append_vprintf(app->log, format, arguments);
        va_end(arguments);
        g_string_append_c(app->log, '\n');
    }
}

void app_log_reload(App *app, const char *what, const FileWatch *watch) {
    app_log(app, "%s %s%s", what, watch->error ? "broken: " : "reloaded",
            watch->error ? watch->error->message : "");
}

void app_flush_log(App *app) {
    if (app->log) {
        fwrite(app->log->str, 1, app->log_flush_length, stderr);
        app->log_flush_length = g_string_erase(app->log, 0, (gssize)app->log_flush_length)->len;
    }
}

// Setting up

static void set_volumes(App *app) {
    audio_set_volumes(app->audio, options_number(&app->options, OPTION_EFFECTS) / 100.0,
                      options_number(&app->options, OPTION_MUSIC) / 100.0);
}

App *app_create(const AssetFolders *folders, const ScreenType *const *screen_types,
                AppConfig config, GError **error) {
    g_autoptr(App) app = g_new(App, 1);
    *app = (App){.folders = folders,
                 .config = config,
                 .screen_types = screen_types,
                 .screens = g_ptr_array_new()};
    app->log = g_getenv("FEELKIT_LOG") ? g_string_new(NULL) : NULL;
    g_autoptr(GError) damage = NULL;
    if (!options_load(&app->options, folders, &damage)) {
        log_warning("%s", damage->message);
    }
    bool paced = config.frames == 0;
    bool full_screen = paced && json_is_true(options_get(&app->options, "full_screen"));
    app->scheme = app_load_first_scheme(app, error);
    if (!app->scheme || !window_open(&app->window, paced, full_screen, error)) {
        return NULL;
    }
    shutdown_catch_signals();
    app->input = input_create();
    input_set_scheme(app->input, &app->scheme->scheme);
    app->ui = ui_create(app->window.renderer, app->window.handle, app->input, folders, error);
    if (!app->ui) {
        return NULL;
    }
    app->skin = skin_create(app->ui, folders);
    app->audio = audio_create(folders);
    set_volumes(app);
    app->sound_files = audio_files(app->audio);
    return g_steal_pointer(&app);
}

Screen *app_top_screen(const App *app) {
    return app->screens->len ? app->screens->pdata[app->screens->len - 1] : NULL;
}

void app_remove_closed_screens(App *app) {
    for (guint i = app->screens->len; i > 0; i--) {
        Screen *screen = app->screens->pdata[i - 1];
        if (!screen->closed && !app->quitting) {
            continue;
        }
        g_ptr_array_remove(app->screens, screen);
        if (screen->kind->close) {
            screen->kind->close(screen);
        }
        g_free(screen);
    }
}

void app_destroy(App *app) {
    app->quitting = true;
    app_remove_closed_screens(app);
    app_cancel_transition(app);
    g_ptr_array_unref(app->screens);
    g_clear_pointer(&app->sound_files, g_ptr_array_unref);
    g_clear_pointer(&app->audio, audio_destroy);
    g_clear_pointer(&app->skin, skin_destroy);
    g_clear_pointer(&app->ui, ui_destroy);
    g_clear_pointer(&app->input, input_destroy);
    g_clear_pointer(&app->scheme, scheme_file_destroy);
    window_close(&app->window);
    options_clear(&app->options);
    file_watch_clear(&app->scheme_watch);
    file_watch_clear(&app->sound_watch);
    if (app->log) {
        fputs(app->log->str, stderr);
        g_string_free(app->log, true);
    }
    g_free(app);
}

// What screens ask for

void app_push_screen(App *app, Screen *screen, const ScreenType *kind) {
    *screen = (Screen){kind, app, false};
    g_ptr_array_add(app->screens, screen);
}

void app_open_screen(App *app, ScreenId id, ScreenArgs args) {
    const ScreenType *type = app->screen_types[id];
    g_autofree Screen *screen = g_malloc0(type->size);
    *screen = (Screen){type, app, false};
    if (type->open(screen, args)) {
        g_ptr_array_add(app->screens, g_steal_pointer(&screen));
    }
}

void app_pop_screen(Screen *screen) {
    const GPtrArray *screens = screen->app->screens;
    for (guint i = screens->len; i > 0 && !screen->closed; i--) {
        ((Screen *)screens->pdata[i - 1])->closed = true;
    }
}

void app_draw_backdrop(const Screen *screen) {
    const GPtrArray *screens = screen->app->screens;
    Screen *nearest = NULL;
    for (guint i = 0; screens->pdata[i] != screen; i++) {
        Screen *under = screens->pdata[i];
        nearest = under->kind->backdrop ? under : nearest;
    }
    if (nearest) {
        nearest->kind->backdrop(nearest);
    } else {
        ui_fill(screen->app->ui, ui_screen(screen->app->ui), 0, UI_SUNKEN);
    }
}

void app_set_option(App *app, const char *key, json_t *value) {
    g_autoptr(GError) error = NULL;
    if (!options_set(&app->options, key, value, &error)) {
        ui_toast(app->ui, "%s", error->message);
    }
    set_volumes(app);
}

void app_toggle_full_screen(App *app) {
    bool wanted = !window_is_full_screen(&app->window);
    SDL_SetWindowFullscreen(app->window.handle, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    app_set_option(app, "full_screen", json_boolean(wanted));
}

const char *app_error(const App *app) {
    const GError *error =
        app->scheme_watch.error ? app->scheme_watch.error : app->sound_watch.error;
    return error ? error->message : NULL;
}
