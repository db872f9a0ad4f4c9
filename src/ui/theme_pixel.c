// How widgets look in the game's own screens.
#include <math.h>

#include "ui/pixel.h"
#include "ui/ui_internal.h"

static double art_pixel(const Ui *ui, int zoom) {
    return ui_zoom_to_pixels(ui, zoom) / ui->scale;
}

static void fill_notched(Ui *ui, UiRect area, double notch, SDL_Color colour) {
    ui_fill(ui, ui_inset(area, 0, notch), 0, colour);
    UiRect ends = ui_inset(area, notch, 0);
    ui_fill(ui, ui_cut_top(&ends, notch), 0, colour);
    ui_fill(ui, ui_cut_bottom(&ends, notch), 0, colour);
}

void pixel_panel(Ui *ui, UiRect area, SDL_Color fill, SDL_Color border) {
    double line = art_pixel(ui, 3);
    area = ui_from_pixels(ui, ui_to_pixels(ui, area));
    fill_notched(ui, area, line, PIXEL_OUTLINE);
    area = ui_inset(area, line, line);
    fill_notched(ui, area, line, border);
    UiRect shadow = ui_inset(area, line, 0);
    ui_fill(ui, ui_cut_bottom(&shadow, line), 0, ui_mix(border, PIXEL_OUTLINE, 0.45));
    fill_notched(ui, ui_inset(area, line, line), line, fill);
}

void pixel_box(Ui *ui, UiRect area, SDL_Color fill, SDL_Color border) {
    double line = art_pixel(ui, 2);
    area = ui_from_pixels(ui, ui_to_pixels(ui, area));
    fill_notched(ui, area, line, border);
    fill_notched(ui, ui_inset(area, line, line), line, fill);
}

void pixel_stat(Ui *ui, UiRect area, PixelIcon icon, const char *label, const char *value,
                bool gold) {
    pixel_panel(ui, area, PIXEL_OUTLINE, gold ? PIXEL_GOLD : PIXEL_BORDER);
    area = ui_inset(area, 12, 12);
    pixel_icon(ui, icon, vec(area.x + area.w / 2, area.y + 20), 3);
    ui_cut_top(&area, 38);
    ui_label(ui, ui_cut_bottom(&area, 22), (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_CENTRE}, label);
    pixel_text(ui, area, (PixelTextStyle){3, gold ? PIXEL_GOLD : PIXEL_TEXT, UI_CENTRE}, value);
}

// The title is on a ribbon that overlaps the window's top edge.
static UiRect draw_window(Ui *ui, const char *title, double width, double height) {
    ui_fill(ui, ui->screen, 0, ui_fade(PIXEL_OUTLINE, 0.5));
    UiRect box = ui_centred(ui->screen, width + 56, height + 80);
    pixel_panel(ui, box, PIXEL_SURFACE, ui_mix(PIXEL_BORDER, PIXEL_MUTED, 0.35));
    double ribbon_width = fmin(width, fmax(440, pixel_text_width(ui, 4, title) + 64));
    UiRect ribbon = ui_centred((UiRect){box.x, box.y, box.w, 0}, ribbon_width, 64);
    pixel_panel(ui, ribbon, PIXEL_DARK_TEAL, PIXEL_TEAL);
    pixel_text(ui, ui_inset(ribbon, 16, 0), (PixelTextStyle){4, PIXEL_TEXT, UI_CENTRE}, title);
    ui_cut_top(&box, 24);
    return ui_inset(box, 28, 28);
}

// The background of a button or a menu item. Returns the colour for its label.
static SDL_Color draw_control(Ui *ui, UiRect area, UiButtonKind kind, UiResponse response) {
    bool focused = ui_is_highlighted(ui, response), primary = kind == UI_PRIMARY;
    if (kind == UI_DISABLED) {
        pixel_panel(ui, area, PIXEL_SURFACE, focused ? PIXEL_GOLD : PIXEL_RAISED);
        return PIXEL_FAINT;
    }
    SDL_Color fill = focused ? PIXEL_ACCENT : primary ? PIXEL_DARK_TEAL : PIXEL_RAISED;
    pixel_panel(ui, area, ui_mix(fill, PIXEL_TEXT, response.hovered ? 0.12 : 0),
                focused   ? PIXEL_GOLD
                : primary ? PIXEL_TEAL
                          : PIXEL_BORDER);
    return focused || primary ? PIXEL_TEXT : PIXEL_MUTED;
}

