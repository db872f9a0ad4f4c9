#include "live_session.h"

#include "cli/screen_table.h"
#include "game/launch_config.h"
#include "timing.h"

void live_session_run(const char *level, const char *script_path, LiveSessionPlay *play,
                      void *context) {
    AssetFolders folders = timing_folders();
    LaunchConfig config = {.level_name = g_strdup(level), .script_path = g_strdup(script_path)};
    App *app = launch_config_load(&config, &folders, NULL)
                   ? app_create(&folders, screen_table, (AppConfig){0}, NULL)
                   : NULL;
    g_assert(app);
    Session *session = session_create(
        app,
        &(SessionConfig){config.level, config.feel, .script = config.script, .workbench = true},
        NULL);
    g_assert(session);
    app_open_screen(app, SCREEN_PLAY, (ScreenArgs){.session = session});
    play(session, context);
    session_destroy(session);
    app_destroy(app);
    launch_config_clear(&config);
    asset_folders_destroy(&folders);
}
