#include "view/sheet.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "view/resample.h"

enum {
    MOST_FITTED_PIXELS = 16 << 20,
    EVEN_ENOUGH = 4, // magnified this many times, nobody sees that the pixels differ in width
};

static SheetCover tile_cover(const Sheet *sheet, int column, int row) {
    Uint32 all = ~0U, any = 0;
    for (int y = 0; y < sheet->tile; y++) {
        const Uint32 *line = resample_row(sheet->pixels, row * sheet->tile + y);
        for (int x = column * sheet->tile, end = x + sheet->tile; x < end; x++) {
            all &= line[x];
            any |= line[x];
        }
    }
    return any >> 24 == 0 ? SHEET_CLEAR : all >> 24 == 255 ? SHEET_OPAQUE : SHEET_MIXED;
}

static Sheet *sheet_create(SDL_Renderer *renderer, SDL_Surface *pixels, int tile) {
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){.renderer = renderer,
                     .pixels = pixels,
                     .tile = tile,
                     .columns = pixels->w / tile,
                     .rows = pixels->h / tile,
                     .plain = SDL_CreateTextureFromSurface(renderer, pixels)};
    SDL_SetTextureScaleMode(sheet->plain, SDL_ScaleModeNearest);
    sheet->covers = g_malloc((size_t)(sheet->columns * sheet->rows));
    for (int i = 0; i < sheet->columns * sheet->rows; i++) {
        sheet->covers[i] = (guint8)tile_cover(sheet, i % sheet->columns, i / sheet->columns);
    }
    return sheet;
}

// Reads the size from the header, so that a huge picture is refused before it is unpacked.
static bool check_png(const char *bytes, size_t length, const char *path, int tile, Place asker,
                      GError **error) {
    guint32 size[2];
    if (length < 24 || memcmp(bytes, "\x89PNG", 4) != 0) {
        return problem(error, asker, "%s is not a PNG file; save it as one", path);
    }
    memcpy(size, bytes + 16, sizeof size);
    guint32 width = GUINT32_FROM_BE(size[0]), height = GUINT32_FROM_BE(size[1]);
    if (MAX(width, height) > SHEET_MOST_SIDE || width % (guint)tile || height % (guint)tile) {
        return problem(error, asker,
                       "%s is %ux%u pixels; each side should be a multiple of %d, up to %d", path,
                       width, height, tile, SHEET_MOST_SIDE);
    }
    return true;
}

Sheet *sheet_load(SDL_Renderer *renderer, const char *path, int tile, Place asker, GError **error) {
    size_t length = 0;
    g_autofree char *bytes = file_read(path, SHEET_LIMIT_MIB, &length, error);
    if (!bytes) {
        g_prefix_error(error, "%s:%d: ", asker.file, asker.line);
        return NULL;
    }
    if (!check_png(bytes, length, path, tile, asker, error)) {
        return NULL;
    }
    SDL_Surface *saved = IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)length), true, "PNG");
    SDL_Surface *pixels =
        saved ? SDL_ConvertSurfaceFormat(saved, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(saved);
    if (!pixels) {
        problem_set(error, asker, "%s is damaged (%s); save it again", path, SDL_GetError());
        return NULL;
    }
    return sheet_create(renderer, pixels, tile);
}

Sheet *sheet_bleach(const Sheet *sheet) {
    SDL_Surface *pixels = SDL_DuplicateSurface(sheet->pixels);
    for (int y = 0; y < pixels->h; y++) {
        Uint32 *line = resample_row(pixels, y);
        for (int x = 0; x < pixels->w; x++) {
            Uint32 light = (line[x] >> 16 & 255) + (line[x] >> 8 & 255) + (line[x] & 255);
            line[x] = (line[x] & 0xff000000) | MIN(30 + light * 2 / 5, 255) * 0x010101;
        }
    }
    return sheet_create(sheet->renderer, pixels, sheet->tile);
}

void sheet_destroy(Sheet *sheet) {
    if (sheet) {
        g_clear_pointer(&sheet->fitted, SDL_DestroyTexture);
        g_clear_pointer(&sheet->plain, SDL_DestroyTexture);
        SDL_FreeSurface(sheet->pixels);
        g_free(sheet->covers);
        g_free(sheet);
    }
}

