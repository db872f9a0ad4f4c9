// TrueType text. Measuring and rendering are slow, so results are cached. Once there are many,
// those that are not in use are dropped.
#include <math.h>
#include <string.h>

#include "render/texture.h"
#include "ui/ui_internal.h"

enum { KEPT_ENTRIES = 1000, EVICT_FRAMES = 64, MAX_TEXT_LENGTH = 2000 };
static const double LEADING = 1.35;

typedef enum TextOperation { TEXT_MEASURE, TEXT_RENDER, TEXT_SHORTEN, TEXT_WRAP } TextOperation;

typedef struct CacheEntry {
    unsigned last_used; // a frame number
    int width, height;
    Texture texture;
    GPtrArray *lines;
} CacheEntry;

static void free_entry(void *data) {
    CacheEntry *entry = data;
    texture_clear(&entry->texture);
    g_clear_pointer(&entry->lines, g_ptr_array_unref);
    g_free(entry);
}

static TTF_Font *get_font(Ui *ui, UiFontSize size) {
    TTF_Font **font = &ui->font.fonts[size];
    if (!*font) {
        // Scaling through the DPI allows fractional sizes, so text scales exactly with the layout.
        unsigned dpi = (unsigned)(72 * ui->scale);
        *font = TTF_OpenFontDPI(ui->font.path, (int)size, dpi, dpi);
        if (*font) {
            // Hinting drops a full stop below the line, where it reads as a comma.
            TTF_SetFontHinting(*font, TTF_HINTING_NONE);
        }
    }
    return *font;
}

bool ui_font_open(Ui *ui, const AssetFolders *folders, GError **error) {
    ui->font.path = g_build_filename(folders->data, "font.ttf", NULL);
    ui->font.cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
    if (TTF_Init() != 0 || !get_font(ui, UI_BODY)) {
        return error_fail(error, (FileLocation){ui->font.path, 0}, "cannot use this font: %s",
                          TTF_GetError());
    }
    return true;
}

void ui_font_reset(Ui *ui) {
    g_hash_table_remove_all(ui->font.cache);
    for (size_t i = 0; i < G_N_ELEMENTS(ui->font.fonts); i++) {
        g_clear_pointer(&ui->font.fonts[i], TTF_CloseFont);
    }
}

void ui_font_close(Ui *ui) {
    ui_font_reset(ui);
    g_hash_table_unref(ui->font.cache);
    g_free(ui->font.path);
    TTF_Quit();
}

static gboolean is_stale(G_GNUC_UNUSED void *key, void *entry, void *ui) {
    return ((Ui *)ui)->frame - ((CacheEntry *)entry)->last_used >= EVICT_FRAMES;
}

void ui_font_evict_unused(Ui *ui) {
    if (ui->frame % EVICT_FRAMES == 0 && g_hash_table_size(ui->font.cache) > KEPT_ENTRIES) {
        g_hash_table_foreach_remove(ui->font.cache, is_stale, ui);
    }
}

// The first character that does not fit in that many pixels.
static const char *end_of_fit(TTF_Font *font, const char *text, int pixels) {
    int letters = 0;
    TTF_MeasureUTF8(font, text, MAX(1, pixels), NULL, &letters);
    return g_utf8_offset_to_pointer(text, MIN(letters, g_utf8_strlen(text, -1)));
}

static void wrap_line(TTF_Font *font, const char *text, int pixels, GPtrArray *lines) {
    do {
        const char *end = end_of_fit(font, text, pixels);
        const char *space = *end ? g_strrstr_len(text, end - text + 1, " ") : NULL;
        end = space && space > text ? space : end;
        end = end == text && *end ? g_utf8_next_char(end) : end;
        g_ptr_array_add(lines, g_strndup(text, (gsize)(end - text)));
        text = end + strspn(end, " ");
    } while (*text);
}

static void fill_entry(Ui *ui, CacheEntry *entry, TextOperation operation, TTF_Font *font,
                       Uint32 parameter, const char *text) {
    if (operation == TEXT_MEASURE) {
        TTF_SizeUTF8(font, text, &entry->width, &entry->height);
    } else if (operation == TEXT_RENDER) {
        SDL_Color colour = {(Uint8)(parameter >> 16), (Uint8)(parameter >> 8), (Uint8)parameter,
                            255};
        SDL_Surface *surface = TTF_RenderUTF8_Blended(font, text, colour);
        if (surface) {
            Raster pixels = {surface->pixels, surface->pitch, surface->w, surface->h, 1};
            texture_load(&entry->texture, ui->renderer, &pixels, false);
            entry->width = surface->w;
            entry->height = surface->h;
            SDL_FreeSurface(surface);
        }
    } else if (operation == TEXT_SHORTEN) {
        const char *end = end_of_fit(font, text, (int)parameter - TTF_FontHeight(font));
        g_ptr_array_add(entry->lines, g_strdup_printf("%.*s…", (int)(end - text), text));
    } else {
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        for (char **line = lines; *line; line++) {
            wrap_line(font, g_strchomp(*line), (int)parameter, entry->lines);
        }
    }
}

