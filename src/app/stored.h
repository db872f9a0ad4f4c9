// JSON objects that are kept in the user's folder, with a "format" number.
#ifndef FEELKIT_APP_STORED_H
#define FEELKIT_APP_STORED_H

#include <jansson.h>

#include "base/problem.h"

enum { STORED_LIMIT_MIB = 1 };

// An empty object if there is no file; NULL if it is damaged, or newer than `format`.
json_t *stored_read(const char *path, int format, GError **error);

// Replaces the file atomically, making its folder.
bool stored_write(const char *path, const json_t *values, GError **error);

#endif
