// A temporary folder that is filled and then becomes an archive. The first error is kept, and all
// later calls do nothing, so a caller checks once at the end.
#ifndef FEELKIT_PLAYTEST_PACK_STAGING_DIR_H
#define FEELKIT_PLAYTEST_PACK_STAGING_DIR_H

#include "base/asset_path.h"

enum { STAGING_FILE_MAX_MIB = 1024 };

typedef struct StagingDir {
    char *temporary;
    char *root;      // the archive's one top folder, in `temporary`
    GPtrArray *read; // every path that was copied
    GError *error;
} StagingDir;

StagingDir staging_dir_create(const char *top_folder);
// Deletes the folder.
void staging_dir_clear(StagingDir *staging);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StagingDir, staging_dir_clear)

// `name` is relative to the root. Copying follows links, and copies folders recursively.
void staging_dir_copy(StagingDir *staging, const char *from, const char *name);
void staging_dir_write(StagingDir *staging, const char *name, const char *text, int mode);

// Returns the names of all its files, sorted, with forward slashes.
GPtrArray *staging_dir_list(const StagingDir *staging);
char *staging_dir_read(StagingDir *staging, const char *name, size_t *length);

#endif