static void draw_button(Ui *ui, UiRect area, const char *label, UiButtonKind kind,
                        UiResponse response) {
    SDL_Color colour = draw_control(ui, area, kind, response);
    pixel_text(ui, ui_inset(area, 9, 0), (PixelTextStyle){2, colour, UI_CENTRE}, label);
}

static void draw_arrows(Ui *ui, UiRect *area, SDL_Color colour) {
    pixel_text(ui, ui_cut_left(area, UI_ARROW_WIDTH), (PixelTextStyle){2, colour, UI_CENTRE}, "<");
    pixel_text(ui, ui_cut_right(area, UI_ARROW_WIDTH), (PixelTextStyle){2, colour, UI_CENTRE}, ">");
}

static void draw_selector(Ui *ui, UiRect area, const char *label, UiResponse response) {
    SDL_Color colour = draw_control(ui, area, UI_PLAIN, response);
    area = ui_inset(area, 0, 3); // so that larger text is used only if it clears the border
    draw_arrows(ui, &area, colour);
    pixel_text(ui, area, (PixelTextStyle){2, response.focused ? PIXEL_TEXT : PIXEL_GOLD, UI_CENTRE},
               label);
}

static void draw_meter(Ui *ui, UiRect area, const UiMenuItem *item) {
    area = ui_centred(area, area.w - 24, 22);
    for (int i = 0; i < item->meter_max; i++) {
        UiRect bar = ui_column(area, i, item->meter_max, 4);
        ui_fill(ui, bar, 0, PIXEL_OUTLINE);
        ui_fill(ui, ui_inset(bar, 3, 3), 0, i < item->meter ? PIXEL_GOLD : PIXEL_BORDER);
    }
}

static void draw_menu_item(Ui *ui, UiRect row, const UiMenuItem *item, bool focused,
                           UiAlign align) {
    SDL_Color colour = draw_control(ui, row, item->disabled ? UI_DISABLED : UI_PLAIN,
                                    (UiResponse){.focused = focused});
    PixelTextStyle style = {2, focused || item->disabled ? colour : PIXEL_GOLD, UI_CENTRE};
    row = ui_inset(row, 18, 0);
    UiRect value = {0};
    if (item->adjustable) {
        value = ui_cut_right(&row, UI_VALUE_WIDTH);
        draw_arrows(ui, &value, colour);
    } else if (item->value) {
        value = ui_cut_right(&row, fmin(pixel_text_width(ui, 2, item->value), row.w * 0.68));
    }
    if (item->meter_max > 0) {
        draw_meter(ui, value, item);
    } else if (item->value) {
        pixel_text(ui, value, style, item->value);
    }
    pixel_text(ui, row, (PixelTextStyle){3, colour, align}, item->label);
}

static void draw_slider(Ui *ui, UiRect track, UiRect filled, Vec knob, bool highlighted) {
    pixel_box(ui, ui_inset(track, -4, -4), PIXEL_OUTLINE, highlighted ? PIXEL_GOLD : PIXEL_BORDER);
    ui_fill(ui, filled, 0, PIXEL_GOLD);
    pixel_panel(ui, (UiRect){knob.x - 10, knob.y - 14, 20, 28},
                highlighted ? PIXEL_ACCENT : PIXEL_MUTED, highlighted ? PIXEL_GOLD : PIXEL_MUTED);
}

static void draw_key_cap(Ui *ui, UiRect cap) {
    double line = art_pixel(ui, 2);
    cap = ui_from_pixels(ui, ui_to_pixels(ui, cap));
    fill_notched(ui, (UiRect){cap.x, cap.y + line, cap.w, cap.h}, line, PIXEL_FAINT);
    fill_notched(ui, cap, line, ui_mix(PIXEL_MUTED, PIXEL_TEXT, 0.6));
}

static UiPalette palette(void) {
    return (UiPalette){.sunken = PIXEL_OUTLINE,
                       .surface = PIXEL_SURFACE,
                       .border = PIXEL_BORDER,
                       .muted = PIXEL_MUTED,
                       .text = PIXEL_TEXT,
                       .accent = PIXEL_GOLD,
                       .key_text = PIXEL_OUTLINE};
}

const UiTheme ui_pixel_theme = {.palette = palette,
                                .message_size = UI_LARGE,
                                .answer_width = 230,
                                .has_sounds = true,
                                .panel = pixel_panel,
                                .field = pixel_box,
                                .window = draw_window,
                                .button = draw_button,
                                .selector = draw_selector,
                                .menu_item = draw_menu_item,
                                .slider = draw_slider,
                                .key_cap = draw_key_cap};
