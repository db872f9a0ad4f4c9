// What the parts of the Tiled reader share. A tile, and so its image, is read when it is first
// used: tilesets often list far more than a map needs.
#ifndef FEELKIT_LEVEL_TILED_READER_H
#define FEELKIT_LEVEL_TILED_READER_H

#include "level/import/map_file.h"

typedef struct Tileset {
    MapFile source;
    json_t *node;
    const MapTags *tags; // for its tiles that have none of their own
    GHashTable *tiles;   // from an id to a TiledTile
    Vec anchor;          // a tile object's origin, as fractions of its size
    bool keeps_aspect;   // a stretched tile keeps its proportions
    bool themed;
} Tileset;

typedef struct TilesetRef {
    uint32_t first;
    Tileset *tileset;
} TilesetRef;

typedef struct TiledReader {
    MapFile source;       // the map's own file
    GArray *tileset_refs; // of TilesetRef, in order
    GPtrArray *tilesets;
    GHashTable *external;  // tilesets, by path
    GHashTable *templates; // by path
    GHashTable *classes;   // from a class's name to MapTags that hold its defaults
} TiledReader;

// Reads the classes of the project that the map is in, if there is one.
void tiled_read_project(TiledReader *tiled);
// NULL if the project has no such class.
const MapTags *tiled_class_defaults(const TiledReader *tiled, const char *class);
// For a tile, a layer or the map, whose properties nothing else shares.
void tiled_inherit_class_defaults(const TiledReader *tiled, MapTags *tags);

// The tileset that a node holds or refers to, with its first gid.
TilesetRef tiled_open_tileset(TiledReader *tiled, MapFile source, json_t *node);
void tiled_free_tileset(void *tileset);

// The tileset that a gid, without its flags, belongs to. Sets the map's error if there is none.
TilesetRef tiled_find_tileset(Map *map, const GArray *tileset_refs, uint32_t gid,
                              FileLocation location);

// The index in the map's tiles for a gid of this tileset, or 0 on an error.
guint tiled_get_tile(TiledReader *tiled, TilesetRef owner, uint32_t gid, FileLocation location);

// Adds the whole of the image that a node names as a tile, and returns its index or 0.
guint tiled_add_image_tile(MapFile source, const json_t *node);

// The class, name and properties of a node. Only objects and tiles keep a class in "type".
MapTags tiled_read_tags(MapFile source, const json_t *node, bool typed);
json_t *tiled_read_properties(MapFile source, json_t *list);

// A tile's collision shapes, or NULL.
GArray *tiled_read_shapes(TiledReader *tiled, MapFile source, const json_t *group);

// Adds an object layer's objects to the map's last layer.
void tiled_read_objects(TiledReader *tiled, const json_t *layer);

#endif
