#include "game/play_launch.h"

#include "game/campaign/level_list.h"
#include "game/level_warnings.h"

typedef struct LaunchRequest {
    LaunchConfig config;
    bool edit;
    Speedrun *speedrun; // or NULL
} LaunchRequest;

const char *play_chosen_feel(const App *app) {
    return app->config.feel ? app->config.feel
                            : json_string_value(options_get(&app->options, "feel"));
}

static bool load(LaunchConfig *config, const App *app, const char *path, const char *chosen,
                 GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(FeelFile) file =
        chosen ? launch_config_open_feel(app->folders, chosen, &cause) : NULL;
    if (cause) {
        ui_toast(app->ui, "%s; using the level's own feel", cause->message);
    }
    *config = (LaunchConfig){.level_name = g_strdup(path),
                             .feel_name = file ? g_strdup(chosen) : NULL,
                             .changes = g_strdupv(app->config.changes),
                             .borrows_moves = g_strcmp0(chosen, app->config.feel) != 0};
    return launch_config_load(config, app->folders, error);
}

bool play_load(LaunchConfig *config, const App *app, const char *path, GError **error) {
    return load(config, app, path, play_chosen_feel(app), error);
}

static void set_level_feel(Workbench *workbench, const App *app, const LaunchConfig *config) {
    FeelFile *own = launch_config_open_level_feel(app->folders, config->level, NULL);
    if (own) {
        workbench_set_level_feel(workbench, own,
                                 launch_config_is_campaign_level(app->folders, config->level));
    }
    if (config->borrows_moves) {
        workbench_borrow_moves(workbench, &config->chosen_feel);
    }
}

static LevelInfo load_level_info(const App *app, const Level *level) {
    g_auto(LevelList) level_list = level_list_load_worlds(app->folders, NULL);
    int index = level_list_find(&level_list, level->path);
    if (index < 0) {
        return (LevelInfo){0};
    }
    LevelListEntry *entry = level_list.entries->pdata[index];
    LevelInfo info = entry->info;
    entry->info = (LevelInfo){0};
    return info;
}

Session *play_create_session(App *app, const LaunchConfig *config, bool record, GError **error) {
    SessionConfig session_config = {
        .level = config->level,
        .feel = config->feel,
        .feel_path = launch_config_feel_path(config),
        .script = config->script,
        .record = record,
        .workbench = true,
    };
    Session *session = session_create(app, &session_config, error);
    if (session && config->feel_file) {
        workbench_set_feel_name(session->workbench, config->feel_file->name);
    }
    if (session) {
        set_level_feel(session->workbench, app, config);
        session->level_info = load_level_info(app, config->level);
        level_warnings_show(app->ui, config->level);
    }
    return session;
}

static void enter(App *app, void *data) {
    LaunchRequest *request = data;
    g_autoptr(GError) error = NULL;
    Session *session = play_create_session(app, &request->config, false, &error);
    if (!session) {
        ui_toast(app->ui, "%s", error->message);
        app_change_screen(app, SCREEN_LEVEL_SELECT, request->config.level->path);
        return;
    }
    session->speedrun = g_steal_pointer(&request->speedrun);
    const Level *level = request->config.level;
    app_log(app, "level %s", level->name);
    app_log(app, "playing with %s", workbench_feel_name(session->workbench));
    app_open_screen(app, SCREEN_PLAY, (ScreenArgs){.session = session, .config = &request->config});
    if (request->edit) {
        app_open_screen(app, SCREEN_EDITOR, (ScreenArgs){.session = session});
    }
}

static void free_request(void *request) {
    launch_config_clear(&((LaunchRequest *)request)->config);
    g_free(((LaunchRequest *)request)->speedrun);
    g_free(request);
}

static void launch(App *app, const char *path, const char *feel, LaunchRequest settings) {
    LaunchRequest *request = g_memdup2(&settings, sizeof settings);
    g_autoptr(GError) error = NULL;
    if (load(&request->config, app, path, feel, &error)) {
        app_start_transition(app, (ScreenTransition){enter, request, free_request});
    } else {
        ui_toast(app->ui, "%s", error->message);
        app_log(app, "level refused: %s", error->message);
        free_request(request);
    }
}

void play_launch(App *app, const char *path, bool edit) {
    launch(app, path, play_chosen_feel(app), (LaunchRequest){.edit = edit});
}

void play_launch_with_feel(App *app, const char *path, const char *feel) {
    launch(app, path, feel, (LaunchRequest){0});
}

void play_launch_speedrun(App *app, const char *path, const Speedrun *run) {
    Speedrun *copy = g_memdup2(run, sizeof *run);
    copy->at_goal = false;
    launch(app, path, NULL, (LaunchRequest){.speedrun = copy});
}