// Korean fonts draw a backslash as the won sign, so use the full-width backslash.
static char *substitute_backslash(TTF_Font *font, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)MIN(strlen(text), MAX_TEXT_LENGTH));
    GString *shown = g_string_new(valid);
    if (TTF_GlyphIsProvided(font, 0xff3c)) {
        g_string_replace(shown, "\\", "\uff3c", 0);
    }
    return g_string_free(shown, false);
}

// `parameter` is the colour to render in, or the width to fit in pixels.
static const CacheEntry *look_up(Ui *ui, TextOperation operation, UiFontSize size, Uint32 parameter,
                                 const char *text) {
    g_autofree char *key =
        g_strdup_printf("%d %d %u %s", (int)operation, (int)size, parameter, text);
    CacheEntry *entry = g_hash_table_lookup(ui->font.cache, key);
    if (!entry || (entry->texture.handle && !texture_is_loaded(&entry->texture))) {
        entry = g_new0(CacheEntry, 1);
        entry->lines = g_ptr_array_new_with_free_func(g_free);
        TTF_Font *font = get_font(ui, size);
        if (font) {
            g_autofree char *shown = substitute_backslash(font, text);
            fill_entry(ui, entry, operation, font, parameter, shown);
        }
        g_hash_table_insert(ui->font.cache, g_steal_pointer(&key), entry);
    }
    entry->last_used = ui->frame;
    return entry;
}

void ui_set_large_text(Ui *ui, bool large) {
    ui->font.large = large;
}

bool ui_is_text_large(const Ui *ui) {
    return ui->font.large && ui->theme == &ui_pixel_theme;
}

static UiFontSize preferred_size(const Ui *ui, UiFontSize size) {
    return ui_is_text_large(ui) && size <= UI_LARGE ? (UiFontSize)(size * 13 / 10) : size;
}

static double width_at(Ui *ui, UiFontSize size, const char *text) {
    return look_up(ui, TEXT_MEASURE, size, 0, text)->width / ui->scale;
}

double ui_text_width(Ui *ui, UiFontSize size, const char *text) {
    return width_at(ui, preferred_size(ui, size), text);
}

static double draw_line(Ui *ui, UiRect area, UiTextStyle style, const char *text) {
    SDL_Rect box = ui_to_pixels(ui, area);
    if (area.y > ui->clip.y + ui->clip.h || area.y + area.h < ui->clip.y) {
        return width_at(ui, style.size, text);
    }
    SDL_Color colour = style.colour;
    Uint32 rgb = (Uint32)colour.r << 16 | (Uint32)colour.g << 8 | colour.b;
    const CacheEntry *entry = look_up(ui, TEXT_RENDER, style.size, rgb, text);
    if (entry->width > box.w + 1 || (!entry->texture.handle && *text)) {
        GPtrArray *lines =
            look_up(ui, TEXT_SHORTEN, style.size, (Uint32)MAX(0, box.w), text)->lines;
        entry = look_up(ui, TEXT_RENDER, style.size, rgb, lines->len ? lines->pdata[0] : "");
    }
    if (entry->texture.handle) {
        // Centre by the font's height. The texture's height varies with descenders.
        int line = TTF_FontHeight(get_font(ui, style.size));
        SDL_Rect to = {box.x + (box.w - entry->width) * (int)style.align / 2,
                       box.y + (box.h - line + 1) / 2, entry->width, entry->height};
        texture_set_style(&entry->texture, (SDL_Color){255, 255, 255, colour.a}, false);
        SDL_RenderCopy(ui->renderer, entry->texture.handle, &entry->texture.rect, &to);
    }
    return entry->width / ui->scale;
}

static const GPtrArray *wrap(Ui *ui, double width, UiFontSize size, const char *text) {
    return look_up(ui, TEXT_WRAP, size, (Uint32)fmax(0, ceil(width * ui->scale)), text)->lines;
}

double ui_label(Ui *ui, UiRect area, UiTextStyle style, const char *text) {
    UiFontSize size = preferred_size(ui, style.size);
    while (size > style.size && width_at(ui, size, text) > area.w + 1 / ui->scale) {
        size--;
    }
    style.size = size;
    return draw_line(ui, area, style, text);
}

static double height_at(Ui *ui, double width, UiFontSize size, const char *text) {
    return wrap(ui, width, size, text)->len * LEADING * (int)size;
}

double ui_paragraph_height(Ui *ui, double width, UiTextStyle style, const char *text) {
    return height_at(ui, width, preferred_size(ui, style.size), text);
}

double ui_paragraph(Ui *ui, UiRect area, UiTextStyle style, const char *text) {
    UiFontSize size = preferred_size(ui, style.size);
    while (size > style.size && height_at(ui, area.w, size, text) > area.h + 1) {
        size--;
    }
    style.size = size;
    const GPtrArray *lines = wrap(ui, area.w, size, text);
    for (guint i = 0; i < lines->len; i++) {
        draw_line(ui, ui_cut_top(&area, LEADING * (int)size), style, lines->pdata[i]);
    }
    return lines->len * LEADING * (int)size;
}
