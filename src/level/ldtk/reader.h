// What the parts of the LDtk reader share.
#ifndef FEELKIT_LEVEL_LDTK_READER_H
#define FEELKIT_LEVEL_LDTK_READER_H

#include "level/import/map_file.h"

typedef struct LdtkReader {
    MapFile project;
    MapFile source; // the file that holds the level
    json_t *level;
    GHashTable *definitions;     // of layers, tilesets and entities, by uid
    GHashTable *tiles;           // the map's, by a name that says where each is cut from
    GHashTable *tile_properties; // those tiles' properties, by their tileset and id
    GHashTable *indexes;         // from a list to a table of its items, for ldtk_find()
    GHashTable *entity_ids;      // from an entity's iid to its number
} LdtkReader;

// The definition whose uid is the member `key`, or NULL.
json_t *ldtk_definition(const LdtkReader *ldtk, const json_t *node, const char *key);

// A uid or an index, which a script may have written as 3.0. It is 0 if it is not a number.
json_int_t ldtk_id(const json_t *value);

// The first item of a list whose member `key` is this number, or NULL. A list has one such key.
const json_t *ldtk_find(const LdtkReader *ldtk, const json_t *list, const char *key,
                        json_int_t number);

// A level's or an entity's fields, as properties. Points are in cells of `grid_size` pixels.
json_t *ldtk_fields(const LdtkReader *ldtk, const json_t *node, int grid_size);

// The MapObject.id of the entity with this iid, or 0 if that is "".
int ldtk_entity_id(const LdtkReader *ldtk, const char *iid);

// The map's tile for part of an image in the project. `tileset` may be NULL.
guint ldtk_get_tile(LdtkReader *ldtk, const char *image, const json_t *tileset, ArtRect rect,
                    Vec size);

// Adds a layer instance to the map: an IntGrid with tiles makes two layers.
void ldtk_read_layer(LdtkReader *ldtk, const json_t *node);

#endif
