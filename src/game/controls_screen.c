// Joins game/controls_menu.h to the app.
#include "app/app.h"
#include "game/controls_menu.h"

typedef struct ControlsScreen {
    Screen screen;
    ControlsMenu *controls;
} ControlsScreen;

static bool frame(Screen *screen) {
    App *app = screen->app;
    ControlsMenu *controls = ((ControlsScreen *)screen)->controls;
    ControlsMenuResult outcome = controls_menu_run(controls, app->scheme, app_error(app));
    if (outcome.scheme) {
        app_use_scheme(app, outcome.scheme);
        audio_play_menu_sound(app->audio, AUDIO_CHOOSE);
    }
    if (outcome.done) {
        audio_play_menu_sound(app->audio, AUDIO_BACK);
        app_pop_screen(screen);
    }
    return false;
}

static InputMode mode(const Screen *screen) {
    return controls_menu_input_mode(((const ControlsScreen *)screen)->controls);
}

static void close_screen(Screen *screen) {
    controls_menu_destroy(((ControlsScreen *)screen)->controls);
}

static bool open_screen(Screen *screen, G_GNUC_UNUSED ScreenArgs args) {
    ((ControlsScreen *)screen)->controls =
        controls_menu_create(screen->app->ui, screen->app->folders);
    return true;
}

const ScreenType controls_screen_type = {
    .name = "controls",
    .size = sizeof(ControlsScreen),
    .open = open_screen,
    .frame = frame,
    .input_mode = mode,
    .close = close_screen,
};
