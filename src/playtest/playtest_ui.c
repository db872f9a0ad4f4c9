#include "playtest/playtest_ui.h"

#include <math.h>

#include "ui/rich_text.h"

enum { SCALE_HEIGHT = 32, QUESTION_HEIGHT = 2 * SCALE_HEIGHT + 14, ROW = 44 };

static const char *const side_labels[] = {"A", "B", "Neither"};
static const char next_label[] = "Done";

static SDL_Color side_colour(Side side) {
    return side == SIDE_A ? UI_ACCENT : side == SIDE_B ? UI_GOLD : UI_MUTED;
}

void playtest_draw_progress(Ui *ui, UiRect area, PlaytestHud hud) {
    for (int i = 0; i < hud.rounds; i++) {
        ui_fill(ui, ui_column(area, i, hud.rounds, fmin(4, 60.0 / hud.rounds)), 3,
                i < hud.round    ? UI_ACCENT
                : i == hud.round ? UI_TEXT
                                 : UI_BORDER);
    }
}

void playtest_draw_hud(Ui *ui, PlaytestHud hud) {
    const Input *input = ui_input(ui);
    UiRect room = ui_inset(ui_screen(ui), 14, 14);
    UiRect marks = ui_centred(ui_cut_top(&room, 56), 140, 56);
    ui_fill(ui, marks, 10, UI_SURFACE);
    for (Side side = SIDE_A; side < SIDES; side++) {
        UiRect mark = ui_column(ui_inset(marks, 6, 6), (int)side, SIDES, 6);
        bool on = side == hud.side;
        ui_fill(ui, mark, 7, on ? side_colour(side) : UI_SUNKEN);
        ui_label(ui, mark, (UiTextStyle){UI_HEADING, on ? UI_SUNKEN : UI_FAINT, UI_CENTRE},
                 side_labels[side]);
    }
    const KeyLabel none = {0};
    const UiPrompt prompts[] = {
        {rich_text_move_prompt(input), "Move"},
        {input_prompt(input, ACTION_JUMP), "Jump"},
        {hud.dash ? input_prompt(input, ACTION_DASH) : none, "Dash"},
        {hud.sprint ? input_prompt(input, ACTION_RUN) : none, "Run"},
        {input_prompt(input, ACTION_NEXT_FEEL), hud.side == SIDE_A ? "Switch to B" : "Switch to A"},
        {input_prompt(input, ACTION_RESTART), "Restart"},
        {hud.may_choose ? input_prompt(input, ACTION_PANEL) : none, "Answer"},
        {input_prompt(input, ACTION_MENU), "Menu"}};
    UiRect row = hud.prompts_at_top ? ui_cut_top(&room, 46) : ui_cut_bottom(&room, 34);
    row =
        ui_centred(row, fmin(row.w, ui_prompts_width(ui, prompts, G_N_ELEMENTS(prompts)) + 20), 34);
    ui_fill(ui, row, 8, UI_SURFACE);
    ui_prompts(ui, ui_inset(row, 8, 0), UI_LEFT, prompts, G_N_ELEMENTS(prompts));
}

void playtest_ignore_buttons(Ui *ui) {
    ui_take_nav(ui, NAV_ACCEPT);
    ui_take_nav(ui, NAV_BACK);
}

// The stops after the choice: a scale for each question and side, then the button.
static const char *widget_id(const PlaytestForm *form, int index) {
    static const char *const ids[STUDY_MAX_QUESTIONS * SIDES] = {"1a", "1b", "2a", "2b", "3a",
                                                                 "3b", "4a", "4b", "5a", "5b"};
    return index < form->question_count * SIDES ? ids[index] : next_label;
}

// These return the stop that should have the focus next, or -1.
static int run_choice(Ui *ui, PlaytestForm *form, UiRect area) {
    static const Side order[] = {SIDE_A, SIDE_NEITHER, SIDE_B};
    int next = -1;
    for (int i = 0; i < (int)G_N_ELEMENTS(order); i++) {
        Side side = order[i];
        UiRect button = ui_column(area, i, G_N_ELEMENTS(order), 12);
        UiResponse response = ui_interact(ui, side_labels[side], button);
        if (response.activated) {
            form->verdict->choice = side;
            form->verdict->chosen = true;
            next = 0;
        }
        bool on = form->verdict->chosen && form->verdict->choice == side;
        ui_bordered_box(ui, button, 10,
                        on                 ? side_colour(side)
                        : response.hovered ? UI_BORDER
                                           : UI_RAISED,
                        response.focused ? UI_TEXT : UI_BORDER);
        ui_label(ui, button,
                 (UiTextStyle){UI_HEADING, on ? UI_SUNKEN : side_colour(side), UI_CENTRE},
                 side_labels[side]);
    }
    return next;
}

