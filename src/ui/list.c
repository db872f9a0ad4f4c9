#include "ui/list.h"

#include <math.h>

#include "ui/pixel.h"
#include "ui/ui_internal.h"

// In the game's menus, the focus is orange with a gold border.
static bool has_menu_focus(const Ui *ui, UiResponse response) {
    return ui->theme == &ui_pixel_theme && ui_is_highlighted(ui, response);
}

static UiResponse run_box(Ui *ui, const char *id, UiRect area, bool selected) {
    UiResponse response = ui_interact(ui, id, area);
    UiPalette colours = ui->theme->palette();
    SDL_Color fill = ui_mix(colours.sunken, colours.accent, selected ? 0.14 : 0);
    SDL_Color border = ui_is_highlighted(ui, response) ? colours.text
                       : selected                      ? ui_mix(colours.border, colours.accent, 0.6)
                                                       : colours.border;
    if (has_menu_focus(ui, response)) {
        fill = ui_mix(colours.sunken, PIXEL_ACCENT, 0.5);
        border = PIXEL_GOLD;
    }
    ui->theme->field(ui, area, ui_mix(fill, colours.text, response.hovered ? 0.08 : 0), border);
    ui_play_sound(ui, response.activated ? UI_SOUND_CHOOSE : UI_SOUND_NONE);
    return response;
}

static void draw_check_box(Ui *ui, UiRect box, bool checked) {
    UiPalette colours = ui->theme->palette();
    ui->theme->field(ui, box, checked ? colours.accent : colours.sunken,
                     checked ? colours.accent : colours.muted);
    if (checked) {
        const Vec tick[] = {
            {box.x + 5, box.y + 10}, {box.x + 9, box.y + 14}, {box.x + 15, box.y + 6}};
        ui_line(ui, tick, G_N_ELEMENTS(tick), 2.6, colours.sunken);
    }
}

bool ui_list_row(Ui *ui, const char *id, UiRect area, const char *label, const char *note,
                 UiListMark mark) {
    return ui_list_tall_row(ui, id, area, label, note, NULL, mark);
}

bool ui_list_tall_row(Ui *ui, const char *id, UiRect area, const char *label, const char *note,
                      const char *detail, UiListMark mark) {
    UiResponse response = run_box(ui, id, area, mark == UI_LIST_CURRENT || mark == UI_LIST_CHECKED);
    UiPalette colours = ui->theme->palette();
    UiFontSize size = ui->theme->message_size;
    SDL_Color muted = has_menu_focus(ui, response) ? colours.text : colours.muted;
    area = ui_inset(area, 12, 0);
    if (mark == UI_LIST_CHECKED || mark == UI_LIST_UNCHECKED) {
        draw_check_box(ui, ui_centred(ui_cut_left(&area, 20), 20, 20), mark == UI_LIST_CHECKED);
        ui_cut_left(&area, 10);
    }
    if (detail) {
        area = ui_inset(area, 0, 4);
        ui_label(ui, ui_cut_bottom(&area, 22),
                 (UiTextStyle){size > UI_BODY ? UI_BODY : UI_SMALL, muted, UI_LEFT}, detail);
    }
    if (detail && ui->theme == &ui_pixel_theme) {
        SDL_Color colour = mark == UI_LIST_CURRENT ? PIXEL_GOLD : PIXEL_TEXT;
        pixel_text_unenlarged(ui, area, (PixelTextStyle){2, colour, UI_LEFT}, label);
        ui_cut_left(&area, MIN(16 + pixel_text_width(ui, 2, label), area.w * 0.6));
    } else {
        ui_cut_left(&area,
                    16 + ui_label(ui, area, (UiTextStyle){size, colours.text, UI_LEFT}, label));
    }
    if (note && area.w > fmin(120, ui_text_width(ui, UI_SMALL, note))) {
        ui_label(ui, area, (UiTextStyle){UI_SMALL, muted, UI_RIGHT}, note);
    }
    return response.activated;
}

bool ui_list_action(Ui *ui, const char *id, UiRect area, const char *label) {
    UiResponse response = run_box(ui, id, area, false);
    ui_label(ui, area, (UiTextStyle){UI_SMALL, ui->theme->palette().muted, UI_CENTRE}, label);
    return response.activated;
}

bool ui_list_button(Ui *ui, const char *id, UiRect area, const char *label) {
    UiResponse response = run_box(ui, id, area, false);
    UiPalette colours = ui->theme->palette();
    UiRect box = ui_centred(ui_cut_right(&area, 32), 10, 5);
    const Vec arrow[] = {{box.x, box.y}, {box.x + 5, box.y + 5}, {box.x + 10, box.y}};
    ui_line(ui, arrow, G_N_ELEMENTS(arrow), 1.8, colours.muted);
    ui_cut_left(&area, 12);
    ui_label(ui, area, (UiTextStyle){UI_BODY, colours.text, UI_LEFT}, label);
    return response.activated;
}

int ui_confirm_delete(Ui *ui, const char *title, const char *text) {
    static const char *const answers[] = {"Keep it", "Delete"};
    int answer = ui_message_box(ui, title, text, answers, G_N_ELEMENTS(answers));
    return input_nav(ui->input, NAV_BACK) ? 0 : answer;
}

UiRect ui_list_begin(Ui *ui, UiRect area, int count, int columns, double *scroll) {
    int rows = (count + columns - 1) / columns;
    return ui_scroll_begin(ui, area, rows * UI_LIST_ROW_HEIGHT - UI_LIST_GAP, scroll);
}

UiRect ui_list_cell(UiRect list, int index, int columns) {
    int row = index / columns;
    UiRect line = {list.x, list.y + row * UI_LIST_ROW_HEIGHT, list.w,
                   UI_LIST_ROW_HEIGHT - UI_LIST_GAP};
    return ui_column(line, index % columns, columns, 12);
}
