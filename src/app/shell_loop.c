// The frame loop.
#include "app/command.h"
#include "app/shell_parts.h"
#include "input/pads.h"

// A still screen is drawn for this long after an event, and otherwise only now and then, so that
// a toast goes away.
#define AWAKE_SECONDS 0.2
#define ASLEEP_FRAME_SECONDS 0.5
#define UNPACED_FRAME_SECONDS (1.0 / 60)

static double seconds_now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static void log_event(Shell *shell, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        shell_log(shell, "frame with key down %s", key_name((Key)event->key.keysym.scancode).text);
    } else if (event->type == SDL_MOUSEMOTION) {
        shell_log(shell, "frame with mouse at %d %d.", event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        shell_log(shell, "frame with mouse %s", event->button.state ? "down" : "up");
    } else if (event->type == SDL_WINDOWEVENT) {
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            shell_log(shell, "focus gained");
        } else if (event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            shell_log(shell, "size %d %d", event->window.data1, event->window.data2);
        }
    }
}

static void report_unmapped_pad(Shell *shell, const SDL_Event *event) {
    const char *name = pads_unmapped_name(event);
    if (name) {
        g_autofree char *message =
            g_strdup_printf("The pad \"%s\" cannot be used, because its buttons are unknown. Put "
                            "a mapping for it in the variable SDL_GAMECONTROLLERCONFIG.",
                            name);
        ui_toast(shell->ui, "%s", message);
        command_warn("%s", message);
    }
}

static void take_events(Shell *shell, Screen *screen) {
    const ScreenKind *kind = screen->kind;
    InputMode mode = kind->input_mode ? kind->input_mode(screen) : INPUT_MENU;
    mode = ui_is_typing(shell->ui) ? INPUT_TEXT : mode;
    input_set_mode(shell->input, shell->leaving ? INPUT_CAPTURE : mode);
    input_begin_frame(shell->input, shell->now);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (!input_is_noise(shell->input, &event)) {
            shell->awake_until = shell->now + AWAKE_SECONDS;
        }
        log_event(shell, &event);
        report_unmapped_pad(shell, &event);
        if (!shell->leaving || event.type != SDL_MOUSEBUTTONDOWN) {
            ui_event(shell->ui, &event);
        }
        if (shell->leaving || !kind->event || !kind->event(screen, &event)) {
            input_handle(shell->input, &event);
        }
        if (event.type == SDL_QUIT) {
            shell->quitting = true;
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) {
            shell_quit(shell);
        } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
    if (input_pressed(shell->input, ACTION_FULL_SCREEN)) {
        shell_toggle_full_screen(shell);
    }
    if (input_pressed(shell->input, ACTION_NEXT_CONTROLS)) {
        shell_use_next_scheme(shell);
    }
}

static bool watch_sounds(Shell *shell) {
    if (!watch_poll(&shell->sound_watch, shell->sound_files, shell->now)) {
        return false;
    }
    if (audio_reload(shell->audio, &shell->sound_watch.error)) {
        g_ptr_array_unref(shell->sound_files);
        shell->sound_files = audio_files(shell->audio);
    }
    shell_log_reload(shell, "sounds", &shell->sound_watch);
    return true;
}

static void watch_files(Shell *shell) {
    bool changed = shell_watch_scheme(shell);
    changed |= watch_sounds(shell);
    for (guint i = 0; i < shell->screens->len; i++) {
        Screen *screen = shell->screens->pdata[i];
        changed |= screen->kind->watch && screen->kind->watch(screen);
    }
    if (changed) {
        shell->awake_until = shell->now + AWAKE_SECONDS;
    }
}

bool shell_frame(Shell *shell, double now, GError **error) {
    shell->elapsed = shell->frames_drawn ? now - shell->now : 0;
    shell->elapsed = shell->display.paced ? shell->elapsed : UNPACED_FRAME_SECONDS;
    shell->now = now;
    // Looking for pads and sound takes a while, so the first frame goes before it.
    if (shell->frames_drawn == 1) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        audio_open(shell->audio);
    }
    Screen *screen = shell_top(shell);
    const ScreenKind *kind = screen->kind;
    take_events(shell, screen);
    watch_files(shell);
    ui_begin(shell->ui, now);
    shell->iris_centre = vec(ui_screen(shell->ui).w / 2, ui_screen(shell->ui).h / 2);
    bool moving = kind->frame(screen) || input_is_repeating(shell->input);
    shell_draw_iris(shell);
    moving |= shell->iris > 0 || shell->leaving;
    ui_end(shell->ui);
    if (moving && !display_is_hidden(&shell->display)) {
        shell->awake_until = now + AWAKE_SECONDS;
    }
    if (++shell->frames_drawn == shell->setup.frames) {
        shell->quitting = true;
    }
    shell_remove_closed(shell);
    shell_arrive(shell);
    const Screen *next = shell_top(shell);
    bool saved = next || !shell->setup.screenshot ||
                 display_save_png(&shell->display, shell->setup.screenshot, error);
    SDL_RenderPresent(shell->display.renderer);
    if (next && (next->kind != kind || shell->frames_drawn == 1)) {
        shell_log(shell, "%sscreen %s", shell->frames_drawn == 1 ? "first frame of " : "",
                  next->kind->name);
    }
    shell_flush_log(shell);
    return saved;
}

// Handles the pad noise at the front of the queue. True if another kind of event is waiting.
static bool skip_noise(Shell *shell) {
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        if (!input_is_noise(shell->input, &event)) {
            return true;
        }
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, event.type, event.type);
        input_handle(shell->input, &event);
    }
    return false;
}

// No game time passes here.
static void sleep_while_still(Shell *shell) {
    double until = shell->now + ASLEEP_FRAME_SECONDS;
    for (bool woken = false; !woken && shell->now > shell->awake_until;) {
        woken = SDL_WaitEventTimeout(NULL, (int)(WATCH_PERIOD * 1000)) && skip_noise(shell);
        shell->now = seconds_now();
        woken |= shell->now > until && !display_is_hidden(&shell->display);
        watch_files(shell);
    }
}

bool shell_run(Shell *shell, GError **error) {
    bool saved = true;
    while (shell_top(shell)) {
        if (shell->display.paced) {
            sleep_while_still(shell);
            display_wait(&shell->display);
        }
        saved = shell_frame(shell, seconds_now(), error);
    }
    return saved;
}
