// A playtest's HUD, which shows whether A or B is being played,
// and the form that ends a round.
#ifndef FEELKIT_PLAYTEST_PLAYTEST_UI_H
#define FEELKIT_PLAYTEST_PLAYTEST_UI_H

#include "playtest/result.h"
#include "ui/ui.h"

typedef struct PlaytestHud {
    int round, rounds; // from 0
    Side side;
    bool may_choose;
    bool prompts_at_top;
    bool dash, sprint, grab; // whether to show their prompts
} PlaytestHud;

void playtest_draw_hud(Ui *ui, PlaytestHud hud);
// The prompts for playing, at the top or bottom of `area`. The two labels say what the keys for
// switching and answering do, and are NULL if they do nothing.
void playtest_draw_prompts(Ui *ui, UiRect area, PlaytestHud hud, const char *switch_label,
                           const char *answer_label);
// A progress bar with one segment for each round.
void playtest_draw_progress(Ui *ui, UiRect area, PlaytestHud hud);

// Drops this frame's accept and back. Call it inside the dialog.
void playtest_ignore_buttons(Ui *ui);

// Start with `opened` and `digit` at zero.
typedef struct PlaytestForm {
    const char *title;
    const StudyQuestion *questions;
    int question_count;
    RoundAnswers *verdict;
    bool is_change;       // it edits a finished round, which cannot be played further
    bool ignores_buttons; // accept and back do nothing on this frame
    bool opened;
    int digit; // the caller sets this when a digit key is pressed
} PlaytestForm;

typedef enum PlaytestFormStatus {
    PLAYTEST_FORM_OPEN,
    PLAYTEST_FORM_BACK,
    PLAYTEST_FORM_DONE
} PlaytestFormStatus;

PlaytestFormStatus playtest_run_form(Ui *ui, PlaytestForm *form);

#endif
