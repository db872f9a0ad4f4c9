#include "playtest/pack/runtime.h"

#include <jansson.h>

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
