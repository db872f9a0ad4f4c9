// Which control scheme is in use: the first, the next, the remembered one and an edited one.
#include "app/command.h"
#include "app/shell_parts.h"

SchemeFile *shell_load_first_scheme(const Shell *shell, GError **error) {
    const char *remembered = json_string_value(options_get(&shell->options, "controls"));
    if (remembered && !shell->setup.controls) {
        g_autoptr(GError) cause = NULL;
        SchemeFile *file = scheme_file_load(shell->folders, remembered, &cause);
        if (file) {
            return file;
        }
        command_warn("%s; using the default controls", cause->message);
    }
    const char *name = shell->setup.controls ? shell->setup.controls : "default";
    return scheme_file_load(shell->folders, name, error);
}

static void set_scheme(Shell *shell, SchemeFile *file) {
    scheme_file_destroy(shell->scheme);
    shell->scheme = file;
    input_set_scheme(shell->input, &file->scheme);
}

void shell_use_scheme(Shell *shell, SchemeFile *file) {
    set_scheme(shell, file);
    g_autofree char *reference =
        folders_refer_to(shell->folders, &scheme_shelf, file->files->pdata[0], (Place){0});
    shell_set_option(shell, "controls", json_string(reference));
    shell_log(shell, "controls %s", file->name);
}

void shell_use_next_scheme(Shell *shell) {
    g_autoptr(GError) error = NULL;
    SchemeFile *file = scheme_file_step(shell->folders, shell->scheme, 1, &error);
    if (file) {
        ui_toast(shell->ui, "Controls: %s", file->name);
        shell_use_scheme(shell, file);
    }
    if (error) {
        ui_toast(shell->ui, "%s", error->message);
    }
}

bool shell_watch_scheme(Shell *shell) {
    Watch *watch = &shell->scheme_watch;
    if (!watch_poll(watch, shell->scheme->files, shell->now)) {
        return false;
    }
    SchemeFile *file =
        scheme_file_load(shell->folders, shell->scheme->files->pdata[0], &watch->error);
    if (file) {
        set_scheme(shell, file);
    }
    shell_log_reload(shell, "scheme", watch);
    return true;
}
