// A temporary folder that is filled and then becomes an archive. The first error is kept, and all
// later calls do nothing, so a caller checks once at the end.
#ifndef FEELKIT_APP_PACK_STAGE_H
#define FEELKIT_APP_PACK_STAGE_H

#include "base/folders.h"

typedef struct Stage {
    char *temporary;
    char *root;      // the archive's one top folder, in `temporary`
    GPtrArray *read; // every path that was copied
    GError *error;
} Stage;

// The archive's name gives the top folder's and the compression.
Stage stage_create(const char *archive);
// Deletes the folder.
void stage_clear(Stage *stage);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stage, stage_clear)

// `name` is a path from the root. A copy follows links, and takes a folder with all that is in it.
void stage_copy(Stage *stage, const char *from, const char *name);
void stage_write(Stage *stage, const char *name, const char *text, int mode);

// What a program on the PATH prints, or NULL if it could not be run.
char *stage_run(const char *const *arguments, GError **error);

// Writes the archive, atomically.
void stage_pack(Stage *stage, const char *archive);

// The program in game/, with its data, the libraries that it needs and their licences.
void stage_add_runtime(Stage *stage, const Folders *folders);
// A script that starts the program with `arguments`: shell words, which may use $here and $results.
void stage_add_launcher(Stage *stage, const char *arguments);
// What the archive runs on, as a sentence for the caller to free.
char *stage_requirements(void);

#endif
