#include "app/editor/editor_screen.h"

#include "app/screens.h"

static bool frame(Screen *screen) {
    shell_draw_backdrop(screen);
    if (screen_goes_back(screen->shell) || input_pressed(screen->shell->input, ACTION_EDITOR)) {
        shell_pop(screen);
    }
    return false;
}

void editor_screen_open(Session *session) {
    static const ScreenKind kind = {.name = "editor", .frame = frame};
    shell_push(session->shell, g_new0(Screen, 1), &kind);
}
