// Maps names to roles: the game's own names, common aliases, and those in an INI file beside the
// map. Letter case, spaces and punctuation are ignored. See docs/maps.md.
#ifndef FEELKIT_LEVEL_IMPORT_ROLE_NAMES_H
#define FEELKIT_LEVEL_IMPORT_ROLE_NAMES_H

#include "level/import/map.h"

typedef struct RoleNames RoleNames;

typedef struct RoleReading {
    MapRole role;
    bool guessed;     // from a part of a name that may only describe something else
    bool is_explicit; // by a class, a property or the INI file, not by a layer's name
    bool by_user;     // by the INI file
    bool inherited;   // only a tile's tileset says so
} RoleReading;

// Reads NAME.map.ini if it is beside the map, and puts its [level] values in the map's properties.
RoleNames *role_names_create(Map *map);
void role_names_destroy(RoleNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RoleNames, role_names_destroy)

// The role that a word stands for, or ROLE_NONE.
MapRole role_from_word(const RoleNames *names, const char *word);

// For an object, or for a tile or else its tileset. `overrides` are the properties of an object
// that shows the tile, or NULL.
RoleReading role_from_tags(RoleNames *names, const MapTags *tags, json_t *overrides);

// For a layer, or else for its groups.
RoleReading role_from_layer(RoleNames *names, const MapTags *tags);

// The key of [names] that picks out a tile or object by its own mark, or NULL if it has none.
const char *role_names_key(RoleNames *names, Map *map, const MapTags *tags);

// Warns about names in the INI file that matched nothing in the map.
void role_names_warn_unused(const RoleNames *names, Map *map);

#endif
