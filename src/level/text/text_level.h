// Text levels: an optional INI header, a [map] line, and a grid of glyphs. See docs/levels.md.
#ifndef FEELKIT_LEVEL_TEXT_TEXT_LEVEL_H
#define FEELKIT_LEVEL_TEXT_TEXT_LEVEL_H

#include "base/text.h"
#include "level/level.h"

// A finished level, or NULL. `path` names it, in errors too.
Level *text_level_parse(const char *path, const char *text, GError **error);
// The same without level_finish().
Level *text_level_parse_unfinished(const char *path, const char *text, GError **error);

// Where the grid lies in a level's text.
typedef struct TextGrid {
    TextLines lines; // stopped before the top row
    int map_line;    // or 0, without a header
    int64_t width, height;
    size_t map_indent;
    size_t indent; // as much of that as all the rows share
} TextGrid;

TextGrid text_level_find_grid(const char *text);

// The header's IniEntry array, or NULL.
GArray *text_level_parse_header(const char *path, const char *text, int map_line, GError **error);

#endif
