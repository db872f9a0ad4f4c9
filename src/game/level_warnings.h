// Shows a level's warnings in the window, for a player who has no terminal.
#ifndef FEELKIT_GAME_LEVEL_WARNINGS_H
#define FEELKIT_GAME_LEVEL_WARNINGS_H

#include "level/level.h"
#include "ui/ui.h"

// Shows the first few in one toast. It does nothing if there are none.
void level_warnings_show(Ui *ui, const Level *level);

#endif
