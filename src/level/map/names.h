// What names mean: the game's own, those that other people's maps use, and those that an INI file
// beside a map gives. Letter case, spaces and punctuation never matter. See docs/maps.md.
#ifndef FEELKIT_LEVEL_MAP_NAMES_H
#define FEELKIT_LEVEL_MAP_NAMES_H

#include "level/map/map.h"

typedef struct Names Names;

// Reads NAME.map.ini if it is beside the map, and puts its [level] values in the map's properties.
Names *names_create(Map *map);
void names_destroy(Names *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Names, names_destroy)

// The game's own name for a role.
const char *names_of_role(Role role);

// The role that a word stands for, or ROLE_NONE.
Role names_role_of_word(const Names *names, const char *word);

// For an object, or for a tile or else its tileset. `overrides` are the properties of an object
// that shows the tile. `lent` is set if only the tileset says so. Either may be NULL.
Role names_role_of_marks(Names *names, const MapMarks *marks, json_t *overrides, bool *lent);

// For a layer, or else for its groups. `stated` is false if it is only guessed from a name.
Role names_role_of_layer(Names *names, const MapMarks *marks, bool *stated);

// Warns of the INI file's names that nothing has asked about.
void names_warn_of_unused(const Names *names, Map *map);

#endif