static void run_steps(Ui *ui, const char *id, UiRect area, const StudyQuestion *question, Side side,
                      int *rating) {
    for (int step = 1; step <= STUDY_MAX_RATING; step++) {
        UiRect cell = ui_inset(ui_column(area, step - 1, STUDY_MAX_RATING, 4), 0, 3);
        const char *word = step == 1                  ? question->low
                           : step == STUDY_MAX_RATING ? question->high
                                                      : "";
        g_autofree char *cell_id = g_strdup_printf("%s%d", id, step);
        g_autofree char *label = g_strdup_printf("%d%s%s", step, *word ? "  " : "", word);
        UiResponse response = ui_interact_mouse(ui, cell_id, cell);
        if (response.activated) {
            *rating = *rating == step ? 0 : step;
            ui_focus(ui, id);
        }
        bool on = *rating == step;
        ui_fill(ui, cell, 6, on ? side_colour(side) : response.hovered ? UI_RAISED : UI_SUNKEN);
        ui_label(ui, cell, (UiTextStyle){UI_SMALL, on ? UI_SUNKEN : UI_MUTED, UI_CENTRE}, label);
    }
}

static int run_scale(Ui *ui, PlaytestForm *form, int index, UiRect area) {
    Side side = (Side)(index % SIDES);
    int *rating = &form->verdict->ratings[index / SIDES][side];
    const char *id = widget_id(form, index);
    bool focused = ui_has_focus(ui, id);
    if (focused) {
        ui_bordered_box(ui, area, 8, UI_RAISED, UI_TEXT);
    }
    UiRect steps = ui_inset(area, 3, 0), letter = ui_cut_left(&steps, 34);
    ui_label(ui, letter, (UiTextStyle){UI_LARGE, side_colour(side), UI_CENTRE}, side_labels[side]);
    run_steps(ui, id, steps, &form->questions[index / SIDES], side, rating);
    UiResponse response = ui_interact(ui, id, letter);
    if (!focused) {
        return -1;
    }
    int moves = ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT);
    if (form->digit || moves) {
        int moved = *rating ? *rating + moves : (STUDY_MAX_RATING + 1) / 2;
        *rating = form->digit ? form->digit : CLAMP(moved, 1, STUDY_MAX_RATING);
    }
    return form->digit || response.activated ? index + 1 : -1;
}

static int run_questions(Ui *ui, PlaytestForm *form, UiRect *area) {
    const UiTextStyle style = {UI_BODY, UI_TEXT, UI_LEFT};
    int next = -1;
    for (int i = 0; i < form->question_count; i++) {
        UiRect row = ui_cut_top(area, QUESTION_HEIGHT), text = ui_cut_left(&row, 270);
        text.w -= 14;
        text.h = 2 * SCALE_HEIGHT;
        double height = ui_paragraph_height(ui, text.w, style, form->questions[i].text);
        ui_paragraph(ui, ui_centred(text, text.w, height), style, form->questions[i].text);
        for (int side = 0; side < SIDES; side++) {
            int after = run_scale(ui, form, i * SIDES + side, ui_cut_top(&row, SCALE_HEIGHT));
            next = MAX(next, after);
        }
    }
    return next;
}

static PlaytestFormStatus run_footer(Ui *ui, const PlaytestForm *form, UiRect row) {
    const Input *input = ui_input(ui);
    const char *back_label = form->is_change ? "Cancel" : "Play more";
    const KeyLabel digits = {"1-5"}, none = {""};
    const UiPrompt prompts[] = {{input_device(input) == INPUT_PAD ? none : digits, "Rate"},
                                {input_nav_prompt(input, NAV_ACCEPT), "Choose"},
                                {input_nav_prompt(input, NAV_BACK), back_label}};
    UiRect back = ui_cut_right(&row, 150);
    ui_cut_right(&row, 10);
    bool done = ui_button(ui, ui_cut_right(&row, 190), next_label,
                          form->verdict->chosen ? UI_PRIMARY : UI_DISABLED);
    bool more = ui_button(ui, back, back_label, UI_PLAIN) || ui_take_nav(ui, NAV_BACK);
    ui_prompts(ui, row, UI_LEFT, prompts, G_N_ELEMENTS(prompts));
    return done ? PLAYTEST_FORM_DONE : more ? PLAYTEST_FORM_BACK : PLAYTEST_FORM_OPEN;
}

PlaytestFormStatus playtest_run_form(Ui *ui, PlaytestForm *form) {
    UiRect area = ui_dialog_begin(ui, form->title, 980,
                                  78 + QUESTION_HEIGHT * form->question_count + 2 * ROW + 14);
    if (form->ignores_buttons) {
        playtest_ignore_buttons(ui);
    }
    if (!form->opened) {
        ui_focus(ui, side_labels[form->verdict->chosen ? form->verdict->choice : SIDE_A]);
        form->opened = true;
    }
    int after_choice = run_choice(ui, form, ui_cut_top(&area, 60));
    ui_cut_top(&area, 18);
    int after_scale = run_questions(ui, form, &area);
    UiRect comment = ui_cut_top(&area, ROW);
    ui_label(ui, ui_cut_left(&comment, 270), (UiTextStyle){UI_BODY, UI_MUTED, UI_LEFT},
             "A comment, if you like");
    if (ui_text_field(ui, "comment", comment, form->verdict->comment,
                      sizeof form->verdict->comment)) {
        after_scale = form->question_count * SIDES;
    }
    PlaytestFormStatus end = run_footer(ui, form, ui_cut_bottom(&area, ROW));
    ui_dialog_end(ui);
    if (MAX(after_choice, after_scale) >= 0) {
        ui_focus(ui, widget_id(form, MAX(after_choice, after_scale)));
    }
    form->digit = 0;
    return end;
}
