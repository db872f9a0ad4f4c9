#include "app/playtest/button_guard.h"

#define QUIET_SECONDS 0.7

ButtonGuard button_guard_start(const Shell *shell) {
    return (ButtonGuard){shell->now + QUIET_SECONDS};
}

bool button_guard_update(ButtonGuard *guard, Shell *shell) {
    const Input *input = shell->input;
    if (shell->now >= guard->until) {
        return false;
    }
    bool button = input_pressed(input, ACTION_JUMP) || input_pressed(input, ACTION_DASH);
    if (button || input_pressed(input, ACTION_LEFT) || input_pressed(input, ACTION_RIGHT)) {
        *guard = button_guard_start(shell);
    }
    if (button && input_nav(input, NAV_ACCEPT)) {
        ui_toast(shell->ui, "Let go for a moment, then choose");
    }
    return button;
}
