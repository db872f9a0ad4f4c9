// What every screen of the game stands on: the window, input, sound, the Ui, the options, the frame
// loop and a stack of screens, of which the top one runs.
#ifndef FEELKIT_APP_APP_H
#define FEELKIT_APP_APP_H

#include "app/file_watch.h"
#include "app/options.h"
#include "app/window.h"
#include "audio/audio.h"
#include "ui/skin.h"

typedef struct App App;
typedef struct Screen Screen;

// The screens that any other screen may ask for.
typedef enum ScreenId {
    SCREEN_TITLE,
    SCREEN_LEVEL_SELECT,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_GOAL,
    SCREEN_OPTIONS,
    SCREEN_CONTROLS,
    SCREEN_ENDING,
    SCREEN_EDITOR,
    SCREEN_COUNT
} ScreenId;

// What a screen is opened with. Each screen's `open` says which of these it reads.
typedef struct ScreenArgs {
    struct Session *session;
    struct LaunchConfig *config;
    const char *level_path;
} ScreenArgs;

// Only `name` and `frame` are required.
typedef struct ScreenType {
    const char *name;
    // Acts on this frame's input and draws, between ui_begin() and ui_end(). Returns whether the
    // picture is moving; if not, the app sleeps until something happens.
    bool (*frame)(Screen *screen);
    // Who gets the keys. Without it, INPUT_MENU. Typing in a field overrides it.
    InputMode (*input_mode)(const Screen *screen);
    // Sees each event before the Input does. True keeps it from the Input.
    bool (*event)(Screen *screen, const SDL_Event *event);
    // Draws it without acting, for app_draw_backdrop().
    void (*backdrop)(Screen *screen);
    // Reads again the files that have changed, wherever it is in the stack. True if there were any.
    bool (*watch)(Screen *screen);
    // False stops app_quit() or app_start_transition() with this screen on top, to ask its
    // question.
    bool (*may_quit)(Screen *screen);
    // Releases what it holds. The app then frees the screen itself.
    void (*close)(Screen *screen);

    // For a screen with a ScreenId: the size of its struct, and the function that fills in a zeroed
    // one. If that returns false, the screen is not shown.
    size_t size;
    bool (*open)(Screen *screen, ScreenArgs args);
} ScreenType;

// The first field of each kind's own struct, which comes from g_new0().
struct Screen {
    const ScreenType *kind;
    App *app;
    bool closed;
};

typedef struct AppConfig {
    const char *controls;   // a scheme's name or path, or NULL for the remembered one
    int frames;             // above 0: draw that many, of one tick each and without waiting
    const char *screenshot; // where the last frame is saved, or NULL
    const char *level;      // the path of the one that play started in, or NULL
    const char *feel;       // for every level, or NULL
    char **changes;         // to every feel, as "section.key=value"; or NULL
} AppConfig;

// A change of place. Once every screen has closed, `enter` pushes the next.
typedef struct ScreenTransition {
    void (*enter)(App *app, void *data);
    void *data;
    GDestroyNotify destroy; // called on the data, if there is any, whether it arrives or not
} ScreenTransition;

// Screens may read all of this.
struct App {
    const AssetFolders *folders;
    AppConfig config;
    Options options;
    Window window;
    Input *input;
    Ui *ui;
    Skin *skin;
    Audio *audio;
    SchemeFile *scheme;
    double now, elapsed; // real seconds: of this frame, and since the one before
    int frames_drawn;
    bool quitting;   // every screen closes after this frame
    Vec iris_centre; // in the Ui's units. It is the middle, unless this frame's screen moves it

    ScreenTransition transition;
    bool leaving;                          // the iris is closing, and the screens get no input
    double iris;                           // how far it has closed, from 0 to 1
    const ScreenType *const *screen_types; // by ScreenId
    GPtrArray *screens;
    GPtrArray *sound_files;
    FileWatch scheme_watch, sound_watch;
    double awake_until;
    GString *log;            // NULL unless FEELKIT_LOG is set
    size_t log_flush_length; // how much of it is from before this frame
};

// The folders and the config's strings must outlive it. There may be one App at a time.
App *app_create(const AssetFolders *folders, const ScreenType *const *screen_types,
                AppConfig config, GError **error);
void app_destroy(App *app);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(App, app_destroy)

// Runs until no screen is left. The only error is a screenshot that could not be saved.
bool app_run(App *app, GError **error);
// One frame at the time `now`, without waiting: events, the top screen, presenting.
bool app_frame(App *app, double now, GError **error);

// Opens a screen over the others. It runs from the next frame on.
void app_open_screen(App *app, ScreenId id, ScreenArgs args);
// Replaces every screen with this one, behind an iris wipe. The path is copied, and may be NULL.
void app_change_screen(App *app, ScreenId id, const char *level_path);
// Pushes a screen that has no ScreenId. The app owns the screen, which runs from the next frame on.
void app_push_screen(App *app, Screen *screen, const ScreenType *kind);
// Closes it, and any above it, once this frame is drawn. A push after this replaces it.
void app_pop_screen(Screen *screen);
// Closes every screen, unless one has something to ask first.
void app_quit(App *app);

// Does the same behind an iris, and then goes elsewhere.
void app_start_transition(App *app, ScreenTransition transition);
// Carries on with the last of those two, once a screen's question has been answered.
void app_resume_exit(App *app);

// Draws the nearest screen under this one that has a backdrop.
void app_draw_backdrop(const Screen *screen);

// Saves an option. A failure is a toast.
void app_set_option(App *app, const char *key, json_t *value);
void app_toggle_full_screen(App *app);

// Takes the file, plays with it from now on and remembers the choice.
void app_use_scheme(App *app, SchemeFile *file);

// What is wrong with the scheme's or the sounds' files, or NULL.
const char *app_error(const App *app);

// With FEELKIT_LOG set, a line for standard error once the next frame has been shown. By then a
// screen or dialog that this frame opened is ready for input.
void app_log(App *app, const char *format, ...) G_GNUC_PRINTF(2, 3);

// For a `watch`: notes in the log that `what` has been read again, and how that went.
void app_log_reload(App *app, const char *what, const FileWatch *watch);

#endif
