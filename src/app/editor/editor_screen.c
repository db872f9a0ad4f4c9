// Switching between painting and playing, and the questions that guard a save and an exit.
#include "app/editor/editor_screen.h"

#include "app/command.h"
#include "app/editor/store.h"
#include "app/screens.h"
#include "ui/editor/bars.h"
#include "ui/editor/questions.h"

// Time to see the hero arrive.
#define GOAL_DELAY 1.0

typedef enum Mode { PAINTING, TESTING, IN_MENU, RESIZING, ASKING } Mode;
typedef enum Exit { STAY, LEAVE, QUIT } Exit;

typedef struct Editor {
    Screen screen;
    Session *session;
    Store store;
    Canvas canvas;
    Mode mode;
    Question question;
    Exit exit;            // what follows the save that is being asked about
    EditorCommand queued; // by an event, for the frame
    Spot played_origin;   // the draft's, in the session's level
    bool may_change_shipped, discarded;
    Watch watch;
    char *warning; // about the file, or NULL
} Editor;

static void set_mode(Editor *editor, Mode mode) {
    canvas_end_stroke(&editor->canvas);
    editor->mode = mode;
}

static void set_question(Editor *editor, Question question) {
    editor->question = question;
    set_mode(editor, question == ASK_NOTHING ? PAINTING : ASKING);
}

// The session

// Gives the session a level whose cells lie at `origin`, with the hero over the same ground.
static void hand_over(Editor *editor, Level *level, Spot origin) {
    Session *session = editor->session;
    Vec by = vec(origin.x - editor->played_origin.x, origin.y - editor->played_origin.y);
    Vec feet = vec_add(sim_state(session->sim)->position, by);
    bool moved = by.x != 0 || by.y != 0;
    editor->played_origin = origin;
    session_set_level(session, level);
    if (moved && !session->recorder) {
        sim_place(session->sim, feet);
    }
    view_snap(session->view, session->sim);
}

// The session must not follow the file meanwhile, so the level names none.
static bool lend_draft(Editor *editor) {
    g_autoptr(GError) error = NULL;
    Level *level = draft_level(editor->store.draft, editor->store.path, &error);
    if (!level) {
        ui_toast(editor->screen.shell->ui, "%s", error->message);
        return false;
    }
    g_ptr_array_set_size(level->files, 0);
    hand_over(editor, level, editor->store.draft->origin);
    return true;
}

static void play(Editor *editor, bool from_cursor) {
    Session *session = editor->session;
    set_mode(editor, PAINTING);
    if (!lend_draft(editor)) {
        return;
    }
    if (from_cursor || session->finished > 0) {
        session_restart(session);
    }
    if (from_cursor && session->recorder) {
        ui_toast(session->shell->ui, "A recording plays from the start");
    } else if (from_cursor) {
        sim_place(session->sim, vec(editor->canvas.cursor.x + 0.5, editor->canvas.cursor.y));
        view_snap(session->view, session->sim);
        if (session->bench) {
            workbench_restart(session->bench, session->sim);
        }
    }
    session->away = false;
    set_mode(editor, TESTING);
}

// Leaves the session with what the file holds, or else with what it last held.
static void give_back(Editor *editor) {
    Store *store = &editor->store;
    Spot origin = store->draft->saved_origin;
    if (store_look(store, NULL) == STORE_CHANGED) {
        store_open(store, store->path, NULL);
        canvas_set_draft(&editor->canvas, store->draft);
    }
    hand_over(editor, store_known_level(store), origin);
}

// The file

static void warn(Editor *editor, const char *text) {
    g_free(editor->warning);
    editor->warning = g_strdup(text);
}

static bool reload(Editor *editor, GError **error) {
    Spot saved = editor->store.draft->saved_origin;
    if (!store_open(&editor->store, editor->store.path, error)) {
        return false;
    }
    canvas_set_draft(&editor->canvas, editor->store.draft);
    editor->played_origin =
        (Spot){editor->played_origin.x - saved.x, editor->played_origin.y - saved.y};
    return editor->mode != TESTING || lend_draft(editor);
}

static bool watch(Screen *screen) {
    Editor *editor = (Editor *)screen;
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_ptr_array_add(paths, editor->store.path);
    if (screen->closed || !watch_poll(&editor->watch, paths, screen->shell->now)) {
        return false;
    }
    g_autoptr(GError) error = NULL;
    bool changed = store_look(&editor->store, &error) == STORE_CHANGED;
    bool clash = changed && draft_is_unsaved(editor->store.draft);
    if (changed && !clash) {
        reload(editor, &error);
    }
    warn(editor, error   ? error->message
                 : clash ? "Another program has changed the file. Saving will ask which to keep."
                         : NULL);
    return true;
}

static void finish(Editor *editor) {
    Exit exit = editor->exit;
    editor->exit = STAY;
    set_mode(editor, PAINTING);
    if (exit == QUIT) {
        shell_go_on(editor->screen.shell);
    } else if (exit == LEAVE) {
        give_back(editor);
        shell_pop(&editor->screen);
    }
}

