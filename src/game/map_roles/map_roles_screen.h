// The screen that shows how a Tiled or LDtk map was read, and saves corrections in NAME.map.ini.
#ifndef FEELKIT_GAME_MAP_ROLES_MAP_ROLES_SCREEN_H
#define FEELKIT_GAME_MAP_ROLES_MAP_ROLES_SCREEN_H

#include "game/session.h"

// Shows a toast instead if the session's level is not a map, or its files cannot be read.
void map_roles_screen_open(Session *session);

#endif
