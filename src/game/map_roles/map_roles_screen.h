// The screen that shows how a Tiled or LDtk map was read, and saves corrections in NAME.map.ini.
#ifndef FEELKIT_GAME_MAP_ROLES_MAP_ROLES_SCREEN_H
#define FEELKIT_GAME_MAP_ROLES_MAP_ROLES_SCREEN_H

#include "game/session.h"

// Whether the session's level is a map, and not one of the game's own.
bool map_roles_screen_is_offered(const Session *session);

// Shows a toast instead if it is not offered, or the map's files cannot be read.
void map_roles_screen_open(Session *session);

#endif
