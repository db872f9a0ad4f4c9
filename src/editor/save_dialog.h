// The level editor's confirmation dialogs for discarding changes and overwriting files.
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
    ANSWER_SAVE, // first of the answers that save
    ANSWER_SAVE_COPY,
    ANSWER_SAVE_SHIPPED,
    ANSWER_OVERWRITE, // last of the answers that save
    ANSWER_RELOAD,
    ANSWER_DISCARD,
    ANSWER_NONE
} SaveAnswer;

// Draws the dialog. ANSWER_NONE until it is answered.
SaveAnswer save_dialog_run(Ui *ui, SaveQuestion question);

#endif
