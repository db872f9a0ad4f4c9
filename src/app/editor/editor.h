// The editor's state, and what keeps the draft, its file and the session in step: lending the draft
// for play, following outside edits, and the questions that guard a save and an exit.
#ifndef FEELKIT_APP_EDITOR_EDITOR_H
#define FEELKIT_APP_EDITOR_EDITOR_H

#include "app/editor/store.h"
#include "app/session.h"
#include "ui/editor/canvas.h"
#include "ui/editor/questions.h"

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

void editor_set_mode(Editor *editor, Mode mode);

// The session must not follow the file meanwhile, so the level names none.
bool editor_lend_draft(Editor *editor);

void editor_play(Editor *editor, bool from_cursor);

// Leaves the session with what the file holds, or else with what it last held.
void editor_give_back(Editor *editor);

bool editor_watch(Screen *screen);

void editor_finish(Editor *editor);

void editor_save(Editor *editor, Answer answer);

void editor_ask(Editor *editor);

// True if nothing would be lost. Otherwise it asks, and the answer leads to `exit`.
bool editor_may_exit(Editor *editor, Exit exit);

#endif
