// Jump and dash use the same buttons as a menu's accept and back. This stops a tester who is still
// pressing them from accidentally using a menu that has just opened.
#ifndef FEELKIT_PLAYTEST_BUTTON_GUARD_H
#define FEELKIT_PLAYTEST_BUTTON_GUARD_H

#include "app/app.h"

// A zeroed guard is off.
typedef struct ButtonGuard {
    double until; // on the app's clock
} ButtonGuard;

// It stays on until the tester has stopped moving and jumping for a moment.
ButtonGuard button_guard_start(const App *app);

// Call once a frame. Returns whether this frame's accept and back must be ignored.
bool button_guard_update(ButtonGuard *guard, App *app);

#endif
