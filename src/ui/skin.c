#include "ui/skin.h"

#include <math.h>

#include "render/sprite_assets.h"
#include "render/sprite_sheet.h"
#include "ui/ui_internal.h"

// letters.png holds ASCII from the space to the underscore, and then the icons.
enum { TILE = 16, COLUMNS = 16, LETTERS = 64, SPACE_WIDTH = 4 };

typedef enum Picture { LETTER_SHEET, LOGO, PICTURES } Picture;

struct Skin {
    Ui *ui;
    const AssetFolders *folders;
    SpriteSheet *sheets[PICTURES];
    bool tried[PICTURES];
};

Skin *skin_create(Ui *ui, const AssetFolders *folders) {
    Skin *skin = g_new(Skin, 1);
    *skin = (Skin){.ui = ui, .folders = folders};
    return skin;
}

void skin_destroy(Skin *skin) {
    for (Picture picture = 0; picture < PICTURES; picture++) {
        sprite_sheet_destroy(skin->sheets[picture]);
    }
    g_free(skin);
}

Ui *skin_ui(const Skin *skin) {
    return skin->ui;
}

static SpriteSheet *get_sheet(Skin *skin, Picture picture) {
    static const char *const files[PICTURES] = {"letters.png", "logo.png"};
    if (!skin->tried[picture]) {
        skin->tried[picture] = true;
        g_autoptr(GError) error = NULL;
        g_autofree char *path = sprite_assets_find(skin->folders, files[picture]);
        SpriteSheet *sheet =
            sprite_sheet_load(skin->ui->renderer, path, TILE, (FileLocation){path, 0}, &error);
        if (sheet && picture == LETTER_SHEET &&
            (sheet->columns != COLUMNS || sheet->rows <= LETTERS / COLUMNS)) {
            error_set(&error, (FileLocation){path, 0}, "should be 256 by 80 pixels");
            g_clear_pointer(&sheet, sprite_sheet_destroy);
        }
        if (error) {
            ui_toast(skin->ui, "%s", error->message);
        }
        skin->sheets[picture] = sheet;
    }
    return skin->sheets[picture];
}

// Whole pixels, so that the art stays even.
static int dot_pixels(const Ui *ui, int dot) {
    return MAX((int)lround(dot * ui_scale(ui)), 1);
}

static void fill_notched(Ui *ui, UiRect area, double dot, SDL_Color colour) {
    ui_fill(ui, ui_inset(area, 0, dot), 0, colour);
    UiRect ends = ui_inset(area, dot, 0);
    ui_fill(ui, ui_cut_top(&ends, dot), 0, colour);
    ui_fill(ui, ui_cut_bottom(&ends, dot), 0, colour);
}

void skin_panel(Ui *ui, UiRect area, SDL_Color fill, SDL_Color rim) {
    double dot = dot_pixels(ui, 3) / ui_scale(ui);
    area = ui_from_pixels(ui, ui_to_pixels(ui, area));
    fill_notched(ui, area, dot, SKIN_OUTLINE);
    area = ui_inset(area, dot, dot);
    fill_notched(ui, area, dot, rim);
    UiRect under = ui_inset(area, dot, 0);
    ui_fill(ui, ui_cut_bottom(&under, dot), 0, ui_mix(rim, SKIN_OUTLINE, 0.45));
    fill_notched(ui, ui_inset(area, dot, dot), dot, fill);
}

UiRect skin_window(Skin *skin, const char *heading, double width, double height) {
    Ui *ui = skin->ui;
    ui_fill(ui, ui_screen(ui), 0, ui_fade(SKIN_OUTLINE, 0.5));
    UiRect box = ui_centred(ui_screen(ui), width + 56, height + 80);
    skin_panel(ui, box, SKIN_SURFACE, ui_mix(SKIN_BORDER, SKIN_MUTED, 0.35));
    UiRect ribbon = ui_centred((UiRect){box.x, box.y, box.w, 0}, fmin(width - 40, 480), 64);
    skin_panel(ui, ribbon, (SDL_Color){30, 128, 144, 255}, (SDL_Color){46, 190, 190, 255});
    skin_text(skin, ui_inset(ribbon, 16, 0), (SkinTextStyle){4, SKIN_TEXT, UI_CENTRE}, heading);
    ui_cut_top(&box, 24);
    return ui_inset(box, 28, 28);
}

static SDL_FRect glyph_cell(int index) {
    int row = index / COLUMNS;
    return (SDL_FRect){(float)(index % COLUMNS), (float)row, 1, 1};
}

// The columns that the letter fills, which are none if the sheet lacks it.
static SDL_FRect glyph_bounds(const SpriteSheet *sheet, char letter) {
    int index = g_ascii_toupper(letter) - ' ';
    if (index < 0 || index >= LETTERS) {
        return (SDL_FRect){0};
    }
    SDL_FRect cell = glyph_cell(index);
    if (sprite_sheet_opacity(sheet, (SDL_Rect){(int)cell.x, (int)cell.y, 1, 1}) == OPACITY_CLEAR) {
        return (SDL_FRect){0};
    }
    SDL_FRect inked = sprite_sheet_trim(sheet, cell);
    return (SDL_FRect){inked.x, cell.y, inked.w, 1};
}

