// The INI header of a text level: its title and settings, its movers and its signs.
#ifndef FEELKIT_LEVEL_TEXT_TEXT_HEADER_H
#define FEELKIT_LEVEL_TEXT_TEXT_HEADER_H

#include "level/level.h"

// `entries` is an array of IniEntry.
bool text_header_apply(Level *level, const GArray *entries, GError **error);

#endif
