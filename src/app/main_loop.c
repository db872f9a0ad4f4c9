// The main loop: events, one frame, and sleeping while nothing moves.
#include "app/app_internal.h"
#include "app/platform.h"
#include "base/log.h"
#include "input/gamepads.h"

// A screen that is not animating is redrawn for AWAKE_SECONDS after an event. After that it is
// redrawn every IDLE_FRAME_SECONDS, so that toasts still expire.
#define AWAKE_SECONDS 0.2
#define IDLE_FRAME_SECONDS 0.5
#define UNPACED_FRAME_SECONDS (1.0 / 60)

static double seconds_now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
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
    const ScreenType *type = screen->type;
    InputMode mode = type->input_mode ? type->input_mode(screen) : INPUT_MENU;
    mode = ui_is_typing(app->ui) ? INPUT_TEXT : mode;
    input_set_mode(app->input, app_is_leaving(app) ? INPUT_CAPTURE : mode);
    input_begin_frame(app->input, app->now);
    for (SDL_Event event; platform_poll_event(&event);) {
        if (!input_is_noise(app->input, &event)) {
            app->awake_until = app->now + AWAKE_SECONDS;
        }
        debug_log_event(app, &event);
        report_unmapped_pad(app, &event);
        if (!app_is_leaving(app) || event.type != SDL_MOUSEBUTTONDOWN) {
            ui_event(app->ui, &event);
        }
        if (app_is_leaving(app) || !type->event || !type->event(screen, &event)) {
            input_handle(app->input, &event);
        }
        if (event.type == SDL_QUIT) {
            screen_stack_force_quit(app->stack);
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

static void reload_changed_files(App *app) {
    if (hot_reload_poll(app)) {
        app->awake_until = app->now + AWAKE_SECONDS;
    }
}

static void play_ui_sound(App *app) {
    static const AudioMenuSound sounds[] = {[UI_SOUND_MOVE] = AUDIO_MOVE,
                                            [UI_SOUND_CHOOSE] = AUDIO_CHOOSE,
                                            [UI_SOUND_BACK] = AUDIO_BACK};
    if (ui_sound(app->ui) != UI_SOUND_NONE) {
        audio_play_menu_sound(app->audio, sounds[ui_sound(app->ui)]);
    }
}

bool app_frame(App *app, double now, GError **error) {
    app->elapsed = app->frames_drawn ? now - app->now : 0;
    app->elapsed = app->window.paced ? app->elapsed : UNPACED_FRAME_SECONDS;
    app->now = now;
    // Opening gamepads and the audio device is slow, so it waits until the first frame is shown.
    if (app->frames_drawn == 1) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        audio_open(app->audio);
    }
    Screen *screen = app_top_screen(app);
    const ScreenType *type = screen->type;
    poll_events(app, screen);
    reload_changed_files(app);
    ui_begin(app->ui, now);
    bool animating = screen_stack_run_frame(app->stack, screen) || input_is_repeating(app->input);
    ui_end(app->ui);
    platform_set_typing(ui_is_typing(app->ui));
    play_ui_sound(app);
    if (animating && !window_is_hidden(&app->window)) {
        app->awake_until = now + AWAKE_SECONDS;
    }
    if (++app->frames_drawn == app->config.frames) {
        screen_stack_force_quit(app->stack);
    }
    screen_stack_end_frame(app);
    const Screen *next = app_top_screen(app);
    bool saved = next || !app->config.screenshot ||
                 window_save_png(&app->window, app->config.screenshot, error);
    SDL_RenderPresent(app->window.renderer);
    if (next && (next->type != type || app->frames_drawn == 1)) {
        app_log(app, "%sscreen %s", app->frames_drawn == 1 ? "first frame of " : "",
                next->type->name);
    }
    debug_log_flush(&app->log);
    return saved;
}

// Handles the gamepad jitter at the front of the queue. Returns whether another event is waiting.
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
        reload_changed_files(app);
    }
}

typedef struct BrowserLoop {
    App *app;
    double idle_until;
} BrowserLoop;

// A page cannot sleep, so while it is idle it skips frames.
static bool run_browser_frame(void *data, double now) {
    BrowserLoop *loop = data;
    App *app = loop->app;
    if (app->now > app->awake_until) {
        app->now = now;
        SDL_PumpEvents();
        reload_changed_files(app);
        if (!skip_noise(app) && now > app->awake_until && now < loop->idle_until) {
            return true;
        }
    }
    loop->idle_until = now + IDLE_FRAME_SECONDS;
    app_frame(app, now, NULL);
    return app_top_screen(app) != NULL;
}

bool app_run(App *app, GError **error) {
    if (app_top_screen(app)) {
        platform_hand_over_loop(run_browser_frame, &(BrowserLoop){.app = app});
    }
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
