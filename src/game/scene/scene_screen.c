#include "game/scene/scene_screen.h"

#include "game/play_launch.h"
#include "game/scene/scene.h"

typedef struct SceneScreen {
    Screen screen;
    Scene *scene;
    char *level_path;
} SceneScreen;

static bool frame(Screen *screen) {
    SceneScreen *playing = (SceneScreen *)screen;
    App *app = screen->app;
    scene_run_frame(playing->scene);
    if (scene_is_over(playing->scene) && !app_is_leaving(app)) {
        play_launch(app, playing->level_path, false);
        if (!app_is_leaving(app)) {
            app_change_screen(app, SCREEN_LEVEL_SELECT, playing->level_path); // it did not load
        }
    }
    return true;
}

static void close_screen(Screen *screen) {
    scene_destroy(((SceneScreen *)screen)->scene);
    g_free(((SceneScreen *)screen)->level_path);
}

static const ScreenType scene_screen_type = {
    .name = "scene",
    .frame = frame,
    .event = play_handle_file_drop,
    .close = close_screen,
};

// `data` holds the scene's name and the level's path.
static void enter(App *app, void *data) {
    char *const *request = data;
    g_autoptr(GError) error = NULL;
    Scene *scene = scene_create(app, request[0], NULL, &error);
    if (!scene) {
        ui_toast(app->ui, "%s", error->message);
        app_open_screen(app, SCREEN_LEVEL_SELECT, (ScreenArgs){.level_path = request[1]});
        return;
    }
    SceneScreen *playing = g_new0(SceneScreen, 1);
    playing->scene = scene;
    playing->level_path = g_strdup(request[1]);
    app_push_screen(app, &playing->screen, &scene_screen_type);
}

static void free_request(void *request) {
    g_strfreev(request);
}

void scene_screen_launch_level(App *app, const LevelList *level_list, guint index) {
    const LevelListEntry *entry = level_list->entries->pdata[index];
    const char *name = g_array_index(level_list->worlds, LevelWorld, entry->world).scene;
    if (name && entry->number == 1 && scene_is_wanted(app)) {
        char *request[] = {(char *)name, entry->path, NULL};
        app_start_transition(app, (ScreenTransition){enter, g_strdupv(request), free_request});
    } else {
        play_launch(app, entry->path, false);
    }
}
