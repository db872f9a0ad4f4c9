// The kinds of pack: what runs the game on the tester's machine, and the file that it comes in.
#ifndef FEELKIT_PLAYTEST_PACK_RUNTIME_H
#define FEELKIT_PLAYTEST_PACK_RUNTIME_H

#include "playtest/pack/staging_dir.h"

// How the packed program is started.
typedef struct PackLaunch {
    const char *command; // "play" or "playtest"
    const char *file;    // the study or the level, relative to game/; or NULL
    const char *feel;    // or NULL
} PackLaunch;

typedef struct PackRuntime {
    const char *const *extensions; // of the output; ends in NULL
    // Fails, saying what to do, if this copy of feelkit cannot make such a pack.
    bool (*check)(const AssetFolders *folders, const char *output, GError **error);
    // Adds the program, with its data in game/ and its licences.
    void (*add_program)(StagingDir *staging, const AssetFolders *folders);
    void (*add_launcher)(StagingDir *staging, PackLaunch launch);
    // Writes the output, atomically.
    void (*write)(StagingDir *staging, const AssetFolders *folders, const char *output);
    // Says how to start it, and on what. The caller frees it.
    char *(*instructions)(void);
    const char *licences; // where they are in the pack
} PackRuntime;

extern const PackRuntime linux_runtime, windows_runtime, page_runtime;

// Fails unless the built program at `path` is of this version. Another might misread a pack's
// files, or play them differently. `target` is the make target that builds it.
bool runtime_check_version(const char *path, const char *target, GError **error);

// Copies the sprites, sounds, levels and font into game/.
void runtime_add_data(StagingDir *staging, const AssetFolders *folders);
// Copies only the user's sprites, which override the shipped ones.
void runtime_add_user_sprites(StagingDir *staging, const AssetFolders *folders);
// Writes the arguments in game/ as a JSON list, which the page and the Windows program look for.
void runtime_add_arguments(StagingDir *staging, PackLaunch launch);

#endif
