#include "editor/widgets.h"

SDL_Color editor_hover_colour(UiResponse response, SDL_Color fill) {
    return ui_mix(fill, response.held ? UI_SUNKEN : UI_TEXT, response.hovered ? 0.12 : 0);
}

bool editor_button(Ui *ui, UiRect area, const char *label, UiButtonKind kind) {
    UiResponse response = {0};
    if (kind != UI_DISABLED) {
        response = ui_interact_mouse(ui, label, area);
    }
    SDL_Color text_colour = kind == UI_PRIMARY    ? UI_SUNKEN
                            : kind == UI_DISABLED ? UI_FAINT
                                                  : UI_TEXT;
    ui_fill(ui, area, 6, editor_hover_colour(response, kind == UI_PRIMARY ? UI_ACCENT : UI_RAISED));
    ui_label(ui, area, (UiTextStyle){UI_BODY, text_colour, UI_CENTRE}, label);
    return response.activated;
}

void editor_icon(const Canvas *canvas, UiRect area, Cell cell, SDL_Color fill) {
    ui_fill(canvas->ui, area, 5, fill);
    SDL_Rect icon = ui_to_pixels(canvas->ui, ui_centred(area, 32, 32));
    icon.h = icon.w;
    view_draw_cell(canvas->view, cell, icon);
}

void editor_tooltip(Ui *ui, UiRect area, const char *title, const char *text) {
    const UiTextStyle style = {UI_SMALL, UI_MUTED, UI_LEFT};
    const double width = 270, pad = 12;
    double height = ui_paragraph_height(ui, width - 2 * pad, style, text) + 46;
    UiRect box = {area.x + area.w + 8, fmin(area.y, ui_screen(ui).h - height - 48), width, height};
    ui_bordered_box(ui, box, 8, UI_SURFACE, UI_BORDER);
    box = ui_inset(box, pad, 8);
    ui_label(ui, ui_cut_top(&box, 26), (UiTextStyle){UI_BODY, UI_TEXT, UI_LEFT}, title);
    ui_paragraph(ui, box, style, text);
}
