// Writes feels to their files, atomically.
#ifndef FEELKIT_FORMATS_FEEL_SAVE_H
#define FEELKIT_FORMATS_FEEL_SAVE_H

#include "formats/feel_file.h"

// Makes an existing file resolve to `feel` by changing or adding only the values that differ. Its
// comments, layout, line ends and base stay. A file that does not load is left alone.
bool feel_save_changes(const AssetFolders *folders, const char *path, const Feel *feel,
                       GError **error);

// Writes every value, so that the file depends on no other. It makes the folder if need be.
bool feel_save_all_values(const char *path, const Feel *feel, GError **error);

#endif
