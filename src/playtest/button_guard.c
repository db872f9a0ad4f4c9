#include "playtest/button_guard.h"

#define QUIET_SECONDS 0.7

ButtonGuard button_guard_start(const App *app) {
    return (ButtonGuard){app->now + QUIET_SECONDS};
}

bool button_guard_update(ButtonGuard *guard, App *app) {
    const Input *input = app->input;
    if (app->now >= guard->until) {
        return false;
    }
    bool button = input_pressed(input, ACTION_JUMP) || input_pressed(input, ACTION_DASH);
    if (button || input_pressed(input, ACTION_LEFT) || input_pressed(input, ACTION_RIGHT)) {
        *guard = button_guard_start(app);
    }
    if (button && input_nav(input, NAV_ACCEPT)) {
        ui_toast(app->ui, "Let go for a moment, then choose");
    }
    return button;
}
