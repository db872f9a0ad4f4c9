#include "app/shell.h"

#include <stdio.h>

#include "app/command.h"
#include "app/shell_parts.h"
#include "app/shutdown.h"

void shell_log(Shell *shell, const char *format, ...) {
    if (shell->log) {
        va_list arguments;
        va_start(arguments, format);
        g_string_append_vprintf(shell->log, format, arguments);
        va_end(arguments);
        g_string_append_c(shell->log, '\n');
    }
}

void shell_log_reload(Shell *shell, const char *what, const Watch *watch) {
    shell_log(shell, "%s %s%s", what, watch->error ? "broken: " : "reloaded",
              watch->error ? watch->error->message : "");
}

void shell_flush_log(Shell *shell) {
    if (shell->log) {
        fwrite(shell->log->str, 1, shell->log_due, stderr);
        shell->log_due = g_string_erase(shell->log, 0, (gssize)shell->log_due)->len;
    }
}

// Setting up

static void set_volumes(Shell *shell) {
    audio_set_volumes(shell->audio, options_number(&shell->options, OPTION_EFFECTS) / 100.0,
                      options_number(&shell->options, OPTION_MUSIC) / 100.0);
}

Shell *shell_create(const Folders *folders, ShellSetup setup, GError **error) {
    g_autoptr(Shell) shell = g_new(Shell, 1);
    *shell = (Shell){.folders = folders, .setup = setup, .screens = g_ptr_array_new()};
    shell->log = g_getenv("FEELKIT_LOG") ? g_string_new(NULL) : NULL;
    g_autoptr(GError) damage = NULL;
    if (!options_load(&shell->options, folders, &damage)) {
        command_warn("%s", damage->message);
    }
    bool paced = setup.frames == 0;
    bool full_screen = paced && json_is_true(options_get(&shell->options, "full_screen"));
    shell->scheme = shell_load_first_scheme(shell, error);
    if (!shell->scheme || !display_open(&shell->display, paced, full_screen, error)) {
        return NULL;
    }
    shutdown_catch_signals();
    shell->input = input_create();
    input_set_scheme(shell->input, &shell->scheme->scheme);
    shell->ui =
        ui_create(shell->display.renderer, shell->display.window, shell->input, folders, error);
    if (!shell->ui) {
        return NULL;
    }
    shell->skin = skin_create(shell->ui, folders);
    shell->audio = audio_create(folders);
    set_volumes(shell);
    shell->sound_files = audio_files(shell->audio);
    return g_steal_pointer(&shell);
}

Screen *shell_top(const Shell *shell) {
    return shell->screens->len ? shell->screens->pdata[shell->screens->len - 1] : NULL;
}

void shell_remove_closed(Shell *shell) {
    for (guint i = shell->screens->len; i > 0; i--) {
        Screen *screen = shell->screens->pdata[i - 1];
        if (!screen->closed && !shell->quitting) {
            continue;
        }
        g_ptr_array_remove(shell->screens, screen);
        if (screen->kind->close) {
            screen->kind->close(screen);
        }
        g_free(screen);
    }
}

void shell_destroy(Shell *shell) {
    shell->quitting = true;
    shell_remove_closed(shell);
    shell_forget_journey(shell);
    g_ptr_array_unref(shell->screens);
    g_clear_pointer(&shell->sound_files, g_ptr_array_unref);
    g_clear_pointer(&shell->audio, audio_destroy);
    g_clear_pointer(&shell->skin, skin_destroy);
    g_clear_pointer(&shell->ui, ui_destroy);
    g_clear_pointer(&shell->input, input_destroy);
    g_clear_pointer(&shell->scheme, scheme_file_destroy);
    display_close(&shell->display);
    options_clear(&shell->options);
    watch_clear(&shell->scheme_watch);
    watch_clear(&shell->sound_watch);
    if (shell->log) {
        fputs(shell->log->str, stderr);
        g_string_free(shell->log, true);
    }
    g_free(shell);
}

// What screens ask for

void shell_push(Shell *shell, Screen *screen, const ScreenKind *kind) {
    *screen = (Screen){kind, shell, false};
    g_ptr_array_add(shell->screens, screen);
}

void shell_pop(Screen *screen) {
    const GPtrArray *screens = screen->shell->screens;
    for (guint i = screens->len; i > 0 && !screen->closed; i--) {
        ((Screen *)screens->pdata[i - 1])->closed = true;
    }
}

void shell_draw_backdrop(const Screen *screen) {
    const GPtrArray *screens = screen->shell->screens;
    Screen *nearest = NULL;
    for (guint i = 0; screens->pdata[i] != screen; i++) {
        Screen *under = screens->pdata[i];
        nearest = under->kind->backdrop ? under : nearest;
    }
    if (nearest) {
        nearest->kind->backdrop(nearest);
    } else {
        ui_fill(screen->shell->ui, ui_screen(screen->shell->ui), 0, UI_WELL);
    }
}

void shell_set_option(Shell *shell, const char *key, json_t *value) {
    g_autoptr(GError) error = NULL;
    if (!options_set(&shell->options, key, value, &error)) {
        ui_toast(shell->ui, "%s", error->message);
    }
    set_volumes(shell);
}

void shell_toggle_full_screen(Shell *shell) {
    bool wanted = !display_is_full_screen(&shell->display);
    SDL_SetWindowFullscreen(shell->display.window, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    shell_set_option(shell, "full_screen", json_boolean(wanted));
}

const char *shell_error(const Shell *shell) {
    const GError *error =
        shell->scheme_watch.error ? shell->scheme_watch.error : shell->sound_watch.error;
    return error ? error->message : NULL;
}
