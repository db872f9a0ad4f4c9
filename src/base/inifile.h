// INI text as a list of entries. Indentation and letter case do not matter, a
// repeated key is an error, and " ;" starts a comment.
#ifndef FEELKIT_BASE_INIFILE_H
#define FEELKIT_BASE_INIFILE_H

#include "base/error.h"

enum { INIFILE_MAX_MIB = 1, INIFILE_MAX_LINE = 4096 };

typedef struct IniEntry {
    char *section;         // in lower case; "" before the first
    char *typed_section;   // the same, in the letter case of the file
    char *key;             // in lower case
    char *value;           // without any double quotes round it
    FileLocation location; // borrows the file's name from the caller
} IniEntry;

// An array of IniEntry in the file's order, or NULL. Reading stops before line `end_line`, or at
// the end of the text if that is 0.
GArray *inifile_parse(const char *file, const char *text, int end_line, GError **error);

GArray *inifile_read(const char *path, GError **error);

// Sets a key's value, adding a line or a section if needed. The rest of the text is unchanged,
// including any BOM. Returns false if the text does not parse before or after the change.
bool inifile_set(GString *text, const char *file, const char *section, const char *key,
                 const char *value, GError **error);

#endif
