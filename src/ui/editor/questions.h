// What the level editor asks before it would lose or overwrite anything.
#ifndef FEELKIT_UI_EDITOR_QUESTIONS_H
#define FEELKIT_UI_EDITOR_QUESTIONS_H

#include "ui/ui.h"

typedef enum Question { ASK_UNSAVED, ASK_SHIPPED, ASK_CHANGED, ASK_UNUSABLE, ASK_NOTHING } Question;

typedef enum Answer {
    ANSWER_CANCEL,
    ANSWER_SAVE, // the ways of saving run from here
    ANSWER_SAVE_COPY,
    ANSWER_SAVE_SHIPPED,
    ANSWER_OVERWRITE, // to here
    ANSWER_RELOAD,
    ANSWER_DISCARD,
    ANSWER_NONE
} Answer;

// Draws the dialog. ANSWER_NONE until it is answered.
Answer question_ask(Ui *ui, Question question);

#endif
