// What the fuzzer does with a file of each kind: read it, and use what was read as the game would.
#ifndef FEELKIT_FUZZ_READERS_H
#define FEELKIT_FUZZ_READERS_H

#include "base/asset_path.h"

typedef struct Reader {
    const char *name;
    const char *file;   // what the input is saved as
    const char *beside; // the name for the part after a form feed, in two-file formats
    void (*use)(const AssetFolders *folders, const char *path, GError **error);
} Reader;

// Ends in a row of zeros.
extern const Reader readers[];

#endif
