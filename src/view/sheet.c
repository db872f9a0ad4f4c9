#include "view/sheet.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/image_size.h"
#include "view/decode.h"
#include "view/resample.h"

enum {
    MOST_PIECE_PIXELS = 4 << 20,
    EVEN_ENOUGH = 4, // magnified this many times, nobody sees that the pixels differ in width
};

// Whole tiles of a sheet, at the screen's scale.
typedef struct Piece {
    int columns, rows;
    SDL_Texture *texture; // or NULL, if it would be too large
    SDL_Rect used;        // all that is not clear
} Piece;

static Uint32 *pixel_row(const SDL_Surface *surface, int y) {
    return (Uint32 *)surface->pixels + (size_t)y * (size_t)(surface->pitch / 4);
}

static SheetCover tile_cover(const Sheet *sheet, int column, int row) {
    Uint32 all = ~0U, any = 0;
    for (int y = 0; y < sheet->tile; y++) {
        const Uint32 *line = pixel_row(sheet->pixels, row * sheet->tile + y);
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
                     .rows = pixels->h / tile};
    sheet->pieces = g_new0(GSList *, (size_t)sheet->columns * (size_t)sheet->rows);
    sheet->covers = g_malloc((size_t)sheet->columns * (size_t)sheet->rows);
    for (int i = 0; i < sheet->columns * sheet->rows; i++) {
        sheet->covers[i] = (guint8)tile_cover(sheet, i % sheet->columns, i / sheet->columns);
    }
    return sheet;
}

static bool check_png(const char *bytes, const char *path, int tile, Place asker, GError **error) {
    ImageSize size = image_size_read(path);
    if (!g_str_has_prefix(bytes, "\x89PNG") || size.width == 0) {
        return problem(error, asker, "%s is not a PNG file; save it as one", path);
    }
    if (MAX(size.width, size.height) > SHEET_MOST_SIDE || size.width % tile || size.height % tile) {
        return problem(error, asker,
                       "%s is %ux%u pixels; each side should be a multiple of %d, up to %d", path,
                       (guint)size.width, (guint)size.height, tile, SHEET_MOST_SIDE);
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
    if (!check_png(bytes, path, tile, asker, error)) {
        return NULL;
    }
    SDL_Surface *saved = decode_image(bytes, length, NULL);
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
        Uint32 *line = pixel_row(pixels, y);
        for (int x = 0; x < pixels->w; x++) {
            Uint32 light = (line[x] >> 16 & 255) + (line[x] >> 8 & 255) + (line[x] & 255);
            line[x] = (line[x] & 0xff000000) | MIN(light * 5 / 9, 255) * 0x010101;
        }
    }
    return sheet_create(sheet->renderer, pixels, sheet->tile);
}

static void piece_destroy(void *data) {
    Piece *piece = data;
    g_clear_pointer(&piece->texture, SDL_DestroyTexture);
    g_free(piece);
}

static void drop_pieces(Sheet *sheet) {
    for (int i = 0; i < sheet->columns * sheet->rows; i++) {
        g_clear_slist(&sheet->pieces[i], piece_destroy);
    }
}

void sheet_destroy(Sheet *sheet) {
    if (sheet) {
        drop_pieces(sheet);
        g_clear_pointer(&sheet->plain, SDL_DestroyTexture);
        SDL_FreeSurface(sheet->pixels);
        g_free(sheet->pieces);
        g_free(sheet->covers);
        g_free(sheet);
    }
}

void sheet_fit(Sheet *sheet, double scale) {
    int tile = MAX((int)lround(scale), 1);
    SDL_RendererInfo info;
    SDL_GetRendererInfo(sheet->renderer, &info);
    bool even = tile % sheet->tile == 0 || tile >= EVEN_ENOUGH * sheet->tile;
    tile = even && !(info.flags & SDL_RENDERER_SOFTWARE) ? 0 : tile;
    if (tile != sheet->fitted_tile) {
        sheet->fitted_tile = tile;
        drop_pieces(sheet);
    }
}

SheetCover sheet_cover(const Sheet *sheet, SDL_Rect tiles) {
    unsigned cover = 0;
    for (int row = tiles.y; row < tiles.y + tiles.h; row++) {
        for (int column = tiles.x; column < tiles.x + tiles.w; column++) {
            cover |= sheet->covers[row * sheet->columns + column];
        }
    }
    return cover ? (SheetCover)cover : SHEET_CLEAR;
}

SDL_Color sheet_pixel(const Sheet *sheet, int x, int y) {
    SDL_Color colour;
    SDL_GetRGBA(pixel_row(sheet->pixels, y)[x], sheet->pixels->format, &colour.r, &colour.g,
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
        const Uint32 *line = pixel_row(sheet->pixels, y);
        int left = all.x, right = all.x + all.w;
        while (left < right && line[left] >> 24 == 0) {
            left++;
        }
        while (left < right && line[right - 1] >> 24 == 0) {
            right--;
        }
        SDL_UnionRect(&used, &(SDL_Rect){left, y, right - left, 1}, &used);
    }
    float tile = (float)sheet->tile;
    return (SDL_FRect){(float)used.x / tile, (float)used.y / tile, (float)used.w / tile,
                       (float)used.h / tile};
}

