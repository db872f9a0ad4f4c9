// What a part of a map can be in the game: ground, the start, decor or any kind of entity.
#ifndef FEELKIT_LEVEL_IMPORT_ROLE_H
#define FEELKIT_LEVEL_IMPORT_ROLE_H

#include "level/cells.h"

// A Cell, or one of these.
typedef int MapRole;
enum {
    ROLE_NONE = CELL_EMPTY,
    ROLE_DECOR = CELL_KINDS,
    // Hints, which classify_map() resolves:
    ROLE_GROUND,   // solid, unless the map has a collision layer
    ROLE_PASSABLE, // explicitly not solid
    ROLE_DYNAMIC,  // a crate if it is an object, or else solid
    ROLE_DOOR,     // the goal if it is the only one, or locked if there is a key
    ROLE_FLAG,     // the goal if it is the only one, or else a checkpoint
    ROLE_KINDS
};

// The game's own name for a role.
const char *role_name(MapRole role);
// Other words that maps use for it, with spaces between.
const char *role_aliases(MapRole role);
// If several tags apply, the one with the highest priority wins.
int role_priority(MapRole role);

// The role whose own name this is, in any letter case, or ROLE_NONE.
MapRole role_from_own_name(const char *name);

// The role that has this glyph in text levels, or ROLE_NONE.
MapRole role_from_glyph(char glyph);

// The role that places this kind. For ice and conveyors that is a kind of ground.
MapRole role_of_entity(EntityType type);

// The kind of entity that a role places, or NULL.
static inline const EntityKind *role_entity_kind(MapRole role) {
    int type = role < CELL_KINDS ? cell_entity_type((Cell)role) : -1;
    return type >= 0 ? entity_kinds[type] : NULL;
}

// Whether a map or a user can name it. Hints cannot be named.
bool role_is_choice(MapRole role);

// Whether the hero can stand on it.
static inline bool role_is_ground(MapRole role) {
    return role == CELL_ONE_WAY || (role < CELL_KINDS && cell_is_solid((Cell)role));
}

// Whether it can take any shape, as ground, ladders and hazards do.
static inline bool role_is_area(MapRole role) {
    return role_is_ground(role) || role == CELL_LADDER || role == CELL_SPIKES;
}

#endif
