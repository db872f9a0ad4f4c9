// The screen on which a control scheme is chosen and rebound. Each change is saved as it is made.
#ifndef FEELKIT_UI_CONTROLS_SCREEN_H
#define FEELKIT_UI_CONTROLS_SCREEN_H

#include "ui/ui.h"

typedef struct ControlsScreen ControlsScreen;

typedef struct ControlsOutcome {
    SchemeFile *scheme; // the one to use from now on, which the caller takes; or NULL
    bool done;
} ControlsOutcome;

// The Ui and the folders must outlive it.
ControlsScreen *controls_screen_create(Ui *ui, const Folders *folders);
void controls_screen_destroy(ControlsScreen *screen);

InputMode controls_screen_input_mode(const ControlsScreen *screen);

// One frame, filling the window. `error` is shown unless it is NULL.
ControlsOutcome controls_screen_run(ControlsScreen *screen, const SchemeFile *file,
                                    const char *error);

#endif
