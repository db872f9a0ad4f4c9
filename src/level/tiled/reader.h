// What the parts of the Tiled reader share. A tile, and so its image, is read when it is first
// used: tilesets often list far more than a map needs.
#ifndef FEELKIT_LEVEL_TILED_READER_H
#define FEELKIT_LEVEL_TILED_READER_H

#include "level/map/source.h"

typedef struct Tileset {
    Source source;
    json_t *node;
    const MapMarks *marks; // for its tiles that have none of their own
    GHashTable *tiles;     // from an id to a TiledTile
    Vec anchor;            // where a tile object's position is in its box, as shares of its size
    bool keeps_shape;      // a stretched tile keeps its proportions
    bool themed;
} Tileset;

typedef struct Numbered {
    uint32_t first;
    Tileset *tileset;
} Numbered;

typedef struct Tiled {
    Source source;     // the map's own file
    GArray *numbering; // of Numbered, in order
    GPtrArray *tilesets;
    GHashTable *external;  // tilesets, by path
    GHashTable *templates; // by path
} Tiled;

// The tileset that a node holds or refers to, with its first gid.
Numbered tiled_open_tileset(Tiled *tiled, Source source, json_t *node);
void tiled_free_tileset(void *tileset);

// The tileset that a gid, without its flags, belongs to. If there is none it fails the map.
Numbered tiled_find_tileset(Map *map, const GArray *numbering, uint32_t gid, Place place);

// The index in the map's tiles for a gid of this tileset, or 0 if it fails the map.
guint tiled_use_tile(Tiled *tiled, Numbered owner, uint32_t gid, Place place);

// Adds the whole of the image that a node names as a tile, and returns its index or 0.
guint tiled_add_picture(Source source, const json_t *node);

// The class, name and properties of a node. Only objects and tiles keep a class in "type".
MapMarks tiled_marks(Source source, const json_t *node, bool typed);
json_t *tiled_properties(Source source, json_t *list);

// A tile's collision shapes, or NULL.
GArray *tiled_read_shapes(Tiled *tiled, Source source, const json_t *group);

// Adds an object layer's objects to the map's last layer.
void tiled_read_objects(Tiled *tiled, const json_t *layer);

#endif
