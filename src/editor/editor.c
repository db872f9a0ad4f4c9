#include "editor/editor.h"

void editor_set_mode(Editor *editor, EditorMode mode) {
    canvas_end_stroke(&editor->canvas);
    editor->mode = mode;
    if (mode == EDITOR_MODE_TEST) {
        g_clear_pointer(&editor->canvas.run, body_run_destroy);
    }
}

static void set_question(Editor *editor, SaveQuestion question) {
    editor->question = question;
    editor_set_mode(editor, question == ASK_NONE ? EDITOR_MODE_PAINT : EDITOR_MODE_DIALOG);
}

// The session

// Replaces the session's level with one whose origin is `origin`. The hero moves with the cells.
static void set_session_level(Editor *editor, Level *level, GridPoint origin) {
    Session *session = editor->session;
    Vec offset = vec(origin.x - editor->played_origin.x, origin.y - editor->played_origin.y);
    Vec feet = vec_add(sim_state(session->sim)->position, offset);
    bool moved = offset.x != 0 || offset.y != 0;
    editor->played_origin = origin;
    session_set_level(session, level);
    if (moved && !session->recorder) {
        sim_place(session->sim, feet);
    }
    view_snap(session->view, session->sim);
}

bool editor_send_to_session(Editor *editor) {
    g_autoptr(GError) error = NULL;
    Level *level =
        document_build_level(editor->document_file.document, editor->document_file.path, &error);
    if (!level) {
        ui_toast(editor->screen.app->ui, "%s", error->message);
        return false;
    }
    g_ptr_array_set_size(level->files, 0);
    set_session_level(editor, level, editor->document_file.document->origin);
    return true;
}

void editor_play(Editor *editor, bool from_cursor) {
    Session *session = editor->session;
    editor_set_mode(editor, EDITOR_MODE_PAINT);
    if (!editor_send_to_session(editor)) {
        return;
    }
    if (from_cursor || session->seconds_since_goal > 0) {
        session_restart(session);
    }
    if (from_cursor && session->recorder) {
        ui_toast(session->app->ui, "A recording plays from the start");
    } else if (from_cursor) {
        sim_place(session->sim, vec(editor->canvas.cursor.x + 0.5, editor->canvas.cursor.y));
        view_snap(session->view, session->sim);
        if (session->workbench) {
            workbench_restart(session->workbench, session->sim);
        }
    }
    session_resume(session);
    editor_set_mode(editor, EDITOR_MODE_TEST);
}

void editor_restore_session(Editor *editor) {
    DocumentFile *document_file = &editor->document_file;
    GridPoint origin = document_file->document->saved_origin;
    if (document_file_status(document_file, NULL) == DOCUMENT_FILE_CHANGED) {
        document_file_open(document_file, document_file->path, NULL);
        canvas_set_document(&editor->canvas, document_file->document);
    }
    set_session_level(editor, document_file_saved_level(document_file), origin);
}

// The file

static void set_warning(Editor *editor, const char *text) {
    g_free(editor->warning);
    editor->warning = g_strdup(text);
}

static bool reload(Editor *editor, GError **error) {
    GridPoint saved = editor->document_file.document->saved_origin;
    if (!document_file_open(&editor->document_file, editor->document_file.path, error)) {
        return false;
    }
    canvas_set_document(&editor->canvas, editor->document_file.document);
    editor->played_origin =
        (GridPoint){editor->played_origin.x - saved.x, editor->played_origin.y - saved.y};
    return editor->mode != EDITOR_MODE_TEST || editor_send_to_session(editor);
}

bool editor_reload_changed(Screen *screen) {
    Editor *editor = (Editor *)screen;
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_ptr_array_add(paths, editor->document_file.path);
    if (screen->closed || !file_watch_poll(&editor->watch, paths, screen->app->now)) {
        return false;
    }
    g_autoptr(GError) error = NULL;
    bool changed = document_file_status(&editor->document_file, &error) == DOCUMENT_FILE_CHANGED;
    bool conflict = changed && document_is_unsaved(editor->document_file.document);
    if (changed && !conflict) {
        reload(editor, &error);
    }
    set_warning(editor, error ? error->message
                        : conflict
                            ? "Another program has changed the file. Saving will ask which to keep."
                            : NULL);
    return true;
}

void editor_finish_exit(Editor *editor) {
    EditorExit exit = editor->exit;
    editor->exit = EDITOR_EXIT_NONE;
    editor_set_mode(editor, EDITOR_MODE_PAINT);
    if (exit == EDITOR_EXIT_QUIT) {
        app_resume_exit(editor->screen.app);
    } else if (exit == EDITOR_EXIT_LEAVE) {
        editor_restore_session(editor);
        app_pop_screen(&editor->screen);
    }
}

// Returns the question to ask before overwriting the file, or ASK_NONE.
static SaveQuestion question_before_save(const Editor *editor, SaveAnswer answer) {
    if (document_file_is_shipped(&editor->document_file) && !editor->may_change_shipped) {
        return ASK_SHIPPED;
    }
    DocumentFileStatus disk = document_file_status(&editor->document_file, NULL);
    if (disk == DOCUMENT_FILE_UNREADABLE) {
        return ASK_UNUSABLE;
    }
    return disk == DOCUMENT_FILE_CHANGED && answer != ANSWER_OVERWRITE ? ASK_CHANGED : ASK_NONE;
}

void editor_save(Editor *editor, SaveAnswer answer) {
    App *app = editor->screen.app;
    editor->may_change_shipped |= answer == ANSWER_SAVE_SHIPPED;
    set_question(editor,
                 answer == ANSWER_SAVE_COPY ? ASK_NONE : question_before_save(editor, answer));
    if (editor->mode != EDITOR_MODE_PAINT) {
        return;
    }
    g_autoptr(GError) error = NULL;
    if (answer == ANSWER_SAVE_COPY ? document_file_save_copy(&editor->document_file, "copy", &error)
                                   : document_file_save(&editor->document_file, &error)) {
        g_autofree char *name = g_filename_display_name(editor->document_file.path);
        ui_toast(app->ui, "Saved %s", name);
        set_warning(editor, NULL);
        editor_finish_exit(editor);
        return;
    }
    set_warning(editor, error->message);
    editor->exit = answer == ANSWER_SAVE_COPY ? EDITOR_EXIT_NONE : editor->exit;
    set_question(editor, answer == ANSWER_SAVE_COPY ? ASK_NONE : ASK_UNUSABLE);
}

void editor_run_save_dialog(Editor *editor) {
    SaveAnswer answer = save_dialog_run(editor->canvas.ui, editor->question);
    if (answer == ANSWER_NONE) {
        return;
    }
    if (answer != ANSWER_CANCEL && answer < ANSWER_RELOAD) {
        editor_save(editor, answer);
        return;
    }
    g_autoptr(GError) error = NULL;
    if (answer == ANSWER_RELOAD) {
        reload(editor, &error);
        set_warning(editor, error ? error->message : NULL);
    }
    editor->discarded = answer == ANSWER_DISCARD;
    editor->exit = answer == ANSWER_CANCEL || error ? EDITOR_EXIT_NONE : editor->exit;
    editor_finish_exit(editor);
}

bool editor_may_exit(Editor *editor, EditorExit exit) {
    canvas_end_stroke(&editor->canvas);
    if (editor->discarded || !document_is_unsaved(editor->document_file.document)) {
        return true;
    }
    editor->exit = exit;
    set_question(editor, ASK_UNSAVED);
    return false;
}
