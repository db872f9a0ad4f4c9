// The screen on which a control scheme is chosen and rebound. Each change is saved as it is made.
#ifndef FEELKIT_GAME_CONTROLS_MENU_H
#define FEELKIT_GAME_CONTROLS_MENU_H

#include "ui/ui.h"

typedef struct ControlsMenu ControlsMenu;

typedef struct ControlsMenuResult {
    SchemeFile *scheme; // the one to use from now on, which the caller takes; or NULL
    bool done;
} ControlsMenuResult;

// The Ui and the folders must outlive it.
ControlsMenu *controls_menu_create(Ui *ui, const AssetFolders *folders);
void controls_menu_destroy(ControlsMenu *menu);

InputMode controls_menu_input_mode(const ControlsMenu *menu);

// One frame, filling the window. `error` is shown unless it is NULL.
ControlsMenuResult controls_menu_run(ControlsMenu *menu, const SchemeFile *file, const char *error);

#endif
