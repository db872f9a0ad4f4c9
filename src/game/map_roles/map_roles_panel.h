// The widgets of the map roles screen's panel.
#ifndef FEELKIT_GAME_MAP_ROLES_MAP_ROLES_PANEL_H
#define FEELKIT_GAME_MAP_ROLES_MAP_ROLES_PANEL_H

#include "level/summary.h"
#include "render/view.h"
#include "ui/ui.h"

enum { MAP_ROLES_ROW_HEIGHT = 46 };

typedef struct MapRolesRow {
    const char *id, *title, *detail, *value;
    SDL_Color colour; // of the value
    bool guessed;
} MapRolesRow;

// Takes the row off the top of `rows`. Pointing at it gives it the focus.
UiResponse map_roles_row(Ui *ui, UiRect *rows, MapRolesRow row);
UiResponse map_roles_entry_row(Ui *ui, UiRect *rows, const LevelSummaryEntry *entry, int index);
// The id of that row, which the caller frees.
char *map_roles_entry_id(int index);

// A button for every role, whose id is the role's name, over a line about the one that has the
// focus. Returns the role that is chosen, or ROLE_NONE.
MapRole map_roles_grid(Ui *ui, View *view, UiRect area, MapRole current, double *scroll);

#endif
