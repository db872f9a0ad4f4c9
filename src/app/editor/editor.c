#include "app/editor/editor.h"

void editor_set_mode(Editor *editor, Mode mode) {
    canvas_end_stroke(&editor->canvas);
    editor->mode = mode;
}

static void set_question(Editor *editor, Question question) {
    editor->question = question;
    editor_set_mode(editor, question == ASK_NOTHING ? PAINTING : ASKING);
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

bool editor_lend_draft(Editor *editor) {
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

void editor_play(Editor *editor, bool from_cursor) {
    Session *session = editor->session;
    editor_set_mode(editor, PAINTING);
    if (!editor_lend_draft(editor)) {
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
    editor_set_mode(editor, TESTING);
}

void editor_give_back(Editor *editor) {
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
    return editor->mode != TESTING || editor_lend_draft(editor);
}

bool editor_watch(Screen *screen) {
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

void editor_finish(Editor *editor) {
    Exit exit = editor->exit;
    editor->exit = STAY;
    editor_set_mode(editor, PAINTING);
    if (exit == QUIT) {
        shell_go_on(editor->screen.shell);
    } else if (exit == LEAVE) {
        editor_give_back(editor);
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

void editor_save(Editor *editor, Answer answer) {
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
        editor_finish(editor);
        return;
    }
    warn(editor, error->message);
    editor->exit = answer == ANSWER_SAVE_COPY ? STAY : editor->exit;
    set_question(editor, answer == ANSWER_SAVE_COPY ? ASK_NOTHING : ASK_UNUSABLE);
}

void editor_ask(Editor *editor) {
    Answer answer = question_ask(editor->canvas.ui, editor->question);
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
        warn(editor, error ? error->message : NULL);
    }
    editor->discarded = answer == ANSWER_DISCARD;
    editor->exit = answer == ANSWER_CANCEL || error ? STAY : editor->exit;
    editor_finish(editor);
}

bool editor_may_exit(Editor *editor, Exit exit) {
    canvas_end_stroke(&editor->canvas);
    if (editor->discarded || !draft_is_unsaved(editor->store.draft)) {
        return true;
    }
    editor->exit = exit;
    set_question(editor, ASK_UNSAVED);
    return false;
}
