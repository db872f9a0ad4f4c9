// The screen on which a level is played.
#include <math.h>

#include "game/map_roles/map_roles_screen.h"
#include "game/play_launch.h"
#include "ui/pixel.h"

// Seconds between reaching the goal and showing the results.
#define GOAL_DELAY 0.7
#define BANNER_SECONDS 2.6

typedef struct PlayScreen {
    Screen screen;
    Session *session;
    LaunchConfig config; // if it has a level, the screen owns it and the session
    double age;
} PlayScreen;

static Session *session_of(const Screen *screen) {
    return ((const PlayScreen *)screen)->session;
}

// The level's title unfolds and folds away in place, so that it never crosses the HUD.
static void draw_banner(PlayScreen *play, UiRect area) {
    const Session *session = play->session;
    const App *app = session->app;
    play->age += fmin(app->elapsed, 0.1);
    double folded = 1 - fmin(fmin(play->age, BANNER_SECONDS - play->age) / 0.35, 1);
    if (folded >= 1 || !app->window.paced || workbench_is_open(session->workbench) ||
        workbench_has_dialog(session->workbench)) {
        return;
    }
    UiRect banner = {area.x + area.w / 2 - 270, area.y + 16, 540, 88};
    UiRect unfolded = ui_centred(banner, banner.w, banner.h - 72 * folded * folded);
    pixel_panel(app->ui, unfolded, PIXEL_SURFACE, PIXEL_GOLD);
    unfolded = ui_inset(unfolded, 0, 7);
    ui_clip(app->ui, &unfolded);
    banner = ui_inset(banner, 18, 8);
    double best = session->time_trial.before.time;
    if (best > 0) {
        g_autofree char *text = g_strconcat("Best ", ui_format_time(best).text, NULL);
        pixel_text(app->ui, ui_cut_bottom(&banner, 26), (PixelTextStyle){2, PIXEL_GOLD, UI_CENTRE},
                   text);
    }
    pixel_text(app->ui, banner, (PixelTextStyle){4, PIXEL_TEXT, UI_CENTRE},
               sim_level(session->sim)->title);
    ui_clip(app->ui, NULL);
}

static void open_studies(App *app, void *path) {
    app_open_screen(app, SCREEN_STUDIES, (ScreenArgs){.study_path = path});
}

static bool frame(Screen *screen) {
    App *app = screen->app;
    Session *session = session_of(screen);
    if (session->editing) {
        session->editing = false;
        session->time_trial.untimed_reason = "the editor was used";
        // The view still points to the editor's preview level, which has been freed.
        view_set_level(session->view, sim_level(session->sim), NULL);
    }
    bool edit = input_pressed(app->input, ACTION_EDITOR) && input_mode(app->input) != INPUT_MENU;
    bool menu = input_pressed(app->input, ACTION_MENU) && input_mode(app->input) != INPUT_MENU;
    // Playing music opens the audio device, which would delay the first frame.
    if (app->frames_drawn > 0) {
        audio_play_level_music(app->audio, sim_level(session->sim));
    }
    bool running = !menu && !edit && !app_is_leaving(app) && session_update(session);
    draw_banner((PlayScreen *)screen, session_draw(session));
    const char *study = NULL;
    if (session_poll_leave_confirmed(session)) {
        app_resume_exit(app);
    } else if (workbench_take_study_request(session->workbench, &study)) {
        app_start_transition(app, (ScreenTransition){open_studies, g_strdup(study), g_free});
    } else if (edit) {
        app_open_screen(app, SCREEN_EDITOR, (ScreenArgs){.session = session});
    } else if (input_pressed(app->input, ACTION_MAP_ROLES) &&
               input_mode(app->input) != INPUT_MENU) {
        map_roles_screen_open(session);
    } else if (menu) {
        app_open_screen(app, SCREEN_PAUSE, (ScreenArgs){.session = session});
    } else if (running && session->seconds_since_goal > GOAL_DELAY &&
               !session_is_replaying(session)) {
        app_open_screen(app, SCREEN_GOAL, (ScreenArgs){.session = session});
    }
    return running;
}

static InputMode mode(const Screen *screen) {
    return session_input_mode(session_of(screen));
}

static bool event(Screen *screen, const SDL_Event *sdl_event) {
    return play_handle_file_drop(screen, sdl_event) || session_event(session_of(screen), sdl_event);
}

static void backdrop(Screen *screen) {
    session_draw_backdrop(session_of(screen));
}

static bool watch(Screen *screen) {
    return session_reload_changed(session_of(screen));
}

static bool may_quit(Screen *screen) {
    return session_may_leave(session_of(screen));
}

static void close_screen(Screen *screen) {
    PlayScreen *play = (PlayScreen *)screen;
    if (play->config.level) {
        session_destroy(play->session);
        launch_config_clear(&play->config);
    }
}

// The session must have the workbench. With `args.config`, the screen takes ownership of that and
// of the session. Without it, the session must outlive the screen.
static bool open_screen(Screen *screen, ScreenArgs args) {
    PlayScreen *play = (PlayScreen *)screen;
    play->session = args.session;
    if (args.config) {
        play->config = *args.config;
        *args.config = (LaunchConfig){0};
    }
    return true;
}

const ScreenType play_screen_type = {
    .name = "play",
    .size = sizeof(PlayScreen),
    .open = open_screen,
    .frame = frame,
    .input_mode = mode,
    .event = event,
    .backdrop = backdrop,
    .watch = watch,
    .may_quit = may_quit,
    .close = close_screen,
};
