// The INI header of a text level: its title and settings, its movers and its signs.
#ifndef FEELKIT_LEVEL_TEXT_TEXT_HEADER_H
#define FEELKIT_LEVEL_TEXT_TEXT_HEADER_H

#include "base/inifile.h"
#include "level/level.h"

// `entries` is an array of IniEntry.
bool text_header_apply(Level *level, const GArray *entries, GError **error);

// The property that an entry of an entity's section sets, or NULL for any other entry.
const EntityProperty *text_header_property(const IniEntry *entry);

#endif
