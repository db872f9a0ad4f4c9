// The stack of screens. The top one gets the input and draws. Screens ask for each other by
// ScreenId, so that none has to include another.
#ifndef FEELKIT_APP_SCREEN_STACK_H
#define FEELKIT_APP_SCREEN_STACK_H

#include "base/geometry.h"
#include "input/input.h"

typedef struct App App;
typedef struct Screen Screen;

// The screens that any other screen may ask for.
typedef enum ScreenId {
    SCREEN_TITLE,
    SCREEN_LEVEL_SELECT,
    SCREEN_SPEEDRUN,
    SCREEN_REWARDS,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_GOAL,
    SCREEN_OPTIONS,
    SCREEN_CONTROLS,
    SCREEN_ENDING,
    SCREEN_EDITOR,
    SCREEN_STUDIES,
    SCREEN_COUNT
} ScreenId;

// What a screen is opened with. Each screen's `open` says which of these it reads.
typedef struct ScreenArgs {
    struct Session *session;
    struct LaunchConfig *config;
    const struct Speedrun *speedrun;
    const char *level_path, *study_path;
} ScreenArgs;

// Only `name` and `frame` are required.
typedef struct ScreenType {
    const char *name;
    // Handles this frame's input and draws, between ui_begin() and ui_end(). Returns whether
    // anything is animating; if not, the app sleeps until the next event.
    bool (*frame)(Screen *screen);
    // The default is INPUT_MENU. Typing in a text field overrides it.
    InputMode (*input_mode)(const Screen *screen);
    // Sees each event before the Input does. Returns true to consume it.
    bool (*event)(Screen *screen, const SDL_Event *event);
    // Draws the screen without handling input, for app_draw_backdrop().
    void (*backdrop)(Screen *screen);
    // Reloads changed files, even when the screen is not on top. Returns whether there were any.
    bool (*watch)(Screen *screen);
    // Returns false to hold up app_quit() or a transition while it asks about unsaved work. The
    // screens above it are then closed.
    bool (*may_quit)(Screen *screen);
    // Frees what the screen owns. The stack then frees the screen itself.
    void (*close)(Screen *screen);

    // For a screen with a ScreenId: the size of its struct, and the function that fills in a zeroed
    // one. If that returns false, the screen is not shown.
    size_t size;
    bool (*open)(Screen *screen, ScreenArgs args);
} ScreenType;

// The first field of each screen's own struct.
struct Screen {
    const ScreenType *type;
    App *app;
    bool closed;
};

// An iris wipe from one set of screens to another.
typedef struct ScreenTransition {
    void (*enter)(App *app, void *data); // opens the next screen, once all the others have closed
    void *data;
    GDestroyNotify destroy; // frees any data, even if the transition is cancelled
} ScreenTransition;

// Opens a screen over the others. It runs from the next frame on.
void app_open_screen(App *app, ScreenId id, ScreenArgs args);
// The same for a screen without a ScreenId. Allocate it with g_new0(); the stack frees it.
void app_push_screen(App *app, Screen *screen, const ScreenType *type);
// Closes it, and any above it, at the end of this frame. A screen opened after this replaces it.
void app_pop_screen(Screen *screen);

// These three close every screen, unless one's `may_quit` returns false.
void app_quit(App *app);
void app_start_transition(App *app, ScreenTransition transition);
// A transition to one screen. The path is copied, and may be NULL.
void app_change_screen(App *app, ScreenId id, const char *level_path);
// Retries the last of them, once the user has answered the screen's question.
void app_resume_exit(App *app);

// True while the iris is closing. The screens get no input then.
bool app_is_leaving(const App *app);
bool app_is_iris_closed(const App *app);
// In the Ui's units, for this frame only. The default is the middle of the window.
void app_set_iris_centre(App *app, Vec centre);

int app_screen_count(const App *app);
Screen *app_top_screen(const App *app); // or NULL

// Draws the nearest screen under this one that has a backdrop.
void app_draw_backdrop(const Screen *screen);

#endif
