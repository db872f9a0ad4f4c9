#include "level/import/role.h"

enum { ENTITY_PRIORITY = 9 };

typedef struct RoleInfo {
    int priority;
    const char *name, *aliases;
} RoleInfo;

// What is left out here comes from the table of entities.
static const RoleInfo role_info[ROLE_KINDS] = {
    [ROLE_NONE] = {0, "unused", ""},
    [ROLE_PASSABLE] = {1, "decor", ""},
    [ROLE_DECOR] = {2, "decor",
                    "decoration deco ignore none scenery background back bg backdrop foreground fg "
                    "front above overlay parallax sky cloud shadow shading prop detail decorative "
                    "foliage tree bush plant flower torch mountain hill fence"},
    [ROLE_GROUND] =
        {3, "solid",
         "ground terrain floor wall block brick dirt stone rock grass geometry pipe land"},
    [CELL_SOLID] = {4, "solid",
                    "collision collide collider collidable blocked blocking obstacle static hitbox "
                    "barrier impassable"},
    [ROLE_DYNAMIC] = {5, "solid", "dynamic"},
    [ROLE_DOOR] = {3, "goal", "door doorway portal"},
    [ROLE_FLAG] = {3, "goal", "flag flagpole"},
    [CELL_ICE] = {5, NULL, NULL},
    [CELL_CONVEYOR_LEFT] = {5, "conveyor_left", ""},
    [CELL_CONVEYOR_RIGHT] = {5, "conveyor_right", NULL},
    [CELL_SLOPE_UP] = {5, "slope_up", "righttop"},
    [CELL_SLOPE_DOWN] = {5, "slope_down", "lefttop"},
    [CELL_GENTLE_UP_LOW] = {5, "gentle_up_low", ""},
    [CELL_GENTLE_UP_HIGH] = {5, "gentle_up_high", ""},
    [CELL_GENTLE_DOWN_HIGH] = {5, "gentle_down_high", ""},
    [CELL_GENTLE_DOWN_LOW] = {5, "gentle_down_low", ""},
    [CELL_ONE_WAY] =
        {6, "one_way",
         "platform onewayplatform onewaytopplatform jumpthrough jumpthru semisolid "
         "passthrough dropplatform vanishplatform floating collidableup collideup ledge"},
    [CELL_WATER] = {2, NULL, NULL}, // water that is marked as solid or deadly is that instead
    [CELL_LADDER] = {7, NULL, NULL},
    [CELL_SPIKES] = {8, NULL, NULL},
    [CELL_START] = {10, "start",
                    "player hero spawn playerspawn playerstart mainplayer startposition entrance"},
    [CELL_SIGN] = {10, NULL, NULL},
    [CELL_MOVER] = {11, NULL, NULL},
};

const char *role_name(MapRole role) {
    if (role_info[role].name) {
        return role_info[role].name;
    }
    const EntityKind *kind = role_entity_kind(role);
    return kind->map_class ? kind->map_class : kind->name;
}

const char *role_aliases(MapRole role) {
    const char *aliases =
        role_info[role].aliases ? role_info[role].aliases : role_entity_kind(role)->map_names;
    return aliases ? aliases : "";
}

int role_priority(MapRole role) {
    return role == ROLE_NONE || role_info[role].priority > 0 ? role_info[role].priority
                                                             : ENTITY_PRIORITY;
}

MapRole role_from_own_name(const char *name) {
    for (MapRole role = 1; role < ROLE_KINDS; role++) {
        if (role_is_choice(role) && g_ascii_strcasecmp(role_name(role), name) == 0) {
            return role;
        }
    }
    return ROLE_NONE;
}

MapRole role_from_glyph(char glyph) {
    MapRole role = CELL_KINDS - 1;
    while (role > ROLE_NONE && cell_kinds[role].glyph != glyph) {
        role--;
    }
    return role;
}

MapRole role_of_entity(EntityType type) {
    for (Cell cell = CELL_START; cell > CELL_EMPTY; cell--) {
        if (cell_entity_type(cell) == (int)type) {
            return (MapRole)cell;
        }
    }
    return (MapRole)cell_of_entity(type);
}

bool role_is_choice(MapRole role) {
    if (role > CELL_START && role < CELL_KINDS) {
        return role_of_entity((EntityType)cell_entity_type((Cell)role)) == role;
    }
    return role > ROLE_NONE && role <= ROLE_DECOR;
}
