// The author's ghost: one of the game's levels played along its shipped route, in a Sim of its own
// that keeps pace with the player's.
#ifndef FEELKIT_GAME_CAMPAIGN_AUTHOR_GHOST_H
#define FEELKIT_GAME_CAMPAIGN_AUTHOR_GHOST_H

#include "formats/script.h"
#include "render/view.h"

// A zeroed one has not been loaded.
typedef struct AuthorGhost {
    bool load_attempted;
    Script *route; // NULL if the level has none
    Sim *sim;
    ScriptCursor cursor;
    SimState before; // the state before its last tick
} AuthorGhost;

// The ghost `seconds` after the start. False if there is nothing to draw. The first call loads the
// route; the level must be the same on every call, and outlive the ghost.
bool author_ghost_at(AuthorGhost *author, const AssetFolders *folders, const Level *level,
                     double seconds, ViewGhost *ghost);
void author_ghost_clear(AuthorGhost *author);

#endif
