// Reads and changes single values of INI files.
#ifndef FEELKIT_BASE_INIFILE_UPDATE_H
#define FEELKIT_BASE_INIFILE_UPDATE_H

#include "base/inifile.h"

// The entry with this key, or NULL.
const IniEntry *inifile_find(const GArray *entries, const char *section, const char *key);

// Sets one value in a file, or removes its line if `value` is NULL. The rest of the file is kept. A
// value that would not read back as it was given is refused.
bool inifile_update(const char *path, const char *section, const char *key, const char *value,
                    GError **error);

#endif
