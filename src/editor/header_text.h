// Edits the entities' sections in the header of a text level. Every other line stays as typed.
// `header` is all the text before the grid, and `index` counts the entities' sections from 0.
#ifndef FEELKIT_EDITOR_HEADER_TEXT_H
#define FEELKIT_EDITOR_HEADER_TEXT_H

#include "level/level.h"

// A property's value as a file gives it. The caller frees it.
char *header_text_value(const Entity *entity, const EntityProperty *property);

// Adds a section after the others, with the entity's required properties and those that differ
// from its kind's defaults. `name` starts with the kind's name. Adds a [map] line if there is none.
void header_text_add(GString *header, const Entity *entity, const char *name, const char *line_end);

// Comments that have a line to themselves are kept.
void header_text_remove(GString *header, guint index);

bool header_text_set(GString *header, guint index, const char *key, const char *value,
                     GError **error);

#endif
