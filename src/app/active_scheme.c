// Chooses which control scheme is in use.
#include "app/app_internal.h"
#include "base/log.h"

SchemeFile *app_load_initial_scheme(const App *app, GError **error) {
    const char *saved = json_string_value(options_get(&app->options, "controls"));
    if (saved && !app->config.controls) {
        g_autoptr(GError) cause = NULL;
        SchemeFile *file = scheme_file_load(app->folders, saved, &cause);
        if (file) {
            return file;
        }
        log_warning("%s; using the default controls", cause->message);
    }
    const char *name = app->config.controls ? app->config.controls : "default";
    return scheme_file_load(app->folders, name, error);
}

void app_set_scheme(App *app, SchemeFile *file) {
    scheme_file_destroy(app->scheme);
    app->scheme = file;
    input_set_scheme(app->input, &file->scheme);
}

void app_use_scheme(App *app, SchemeFile *file) {
    app_set_scheme(app, file);
    g_autofree char *reference = asset_path_reference(app->folders, &scheme_asset_kind,
                                                      file->files->pdata[0], (FileLocation){0});
    app_set_option(app, "controls", json_string(reference));
    app_log(app, "controls %s", file->name);
}

void app_use_next_scheme(App *app) {
    g_autoptr(GError) error = NULL;
    SchemeFile *file = scheme_file_cycle(app->folders, app->scheme, 1, &error);
    if (file) {
        ui_toast(app->ui, "Controls: %s", file->name);
        app_use_scheme(app, file);
    }
    if (error) {
        ui_toast(app->ui, "%s", error->message);
    }
}
