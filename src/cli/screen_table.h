// The type of each ScreenId, for app_create(). It is the one place that names every screen.
#ifndef FEELKIT_CLI_SCREEN_TABLE_H
#define FEELKIT_CLI_SCREEN_TABLE_H

#include "app/app.h"

extern const ScreenType *const screen_table[SCREEN_COUNT];

#endif
