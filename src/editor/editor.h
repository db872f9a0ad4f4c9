// The editor's state. It keeps the document, its file and the session in sync: it sends the
// document to the session for testing, reloads external edits, and confirms saves and exits.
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
    EditorExit exit;         // the exit that is waiting for the save dialog's answer
    EditorCommand queued;    // set by an event, and run on the next frame
    GridPoint played_origin; // the document's origin when the session's level was built
    bool may_change_shipped, discarded;
    FileWatch watch;
    char *warning; // about the file, or NULL
} Editor;

void editor_set_mode(Editor *editor, EditorMode mode);

// Loads the document into the session. The level lists no files, so the session does not reload it.
bool editor_send_to_session(Editor *editor);

void editor_play(Editor *editor, bool from_cursor);

// Loads the level on disk into the session, or the last saved version if that cannot be read.
void editor_restore_session(Editor *editor);

bool editor_reload_changed(Screen *screen);

void editor_finish_exit(Editor *editor);

void editor_save(Editor *editor, SaveAnswer answer);

void editor_run_save_dialog(Editor *editor);

// Returns true if there are no unsaved changes. Otherwise asks, and performs `exit` once confirmed.
bool editor_may_exit(Editor *editor, EditorExit exit);

#endif
