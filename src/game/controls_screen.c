// Joins game/controls_menu.h to the app.
#include "game/controls_menu.h"
#include "game/screens.h"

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

void controls_screen_open(App *app) {
    static const ScreenType kind = {
        .name = "controls", .frame = frame, .input_mode = mode, .close = close_screen};
    ControlsScreen *rebind = g_new0(ControlsScreen, 1);
    rebind->controls = controls_menu_create(app->ui, app->folders);
    app_push_screen(app, &rebind->screen, &kind);
}
