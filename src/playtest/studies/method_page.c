// The step that sets a study's matching, its number of rounds and its dial. It reads the file's
// lines, since a study whose feels cannot be matched does not load.
#include "playtest/studies/study_screen.h"

enum { ROW = 42, GAP = 8 };

static const char *get_value(const StudyScreen *screen, const char *section, const char *key) {
    const IniEntry *entry = inifile_find(screen->entries, section, key);
    entry = entry ? entry : inifile_find(screen->entries, "", key);
    return entry ? entry->value : "";
}

static UiRect take_row(UiRect *area) {
    UiRect row = ui_cut_top(area, ROW);
    ui_cut_top(area, GAP);
    return row;
}

static void draw_help(Ui *ui, UiRect *area, const char *text) {
    ui_cut_top(area, ui_paragraph(ui, *area, STUDY_BODY_TEXT, text) + 12);
}

static void run_switch(StudyScreen *screen, UiRect row, const char *label, const char *section,
                       const char *key) {
    bool on = false;
    text_to_bool(get_value(screen, section, key), key, &on, (FileLocation){screen->path, 0}, NULL);
    if (ui_list_row(screen->screen.app->ui, label, row, label, NULL,
                    on ? UI_LIST_CHECKED : UI_LIST_UNCHECKED)) {
        study_screen_set(screen, section, key, on ? "false" : "true", g_str_equal(key, "match"));
    }
}

// Returns whether the value was changed. The label is also the id.
static bool run_number(Ui *ui, UiRect row, const char *label, int min, int max, int *value) {
    g_autofree char *text = g_strdup_printf("%d", *value);
    const char *const labels[] = {text, text, text};
    int chosen = 1, before = *value;
    ui_selector(ui, label, ui_cut_right(&row, 150), labels, G_N_ELEMENTS(labels), &chosen);
    ui_label(ui, row, (UiTextStyle){UI_LARGE, PIXEL_TEXT, UI_LEFT}, label);
    *value = CLAMP(before + chosen - 1, min, max);
    return *value != before;
}

static void run_comparison(StudyScreen *screen, UiRect area, const GPtrArray *names) {
    Ui *ui = screen->screen.app->ui;
    run_switch(screen, take_row(&area), "Match speed and reach", "study", "match");
    g_autofree char *help = g_strdup_printf(
        "Every feel gets the top speed, jump height and jump distance of %s. Testers then judge "
        "how it handles, and cannot spot their own feel by its speed.",
        names->len > 0 ? (const char *)names->pdata[0] : "the first one");
    draw_help(ui, &area, help);
    if (screen->study) {
        int repeats = screen->study->repeats;
        ui_cut_top(&area, 20);
        if (run_number(ui, take_row(&area), "Rounds for each pair", 1, STUDY_MAX_REPEATS,
                       &repeats)) {
            study_screen_set(screen, "study", "repeats", text_from_number(repeats).text, false);
        }
        draw_help(ui, &area, "In a round, a tester plays two feels on one course.");
    }
}

// With NULL for both ends, it removes the dial.
static void set_dial(StudyScreen *screen, const char *from, const char *to) {
    if (study_screen_may_edit(screen, false)) {
        g_autoptr(GError) error = NULL;
        if (from) {
            study_edit_set_dial(screen->path, from, to, &error);
        } else {
            study_edit_remove_dial(screen->path, &error);
        }
        study_screen_edited(screen, error);
    }
}

static void run_dial_ends(StudyScreen *screen, UiRect row, const GPtrArray *names, int ends[2]) {
    static const char *const ids[] = {"dial from", "dial to"};
    Ui *ui = screen->screen.app->ui;
    for (int end = 0; end < 2; end++) {
        int before = ends[end];
        if (ui_selector(ui, ids[end], ui_column(row, end, 2, 50), (const char *const *)names->pdata,
                        (int)names->len, &ends[end])) {
            ends[!end] = ends[!end] == ends[end] ? before : ends[!end];
            set_dial(screen, names->pdata[ends[0]], names->pdata[ends[1]]);
        }
    }
    ui_label(ui, row, (UiTextStyle){UI_LARGE, PIXEL_TEXT, UI_CENTRE}, "to");
}

static void run_dial(StudyScreen *screen, UiRect area, const GPtrArray *names) {
    static const char label[] = "End with dial rounds";
    Ui *ui = screen->screen.app->ui;
    int ends[2];
    bool on = study_edit_find_dial(screen->entries, ends);
    if (ui_list_row(ui, label, take_row(&area), label, NULL,
                    on ? UI_LIST_CHECKED : UI_LIST_UNCHECKED) &&
        names->len >= 2) {
        set_dial(screen, on ? NULL : names->pdata[0], on ? NULL : names->pdata[1]);
    }
    draw_help(ui, &area,
              "Testers play while turning an unlabelled dial between two feels, and stop where it "
              "feels best. You get the blend that the team would mind least.");
    if (!on) {
        return;
    }
    run_dial_ends(screen, take_row(&area), names, ends);
    run_switch(screen, take_row(&area), "One dial for running, one for jumping", "dial",
               "separate");
    int rounds = screen->study ? screen->study->dial.rounds : DIAL_MIN_ROUNDS;
    if (run_number(ui, take_row(&area), "Dial rounds", DIAL_MIN_ROUNDS, DIAL_MAX_ROUNDS, &rounds)) {
        study_screen_set(screen, "dial", "rounds", text_from_number(rounds).text, false);
    }
}

void method_page_run(StudyScreen *screen, UiRect area, UiRect footer) {
    Ui *ui = screen->screen.app->ui;
    const Study *study = screen->study;
    g_autoptr(GPtrArray) names = study_edit_feel_names(screen->entries);
    run_comparison(screen, study_screen_card(ui, ui_column(area, 0, 2, 12), "A fair comparison"),
                   names);
    run_dial(screen, study_screen_card(ui, ui_column(area, 1, 2, 12), "Finding the middle"), names);
    if (study) {
        int rounds = playtest_count_rounds(study);
        g_autofree char *text =
            g_strdup_printf("Each tester plays %d round%s.", rounds, rounds == 1 ? "" : "s");
        ui_label(ui, footer, (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_CENTRE}, text);
    }
}
