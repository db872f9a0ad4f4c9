// One file of a map as a tree in JSON's shape, and checked access to its values. A value of the
// wrong kind or range fails the map and gives the fallback, so readers need few checks of their
// own.
#ifndef FEELKIT_LEVEL_MAP_SOURCE_H
#define FEELKIT_LEVEL_MAP_SOURCE_H

#include "level/map/map.h"

// The member that holds a node's line, where that is known.
#define SOURCE_LINE "#line"

typedef struct Source {
    Map *map;
    const char *path;
    json_t *root; // NULL if it could not be read; the map owns it
} Source;

// Reads JSON or Tiled's XML. Arrays of cells, and of LDtk's tiles, come as text.
Source source_read(Map *map, const char *path);

// Takes the first of LDtk's tiles off such a text. The caller releases it. NULL at the end.
json_t *source_next_tile(Source source, const char **list);

// A path that is written in this file, made usable from here.
const char *source_path(Source source, const char *written);

// Reads the file that the member `key` names.
Source source_follow(Source source, const json_t *node, const char *key);

Place source_place(Source source, const json_t *node);

// "" if it is absent.
const char *source_text(const json_t *node, const char *key);
// A text, number or truth value as text, which the map owns. NULL for any other.
const char *source_scalar(Source source, const json_t *value);
bool source_flag(const json_t *node, const char *key, bool fallback);
double source_number(Source source, const json_t *node, const char *key, double fallback,
                     double least, double most);
// A whole number from 0.
int source_count(Source source, const json_t *node, const char *key, int fallback, int most);
// One that must be there, from 1.
int source_size(Source source, const json_t *node, const char *key, int most);
// Two coordinates, which are 0 if they are absent.
Vec source_point(Source source, const json_t *node, const char *x, const char *y);
// An array of `count` coordinates. False if it is absent.
bool source_numbers(Source source, const json_t *node, const char *key, double *values, int count);
// #RRGGBB or #AARRGGBB.
ArtColour source_colour(Source source, const json_t *node, const char *key, ArtColour fallback);

// The members that hold a layer's cells, and how they are packed.
typedef struct SourceCells {
    const json_t *node;
    const char *key, *layer;
    const char *encoding, *compression;
} SourceCells;

// Reads exactly `count` cells, or fails.
bool source_cells(Source source, SourceCells data, uint32_t *cells, size_t count);

#endif
