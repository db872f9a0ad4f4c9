// The editor's state, and what keeps the document, its file and the session in step: lending the
// document for play, following outside edits, and the questions that guard a save and an exit.
#ifndef FEELKIT_EDITOR_EDITOR_H
#define FEELKIT_EDITOR_EDITOR_H

#include "editor/canvas.h"
#include "editor/document_file.h"
#include "editor/save_dialog.h"
#include "game/session.h"

typedef enum EditorMode {
    EDITOR_MODE_PAINT,
    EDITOR_MODE_TEST,
    EDITOR_MODE_MENU,
    EDITOR_MODE_RESIZE,
    EDITOR_MODE_DIALOG
} EditorMode;
typedef enum EditorExit { EDITOR_EXIT_NONE, EDITOR_EXIT_LEAVE, EDITOR_EXIT_QUIT } EditorExit;

typedef struct Editor {
    Screen screen;
    Session *session;
    DocumentFile document_file;
    Canvas canvas;
    EditorMode mode;
    SaveQuestion question;
    EditorExit exit;         // what follows the save that is being asked about
    EditorCommand queued;    // by an event, for the frame
    GridPoint played_origin; // the document's, in the session's level
    bool may_change_shipped, discarded;
    FileWatch watch;
    char *warning; // about the file, or NULL
} Editor;

void editor_set_mode(Editor *editor, EditorMode mode);

// The session must not follow the file meanwhile, so the level names none.
bool editor_send_to_session(Editor *editor);

void editor_play(Editor *editor, bool from_cursor);

// Leaves the session with what the file holds, or else with what it last held.
void editor_restore_session(Editor *editor);

bool editor_reload_changed(Screen *screen);

void editor_finish_exit(Editor *editor);

void editor_save(Editor *editor, SaveAnswer answer);

void editor_run_save_dialog(Editor *editor);

// True if nothing would be lost. Otherwise it asks, and the answer leads to `exit`.
bool editor_may_exit(Editor *editor, EditorExit exit);

#endif
