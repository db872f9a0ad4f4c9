// The editor's frame and its keys, while painting and while playing.
#include "app/editor/editor_screen.h"

#include "app/command.h"
#include "app/editor/editor.h"
#include "app/screens.h"
#include "app/shutdown.h"
#include "ui/editor/bars.h"

// Time to see the hero arrive.
#define GOAL_DELAY 1.0

static void obey(Editor *editor, EditorCommand command) {
    if (command < EDITOR_SIZE) {
        canvas_obey(&editor->canvas, command, KEY_NONE);
        editor->mode = PAINTING;
    } else if (command == EDITOR_SIZE) {
        editor_set_mode(editor, RESIZING);
    } else if (command == EDITOR_SAVE) {
        editor_save(editor, ANSWER_SAVE);
    } else if (command == EDITOR_PLAY || command == EDITOR_PLAY_HERE) {
        editor_play(editor, command == EDITOR_PLAY_HERE);
    } else if (command == EDITOR_MENU) {
        editor_set_mode(editor, editor->mode == PAINTING ? IN_MENU : PAINTING);
    } else if (command == EDITOR_LEAVE && editor_may_exit(editor, LEAVE)) {
        editor->exit = LEAVE;
        editor_finish(editor);
    }
}

static bool test_frame(Editor *editor) {
    Session *session = editor->session;
    Shell *shell = session->shell;
    bool back =
        input_pressed(shell->input, ACTION_EDITOR) ||
        (input_pressed(shell->input, ACTION_MENU) && input_mode(shell->input) != INPUT_MENU);
    bool moving = !back && session_update(session);
    UiRect area = session_draw(session);
    back |= bars_draw_testing(shell->ui, area, draft_is_unsaved(editor->store.draft));
    if (back || session->finished > GOAL_DELAY) {
        canvas_go_to(&editor->canvas, sim_state(session->sim)->position);
        editor_set_mode(editor, PAINTING);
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
        editor_ask(editor);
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
    bool may = editor_may_exit(editor, QUIT);
    if (may) {
        editor_give_back(editor); // a screen below may yet refuse
    }
    return may;
}

// Unsaved painting that nobody was asked about is kept as a new level in the user's folder.
static void keep_painting(void *owner) {
    Editor *editor = owner;
    if (!editor->discarded && draft_is_unsaved(editor->store.draft)) {
        g_autoptr(GError) error = NULL;
        if (store_save_copy(&editor->store, "unsaved", &error)) {
            command_warn("the unsaved painting is kept in %s", editor->store.path);
        } else {
            command_warn("%s", error->message);
        }
    }
}

// The session may be gone by now.
static void close_editor(Screen *screen) {
    Editor *editor = (Editor *)screen;
    shutdown_remove_saver(editor);
    keep_painting(editor);
    canvas_clear(&editor->canvas);
    store_clear(&editor->store);
    g_free(editor->warning);
}

void editor_screen_open(Session *session) {
    static const ScreenKind kind = {.name = "editor",
                                    .frame = frame,
                                    .input_mode = mode,
                                    .event = event,
                                    .watch = editor_watch,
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
    shutdown_add_saver(keep_painting, editor);
    editor_lend_draft(editor);
}
