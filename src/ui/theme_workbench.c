// How widgets look in the workbench and the level editor.
#include <math.h>

#include "ui/ui_internal.h"

static void draw_panel(Ui *ui, UiRect area, SDL_Color fill, SDL_Color border) {
    ui_bordered_box(ui, area, 10, fill, border);
}

static void draw_field(Ui *ui, UiRect area, SDL_Color fill, SDL_Color border) {
    ui_bordered_box(ui, area, 5, fill, border);
}

static UiRect draw_window(Ui *ui, const char *title, double width, double height) {
    const double margin = 28, title_height = 48;
    ui_fill(ui, ui->screen, 0, ui_fade(UI_SUNKEN, 0.7));
    UiRect box = ui_centred(ui->screen, width + 2 * margin, height + title_height + 2 * margin);
    draw_panel(ui, box, UI_SURFACE, UI_BORDER);
    box = ui_inset(box, margin, margin);
    UiRect heading = ui_cut_top(&box, title_height);
    ui_label(ui, ui_cut_top(&heading, 32), (UiTextStyle){UI_HEADING, UI_TEXT, UI_LEFT}, title);
    return box;
}

static void draw_button(Ui *ui, UiRect area, const char *label, UiButtonKind kind,
                        UiResponse response) {
    SDL_Color fill = kind == UI_PRIMARY ? UI_ACCENT : UI_RAISED;
    SDL_Color text = kind == UI_PRIMARY ? UI_SUNKEN : UI_TEXT;
    if (kind == UI_DISABLED) {
        fill = ui_mix(UI_SURFACE, UI_RAISED, 0.45);
        text = UI_FAINT;
    } else if (response.hovered) {
        fill = ui_mix(fill, response.held ? UI_SUNKEN : UI_TEXT, 0.14);
    }
    if (ui_is_highlighted(ui, response)) {
        ui_fill(ui, ui_inset(area, -2, -2), 8, UI_TEXT);
    }
    ui_fill(ui, area, 6, fill);
    ui_label(ui, ui_inset(area, 4, 0), (UiTextStyle){UI_BODY, text, UI_CENTRE}, label);
}

static void draw_chevron(Ui *ui, UiRect area, double direction, SDL_Color colour) {
    Vec tip = {area.x + area.w / 2 + 3 * direction, area.y + area.h / 2};
    Vec points[] = {{tip.x - 5 * direction, tip.y - 5}, tip, {tip.x - 5 * direction, tip.y + 5}};
    ui_line(ui, points, 3, 1.8, colour);
}

static void draw_selector(Ui *ui, UiRect area, const char *label, UiResponse response) {
    ui_bordered_box(ui, area, 6, UI_RAISED, ui_is_highlighted(ui, response) ? UI_TEXT : UI_RAISED);
    SDL_Color arrows = response.hovered ? UI_ACCENT : UI_MUTED;
    draw_chevron(ui, ui_cut_left(&area, 26), -1, arrows);
    draw_chevron(ui, ui_cut_right(&area, 26), 1, arrows);
    ui_label(ui, area, (UiTextStyle){UI_BODY, UI_TEXT, UI_CENTRE}, label);
}

static void draw_menu_item(Ui *ui, UiRect row, const UiMenuItem *item, bool focused,
                           UiAlign align) {
    if (focused) {
        ui_fill(ui, row, 8, ui_mix(UI_RAISED, UI_ACCENT, 0.15));
        ui_fill(ui, (UiRect){row.x + 8, row.y + 11, 4, row.h - 22}, 2, UI_ACCENT);
    }
    row = ui_inset(row, 24, 0);
    if (item->value) {
        double width = fmin(row.w * 0.6, ui_text_width(ui, UI_BODY, item->value) + 12);
        ui_label(ui, ui_cut_right(&row, width),
                 (UiTextStyle){UI_BODY, focused ? UI_ACCENT : UI_MUTED, UI_RIGHT}, item->value);
    }
    ui_label(ui, row, (UiTextStyle){UI_LARGE, item->disabled ? UI_FAINT : UI_TEXT, align},
             item->label);
}

static void draw_slider(Ui *ui, UiRect track, UiRect filled, Vec knob, bool highlighted) {
    ui_fill(ui, track, 2, UI_BORDER);
    ui_fill(ui, filled, 2, UI_ACCENT);
    if (highlighted) {
        ui_circle(ui, knob, 10, UI_ACCENT);
    }
    ui_circle(ui, knob, 7, UI_TEXT);
}

static void draw_key_cap(Ui *ui, UiRect cap) {
    ui_fill(ui, cap, input_device(ui->input) == INPUT_PAD ? cap.h / 2 : 4, UI_BORDER);
}

static UiPalette palette(void) {
    return (UiPalette){.sunken = UI_SUNKEN,
                       .surface = UI_SURFACE,
                       .border = UI_BORDER,
                       .muted = UI_MUTED,
                       .text = UI_TEXT,
                       .accent = UI_ACCENT,
                       .key_text = UI_TEXT};
}

const UiTheme ui_workbench_theme = {.palette = palette,
                                    .message_size = UI_BODY,
                                    .answer_width = 160,
                                    .panel = draw_panel,
                                    .field = draw_field,
                                    .window = draw_window,
                                    .button = draw_button,
                                    .selector = draw_selector,
                                    .menu_item = draw_menu_item,
                                    .slider = draw_slider,
                                    .key_cap = draw_key_cap};
