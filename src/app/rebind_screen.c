// Joins ui/controls_screen.h to the shell.
#include "app/screens.h"
#include "ui/controls_screen.h"

typedef struct RebindScreen {
    Screen screen;
    ControlsScreen *controls;
} RebindScreen;

static bool frame(Screen *screen) {
    Shell *shell = screen->shell;
    ControlsScreen *controls = ((RebindScreen *)screen)->controls;
    ControlsOutcome outcome = controls_screen_run(controls, shell->scheme, shell_error(shell));
    if (outcome.scheme) {
        shell_use_scheme(shell, outcome.scheme);
        audio_menu(shell->audio, AUDIO_CHOOSE);
    }
    if (outcome.done) {
        audio_menu(shell->audio, AUDIO_BACK);
        shell_pop(screen);
    }
    return false;
}

static InputMode mode(const Screen *screen) {
    return controls_screen_input_mode(((const RebindScreen *)screen)->controls);
}

static void close_screen(Screen *screen) {
    controls_screen_destroy(((RebindScreen *)screen)->controls);
}

void rebind_screen_open(Shell *shell) {
    static const ScreenKind kind = {
        .name = "controls", .frame = frame, .input_mode = mode, .close = close_screen};
    RebindScreen *rebind = g_new0(RebindScreen, 1);
    rebind->controls = controls_screen_create(shell->ui, shell->folders);
    shell_push(shell, &rebind->screen, &kind);
}