static bool needs_fitting(const Sheet *sheet, int tile) {
    SDL_RendererInfo info;
    SDL_GetRendererInfo(sheet->renderer, &info);
    bool uneven = tile % sheet->tile != 0 && tile < EVEN_ENOUGH * sheet->tile;
    bool slow = (info.flags & SDL_RENDERER_SOFTWARE) && tile != sheet->tile;
    return (uneven || slow) &&
           (double)tile * tile * sheet->columns * sheet->rows <= MOST_FITTED_PIXELS;
}

void sheet_fit(Sheet *sheet, double scale) {
    int tile = MAX((int)lround(scale), 1);
    if (tile == sheet->fitted_tile) {
        return;
    }
    sheet->fitted_tile = tile;
    g_clear_pointer(&sheet->fitted, SDL_DestroyTexture);
    if (!needs_fitting(sheet, tile)) {
        return;
    }
    sheet->fitted =
        SDL_CreateTexture(sheet->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                          sheet->columns * tile, sheet->rows * tile);
    SDL_Surface *pixels = NULL;
    if (sheet->fitted && SDL_LockTextureToSurface(sheet->fitted, NULL, &pixels) == 0) {
        resample(sheet->pixels, sheet->tile, pixels, tile);
        SDL_UnlockTexture(sheet->fitted);
        SDL_SetTextureScaleMode(sheet->fitted, SDL_ScaleModeNearest);
    }
}

SheetCover sheet_cover(const Sheet *sheet, SDL_Rect tiles) {
    unsigned cover = 0;
    for (int row = tiles.y; row < MIN(tiles.y + tiles.h, sheet->rows); row++) {
        for (int column = tiles.x; column < MIN(tiles.x + tiles.w, sheet->columns); column++) {
            cover |= sheet->covers[row * sheet->columns + column];
        }
    }
    return cover ? (SheetCover)cover : SHEET_CLEAR;
}

SDL_Color sheet_pixel(const Sheet *sheet, int x, int y) {
    SDL_Color colour;
    SDL_GetRGBA(resample_row(sheet->pixels, y)[x], sheet->pixels->format, &colour.r, &colour.g,
                &colour.b, &colour.a);
    return colour;
}

static SDL_Rect in_pixels(SDL_FRect from, int tile) {
    float side = (float)tile;
    return (SDL_Rect){(int)(from.x * side + 0.5F), (int)(from.y * side + 0.5F),
                      (int)(from.w * side + 0.5F), (int)(from.h * side + 0.5F)};
}

SDL_FRect sheet_trim(const Sheet *sheet, SDL_FRect tiles) {
    SDL_Rect all = in_pixels(tiles, sheet->tile), used = {0};
    for (int y = all.y; y < all.y + all.h; y++) {
        for (int x = all.x; x < all.x + all.w; x++) {
            if (resample_row(sheet->pixels, y)[x] >> 24) {
                SDL_UnionRect(&used, &(SDL_Rect){x, y, 1, 1}, &used);
            }
        }
    }
    float tile = (float)sheet->tile;
    return (SDL_FRect){(float)used.x / tile, (float)used.y / tile, (float)used.w / tile,
                       (float)used.h / tile};
}

void sheet_draw(const Sheet *sheet, SDL_FRect from, SDL_Rect to, const SheetPaint *paint) {
    SDL_Rect tiles = {(int)from.x, (int)from.y, (int)ceilf(from.x + from.w) - (int)from.x,
                      (int)ceilf(from.y + from.h) - (int)from.y};
    SheetCover cover = sheet_cover(sheet, tiles);
    if (cover == SHEET_CLEAR || SDL_RectEmpty(&to)) {
        return;
    }
    SDL_Rect source = in_pixels(from, sheet->fitted_tile);
    bool fits = sheet->fitted && abs(source.w - to.w) <= 1 && abs(source.h - to.h) <= 1;
    SDL_Texture *texture = fits ? sheet->fitted : sheet->plain;
    source = fits ? source : in_pixels(from, sheet->tile);

    SDL_Color tint = paint ? paint->tint : (SDL_Color){255, 255, 255, 255};
    bool blend = cover == SHEET_MIXED || tint.a < 255;
    SDL_SetTextureBlendMode(texture, blend ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    if (paint && (paint->mirrored || paint->angle != 0)) {
        SDL_RenderCopyEx(sheet->renderer, texture, &source, &to, paint->angle, &paint->pivot,
                         paint->mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    } else {
        SDL_RenderCopy(sheet->renderer, texture, &source, &to);
    }
}
