// The editor's frame and its keys, while editing and while playing.
#include "app/shutdown.h"
#include "base/log.h"
#include "editor/editor.h"
#include "editor/toolbars.h"
#include "game/play_launch.h"

// Seconds between reaching the goal and returning to the editor.
#define GOAL_DELAY 1.0

static void run_command(Editor *editor, EditorCommand command) {
    if (command < EDITOR_RESIZE) {
        canvas_run_command(&editor->canvas, command, KEY_NONE);
        editor->mode = EDITOR_MODE_PAINT;
    } else if (command == EDITOR_RESIZE) {
        editor_set_mode(editor, EDITOR_MODE_RESIZE);
    } else if (command == EDITOR_RUN_BODIES || command == EDITOR_SOLVE) {
        editor_set_mode(editor, EDITOR_MODE_PAINT);
        (command == EDITOR_SOLVE ? canvas_toggle_search : canvas_toggle_run)(
            &editor->canvas, sim_feel(editor->session->sim));
    } else if (command == EDITOR_SAVE) {
        editor_save(editor, ANSWER_SAVE);
    } else if (command == EDITOR_PLAY || command == EDITOR_PLAY_HERE) {
        editor_play(editor, command == EDITOR_PLAY_HERE);
    } else if (command == EDITOR_MENU) {
        editor_set_mode(editor,
                        editor->mode == EDITOR_MODE_PAINT ? EDITOR_MODE_MENU : EDITOR_MODE_PAINT);
    } else if (command == EDITOR_LEAVE && editor_may_exit(editor, EDITOR_EXIT_LEAVE)) {
        editor->exit = EDITOR_EXIT_LEAVE;
        editor_finish_exit(editor);
    }
}

static bool test_mode_frame(Editor *editor) {
    Session *session = editor->session;
    App *app = session->app;
    bool back = input_pressed(app->input, ACTION_EDITOR) ||
                (input_pressed(app->input, ACTION_MENU) && input_mode(app->input) != INPUT_MENU);
    bool moving = !back && session_update(session);
    UiRect area = session_draw(session);
    back |=
        toolbars_draw_testing(app->ui, area, document_is_unsaved(editor->document_file.document));
    if (back || session->seconds_since_goal > GOAL_DELAY) {
        canvas_go_to(&editor->canvas, sim_state(session->sim)->position);
        editor_set_mode(editor, EDITOR_MODE_PAINT);
    }
    return moving;
}

// Returns whether the solver was still searching.
static bool follow_search(Editor *editor) {
    RouteSearch *search = editor->canvas.search;
    if (!search || route_search_solution(search)) {
        return false;
    }
    route_search_poll(search);
    if (route_search_solution(search)) {
        g_autofree char *answer = route_search_describe(search);
        app_log(editor->screen.app, "solved: %s", answer);
    }
    return true;
}

static bool frame(Screen *screen) {
    Editor *editor = (Editor *)screen;
    Session *session = editor->session;
    if (screen->closed) {
        session_draw_backdrop(session);
        return false;
    }
    if (editor->mode == EDITOR_MODE_TEST) {
        return test_mode_frame(editor);
    }
    ui_set_theme(screen->app->ui, &ui_workbench_theme);
    EditorCommand command = editor->canvas.play_requested ? EDITOR_PLAY_HERE : editor->queued;
    editor->queued = EDITOR_NONE;
    editor->canvas.play_requested = false;
    if (editor->mode == EDITOR_MODE_PAINT && !ui_is_typing(screen->app->ui)) {
        canvas_navigate(&editor->canvas);
        // Triggers and sticks send no button events, so they are polled.
        Key key = input_captured(screen->app->input);
        command = key >= KEY_FIRST_AXIS ? editor_command_for_key(key, 0) : command;
        command = input_pressed(screen->app->input, ACTION_EDITOR) ? EDITOR_PLAY : command;
    }
    ToolbarsStatus status = {editor->document_file.path, editor->warning,
                             session->workbench ? workbench_feel_name(session->workbench) : NULL,
                             sim_feel(session->sim), screen->app->elapsed};
    guint64 revision = editor->canvas.document->revision;
    bool searching = follow_search(editor);
    EditorCommand clicked = toolbars_draw(&editor->canvas, &status);
    if (editor->mode == EDITOR_MODE_DIALOG) {
        editor_run_save_dialog(editor);
    } else if (editor->mode == EDITOR_MODE_MENU) {
        bool closes = input_pressed(screen->app->input, ACTION_MENU);
        command = toolbars_menu(&editor->canvas);
        run_command(editor, closes ? EDITOR_MENU : command);
    } else if (editor->mode == EDITOR_MODE_RESIZE) {
        run_command(editor, toolbars_size_dialog(&editor->canvas));
    } else {
        run_command(editor, command == EDITOR_NONE ? clicked : command);
    }
    return searching || editor->canvas.document->revision != revision || editor->canvas.run ||
           command != EDITOR_NONE || clicked != EDITOR_NONE;
}

static InputMode mode(const Screen *screen) {
    const Editor *editor = (const Editor *)screen;
    return editor->mode == EDITOR_MODE_TEST ? session_input_mode(editor->session) : INPUT_MENU;
}

