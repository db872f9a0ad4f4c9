#include "workbench/panel.h"

#include <math.h>

#include "ui/list.h"

static const double MARGIN = 14, GRAPH = 164, UNDO_MERGE_SECONDS = 0.25;

static const char *const page_names[PAGE_COUNT] = {"Run",   "Jump",  "Assists", "Moves", "Camera",
                                                   "Juice", "Blend", "Show",    "Study"};

static const Metric run_metrics[] = {METRIC_TIME_TO_TOP_SPEED, METRIC_REVERSE_TIME,
                                     METRIC_STOP_TIME, METRIC_STOP_DISTANCE};
static const Metric jump_metrics[] = {METRIC_JUMP_HEIGHT,    METRIC_TAP_JUMP_HEIGHT,
                                      METRIC_AIR_TIME,       METRIC_RUNNING_JUMP_DISTANCE,
                                      METRIC_STANDING_GAP,   METRIC_RUNNING_GAP,
                                      METRIC_STANDING_LEDGE, METRIC_RUNNING_LEDGE};

static bool on_pad(const Panel *panel) {
    return input_device(ui_input(panel->ui)) == INPUT_PAD;
}

bool panel_has_focus(const Panel *panel) {
    return panel->open && (panel->has_keyboard || on_pad(panel));
}

static void draw_header(Panel *panel, UiRect row) {
    Ui *ui = panel->ui;
    const Tuning *tuning = panel->tuning;
    UiRect close = ui_cut_right(&row, row.h);
    UiResponse response = ui_interact_mouse(ui, "close", close);
    panel->open &= !response.activated;
    UiRect cross = ui_centred(close, 12, 12);
    for (int side = 0; side < 2; side++) {
        Vec ends[] = {{cross.x + 12 * side, cross.y}, {cross.x + 12 * !side, cross.y + 12}};
        ui_line(ui, ends, 2, 1.8, response.hovered ? UI_TEXT : UI_MUTED);
    }
    ui_label(ui, ui_cut_left(&row, 76), (UiTextStyle){UI_LARGE, UI_TEXT, UI_LEFT}, "Tuning");
    if (ui_list_button(ui, "feel", ui_cut_left(&row, 210), tuning->name)) {
        tuning_rescan_feels(panel->tuning);
        panel->choosing_feel = true;
    }
    int changes = tuning_count_differences(&tuning->feel, &tuning->saved);
    char note[32];
    g_snprintf(note, sizeof note, "%d changed", changes);
    ui_label(ui, row, (UiTextStyle){UI_SMALL, changes ? UI_GOLD : UI_FAINT, UI_CENTRE},
             changes ? note : "No changes");
}

static bool button(Ui *ui, UiRect row, int column, const char *label, UiButtonKind kind,
                   bool enabled) {
    return ui_button(ui, ui_column(row, column, 5, 6), label, enabled ? kind : UI_DISABLED);
}

static void draw_buttons(Panel *panel, UiRect row) {
    Ui *ui = panel->ui;
    Tuning *tuning = panel->tuning;
    bool changed = tuning_count_differences(&tuning->feel, &tuning->saved);
    if (button(ui, row, 0, "Undo", UI_PLAIN, tuning->undo->len > 0)) {
        tuning_undo(tuning);
    }
    if (button(ui, row, 1, "Redo", UI_PLAIN, tuning->redo->len > 0)) {
        tuning_redo(tuning);
    }
    if (button(ui, row, 2, "Reset", UI_PLAIN, changed)) {
        tuning_change(tuning, &tuning->saved, false);
    }
    if (button(ui, row, 3, "Save as", UI_PLAIN, true)) {
        save_prompts_save_as(panel->save_prompts);
    }
    if (button(ui, row, 4, "Save", UI_PRIMARY, changed)) {
        save_prompts_save(panel->save_prompts);
    }
}

// Shows the key prompts for the current input focus.
static void draw_prompts(const Panel *panel, UiRect row) {
    Ui *ui = panel->ui;
    const Input *input = ui_input(ui);
    KeyLabel accept = input_nav_prompt(input, NAV_ACCEPT);
    KeyLabel back = input_nav_prompt(input, NAV_BACK), pages;
    g_snprintf(pages.text, sizeof pages.text, "%s %s", input_nav_prompt(input, NAV_PREVIOUS).text,
               input_nav_prompt(input, NAV_NEXT).text);
    const UiPrompt typing[] = {{accept, "Set"}, {back, "Cancel"}, {{""}, ""}, {{""}, ""}};
    const UiPrompt pad[] = {{{"D-pad"}, "Tune"}, {pages, "Page"}, {accept, "Use"}, {back, "Close"}};
    const UiPrompt arrows[] = {
        {{"← →"}, "Tune"}, {accept, "Type"}, {{"Del"}, "Revert"}, {back, "Play"}};
    const UiPrompt hero[] = {{accept, "Use keyboard"},
                             {{"PgUp PgDn"}, "Page"},
                             {input_prompt(input, ACTION_PANEL), "Close"},
                             {{""}, ""}};
    const UiPrompt *prompts = panel->has_keyboard ? arrows : hero;
    prompts = ui_is_typing(ui) ? typing : on_pad(panel) ? pad : prompts;
    ui_prompts(ui, row, UI_CENTRE, prompts, G_N_ELEMENTS(hero));
}

