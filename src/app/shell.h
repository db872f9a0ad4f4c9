// What every screen of the game stands on: the window, input, sound, the Ui, the options, the frame
// loop and a stack of screens, of which the top one runs.
#ifndef FEELKIT_APP_SHELL_H
#define FEELKIT_APP_SHELL_H

#include "app/display.h"
#include "app/options.h"
#include "app/watch.h"
#include "ui/game/skin.h"
#include "view/audio.h"

typedef struct Shell Shell;
typedef struct Screen Screen;

// Only `name` and `frame` are required.
typedef struct ScreenKind {
    const char *name;
    // Acts on this frame's input and draws, between ui_begin() and ui_end(). Returns whether the
    // picture is moving; if not, the shell sleeps until something happens.
    bool (*frame)(Screen *screen);
    // Who gets the keys. Without it, INPUT_MENU. Typing in a field overrides it.
    InputMode (*input_mode)(const Screen *screen);
    // Sees each event before the Input does. True keeps it from the Input.
    bool (*event)(Screen *screen, const SDL_Event *event);
    // Draws it without acting, for shell_draw_backdrop().
    void (*backdrop)(Screen *screen);
    // Reads again the files that have changed, wherever it is in the stack. True if there were any.
    bool (*watch)(Screen *screen);
    // False stops shell_quit() or shell_go() with this screen on top, to ask its question.
    bool (*may_quit)(Screen *screen);
    // Releases what it holds. The shell then frees the screen itself.
    void (*close)(Screen *screen);
} ScreenKind;

// The first field of each kind's own struct, which comes from g_new0().
struct Screen {
    const ScreenKind *kind;
    Shell *shell;
    bool closed;
};

typedef struct ShellSetup {
    const char *controls;   // a scheme's name or path, or NULL for the remembered one
    int frames;             // above 0: draw that many, of one tick each and without waiting
    const char *screenshot; // where the last frame is saved, or NULL
    const char *level;      // the path of the one that play started in, or NULL
    const char *feel;       // for every level, or NULL
    char **changes;         // to every feel, as "section.key=value"; or NULL
} ShellSetup;

// A change of place. Once every screen has closed, `arrive` pushes the next.
typedef struct Journey {
    void (*arrive)(Shell *shell, void *data);
    void *data;
    GDestroyNotify destroy; // called on the data, if there is any, whether it arrives or not
} Journey;

// Screens may read all of this.
struct Shell {
    const Folders *folders;
    ShellSetup setup;
    Options options;
    Display display;
    Input *input;
    Ui *ui;
    Skin *skin;
    Audio *audio;
    SchemeFile *scheme;
    double now, elapsed; // real seconds: of this frame, and since the one before
    int frames_drawn;
    bool quitting;   // every screen closes after this frame
    Vec iris_centre; // in the Ui's units. It is the middle, unless this frame's screen moves it

    Journey journey;
    bool leaving; // the iris is closing, and the screens get no input
    double iris;  // how far it has closed, from 0 to 1
    GPtrArray *screens;
    GPtrArray *sound_files;
    Watch scheme_watch, sound_watch;
    double awake_until;
    GString *log;   // NULL unless FEELKIT_LOG is set
    size_t log_due; // how much of it is from before this frame
};

// The folders and the setup's strings must outlive it. There may be one Shell at a time.
Shell *shell_create(const Folders *folders, ShellSetup setup, GError **error);
void shell_destroy(Shell *shell);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shell, shell_destroy)

// Runs until no screen is left. The only error is a screenshot that could not be saved.
bool shell_run(Shell *shell, GError **error);
// One frame at the time `now`, without waiting: events, the top screen, presenting.
bool shell_frame(Shell *shell, double now, GError **error);

// The shell owns the screen, which runs from the next frame on.
void shell_push(Shell *shell, Screen *screen, const ScreenKind *kind);
// Closes it, and any above it, once this frame is drawn. A push after this replaces it.
void shell_pop(Screen *screen);
// Closes every screen, unless one has something to ask first.
void shell_quit(Shell *shell);

// Does the same behind an iris, and then goes elsewhere.
void shell_go(Shell *shell, Journey journey);
// Carries on with the last of those two, once a screen's question has been answered.
void shell_go_on(Shell *shell);

// Draws the nearest screen under this one that has a backdrop.
void shell_draw_backdrop(const Screen *screen);

// Saves an option. A failure is a toast.
void shell_set_option(Shell *shell, const char *key, json_t *value);
void shell_toggle_full_screen(Shell *shell);

// Takes the file, plays with it from now on and remembers the choice.
void shell_use_scheme(Shell *shell, SchemeFile *file);

// What is wrong with the scheme's or the sounds' files, or NULL.
const char *shell_error(const Shell *shell);

// With FEELKIT_LOG set, a line for standard error once the next frame has been shown. By then a
// screen or dialog that this frame opened is ready for input.
void shell_log(Shell *shell, const char *format, ...) G_GNUC_PRINTF(2, 3);

// For a `watch`: notes in the log that `what` has been read again, and how that went.
void shell_log_reload(Shell *shell, const char *what, const Watch *watch);

#endif
