// The tileset and the classes of the starter project for Tiled.
#include <stdio.h>

#include "entity_files.h"

// After these come the kinds from ENTITY_CRATE on, in the order of their table.
static const MapRole first_tiles[] = {CELL_SOLID,
                                      CELL_SOLID,
                                      CELL_SLOPE_UP,
                                      CELL_SLOPE_DOWN,
                                      CELL_GENTLE_UP_LOW,
                                      CELL_GENTLE_UP_HIGH,
                                      CELL_GENTLE_DOWN_HIGH,
                                      CELL_GENTLE_DOWN_LOW,
                                      CELL_ONE_WAY,
                                      CELL_ICE,
                                      CELL_CONVEYOR_LEFT,
                                      CELL_CONVEYOR_RIGHT,
                                      CELL_LADDER,
                                      CELL_SPIKES,
                                      CELL_SAW,
                                      CELL_SPRING,
                                      CELL_START,
                                      CELL_GOAL,
                                      CELL_CHECKPOINT,
                                      CELL_COIN,
                                      CELL_SIGN,
                                      CELL_MOVER};

int tileset_count(void) {
    return (int)G_N_ELEMENTS(first_tiles) + ENTITY_TYPE_COUNT - ENTITY_CRATE;
}

int tileset_rows(void) {
    return (tileset_count() + TILESET_COLUMNS - 1) / TILESET_COLUMNS;
}

MapRole tileset_role(int tile) {
    int later = tile - (int)G_N_ELEMENTS(first_tiles);
    return later < 0 ? first_tiles[tile] : role_of_entity((EntityType)(ENTITY_CRATE + later));
}

void print_tiled_tileset(void) {
    printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<tileset version=\"1.8\" name=\"feelkit\" tilewidth=\"%d\" tileheight=\"%d\" "
           "tilecount=\"%d\" columns=\"%d\">\n"
           " <properties>\n  <property name=\"themed\" type=\"bool\" value=\"true\"/>\n"
           " </properties>\n <image source=\"feelkit.png\" width=\"%d\" height=\"%d\"/>\n",
           TILESET_TILE_SIDE, TILESET_TILE_SIDE, tileset_rows() * TILESET_COLUMNS, TILESET_COLUMNS,
           TILESET_COLUMNS * TILESET_TILE_SIDE, tileset_rows() * TILESET_TILE_SIDE);
    for (int tile = 0; tile < tileset_count(); tile++) {
        printf(" <tile id=\"%d\" type=\"%s\"/>\n", tile, role_name(tileset_role(tile)));
    }
    puts("</tileset>");
}

static void print_member(const char *name, const char *type, const char *value) {
    printf("  <property name=\"%s\" type=\"%s\" default=\"%s\"/>\n", name, type, value);
}

static void print_members(MapRole role) {
    // A saw that is given a path becomes a mover, but has no choice of its kind.
    bool is_saw = role == CELL_SAW;
    EntityType type = is_saw ? ENTITY_MOVER : (EntityType)cell_entity_type((Cell)role);
    const EntityKind *kind = entity_kinds[type];
    for (const EntityProperty *property = kind->properties; property && property->key; property++) {
        g_autofree char *value = entity_property_default_text(kind, property);
        if (property->type == PROPERTY_PATH) {
            print_member("dx", "float", "0");
            print_member("dy", "float", "0");
            print_member(property->key, "object", "0");
        } else if (property->type == PROPERTY_LINK) {
            print_member(property->key, "object", "0");
        } else if (!property_follows_box(type, property) && !(is_saw && property->choices)) {
            print_member(property->key,
                         property->type == PROPERTY_NUMBER ? "float"
                         : property->type == PROPERTY_FLAG ? "bool"
                                                           : "string",
                         value);
        }
    }
}

const char *role_colour(MapRole role) {
    const EntityKind *kind = role_entity_kind(role);
    if (role_is_ground(role)) {
        return role == CELL_ONE_WAY ? "#50d2ff" : "#5ac85a";
    }
    if (!kind) {
        return role == CELL_START ? "#ffffff" : "#808080";
    }
    return kind->collider_type == COLLIDER_HAZARD ? "#ff4646" : kind->build ? "#cda06e" : "#ffe13c";
}

void print_tiled_classes(void) {
    puts("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>");
    for (MapRole role = 1; role < ROLE_KINDS; role++) {
        if (!role_is_choice(role)) {
            continue;
        }
        printf(" <objecttype name=\"%s\" color=\"%s\">\n", role_name(role), role_colour(role));
        if (role_entity_kind(role)) {
            print_members(role);
        }
        puts(" </objecttype>");
    }
    puts("</objecttypes>");
}
