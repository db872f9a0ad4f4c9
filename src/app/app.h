// The application: it owns the window, input, audio, the UI, the options and the screen stack, and
// runs the main loop.
#ifndef FEELKIT_APP_APP_H
#define FEELKIT_APP_APP_H

#include "app/file_watch.h"
#include "app/options.h"
#include "app/screen_stack.h"
#include "app/window.h"
#include "audio/audio.h"
#include "ui/ui.h"

// What the command line asked for.
typedef struct AppConfig {
    const char *controls;   // a scheme's name or path, or NULL for the one in the options
    int frames;             // if above 0, draw that many frames of one tick each, without waiting
    const char *screenshot; // where the last frame is saved, or NULL
    const char *level;      // the path of the level to start in, or NULL
    const char *feel;       // the feel for every level, or NULL
    char **changes;         // "section.key=value" overrides for every feel, or NULL
} AppConfig;

typedef struct DebugLog {
    GString *text;       // NULL unless FEELKIT_LOG is set
    size_t flush_length; // how much of the text is from before this frame
} DebugLog;

struct App {
    const AssetFolders *folders;
    AppConfig config;
    Options options;
    Window window;
    Input *input;
    Ui *ui;
    Audio *audio;
    SchemeFile *scheme;
    double now, elapsed; // in real seconds: this frame's time, and the time since the last frame
    int frames_drawn;
    int title_focus;    // the title menu's item that was chosen last
    double awake_until; // the main loop does not sleep before this time

    DebugLog log;

    // Each of these is private to the file of its type's name.
    struct ScreenStack *stack;
    struct HotReload *hot_reload;
};

// The folders, the table of screens and the config's strings must outlive it. Only one App may
// exist at a time.
App *app_create(const AssetFolders *folders, const ScreenType *const *screen_types,
                AppConfig config, GError **error);
void app_destroy(App *app);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(App, app_destroy)

// Calls app_frame() until no screen is left. It fails only if the screenshot cannot be saved.
bool app_run(App *app, GError **error);
// Runs one frame at the time `now` without waiting, for a caller that has its own loop: it handles
// events, runs the top screen and presents the picture. There must be a screen.
bool app_frame(App *app, double now, GError **error);

// Takes the value and saves the option. Shows a toast if that fails.
void app_set_option(App *app, const char *key, json_t *value);
void app_toggle_full_screen(App *app);

// Takes the file, switches to its scheme and saves the choice in the options.
void app_use_scheme(App *app, SchemeFile *file);

// The error from the last reload of the control scheme or the sounds, or NULL.
const char *app_error(const App *app);

// With FEELKIT_LOG set, prints a line on standard error after the next frame has been shown. By
// then a screen or dialog that this frame opened is ready for input.
void app_log(App *app, const char *format, ...) G_GNUC_PRINTF(2, 3);
// Logs that `what` has been reloaded, or the watch's error.
void app_log_reload(App *app, const char *what, const FileWatch *watch);

#endif
