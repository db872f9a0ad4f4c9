#include "playtest/pack/runtime.h"

#include <jansson.h>
#include <string.h>

#include "base/file.h"

// The page has this in a <meta> element, and every program has it because it checks for it.
static const char version_mark[] = "\"feelkit " FEELKIT_VERSION "\"";

bool runtime_check_version(const char *path, const char *target, GError **error) {
    size_t length = 0;
    g_autofree char *bytes = file_read(path, STAGING_FILE_MAX_MIB, &length, error);
    if (!bytes) {
        return false;
    }
    for (size_t at = 0; at < length; at += strlen(bytes + at) + 1) {
        if (strstr(bytes + at, version_mark)) {
            return true;
        }
    }
    return error_fail(error, ((FileLocation){path, 0}),
                      "is not from feelkit " FEELKIT_VERSION ", as this program is. Run \"make "
                      "%s\" in its source and install it again",
                      target);
}

void runtime_add_data(StagingDir *staging, const AssetFolders *folders) {
    for (const char *const *name = STRING_LIST("assets", "levels", "font.ttf", "LICENSE"); *name;
         name++) {
        g_autofree char *from = g_build_filename(folders->data, *name, NULL);
        g_autofree char *to = g_build_filename("game", *name, NULL);
        staging_dir_copy(staging, from, to);
    }
    runtime_add_user_sprites(staging, folders);
}

void runtime_add_user_sprites(StagingDir *staging, const AssetFolders *folders) {
    g_autofree char *sprites = g_build_filename(folders->user, "sprites", NULL);
    if (g_file_test(sprites, G_FILE_TEST_IS_DIR)) {
        staging_dir_copy(staging, sprites, "game/assets/sprites");
    }
}

void runtime_add_arguments(StagingDir *staging, PackLaunch launch) {
    json_auto_t *list = json_pack("[ss*s*s*]", launch.command, launch.file,
                                  launch.feel ? "--feel" : NULL, launch.feel);
    g_autofree char *text = json_dumps(list, 0);
    staging_dir_write(staging, "game/" FOLDERS_PACK_ARGUMENTS, text ? text : "[]", 0644);
}
