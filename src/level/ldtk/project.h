// What the parts of the LDtk reader share.
#ifndef FEELKIT_LEVEL_LDTK_PROJECT_H
#define FEELKIT_LEVEL_LDTK_PROJECT_H

#include "level/map/source.h"

typedef struct Ldtk {
    Source project;
    Source source; // the file that holds the level
    json_t *level;
    GHashTable *definitions; // of layers and tilesets, by uid
    GHashTable *tiles;       // the map's, by a name that says where each is cut from
} Ldtk;

// The definition whose uid is the member `key`, or NULL.
json_t *ldtk_definition(const Ldtk *ldtk, const json_t *node, const char *key);

// A level's or an entity's fields, as properties.
json_t *ldtk_fields(const Ldtk *ldtk, const json_t *node);

// The map's tile for part of an image in the project. `tileset` may be NULL.
guint ldtk_cut(Ldtk *ldtk, const char *image, const json_t *tileset, ArtRect rect, Vec size);

// Adds a layer instance to the map: an IntGrid with tiles makes two layers.
void ldtk_read_layer(Ldtk *ldtk, const json_t *node);

#endif
