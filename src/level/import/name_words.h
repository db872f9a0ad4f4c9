// Reads a name word by word, in any of the usual spellings: StoneWall, stone_wall, "stone wall 2".
#ifndef FEELKIT_LEVEL_IMPORT_NAME_WORDS_H
#define FEELKIT_LEVEL_IMPORT_NAME_WORDS_H

#include "level/import/role_names.h"

// The last word that means something says what it is, as in English, and the words before it may
// qualify that. The name may be NULL.
RoleReading name_words_read(const RoleNames *names, const char *name, bool is_layer);

#endif
