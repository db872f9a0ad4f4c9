// Text levels: an optional INI header, a [map] line, and a grid of glyphs. See docs/text-levels.md.
#ifndef FEELKIT_LEVEL_TEXT_LEVEL_H
#define FEELKIT_LEVEL_TEXT_LEVEL_H

#include "level/level.h"

// A finished level, or NULL. `path` names it, in errors too.
Level *text_level_parse(const char *path, const char *text, GError **error);

#endif
