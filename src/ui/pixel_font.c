// The pixel theme's bitmap font, icons, awards and logo.
#include <math.h>

#include "render/sprite_assets.h"
#include "ui/pixel.h"
#include "ui/ui_internal.h"

// letters.png holds ASCII from the space to the underscore, and then the icons.
enum { TILE = 16, COLUMNS = 16, LETTERS = 64, SPACE_WIDTH = 4, MIN_ZOOM = 2 };
enum { MIN_LARGE_HEIGHT = 36 }; // of an area that has room for larger text

// A sheet is loaded when it is first drawn. If that fails, a toast says why and this returns NULL.
static SpriteSheet *get_sheet(Ui *ui, UiSheetId id) {
    static const int min_rows[UI_SHEET_COUNT] = {LETTERS / COLUMNS + 1, 0, 3}; // 0 for any size
    static const char *const files[UI_SHEET_COUNT] = {"letters.png", "logo.png", "awards.png"};
    if (!ui->sheet_tried[id]) {
        ui->sheet_tried[id] = true;
        g_autoptr(GError) error = NULL;
        g_autofree char *path = sprite_assets_find(ui->folders, files[id]);
        SpriteSheet *sheet =
            sprite_sheet_load(ui->renderer, path, TILE, (FileLocation){path, 0}, &error);
        if (sheet && min_rows[id] > 0 &&
            (sheet->columns != COLUMNS || sheet->rows < min_rows[id])) {
            error_set(&error, (FileLocation){path, 0}, "should be 256 by %d pixels",
                      min_rows[id] * TILE);
            g_clear_pointer(&sheet, sprite_sheet_destroy);
        }
        if (error) {
            ui_toast(ui, "%s", error->message);
        } else if (sheet) {
            sheet->caches_each_style = true;
        }
        ui->sheets[id] = sheet;
    }
    return ui->sheets[id];
}

int ui_zoom_to_pixels(const Ui *ui, int zoom) {
    return MAX((int)lround(zoom * ui->scale), 1);
}

static SDL_FRect glyph_cell(int index) {
    int row = index / COLUMNS;
    return (SDL_FRect){(float)(index % COLUMNS), (float)row, 1, 1};
}

// The glyph's cell without its empty columns. It is empty if the font lacks the character.
static SDL_FRect glyph_bounds(const SpriteSheet *sheet, char character) {
    int index = g_ascii_toupper(character) - ' ';
    if (index < 0 || index >= LETTERS) {
        return (SDL_FRect){0};
    }
    SDL_FRect cell = glyph_cell(index);
    if (sprite_sheet_opacity(sheet, (SDL_Rect){(int)cell.x, (int)cell.y, 1, 1}) == OPACITY_CLEAR) {
        return (SDL_FRect){0};
    }
    SDL_FRect trimmed = sprite_sheet_trim(sheet, cell);
    return (SDL_FRect){trimmed.x, cell.y, trimmed.w, 1};
}

// In pixels of the art, or 0 if the font lacks a character. Adjacent outlines overlap by one pixel.
static int bitmap_width(const SpriteSheet *sheet, const char *text) {
    int width = sheet != NULL;
    for (; width && *text; text++) {
        int glyph = *text == ' ' ? SPACE_WIDTH + 1 : (int)(glyph_bounds(sheet, *text).w * TILE);
        width = glyph ? width + glyph - 1 : 0;
    }
    return width;
}

static UiFontSize fallback_size(int zoom) {
    return zoom > 3 ? UI_TITLE : zoom > 2 ? UI_HEADING : UI_LARGE;
}

static void draw_fallback(Ui *ui, UiRect area, PixelTextStyle style, const char *text) {
    static const Vec outline[] = {{-1, 0}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {0, 2}};
    while (style.zoom > MIN_ZOOM && ui_text_width(ui, fallback_size(style.zoom), text) > area.w) {
        style.zoom--;
    }
    UiTextStyle font = {fallback_size(style.zoom), PIXEL_OUTLINE, style.align};
    area = ui_from_pixels(ui, ui_to_pixels(ui, area));
    for (size_t i = 0; i < G_N_ELEMENTS(outline); i++) {
        Vec offset = vec_scale(outline[i], ui_zoom_to_pixels(ui, MIN_ZOOM) / ui->scale);
        ui_label(ui, (UiRect){area.x + offset.x, area.y + offset.y, area.w, area.h}, font, text);
    }
    font.colour = style.colour;
    ui_label(ui, area, font, text);
}

static int preferred_zoom(const Ui *ui, int zoom) {
    return zoom + (zoom == MIN_ZOOM && ui_is_text_large(ui));
}

