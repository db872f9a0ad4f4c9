#include "editor/save_dialog.h"

// Each list of answers ends with ANSWER_CANCEL.
static const struct {
    const char *title, *text;
    SaveAnswer answers[4];
} questions[ASK_NONE] = {
    [ASK_UNSAVED] = {"Save the level?", "It has unsaved changes.", {ANSWER_SAVE, ANSWER_DISCARD}},
    [ASK_SHIPPED] = {"This level comes with the game",
                     "A copy goes in your own levels folder, where an update cannot replace it.",
                     {ANSWER_SAVE_COPY, ANSWER_SAVE_SHIPPED}},
    [ASK_CHANGED] = {"The file has changed",
                     "Another program has saved this level since you began to edit. A copy in your "
                     "own levels folder keeps both.",
                     {ANSWER_SAVE_COPY, ANSWER_OVERWRITE, ANSWER_RELOAD}},
    [ASK_UNUSABLE] = {"The file cannot be overwritten",
                      "It could not be read or written, so it is left as it is. Your changes can "
                      "go in your own levels folder.",
                      {ANSWER_SAVE_COPY}},
};

static const char *const answer_labels[] = {
    "Cancel", "Save", "Save a copy", "Change original", "Overwrite it", "Load the file", "Discard"};

SaveAnswer save_dialog_run(Ui *ui, SaveQuestion question) {
    const SaveAnswer *answers = questions[question].answers;
    const char *labels[G_N_ELEMENTS(questions->answers)];
    int count = 0;
    do {
        labels[count] = answer_labels[answers[count]];
    } while (answers[count++] != ANSWER_CANCEL);
    int chosen =
        ui_message_box(ui, questions[question].title, questions[question].text, labels, count);
    return chosen < 0 ? ANSWER_NONE : answers[chosen];
}
