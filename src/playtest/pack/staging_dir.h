// A temporary folder that is filled and then becomes an archive. The first error is kept, and all
// later calls do nothing, so a caller checks once at the end.
#ifndef FEELKIT_PLAYTEST_PACK_STAGING_DIR_H
#define FEELKIT_PLAYTEST_PACK_STAGING_DIR_H

#include "base/asset_path.h"

typedef struct StagingDir {
    char *temporary;
    char *root;      // the archive's one top folder, in `temporary`
    GPtrArray *read; // every path that was copied
    GError *error;
} StagingDir;

// The archive's name determines the top folder's name and the compression.
StagingDir staging_dir_create(const char *archive);
// Deletes the folder.
void staging_dir_clear(StagingDir *staging);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StagingDir, staging_dir_clear)

// `name` is relative to the root. Copying follows links, and copies folders recursively.
void staging_dir_copy(StagingDir *staging, const char *from, const char *name);
void staging_dir_write(StagingDir *staging, const char *name, const char *text, int mode);

// Runs a program on the PATH and returns its output, or NULL if it could not be run.
char *staging_dir_run(const char *const *arguments, GError **error);

// Writes the archive, atomically.
void staging_dir_write_archive(StagingDir *staging, const char *archive);

// Adds the program in game/, with its data, its libraries and their licences.
void staging_dir_add_runtime(StagingDir *staging, const AssetFolders *folders);
// Adds a script that starts the program with `arguments`. They are shell syntax, and may use $here
// and $results.
void staging_dir_add_launcher(StagingDir *staging, const char *arguments);
// Returns a sentence that describes the system requirements. The caller frees it.
char *staging_dir_requirements(void);

#endif
