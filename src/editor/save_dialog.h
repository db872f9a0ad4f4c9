// What the level editor asks before it would lose or overwrite anything.
#ifndef FEELKIT_EDITOR_SAVE_DIALOG_H
#define FEELKIT_EDITOR_SAVE_DIALOG_H

#include "ui/ui.h"

typedef enum SaveQuestion {
    ASK_UNSAVED,
    ASK_SHIPPED,
    ASK_CHANGED,
    ASK_UNUSABLE,
    ASK_NONE
} SaveQuestion;

typedef enum SaveAnswer {
    ANSWER_CANCEL,
    ANSWER_SAVE, // the ways of saving run from here
    ANSWER_SAVE_COPY,
    ANSWER_SAVE_SHIPPED,
    ANSWER_OVERWRITE, // to here
    ANSWER_RELOAD,
    ANSWER_DISCARD,
    ANSWER_NONE
} SaveAnswer;

// Draws the dialog. ANSWER_NONE until it is answered.
SaveAnswer save_dialog_run(Ui *ui, SaveQuestion question);

#endif