// In dots, where neighbours share their outline; or 0 if a letter is lacking.
static int text_width(const SpriteSheet *sheet, const char *text) {
    int width = 1;
    for (; *text; text++) {
        int own = *text == ' ' ? SPACE_WIDTH + 1 : (int)(glyph_bounds(sheet, *text).w * TILE);
        if (own == 0) {
            return 0;
        }
        width += own - 1;
    }
    return width;
}

static void draw_in_font(Ui *ui, UiRect area, SkinTextStyle style, const char *text) {
    UiTextStyle type = {style.dot > 2 ? UI_HEADING : UI_LARGE, SKIN_OUTLINE, style.align};
    ui_label(ui, (UiRect){area.x, area.y + 2, area.w, area.h}, type, text);
    type.colour = style.colour;
    ui_label(ui, area, type, text);
}

void skin_text(Skin *skin, UiRect area, SkinTextStyle style, const char *text) {
    SpriteSheet *sheet = get_sheet(skin, LETTER_SHEET);
    SDL_Rect room = ui_to_pixels(skin->ui, area);
    int width = sheet ? text_width(sheet, text) : 0;
    int min = dot_pixels(skin->ui, 2);
    if (width == 0 || room.w < 0.8 * min * width) {
        draw_in_font(skin->ui, area, style, text);
        return;
    }
    int dot = MAX(MIN(dot_pixels(skin->ui, style.dot), room.w / width), min);
    // At the least size, the letters may be a little narrowed.
    double across = fmin(dot, (double)room.w / width);
    double x = room.x + (room.w - width * across) * (int)style.align / 2;
    for (; *text; text++) {
        SDL_FRect glyph = glyph_bounds(sheet, *text);
        double own = glyph.w * TILE * across;
        if (own > 0) {
            SDL_Rect to = {(int)x, room.y + (room.h - TILE * dot) / 2, (int)lround(own),
                           TILE * dot};
            sprite_sheet_draw(sheet, glyph, to, &(SpriteStyle){.tint = style.colour});
        }
        x += own > 0 ? own - across : SPACE_WIDTH * across;
    }
}

static void draw_centred(const Ui *ui, SpriteSheet *sheet, SDL_FRect from, Vec centre, int dot) {
    SDL_Rect to = ui_to_pixels(ui, (UiRect){centre.x, centre.y, 0, 0});
    int width = (int)from.w * TILE * dot_pixels(ui, dot);
    int height = (int)from.h * TILE * dot_pixels(ui, dot);
    sprite_sheet_draw(sheet, from, (SDL_Rect){to.x - width / 2, to.y - height / 2, width, height},
                      NULL);
}

void skin_icon(Skin *skin, SkinIcon icon, Vec centre, int dot) {
    SpriteSheet *sheet = get_sheet(skin, LETTER_SHEET);
    if (sheet) {
        draw_centred(skin->ui, sheet, glyph_cell(LETTERS + (int)icon), centre, dot);
    }
}

void skin_logo(Skin *skin, Vec centre, int dot) {
    SpriteSheet *sheet = get_sheet(skin, LOGO);
    if (sheet) {
        sprite_sheet_set_scale(sheet, TILE * dot_pixels(skin->ui, dot));
        draw_centred(skin->ui, sheet, (SDL_FRect){0, 0, (float)sheet->columns, (float)sheet->rows},
                     centre, dot);
    }
}

void skin_stat(Skin *skin, UiRect area, SkinIcon icon, const char *label, const char *value,
               bool gold) {
    skin_panel(skin->ui, area, SKIN_OUTLINE, gold ? SKIN_GOLD : SKIN_BORDER);
    area = ui_inset(area, 12, 12);
    skin_icon(skin, icon, vec(area.x + area.w / 2, area.y + 20), 3);
    ui_cut_top(&area, 38);
    ui_label(skin->ui, ui_cut_bottom(&area, 22), (UiTextStyle){UI_BODY, SKIN_MUTED, UI_CENTRE},
             label);
    skin_text(skin, area, (SkinTextStyle){3, gold ? SKIN_GOLD : SKIN_TEXT, UI_CENTRE}, value);
}

SkinString skin_format_time(double seconds) {
    SkinString words;
    int hundredths = (int)fmin(seconds * 100 + 0.5, 1e9);
    g_snprintf(words.text, sizeof words.text, "%d:%02d.%02d", hundredths / 6000,
               hundredths / 100 % 60, hundredths % 100);
    return words;
}

SkinString skin_format_count(int count) {
    SkinString words;
    g_snprintf(words.text, sizeof words.text, "%d", count);
    return words;
}

SkinString skin_format_ratio(int part, int of) {
    SkinString words;
    g_snprintf(words.text, sizeof words.text, "%d/%d", part, of);
    return words;
}

void skin_prompts(Ui *ui, const UiPrompt *prompts, int count) {
    UiRect screen = ui_screen(ui);
    UiRect row =
        ui_centred(ui_cut_bottom(&screen, 60), ui_prompts_width(ui, prompts, count) + 36, 42);
    skin_panel(ui, row, SKIN_SURFACE, SKIN_BORDER);
    ui_prompts(ui, row, UI_CENTRE, prompts, count);
}
