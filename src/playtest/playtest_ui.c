#include "playtest/playtest_ui.h"

#include <math.h>

#include "ui/pixel.h"
#include "ui/rich_text.h"

enum { SCALE_HEIGHT = 34, QUESTION_HEIGHT = 2 * SCALE_HEIGHT + 10, ROW = 44, TEXT_WIDTH = 300 };

static const char *const side_labels[] = {"A", "B", "Neither"};
static const char done_label[] = "Done";

static SDL_Color side_colour(Side side) {
    return side == SIDE_A ? PIXEL_TEAL : side == SIDE_B ? PIXEL_GOLD : PIXEL_MUTED;
}

// The background of something that is selected, dark enough for light text.
static SDL_Color side_fill(Side side) {
    return side == SIDE_A   ? PIXEL_DARK_TEAL
           : side == SIDE_B ? (SDL_Color){176, 116, 36, 255}
                            : PIXEL_FAINT;
}

void playtest_draw_progress(Ui *ui, UiRect area, PlaytestHud hud) {
    for (int i = 0; i < hud.rounds; i++) {
        ui_fill(ui, ui_column(area, i, hud.rounds, fmin(4, 60.0 / hud.rounds)), 0,
                i < hud.round    ? PIXEL_TEAL
                : i == hud.round ? PIXEL_TEXT
                                 : PIXEL_BORDER);
    }
}

void playtest_draw_hud(Ui *ui, PlaytestHud hud) {
    UiRect screen = ui_inset(ui_screen(ui), 10, 10);
    UiRect badges = ui_centred(ui_cut_top(&screen, 64), 144, 64);
    for (Side side = SIDE_A; side < SIDES; side++) {
        bool on = side == hud.side;
        UiRect badge = ui_inset(ui_column(badges, (int)side, SIDES, 0), on ? 0 : 6, on ? 0 : 6);
        pixel_panel(ui, badge, on ? side_fill(side) : PIXEL_SURFACE,
                    on ? side_colour(side) : PIXEL_BORDER);
        pixel_text(ui, badge,
                   (PixelTextStyle){on ? 4 : 3, on ? PIXEL_TEXT : PIXEL_FAINT, UI_CENTRE},
                   side_labels[side]);
    }
    playtest_draw_prompts(ui, screen, hud, hud.side == SIDE_A ? "Switch to B" : "Switch to A",
                          hud.may_choose ? "Answer" : NULL);
}

void playtest_draw_prompts(Ui *ui, UiRect area, PlaytestHud hud, const char *switch_label,
                           const char *answer_label) {
    const Input *input = ui_input(ui);
    const KeyLabel none = {0};
    const UiPrompt prompts[] = {
        {rich_text_move_prompt(input), "Move"},
        {input_prompt(input, ACTION_JUMP), "Jump"},
        {hud.dash ? input_prompt(input, ACTION_DASH) : none, "Dash"},
        {hud.sprint ? input_prompt(input, ACTION_RUN) : none, "Run"},
        {hud.grab ? input_prompt(input, ACTION_GRAB) : none, "Grab"},
        {switch_label ? input_prompt(input, ACTION_NEXT_FEEL) : none, switch_label},
        {input_prompt(input, ACTION_RESTART), "Restart"},
        {answer_label ? input_prompt(input, ACTION_PANEL) : none, answer_label},
        {input_prompt(input, ACTION_MENU), "Menu"}};
    ui_cut_top(&area, 4);
    UiRect row = (hud.prompts_at_top ? ui_cut_top : ui_cut_bottom)(&area, 42);
    ui_prompt_bar(ui, row, UI_CENTRE, prompts, G_N_ELEMENTS(prompts));
}

void playtest_ignore_buttons(Ui *ui) {
    ui_take_nav(ui, NAV_ACCEPT);
    ui_take_nav(ui, NAV_BACK);
}

// The widgets after the choice, in focus order: a scale for each question and side, then Done.
static const char *widget_id(const PlaytestForm *form, int index) {
    static const char *const ids[STUDY_MAX_QUESTIONS * SIDES] = {"1a", "1b", "2a", "2b", "3a",
                                                                 "3b", "4a", "4b", "5a", "5b"};
    return index < form->question_count * SIDES ? ids[index] : done_label;
}