// The question that must come before a save over the file.
static Question question_before(const Editor *editor, Answer answer) {
    if (store_is_shipped(&editor->store) && !editor->may_change_shipped) {
        return ASK_SHIPPED;
    }
    StoreDisk disk = store_look(&editor->store, NULL);
    if (disk == STORE_UNREADABLE) {
        return ASK_UNUSABLE;
    }
    return disk == STORE_CHANGED && answer != ANSWER_OVERWRITE ? ASK_CHANGED : ASK_NOTHING;
}

static void save(Editor *editor, Answer answer) {
    Shell *shell = editor->screen.shell;
    editor->may_change_shipped |= answer == ANSWER_SAVE_SHIPPED;
    set_question(editor,
                 answer == ANSWER_SAVE_COPY ? ASK_NOTHING : question_before(editor, answer));
    if (editor->mode != PAINTING) {
        return;
    }
    g_autoptr(GError) error = NULL;
    if (answer == ANSWER_SAVE_COPY ? store_save_copy(&editor->store, "copy", &error)
                                   : store_save(&editor->store, &error)) {
        g_autofree char *name = g_filename_display_name(editor->store.path);
        ui_toast(shell->ui, "Saved %s", name);
        warn(editor, NULL);
        finish(editor);
        return;
    }
    warn(editor, error->message);
    editor->exit = answer == ANSWER_SAVE_COPY ? STAY : editor->exit;
    set_question(editor, answer == ANSWER_SAVE_COPY ? ASK_NOTHING : ASK_UNUSABLE);
}

static void ask(Editor *editor) {
    Answer answer = question_ask(editor->canvas.ui, editor->question);
    if (answer == ANSWER_NONE) {
        return;
    }
    if (answer != ANSWER_CANCEL && answer < ANSWER_RELOAD) {
        save(editor, answer);
        return;
    }
    g_autoptr(GError) error = NULL;
    if (answer == ANSWER_RELOAD) {
        reload(editor, &error);
        warn(editor, error ? error->message : NULL);
    }
    editor->discarded = answer == ANSWER_DISCARD;
    editor->exit = answer == ANSWER_CANCEL || error ? STAY : editor->exit;
    finish(editor);
}

// True if nothing would be lost. Otherwise it asks, and the answer leads to `exit`.
static bool may_exit(Editor *editor, Exit exit) {
    canvas_end_stroke(&editor->canvas);
    if (editor->discarded || !draft_is_unsaved(editor->store.draft)) {
        return true;
    }
    editor->exit = exit;
    set_question(editor, ASK_UNSAVED);
    return false;
}

// The screen

static void obey(Editor *editor, EditorCommand command) {
    if (command < EDITOR_SIZE) {
        canvas_obey(&editor->canvas, command, KEY_NONE);
        editor->mode = PAINTING;
    } else if (command == EDITOR_SIZE) {
        set_mode(editor, RESIZING);
    } else if (command == EDITOR_SAVE) {
        save(editor, ANSWER_SAVE);
    } else if (command == EDITOR_PLAY || command == EDITOR_PLAY_HERE) {
        play(editor, command == EDITOR_PLAY_HERE);
    } else if (command == EDITOR_MENU) {
        set_mode(editor, editor->mode == PAINTING ? IN_MENU : PAINTING);
    } else if (command == EDITOR_LEAVE && may_exit(editor, LEAVE)) {
        editor->exit = LEAVE;
        finish(editor);
    }
}

static bool test_frame(Editor *editor) {
    Session *session = editor->session;
    Shell *shell = session->shell;
    bool back =
        input_pressed(shell->input, ACTION_EDITOR) ||
        (input_pressed(shell->input, ACTION_MENU) && input_mode(shell->input) != INPUT_MENU);
    bool moving = !back && session_update(session);
    session_draw(session);
    UiRect area = session->bench ? ui_from_pixels(shell->ui, workbench_viewport(session->bench))
                                 : ui_screen(shell->ui);
    back |= bars_draw_testing(shell->ui, area, draft_is_unsaved(editor->store.draft));
    if (back || session->finished > GOAL_DELAY) {
        canvas_go_to(&editor->canvas, sim_state(session->sim)->position);
        set_mode(editor, PAINTING);
    }
    return moving;
}

static bool frame(Screen *screen) {
    Editor *editor = (Editor *)screen;
    Session *session = editor->session;
    if (screen->closed) {
        session_backdrop(session);
        return false;
    }
    if (editor->mode == TESTING) {
        return test_frame(editor);
    }
    EditorCommand command = editor->canvas.launched ? EDITOR_PLAY_HERE : editor->queued;
    editor->queued = EDITOR_NOTHING;
    editor->canvas.launched = false;
    if (editor->mode == PAINTING) {
        canvas_navigate(&editor->canvas);
        // Triggers and sticks send no press of their own.
        Key key = input_captured(screen->shell->input);
        command = key >= KEY_FIRST_AXIS ? editor_command_of(key, 0) : command;
        command = input_pressed(screen->shell->input, ACTION_EDITOR) ? EDITOR_PLAY : command;
    }
    BarsStatus status = {editor->store.path, editor->warning,
                         session->bench ? workbench_feel_name(session->bench) : NULL,
                         sim_feel(session->sim)};
    EditorCommand clicked = bars_draw(&editor->canvas, &status);
    if (editor->mode == ASKING) {
        ask(editor);
    } else if (editor->mode == IN_MENU) {
        bool closes = input_pressed(screen->shell->input, ACTION_MENU);
        command = bars_menu(&editor->canvas);
        obey(editor, closes ? EDITOR_MENU : command);
    } else if (editor->mode == RESIZING) {
        obey(editor, bars_size_dialog(&editor->canvas));
    } else {
        obey(editor, command == EDITOR_NOTHING ? clicked : command);
    }
    return false;
}

