// One file of a map, parsed into a JSON tree, with checked access to its values. A value of the
// wrong type or range sets the map's error and returns the fallback, so readers need few checks.
#ifndef FEELKIT_LEVEL_IMPORT_MAP_FILE_H
#define FEELKIT_LEVEL_IMPORT_MAP_FILE_H

#include "level/import/map.h"

// The member that holds a node's line, where that is known.
#define MAP_FILE_LINE_KEY "#line"

typedef struct MapFile {
    Map *map;
    const char *path;
    json_t *root; // NULL if it could not be read; the map owns it
} MapFile;

// Reads JSON or Tiled's XML. Arrays of cells, and of LDtk's tiles, come as text.
MapFile map_file_read(Map *map, const char *path);

// Parses the next LDtk tile from such a text and advances `list`. The caller releases the result.
// Returns NULL at the end.
json_t *map_file_next_tile(MapFile source, const char **list);

// Resolves a path that is relative to this file.
const char *map_file_resolve_path(MapFile source, const char *written);

// Reads the file that the member `key` names.
MapFile map_file_read_referenced(MapFile source, const json_t *node, const char *key);

FileLocation map_file_location(MapFile source, const json_t *node);

// "" if it is absent.
const char *map_file_string(const json_t *node, const char *key);
// A string, number or boolean as a string that the map owns. Returns NULL for other types.
const char *map_file_scalar(MapFile source, const json_t *value);
bool map_file_bool(const json_t *node, const char *key, bool fallback);
double map_file_number(MapFile source, const json_t *node, const char *key, double fallback,
                       double min, double max);
// An integer from 0 to `max`.
int map_file_int(MapFile source, const json_t *node, const char *key, int fallback, int max);
// A required integer from 1 to `max`.
int map_file_required_size(MapFile source, const json_t *node, const char *key, int max);
// Two coordinates, which are 0 if they are absent.
Vec map_file_point(MapFile source, const json_t *node, const char *x, const char *y);
// An array of `count` coordinates. False if it is absent.
bool map_file_numbers(MapFile source, const json_t *node, const char *key, double *values,
                      int count);
// #RRGGBB or #AARRGGBB.
ArtColour map_file_colour(MapFile source, const json_t *node, const char *key, ArtColour fallback);

// The members that hold a layer's cells, and how they are packed.
typedef struct MapFileCells {
    const json_t *node;
    const char *key, *layer;
    const char *encoding, *compression;
} MapFileCells;

// Reads exactly `count` cells, or fails.
bool map_file_decode_cells(MapFile source, MapFileCells data, uint32_t *cells, size_t count);

#endif