// run_choice(), run_scale() and run_questions() return the widget to focus next, or -1.
static int run_choice(Ui *ui, PlaytestForm *form, UiRect area) {
    static const Side order[] = {SIDE_A, SIDE_NEITHER, SIDE_B};
    int next = -1;
    for (int i = 0; i < (int)G_N_ELEMENTS(order); i++) {
        Side side = order[i];
        UiRect button = ui_column(area, i, G_N_ELEMENTS(order), 16);
        UiResponse response = ui_interact(ui, side_labels[side], button);
        if (response.activated) {
            form->verdict->choice = side;
            form->verdict->chosen = true;
            next = 0;
            ui_play_sound(ui, UI_SOUND_CHOOSE);
        }
        bool on = form->verdict->chosen && form->verdict->choice == side;
        if (response.focused) {
            pixel_box(ui, ui_inset(button, -5, -5), PIXEL_ACCENT, PIXEL_GOLD);
        }
        pixel_panel(ui, button,
                    on                 ? side_fill(side)
                    : response.hovered ? PIXEL_BORDER
                                       : PIXEL_RAISED,
                    on ? side_colour(side) : PIXEL_BORDER);
        pixel_text(ui, button, (PixelTextStyle){4, on ? PIXEL_TEXT : side_colour(side), UI_CENTRE},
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

        UiResponse response = ui_interact_mouse(ui, cell_id, cell);
        if (response.activated) {
            *rating = *rating == step ? 0 : step;
            ui_focus(ui, id);
        }
        bool on = *rating == step;
        SDL_Color fill = on ? side_fill(side) : response.hovered ? PIXEL_RAISED : PIXEL_OUTLINE;
        SDL_Color colour = on ? PIXEL_TEXT : PIXEL_MUTED;
        pixel_box(ui, cell, fill, on ? side_colour(side) : fill);
        UiFontSize size = ui_text_width(ui, UI_BODY, word) < cell.w - 36 ? UI_BODY : UI_SMALL;
        double word_width = *word ? fmin(ui_text_width(ui, size, word) + 1, cell.w - 32) : 0;
        cell = ui_centred(cell, word_width + 26, cell.h);
        pixel_text(ui, ui_cut_left(&cell, 26), (PixelTextStyle){2, colour, UI_CENTRE},
                   text_from_fixed(step, 0).text);
        ui_label(ui, cell, (UiTextStyle){size, colour, UI_LEFT}, word);
    }
}

static int run_scale(Ui *ui, PlaytestForm *form, int index, UiRect area) {
    Side side = (Side)(index % SIDES);
    int *rating = &form->verdict->ratings[index / SIDES][side];
    const char *id = widget_id(form, index);
    bool focused = ui_has_focus(ui, id);
    if (focused) {
        pixel_box(ui, ui_inset(area, -1, -1), PIXEL_ACCENT, PIXEL_GOLD);
    }
    UiRect steps = ui_inset(area, 3, 0), letter = ui_cut_left(&steps, 34);
    pixel_text(ui, letter, (PixelTextStyle){2, side_colour(side), UI_CENTRE}, side_labels[side]);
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
    const UiTextStyle style = {UI_BODY, PIXEL_TEXT, UI_LEFT};
    int next = -1;
    for (int i = 0; i < form->question_count; i++) {
        UiRect row = ui_cut_top(area, QUESTION_HEIGHT), text = ui_cut_left(&row, TEXT_WIDTH);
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
    UiRect back = ui_cut_right(&row, 180);
    ui_cut_right(&row, 10);
    bool done = ui_button(ui, ui_cut_right(&row, 190), done_label,
                          form->verdict->chosen ? UI_PRIMARY : UI_DISABLED);
    bool more = ui_button(ui, back, back_label, UI_PLAIN) || ui_take_nav(ui, NAV_BACK);
    ui_prompts(ui, row, UI_LEFT, prompts, G_N_ELEMENTS(prompts));
    return done ? PLAYTEST_FORM_DONE : more ? PLAYTEST_FORM_BACK : PLAYTEST_FORM_OPEN;
}

PlaytestFormStatus playtest_run_form(Ui *ui, PlaytestForm *form) {
    UiRect area = ui_dialog_begin(ui, form->title, 1060,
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
    ui_label(ui, ui_cut_left(&comment, TEXT_WIDTH), (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_LEFT},
             "Comment (optional)");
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