static char *describe(const Tunable *tunable, const Tuning *tuning) {
    Feel played = tuning_played_feel(tuning);
    if (tunable_get(tunable, &played) != tunable_get(tunable, &tuning->feel)) {
        return g_strdup_printf("%s This level lends the move, at %s; that is not saved.",
                               tunable->help, panel_rows_format(tunable, &played).text);
    }
    const char *inactive_reason = panel_rows_inactive_reason(tunable, &tuning->feel);
    if (inactive_reason ||
        tunable_get(tunable, &tuning->feel) == tunable_get(tunable, &tuning->saved)) {
        return g_strjoin(" ", tunable->help, inactive_reason, NULL);
    }
    return g_strdup_printf("%s Saved as %s.", tunable->help,
                           panel_rows_format(tunable, &tuning->saved).text);
}

static const char *draw_graph(Panel *panel, UiRect *area, Feel *feel) {
    Ui *ui = panel->ui;
    bool run = panel->page == PAGE_RUN;
    measurements_update(&panel->measurements, feel, &panel->tuning->saved, ui_now(ui));
    ui_cut_top(area, 10);
    const char *help = (run ? graphs_run : graphs_jump)(ui, ui_cut_top(area, GRAPH), &panel->graphs,
                                                        &panel->measurements, feel);
    ui_cut_top(area, 8);
    int count = run ? G_N_ELEMENTS(run_metrics) : G_N_ELEMENTS(jump_metrics);
    UiRect grid =
        ui_cut_top(area, ceil((double)count / MEASUREMENTS_COLUMNS) * MEASUREMENTS_ROW_HEIGHT);
    measurements_draw(ui, ui_inset(grid, 4, 0), &panel->measurements,
                      run ? run_metrics : jump_metrics, count);
    return help ? help
                : "Drag a handle or a slider, or click a value to type it. The figures are "
                  "measured from real ticks.";
}

// Returns the line of help.
static char *draw_page(Panel *panel, UiRect area, const Sim *sim, Feel *feel) {
    if (panel->page == PAGE_BLEND) {
        return g_strdup(panel_blend_page(panel, area, feel));
    }
    if (panel->page == PAGE_STUDY) {
        return g_strdup(panel_study_page(panel, area));
    }
    if (panel->page == PAGE_SHOW) {
        return g_strdup(panel_show_page(panel, area, sim));
    }
    const char *help = "Drag a slider, or click a value to type it. Click a gold dot to put that "
                       "value back.";
    if (panel->page == PAGE_RUN || panel->page == PAGE_JUMP) {
        help = draw_graph(panel, &area, feel);
    }
    panel->measurements.sprint = panel->overlay->intent.run;
    const Tunable *tunable = panel_rows_draw(panel->ui, ui_inset(area, -8, 0),
                                             (PanelPage)panel->page, &panel->scroll[panel->page],
                                             feel, &panel->tuning->saved, panel_has_focus(panel));
    panel->measurements.sprint |= tunable && g_str_equal(tunable->section, "sprint");
    return tunable && !panel->graphs.dragging ? describe(tunable, panel->tuning) : g_strdup(help);
}

// A drag, or a held key, is one step to undo.
static void commit_change(Panel *panel, const Feel *feel) {
    double now = ui_now(panel->ui);
    bool dragging = ui_is_dragging(panel->ui);
    if (dragging != (panel->merge_undo_until == INFINITY)) {
        panel->merge_undo_until = -INFINITY;
    }
    if (tuning_count_differences(feel, &panel->tuning->feel)) {
        (panel->page == PAGE_BLEND ? tuning_change_to_blend : tuning_change)(
            panel->tuning, feel, now < panel->merge_undo_until);
        panel->merge_undo_until = dragging ? INFINITY : now + UNDO_MERGE_SECONDS;
    }
}

void panel_draw(Panel *panel, UiRect area, const Sim *sim) {
    Ui *ui = panel->ui;
    bool focused = panel_has_focus(panel);
    ui_show_focus(ui, focused);
    ui_fill(ui, area, 0, UI_SURFACE);
    ui_fill(ui, (UiRect){area.x, area.y, 2, area.h}, 0, focused ? UI_ACCENT : UI_BORDER);
    area = ui_inset(area, MARGIN, 10);
    UiRect header = ui_cut_top(&area, 32), prompts = ui_cut_bottom(&area, 24);
    ui_cut_bottom(&area, 10);
    UiRect buttons = ui_cut_bottom(&area, 32), help_box = ui_cut_bottom(&area, 56);
    ui_cut_top(&area, 4);
    int next_page = panel->page; // the old page is drawn once more, to commit a value being typed
    ui_tabs(ui, ui_cut_top(&area, 34), page_names, PAGE_COUNT, &next_page);

    // The page comes first, so that its first row is the first stop for the focus.
    Feel feel = panel->tuning->feel;
    g_autofree char *help = draw_page(panel, area, sim, &feel);
    commit_change(panel, &feel);
    panel->page = next_page;
    ui_fill(ui, (UiRect){help_box.x, help_box.y, help_box.w, 1}, 0, UI_BORDER);
    ui_paragraph(ui, ui_inset(help_box, 2, 9), (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT}, help);
    draw_buttons(panel, buttons);
    draw_header(panel, header);
    draw_prompts(panel, prompts);
    if (!ui_is_typing(ui) && ui_take_nav(ui, NAV_BACK)) {
        panel->open = !on_pad(panel);
        panel->has_keyboard = false;
    }
}
