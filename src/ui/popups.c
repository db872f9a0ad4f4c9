// Windows, dialogs, toasts and key prompts.
#include <math.h>
#include <string.h>

#include "ui/ui_internal.h"

static const double CAP_HEIGHT = 22, CAP_GAP = 6, PROMPT_GAP = 14;

UiRect ui_window(Ui *ui, const char *title, double width, double height) {
    return ui->theme->window(ui, title, width, height);
}

UiRect ui_dialog_begin(Ui *ui, const char *title, double width, double height) {
    if (!ui->had_dialog) {
        ui->focus_under_dialog = ui->focus;
    }
    if (!ui->had_dialog || ui->dialog != g_quark_from_string(title)) {
        ui->dialog = g_quark_from_string(title);
        ui->focus = 0;
        memset(ui->nav, 0, sizeof ui->nav);
    }
    ui->in_dialog = ui->has_dialog = true;
    g_array_set_size(ui->focus_items, 0);
    return ui_window(ui, title, width, height);
}

void ui_dialog_end(Ui *ui) {
    ui->in_dialog = false;
}

int ui_message_box(Ui *ui, const char *title, const char *text, const char *const *answers,
                   int count) {
    const UiTextStyle style = {ui->theme->message_size, ui->theme->palette().muted, UI_LEFT};
    double width = fmax(480, ui->theme->answer_width * count);
    UiRect area =
        ui_dialog_begin(ui, title, width, ui_paragraph_height(ui, width, style, text) + 68);
    ui_paragraph(ui, area, style, text);
    UiRect row = ui_cut_bottom(&area, 44);
    int answer = ui_take_nav(ui, NAV_BACK) ? count - 1 : -1;
    for (int i = 0; i < count; i++) {
        if (ui_button(ui, ui_column(row, i, count, 12), answers[i], i ? UI_PLAIN : UI_PRIMARY)) {
            answer = i;
        }
    }
    ui_dialog_end(ui);
    return answer;
}

void ui_toast(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(ui->toast);
    ui->toast = text;
    ui->toast_until = 0;
}

void ui_clear_toast(Ui *ui) {
    g_clear_pointer(&ui->toast, g_free);
}

void ui_set_toast_area(Ui *ui, UiRect area) {
    ui->toast_area = area;
}

void ui_draw_toast(Ui *ui) {
    if (!ui->toast) {
        return;
    }
    if (ui->toast_until == 0) {
        ui->toast_until = ui->now + 1.5 + 0.04 * (double)strlen(ui->toast); // time to read it
    }
    UiPalette colours = ui->theme->palette();
    const UiTextStyle style = {UI_BODY, colours.text, UI_CENTRE};
    double width = fmin(640, ui_text_width(ui, UI_BODY, ui->toast) + 2);
    double height = ui_paragraph_height(ui, width, style, ui->toast);
    UiRect text = ui_centred(ui->toast_area, width, height);
    text.y = ui->toast_area.y + ui->toast_area.h - 96 - height;
    ui->theme->panel(ui, ui_inset(text, -20, -12), colours.surface, colours.accent);
    ui_paragraph(ui, text, style, ui->toast);
    if (ui->now > ui->toast_until) {
        g_clear_pointer(&ui->toast, g_free);
    }
}

double ui_key_cap_width(Ui *ui, const char *key) {
    return fmax(CAP_HEIGHT, ui_text_width(ui, UI_SMALL, key) + 12);
}

double ui_key_cap(Ui *ui, Vec at, const char *key) {
    UiRect cap = {at.x, at.y - CAP_HEIGHT / 2, ui_key_cap_width(ui, key), CAP_HEIGHT};
    ui->theme->key_cap(ui, cap);
    ui_label(ui, cap, (UiTextStyle){UI_SMALL, ui->theme->palette().key_text, UI_CENTRE}, key);
    return cap.w;
}

// Includes the gap after the prompt.
static double prompt_width(Ui *ui, const UiPrompt *prompt) {
    return prompt->key.text[0] ? ui_key_cap_width(ui, prompt->key.text) + CAP_GAP +
                                     ui_text_width(ui, UI_SMALL, prompt->label) + PROMPT_GAP
                               : 0;
}

double ui_prompts_width(Ui *ui, const UiPrompt *prompts, int count) {
    double width = 0;
    for (int i = 0; i < count; i++) {
        width += prompt_width(ui, &prompts[i]);
    }
    return fmax(0, width - PROMPT_GAP);
}

void ui_prompts(Ui *ui, UiRect area, UiAlign align, const UiPrompt *prompts, int count) {
    while (count > 0 && ui_prompts_width(ui, prompts, count) > area.w + 0.5) {
        count--;
    }
    area.x += (area.w - ui_prompts_width(ui, prompts, count)) * (int)align / 2;
    for (int i = 0; i < count; i++) {
        UiRect slot = ui_cut_left(&area, prompt_width(ui, &prompts[i]));
        if (slot.w > 0) {
            double cap = ui_key_cap(ui, vec(slot.x, slot.y + slot.h / 2), prompts[i].key.text);
            ui_cut_left(&slot, cap + CAP_GAP);
            ui_label(ui, slot, (UiTextStyle){UI_SMALL, ui->theme->palette().muted, UI_LEFT},
                     prompts[i].label);
        }
    }
}

void ui_prompt_bar(Ui *ui, UiRect area, UiAlign align, const UiPrompt *prompts, int count) {
    const double padding = 14;
    UiRect bar = area;
    bar.w = fmin(area.w, ui_prompts_width(ui, prompts, count) + 2 * padding);
    bar.x += (area.w - bar.w) * (int)align / 2;
    ui->theme->panel(ui, bar, ui->theme->palette().surface, ui->theme->palette().border);
    ui_prompts(ui, ui_inset(bar, padding, 0), UI_CENTRE, prompts, count);
}

void ui_footer(Ui *ui, const UiPrompt *prompts, int count) {
    UiRect screen = ui->screen;
    ui_prompt_bar(ui, ui_inset(ui_cut_bottom(&screen, 60), 14, 9), UI_CENTRE, prompts, count);
}

void ui_menu_footer(Ui *ui, const char *back) {
    const UiPrompt prompts[] = {{input_nav_prompt(ui->input, NAV_ACCEPT), "Choose"},
                                {input_nav_prompt(ui->input, NAV_BACK), back}};
    ui_footer(ui, prompts, back ? 2 : 1);
}