static InputMode mode(const Screen *screen) {
    const Editor *editor = (const Editor *)screen;
    return editor->mode == TESTING ? session_input_mode(editor->session) : INPUT_MENU;
}

// Keys act here rather than once a frame, so that none is lost or out of order on a slow one.
static bool take_key(Editor *editor, const SDL_Event *event) {
    bool down = false;
    Key key = editor_key_of(event, &down);
    bool keyboard = key_device(key) == INPUT_KEYBOARD;
    if (key != KEY_NONE && !down && key == editor->canvas.stroke.key) {
        canvas_end_stroke(&editor->canvas);
    }
    const Scheme *scheme = input_scheme(editor->screen.shell->input);
    if (!down ||
        scheme_binds(scheme, ACTION_EDITOR, keyboard ? (Key)event->key.keysym.scancode : key)) {
        return false;
    }
    EditorCommand command = editor_command_of(key, keyboard ? event->key.keysym.mod : 0);
    bool repeats = command >= EDITOR_PREVIOUS_CELL && command <= EDITOR_ZOOM_IN;
    if (command == EDITOR_NOTHING || (keyboard && event->key.repeat && !repeats)) {
        return false;
    }
    if (command < EDITOR_SIZE) {
        canvas_obey(&editor->canvas, command, key);
    } else {
        editor->queued = command;
    }
    // A letter may also be a direction in the player's scheme.
    return key <= SDL_SCANCODE_Z;
}

static bool event(Screen *screen, const SDL_Event *sdl_event) {
    Editor *editor = (Editor *)screen;
    if (screen_take_drop(screen, sdl_event)) {
        return true;
    }
    if (editor->mode == TESTING) {
        return session_event(editor->session, sdl_event);
    }
    if (editor->mode != PAINTING || screen->closed) {
        return false;
    }
    bool unheld = sdl_event->type == SDL_CONTROLLERDEVICEREMOVED ||
                  (sdl_event->type == SDL_WINDOWEVENT &&
                   sdl_event->window.event == SDL_WINDOWEVENT_FOCUS_LOST);
    if (unheld) {
        canvas_end_stroke(&editor->canvas);
    }
    int width = 0, pixels = 0;
    SDL_GetWindowSize(screen->shell->display.window, &width, NULL);
    SDL_GetRendererOutputSize(screen->shell->display.renderer, &pixels, NULL);
    canvas_mouse(&editor->canvas, sdl_event, (double)pixels / MAX(width, 1));
    return take_key(editor, sdl_event);
}

static bool may_quit(Screen *screen) {
    Editor *editor = (Editor *)screen;
    bool may = may_exit(editor, QUIT);
    if (may) {
        give_back(editor); // a screen below may yet refuse
    }
    return may;
}

// The session may be gone by now.
static void close_editor(Screen *screen) {
    Editor *editor = (Editor *)screen;
    if (!editor->discarded && draft_is_unsaved(editor->store.draft)) {
        g_autoptr(GError) error = NULL;
        if (store_save_copy(&editor->store, "unsaved", &error)) {
            command_warn("the unsaved painting is kept in %s", editor->store.path);
        } else {
            command_warn("%s", error->message);
        }
    }
    canvas_clear(&editor->canvas);
    store_clear(&editor->store);
    g_free(editor->warning);
}

void editor_screen_open(Session *session) {
    static const ScreenKind kind = {.name = "editor",
                                    .frame = frame,
                                    .input_mode = mode,
                                    .event = event,
                                    .watch = watch,
                                    .may_quit = may_quit,
                                    .close = close_editor};
    Shell *shell = session->shell;
    const Level *level = sim_level(session->sim);
    Store store = {.folders = shell->folders};
    g_autoptr(GError) error = NULL;
    if (!store_open(&store, level->path, &error)) {

        ui_toast(shell->ui, "%s",
                 folders_has_ending(level->path, WORDS(".txt"))
                     ? error->message
                     : "Edit this map in Tiled or LDtk; the game follows each save");
        return;
    }
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){.session = session, .store = store, .queued = EDITOR_NOTHING};
    editor->canvas =
        canvas_create(shell->ui, session->view, store.draft, sim_state(session->sim)->position);
    shell_push(shell, &editor->screen, &kind);
    lend_draft(editor);
}
