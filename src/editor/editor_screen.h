// The level editor: painting a text level, and trying it out, in the running game.
#ifndef FEELKIT_EDITOR_EDITOR_SCREEN_H
#define FEELKIT_EDITOR_EDITOR_SCREEN_H

#include "game/session.h"

// Pushes the editor, or shows a toast if the session's level is not a text level. Call it from the
// play screen, or from a menu that has just popped itself; nothing else is needed.
//
// The screen stays on the stack until the user leaves it, and runs the session itself while the
// painting is tried out, so it alone asks about unsaved painting. It leaves the session with the
// level as it is on disk, under a new path if a copy was saved. The session must outlive it.
void editor_screen_open(Session *session);

#endif