double pixel_text_width(Ui *ui, int zoom, const char *text) {
    int width = bitmap_width(get_sheet(ui, UI_SHEET_LETTERS), text);
    return width ? (width * ui_zoom_to_pixels(ui, preferred_zoom(ui, zoom)) + 1) / ui->scale
                 : ui_text_width(ui, fallback_size(zoom), text);
}

void pixel_text(Ui *ui, UiRect area, PixelTextStyle style, const char *text) {
    // The TrueType font is enlarged by its own rule.
    if (area.h >= MIN_LARGE_HEIGHT && bitmap_width(get_sheet(ui, UI_SHEET_LETTERS), text) > 0) {
        style.zoom = preferred_zoom(ui, style.zoom);
    }
    pixel_text_unenlarged(ui, area, style, text);
}

void pixel_text_unenlarged(Ui *ui, UiRect area, PixelTextStyle style, const char *text) {
    SpriteSheet *sheet = get_sheet(ui, UI_SHEET_LETTERS);
    SDL_Rect box = ui_to_pixels(ui, area);
    int width = bitmap_width(sheet, text), min = ui_zoom_to_pixels(ui, MIN_ZOOM);
    if (width == 0 || box.w < 0.8 * min * width) {
        draw_fallback(ui, area, style, text);
        return;
    }
    int scale_y = MAX(MIN(ui_zoom_to_pixels(ui, style.zoom), box.w / width), min);
    // Text that is still too wide at the smallest zoom is condensed a little.
    double scale_x = fmin(scale_y, (double)box.w / width);
    double x = box.x + (box.w - width * scale_x) * (int)style.align / 2;
    for (; *text; text++) {
        SDL_FRect glyph = glyph_bounds(sheet, *text);
        double glyph_width = glyph.w * TILE * scale_x;
        if (glyph_width > 0) {
            SDL_Rect to = {(int)x, box.y + (box.h - TILE * scale_y) / 2, (int)lround(glyph_width),
                           TILE * scale_y};
            sprite_sheet_draw(sheet, glyph, to, &(SpriteStyle){.tint = style.colour});
        }
        x += glyph_width > 0 ? glyph_width - scale_x : SPACE_WIDTH * scale_x;
    }
}

static void draw_centred(const Ui *ui, SpriteSheet *sheet, SDL_FRect from, Vec centre, int zoom) {
    SDL_Rect to = ui_to_pixels(ui, (UiRect){centre.x, centre.y, 0, 0});
    int width = (int)from.w * TILE * ui_zoom_to_pixels(ui, zoom);
    int height = (int)from.h * TILE * ui_zoom_to_pixels(ui, zoom);
    sprite_sheet_draw(sheet, from, (SDL_Rect){to.x - width / 2, to.y - height / 2, width, height},
                      NULL);
}

void pixel_icon(Ui *ui, PixelIcon icon, Vec centre, int zoom) {
    SpriteSheet *sheet = get_sheet(ui, UI_SHEET_LETTERS);
    if (sheet) {
        draw_centred(ui, sheet, glyph_cell(LETTERS + (int)icon), centre, zoom);
    }
}

// awards.png holds a row of large pictures, and under it a row of small ones.
static void draw_award(Ui *ui, PixelAward award, float tiles, Vec centre, int zoom) {
    SpriteSheet *sheet = get_sheet(ui, UI_SHEET_AWARDS);
    if (sheet) {
        draw_centred(ui, sheet, (SDL_FRect){(float)award * tiles, tiles > 1 ? 0 : 2, tiles, tiles},
                     centre, zoom);
    }
}

void pixel_award(Ui *ui, PixelAward award, Vec centre, int zoom) {
    draw_award(ui, award, 1, centre, zoom);
}

void pixel_award_large(Ui *ui, PixelAward award, Vec centre, int zoom) {
    draw_award(ui, award, 2, centre, zoom);
}

void pixel_logo(Ui *ui, Vec centre, int zoom) {
    SpriteSheet *sheet = get_sheet(ui, UI_SHEET_LOGO);
    if (sheet) {
        draw_centred(ui, sheet, (SDL_FRect){0, 0, (float)sheet->columns, (float)sheet->rows},
                     centre, zoom);
    }
}

TextNumber ui_format_time(double seconds) {
    TextNumber string;
    int hundredths = (int)fmin(seconds * 100 + 0.5, 1e9);
    g_snprintf(string.text, sizeof string.text, "%d:%02d.%02d", hundredths / 6000,
               hundredths / 100 % 60, hundredths % 100);
    return string;
}

TextNumber ui_format_ratio(int part, int total) {
    TextNumber string;
    g_snprintf(string.text, sizeof string.text, "%d/%d", part, total);
    return string;
}
