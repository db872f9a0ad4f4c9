#include "app/app.h"

#include "app/app_internal.h"
#include "app/shutdown.h"
#include "base/log.h"

static void apply_options(App *app) {
    ui_set_large_text(app->ui, options_number(&app->options, OPTION_LARGE_TEXT));
    audio_set_volumes(app->audio, options_number(&app->options, OPTION_EFFECTS) / 100.0,
                      options_number(&app->options, OPTION_MUSIC) / 100.0);
}

App *app_create(const AssetFolders *folders, const ScreenType *const *screen_types,
                AppConfig config, GError **error) {
    g_autoptr(App) app = g_new(App, 1);
    *app = (App){.folders = folders,
                 .config = config,
                 .stack = screen_stack_create(screen_types),
                 .log = debug_log_create()};

    g_autoptr(GError) options_error = NULL;
    if (!options_load(&app->options, folders, &options_error)) {
        log_warning("%s", options_error->message);
    }
    bool paced = config.frames == 0;
    bool full_screen = paced && options_flag(&app->options, "full_screen");
    app->scheme = app_load_initial_scheme(app, error);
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
    app->audio = audio_create(folders);
    apply_options(app);
    app->hot_reload = hot_reload_create(app->audio);
    return g_steal_pointer(&app);
}

void app_destroy(App *app) {
    screen_stack_destroy(app->stack);
    g_clear_pointer(&app->hot_reload, hot_reload_destroy);
    g_clear_pointer(&app->audio, audio_destroy);
    g_clear_pointer(&app->ui, ui_destroy);
    g_clear_pointer(&app->input, input_destroy);
    g_clear_pointer(&app->scheme, scheme_file_destroy);
    window_close(&app->window);
    options_clear(&app->options);
    debug_log_clear(&app->log);
    g_free(app);
}

void app_set_option(App *app, const char *key, json_t *value) {
    g_autoptr(GError) error = NULL;
    if (!options_set(&app->options, key, value, &error)) {
        ui_toast(app->ui, "%s", error->message);
    }
    apply_options(app);
}

void app_toggle_full_screen(App *app) {
    bool full_screen = !window_is_full_screen(&app->window);
    SDL_SetWindowFullscreen(app->window.handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    app_set_option(app, "full_screen", json_boolean(full_screen));
}