// Keys are handled per event instead of per frame, so that a slow frame cannot lose or reorder
// them.
static bool handle_key(Editor *editor, const SDL_Event *event) {
    bool down = false;
    Key key = editor_key_from_event(event, &down);
    bool keyboard = key_device(key) == INPUT_KEYBOARD;
    if (key != KEY_NONE && !down && key == editor->canvas.stroke.key) {
        canvas_end_stroke(&editor->canvas);
    }
    const Scheme *scheme = input_scheme(editor->screen.app->input);
    if (!down ||
        scheme_binds(scheme, ACTION_EDITOR, keyboard ? (Key)event->key.keysym.scancode : key)) {
        return false;
    }
    EditorCommand command = editor_command_for_key(key, keyboard ? event->key.keysym.mod : 0);
    bool repeats = command >= EDITOR_PREVIOUS_CELL && command <= EDITOR_ZOOM_IN;
    if (command == EDITOR_NONE || (keyboard && event->key.repeat && !repeats)) {
        return false;
    }
    if (command < EDITOR_RESIZE) {
        canvas_run_command(&editor->canvas, command, key);
    } else {
        editor->queued = command;
    }
    // A letter may also be a direction in the player's scheme.
    return key <= SDL_SCANCODE_Z;
}

static bool event(Screen *screen, const SDL_Event *sdl_event) {
    Editor *editor = (Editor *)screen;
    if (play_handle_file_drop(screen, sdl_event)) {
        return true;
    }
    if (editor->mode == EDITOR_MODE_TEST) {
        return session_event(editor->session, sdl_event);
    }
    // A click outside a field only ends the typing.
    if (editor->mode != EDITOR_MODE_PAINT || screen->closed || ui_is_typing(screen->app->ui)) {
        return false;
    }
    bool input_lost = sdl_event->type == SDL_CONTROLLERDEVICEREMOVED ||
                      (sdl_event->type == SDL_WINDOWEVENT &&
                       sdl_event->window.event == SDL_WINDOWEVENT_FOCUS_LOST);
    if (input_lost) {
        canvas_end_stroke(&editor->canvas);
    }
    int width = 0, pixels = 0;
    SDL_GetWindowSize(screen->app->window.handle, &width, NULL);
    SDL_GetRendererOutputSize(screen->app->window.renderer, &pixels, NULL);
    canvas_handle_mouse(&editor->canvas, sdl_event, (double)pixels / MAX(width, 1));
    return handle_key(editor, sdl_event);
}

static bool may_quit(Screen *screen) {
    Editor *editor = (Editor *)screen;
    bool allowed = editor_may_exit(editor, EDITOR_EXIT_QUIT);
    if (allowed) {
        editor_restore_session(editor); // a screen below may still cancel the quit
    }
    return allowed;
}

// If the editor closes without asking, unsaved changes are saved as a new level in the user's
// folder.
static void save_recovery_copy(void *owner) {
    Editor *editor = owner;
    if (!editor->discarded && document_is_unsaved(editor->document_file.document)) {
        g_autoptr(GError) error = NULL;
        if (document_file_save_copy(&editor->document_file, "unsaved", &error)) {
            log_warning("the unsaved level is kept in %s", editor->document_file.path);
        } else {
            log_warning("%s", error->message);
        }
    }
}

// The session may already have been destroyed.
static void close_editor(Screen *screen) {
    Editor *editor = (Editor *)screen;
    shutdown_remove_saver(editor);
    save_recovery_copy(editor);
    canvas_clear(&editor->canvas);
    document_file_clear(&editor->document_file);
    g_free(editor->warning);
}

// Opens over the play screen, or shows a toast if the session's level is not a text level. The
// editor runs the session itself while the level is tried out. It leaves the session with the
// level as it is on disk, under a new path if a copy was saved. The session must outlive it.
static bool open_screen(Screen *screen, ScreenArgs args) {
    Session *session = args.session;
    App *app = session->app;
    const Level *level = sim_level(session->sim);
    DocumentFile document_file = {.folders = app->folders};
    g_autoptr(GError) error = NULL;
    if (!document_file_open(&document_file, level->path, &error)) {

        ui_toast(app->ui, "%s",
                 asset_path_has_extension(level->path, STRING_LIST(".txt"))
                     ? error->message
                     : "Edit this map in Tiled or LDtk; the game follows each save");
        return false;
    }
    Editor *editor = (Editor *)screen;
    *editor = (Editor){.screen = *screen,
                       .session = session,
                       .document_file = document_file,
                       .queued = EDITOR_NONE};
    editor->canvas = canvas_create(app->ui, session->view, document_file.document,
                                   sim_state(session->sim)->position);
    shutdown_add_saver(save_recovery_copy, editor);
    editor_send_to_session(editor);
    session->editing = true;
    return true;
}

const ScreenType editor_screen_type = {
    .name = "editor",
    .size = sizeof(Editor),
    .open = open_screen,
    .frame = frame,
    .input_mode = mode,
    .event = event,
    .watch = editor_reload_changed,
    .may_quit = may_quit,
    .close = close_editor,
};
