// The frame loop.
#include "app/app_internal.h"
#include "base/log.h"
#include "input/gamepads.h"

// A still screen is drawn for this long after an event, and otherwise only now and then, so that
// a toast goes away.
#define AWAKE_SECONDS 0.2
#define IDLE_FRAME_SECONDS 0.5
#define UNPACED_FRAME_SECONDS (1.0 / 60)

static double seconds_now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static void log_event(App *app, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        app_log(app, "frame with key down %s", key_name((Key)event->key.keysym.scancode).text);
    } else if (event->type == SDL_MOUSEMOTION) {
        app_log(app, "frame with mouse at %d %d.", event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        app_log(app, "frame with mouse %s", event->button.state ? "down" : "up");
    } else if (event->type == SDL_WINDOWEVENT) {
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            app_log(app, "focus gained");
        } else if (event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            app_log(app, "size %d %d", event->window.data1, event->window.data2);
        }
    }
}

static void report_unmapped_pad(App *app, const SDL_Event *event) {
    const char *name = gamepads_unmapped_name(event);
    if (name) {
        g_autofree char *message =
            g_strdup_printf("The pad \"%s\" cannot be used, because its buttons are unknown. Put "
                            "a mapping for it in the variable SDL_GAMECONTROLLERCONFIG.",
                            name);
        ui_toast(app->ui, "%s", message);
        log_warning("%s", message);
    }
}

static void poll_events(App *app, Screen *screen) {
    const ScreenType *kind = screen->kind;
    InputMode mode = kind->input_mode ? kind->input_mode(screen) : INPUT_MENU;
    mode = ui_is_typing(app->ui) ? INPUT_TEXT : mode;
    input_set_mode(app->input, app->leaving ? INPUT_CAPTURE : mode);
    input_begin_frame(app->input, app->now);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (!input_is_noise(app->input, &event)) {
            app->awake_until = app->now + AWAKE_SECONDS;
        }
        log_event(app, &event);
        report_unmapped_pad(app, &event);
        if (!app->leaving || event.type != SDL_MOUSEBUTTONDOWN) {
            ui_event(app->ui, &event);
        }
        if (app->leaving || !kind->event || !kind->event(screen, &event)) {
            input_handle(app->input, &event);
        }
        if (event.type == SDL_QUIT) {
            app->quitting = true;
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) {
            app_quit(app);
        } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
    if (input_pressed(app->input, ACTION_FULL_SCREEN)) {
        app_toggle_full_screen(app);
    }
    if (input_pressed(app->input, ACTION_NEXT_CONTROLS)) {
        app_use_next_scheme(app);
    }
}

static bool watch_sounds(App *app) {
    if (!file_watch_poll(&app->sound_watch, app->sound_files, app->now)) {
        return false;
    }
    if (audio_reload(app->audio, &app->sound_watch.error)) {
        g_ptr_array_unref(app->sound_files);
        app->sound_files = audio_files(app->audio);
    }
    app_log_reload(app, "sounds", &app->sound_watch);
    return true;
}

static void watch_files(App *app) {
    bool changed = app_watch_scheme(app);
    changed |= watch_sounds(app);
    for (guint i = 0; i < app->screens->len; i++) {
        Screen *screen = app->screens->pdata[i];
        changed |= screen->kind->watch && screen->kind->watch(screen);
    }
    if (changed) {
        app->awake_until = app->now + AWAKE_SECONDS;
    }
}

bool app_frame(App *app, double now, GError **error) {
    app->elapsed = app->frames_drawn ? now - app->now : 0;
    app->elapsed = app->window.paced ? app->elapsed : UNPACED_FRAME_SECONDS;
    app->now = now;
    // Looking for pads and sound takes a while, so the first frame goes before it.
    if (app->frames_drawn == 1) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        audio_open(app->audio);
    }
    Screen *screen = app_top_screen(app);
    const ScreenType *kind = screen->kind;
    poll_events(app, screen);
    watch_files(app);
    ui_begin(app->ui, now);
    app->iris_centre = vec(ui_screen(app->ui).w / 2, ui_screen(app->ui).h / 2);
    bool moving = kind->frame(screen) || input_is_repeating(app->input);
    app_draw_iris(app);
    moving |= app->iris > 0 || app->leaving;
    ui_end(app->ui);
    if (moving && !window_is_hidden(&app->window)) {
        app->awake_until = now + AWAKE_SECONDS;
    }
    if (++app->frames_drawn == app->config.frames) {
        app->quitting = true;
    }
    app_remove_closed_screens(app);
    app_finish_transition(app);
    const Screen *next = app_top_screen(app);
    bool saved = next || !app->config.screenshot ||
                 window_save_png(&app->window, app->config.screenshot, error);
    SDL_RenderPresent(app->window.renderer);
    if (next && (next->kind != kind || app->frames_drawn == 1)) {
        app_log(app, "%sscreen %s", app->frames_drawn == 1 ? "first frame of " : "",
                next->kind->name);
    }
    app_flush_log(app);
    return saved;
}

// Handles the pad noise at the front of the queue. True if another kind of event is waiting.
static bool skip_noise(App *app) {
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        if (!input_is_noise(app->input, &event)) {
            return true;
        }
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, event.type, event.type);
        input_handle(app->input, &event);
    }
    return false;
}

// No game time passes here.
static void sleep_while_idle(App *app) {
    double until = app->now + IDLE_FRAME_SECONDS;
    for (bool woken = false; !woken && app->now > app->awake_until;) {
        woken = SDL_WaitEventTimeout(NULL, (int)(FILE_WATCH_PERIOD * 1000)) && skip_noise(app);
        app->now = seconds_now();
        woken |= app->now > until && !window_is_hidden(&app->window);
        watch_files(app);
    }
}

bool app_run(App *app, GError **error) {
    bool saved = true;
    while (app_top_screen(app)) {
        if (app->window.paced) {
            sleep_while_idle(app);
            window_wait(&app->window);
        }
        saved = app_frame(app, seconds_now(), error);
    }
    return saved;
}
