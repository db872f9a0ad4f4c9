// The step that words a study's title and questions.
#include "playtest/studies/study_screen.h"

enum { ROW = 46, FIELD = 40, GAP = 8, END_WIDTH = 210, REMOVE_WIDTH = 84 };

// Returns whether the user entered a text other than `old`. `text` then holds it.
static bool run_field(Ui *ui, const char *id, UiRect area, const char *old,
                      char text[static INIFILE_MAX_LINE]) {
    g_strlcpy(text, old, INIFILE_MAX_LINE);
    return ui_text_field(ui, id, area, text, INIFILE_MAX_LINE) &&
           !g_str_equal(g_strstrip(text), old);
}

static void run_setting(StudyScreen *screen, UiRect area, const char *heading, const char *key,
                        const char *old) {
    Ui *ui = screen->screen.app->ui;
    char text[INIFILE_MAX_LINE];
    pixel_text(ui, ui_cut_top(&area, 30), STUDY_HEADING_TEXT, heading);
    if (run_field(ui, key, ui_cut_top(&area, FIELD), old, text) && *text) {
        study_screen_set(screen, "study", key, text, false);
    }
}

static void set_question(StudyScreen *screen, int index, const StudyQuestion *question) {
    if (study_screen_may_edit(screen, false)) {
        g_autoptr(GError) error = NULL;
        study_edit_set_question(screen->study, index, question, &error);
        study_screen_edited(screen, error);
    }
}

// The question's text, the two ends of its scale, and the button that removes it.
static void split_row(UiRect row, UiRect cells[4]) {
    for (int i = 3; i > 0; i--) {
        cells[i] = ui_cut_right(&row, i == 3 ? REMOVE_WIDTH : END_WIDTH);
        ui_cut_right(&row, GAP);
    }
    cells[0] = row;
}

static void run_question(StudyScreen *screen, UiRect row, int index) {
    static const char *const names[] = {"question", "low", "high"};
    Ui *ui = screen->screen.app->ui;
    StudyQuestion question = screen->study->questions[index];
    const char **parts[] = {&question.text, &question.low, &question.high};
    UiRect cells[4];
    split_row(row, cells);
    for (int i = 0; i < 3; i++) {
        char text[INIFILE_MAX_LINE];
        g_autofree char *id = g_strdup_printf("%s %d", names[i], index + 1);
        if (run_field(ui, id, cells[i], *parts[i], text)) {
            const char *old = *parts[i];
            *parts[i] = text;
            set_question(screen, index, &question);
            *parts[i] = old;
        }
    }
    // A study without questions would get the default ones.
    g_autofree char *id = g_strdup_printf("remove %d", index + 1);
    if (screen->study->question_count > 1 && ui_list_action(ui, id, cells[3], "Remove")) {
        set_question(screen, index, NULL);
    }
}

void questions_page_run(StudyScreen *screen, UiRect area, UiRect footer) {
    static const char *const headings[] = {"Ratings", "1 means", "5 means"};
    Ui *ui = screen->screen.app->ui;
    const Study *study = screen->study;
    UiRect top = ui_cut_top(&area, 30 + FIELD), cells[4];
    run_setting(screen, ui_column(top, 0, 2, 16), "Title, which testers do not see", "title",
                study->title);
    run_setting(screen, ui_column(top, 1, 2, 16), "The question that picks A or B", "choice",
                study->choice);
    ui_cut_top(&area, 22);
    split_row(ui_cut_top(&area, 30), cells);
    for (int i = 0; i < 3; i++) {
        pixel_text(ui, cells[i], STUDY_HEADING_TEXT, headings[i]);
    }
    for (int i = 0; i < study->question_count; i++) {
        run_question(screen, ui_cut_top(&area, FIELD), i);
        ui_cut_top(&area, ROW - FIELD);
    }
    if (ui_button(ui, ui_cut_right(&footer, 270), "Add a question",
                  study->question_count < STUDY_MAX_QUESTIONS ? UI_PLAIN : UI_DISABLED)) {
        set_question(
            screen, study->question_count,
            &(StudyQuestion){.text = "Type a question", .low = "Not at all", .high = "Very"});
    }
}