// An opaque piece has no alpha channel, like the window, so that drawing it is a plain copy.
static SDL_Texture *resize(const Sheet *sheet, SDL_Rect tiles, SheetCover cover) {
    int old = sheet->tile, fitted = sheet->fitted_tile;
    if ((double)tiles.w * tiles.h * fitted * fitted > MOST_PIECE_PIXELS) {
        return NULL;
    }
    Uint32 format = cover == SHEET_OPAQUE ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    SDL_Texture *texture = SDL_CreateTexture(sheet->renderer, format, SDL_TEXTUREACCESS_STREAMING,
                                             tiles.w * fitted, tiles.h * fitted);
    Raster from = {pixel_row(sheet->pixels, tiles.y * old) + tiles.x * old, sheet->pixels->pitch,
                   tiles.w * old, tiles.h * old, old};
    Raster to = {NULL, 0, tiles.w * fitted, tiles.h * fitted, fitted};
    if (texture && SDL_LockTexture(texture, NULL, &to.pixels, &to.pitch) == 0) {
        resample(&from, &to);
        SDL_UnlockTexture(texture);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    }
    return texture;
}

static const Piece *find_piece(Sheet *sheet, SDL_Rect tiles, SheetCover cover) {
    GSList **list = &sheet->pieces[tiles.y * sheet->columns + tiles.x];
    for (const GSList *link = *list; link; link = link->next) {
        const Piece *piece = link->data;
        if (piece->columns == tiles.w && piece->rows == tiles.h) {
            return piece;
        }
    }
    SDL_FRect used = sheet_trim(
        sheet, (SDL_FRect){(float)tiles.x, (float)tiles.y, (float)tiles.w, (float)tiles.h});
    used.x -= (float)tiles.x;
    used.y -= (float)tiles.y;
    SDL_Rect rounded = in_pixels(used, sheet->fitted_tile);
    Piece *piece = g_new(Piece, 1);
    *piece = (Piece){tiles.w, tiles.h, resize(sheet, tiles, cover),
                     (SDL_Rect){rounded.x - 1, rounded.y - 1, rounded.w + 3, rounded.h + 3}};
    *list = g_slist_prepend(*list, piece);
    return piece;
}

typedef struct Copy {
    SDL_Texture *texture;
    SDL_Rect from, to;
} Copy;

// The copy has no texture unless a piece has the size that is wanted.
static Copy copy_of_piece(Sheet *sheet, SDL_FRect from, SDL_Rect tiles, SDL_Rect to, bool trim) {
    from.x -= (float)tiles.x;
    from.y -= (float)tiles.y;
    Copy copy = {NULL, in_pixels(from, sheet->fitted_tile), to};
    int misfit = abs(copy.from.w - to.w) + abs(copy.from.h - to.h);
    if (sheet->fitted_tile == 0 || misfit > 2) {
        return copy;
    }
    const Piece *piece = find_piece(sheet, tiles, sheet_cover(sheet, tiles));
    SDL_Rect used;
    copy.texture = piece->texture;
    if (trim && misfit == 0 && SDL_IntersectRect(&copy.from, &piece->used, &used)) {
        copy.to =
            (SDL_Rect){to.x + used.x - copy.from.x, to.y + used.y - copy.from.y, used.w, used.h};
        copy.from = used;
    }
    return copy;
}

static Copy copy_of_plain(Sheet *sheet, SDL_FRect from, SDL_Rect to) {
    if (!sheet->plain) {
        sheet->plain = SDL_CreateTextureFromSurface(sheet->renderer, sheet->pixels);
        SDL_SetTextureScaleMode(sheet->plain, SDL_ScaleModeNearest);
    }
    return (Copy){sheet->plain, in_pixels(from, sheet->tile), to};
}

void sheet_draw(Sheet *sheet, SDL_FRect from, SDL_Rect to, const SheetPaint *paint) {
    SDL_Rect tiles = {(int)from.x, (int)from.y,
                      MIN((int)ceilf(from.x + from.w), sheet->columns) - (int)from.x,
                      MIN((int)ceilf(from.y + from.h), sheet->rows) - (int)from.y};
    SheetCover cover = sheet_cover(sheet, tiles);
    if (cover == SHEET_CLEAR || SDL_RectEmpty(&to)) {
        return;
    }
    bool turned = paint && (paint->mirrored || paint->angle != 0);
    Copy copy = copy_of_piece(sheet, from, tiles, to, !turned);
    copy = copy.texture ? copy : copy_of_plain(sheet, from, to);

    SDL_Color tint = paint ? paint->tint : (SDL_Color){255, 255, 255, 255};
    bool blend = cover == SHEET_MIXED || tint.a < 255;
    SDL_SetTextureBlendMode(copy.texture, blend ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureColorMod(copy.texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(copy.texture, tint.a);
    if (turned) {
        SDL_RenderCopyEx(sheet->renderer, copy.texture, &copy.from, &copy.to, paint->angle,
                         &paint->pivot, paint->mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    } else {
        SDL_RenderCopy(sheet->renderer, copy.texture, &copy.from, &copy.to);
    }
}
