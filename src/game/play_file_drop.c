// What the game does with a file that is dropped on its window.
#include "analysis/study.h"
#include "formats/file_kind.h"
#include "game/play_launch.h"
#include "workbench/feel_library.h"

#define FEEL_LEVEL "gym"

static void open_feel(App *app, const char *dropped) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FeelFile) file = feel_file_load(app->folders, dropped, &error);
    g_autofree char *path =
        file ? feel_library_add(app->folders, file->name, &file->feel, &error) : NULL;
    if (!path) {
        ui_toast(app->ui, "%s", error->message);
        return;
    }
    g_autofree char *name = asset_path_stem(path);
    ui_toast(app->ui, "This is among your feels as %s", name);
    app_log(app, "added feel %s", name);
    play_launch_with_feel(app, FEEL_LEVEL, path);
}

bool play_handle_file_drop(Screen *screen, const SDL_Event *event) {
    if (event->type != SDL_DROPFILE) {
        return false;
    }
    App *app = screen->app;
    const char *path = event->drop.file;
    FileKind kind = file_kind_of(path);
    if (kind == FILE_FEEL) {
        open_feel(app, path);
    } else if (kind == FILE_RESULT || (kind == FILE_UNKNOWN && study_exists(app->folders, path))) {
        ui_toast(app->ui, "Choose Playtests on the title screen, and open the file there");
    } else {
        play_launch(app, path, false);
    }
    return true;
}
