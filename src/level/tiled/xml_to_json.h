// Turns Tiled's XML into the tree that its JSON has, so that one reader serves both. Attributes
// stay strings, and "type" at the top names the root element.
#ifndef FEELKIT_LEVEL_TILED_XML_TO_JSON_H
#define FEELKIT_LEVEL_TILED_XML_TO_JSON_H

#include "level/import/map.h"

// Returns NULL and sets the map's error on failure.
json_t *xml_to_json(Map *map, const char *path, const char *bytes, size_t length);

#endif
