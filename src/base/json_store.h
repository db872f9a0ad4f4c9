// JSON objects that are kept in the user's folder, with a "format" number.
#ifndef FEELKIT_BASE_JSON_STORE_H
#define FEELKIT_BASE_JSON_STORE_H

#include <jansson.h>

#include "base/error.h"

enum { JSON_STORE_MAX_MIB = 1 };

// An empty object if there is no file; NULL if it is damaged, or newer than `format`.
json_t *json_store_read(const char *path, int format, GError **error);

// Replaces the file atomically, making its folder.
bool json_store_write(const char *path, const json_t *values, GError **error);

#endif
