#include "render/sprite_sheet.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

#include "base/image_size.h"
#include "render/image_file.h"
#include "render/raster.h"

enum {
    MAX_REGION_PIXELS = 4 << 20,
    MAX_REGIONS_A_TILE = 16,
    MIN_DIRECT_SCALE = 4, // from this magnification up, uneven pixel widths do not show
};

static const SDL_Color white = {255, 255, 255, 255};

// It has no padding, so it can be compared as bytes.
typedef struct RegionKey {
    SDL_Rect tiles;
    int scale; // pixels a tile
    SDL_Color tint;
} RegionKey;

// Whole tiles of a sheet, at the screen's scale.
typedef struct ScaledRegion {
    RegionKey key;
    Texture texture; // never loaded if it would be too large
} ScaledRegion;

static Uint32 *pixel_row(const SDL_Surface *surface, int y) {
    return (Uint32 *)surface->pixels + (size_t)y * (size_t)(surface->pitch / 4);
}

Raster sprite_sheet_raster(const SpriteSheet *sheet) {
    const SDL_Surface *pixels = sheet->pixels;
    return (Raster){pixels->pixels, pixels->pitch, pixels->w, pixels->h, sheet->tile};
}

// The pixels of a tile, given its index.
static SDL_Rect tile_rect(const SpriteSheet *sheet, int index) {
    return (SDL_Rect){index % sheet->columns * sheet->tile, index / sheet->columns * sheet->tile,
                      sheet->tile, sheet->tile};
}

static SpriteSheet *sprite_sheet_create(SDL_Renderer *renderer, SDL_Surface *pixels, int tile) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    SpriteSheet *sheet = g_new(SpriteSheet, 1);
    *sheet = (SpriteSheet){.renderer = renderer,
                           .pixels = pixels,
                           .tile = tile,
                           .columns = pixels->w / tile,
                           .rows = pixels->h / tile,
                           .is_software = info.flags & SDL_RENDERER_SOFTWARE};
    sheet->scaled_regions = g_new0(GSList *, (size_t)sheet->columns * (size_t)sheet->rows);
    sheet->opacities = g_malloc((size_t)sheet->columns * (size_t)sheet->rows);
    sheet->tile_bounds = g_new0(SDL_Rect, (size_t)sheet->columns * (size_t)sheet->rows);
    Raster all = sprite_sheet_raster(sheet);
    for (int i = 0; i < sheet->columns * sheet->rows; i++) {
        sheet->opacities[i] = (guint8)raster_opacity(&all, tile_rect(sheet, i));
    }
    return sheet;
}

static bool is_png(const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    bool png = IMG_isPNG(file);
    g_clear_pointer(&file, SDL_RWclose);
    return png;
}

// Reads only the header, so that an oversized image is refused before it is decoded.
static bool check_png(const char *path, int tile, FileLocation location, GError **error) {
    ImageSize size = image_size_read(path);
    if (size.width == 0 || !is_png(path)) {
        return error_fail(error, location, "%s is not a PNG file; save it as one", path);
    }
    if (MAX(size.width, size.height) > SPRITE_SHEET_MAX_SIDE || size.width % tile ||
        size.height % tile) {
        return error_fail(error, location,
                          "%s is %ux%u pixels; each side should be a multiple of %d, up to %d",
                          path, (guint)size.width, (guint)size.height, tile, SPRITE_SHEET_MAX_SIDE);
    }
    return true;
}

SpriteSheet *sprite_sheet_load(SDL_Renderer *renderer, const char *path, int tile,
                               FileLocation location, GError **error) {
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !check_png(path, tile, location, error)) {
        return NULL;
    }
    SDL_Surface *pixels =
        image_file_load(path, SPRITE_SHEET_MAX_MIB, SDL_PIXELFORMAT_ARGB8888, error);
    if (!pixels) {
        g_prefix_error(error, "%s:%d: ", location.file, location.line);
        return NULL;
    }
    return sprite_sheet_create(renderer, pixels, tile);
}

SpriteSheet *sprite_sheet_greyscale(SpriteSheet *sheet) {
    if (sheet->grey) {
        return sheet->grey;
    }
    SDL_Surface *pixels = SDL_DuplicateSurface(sheet->pixels);
    for (int y = 0; y < pixels->h; y++) {
        Uint32 *line = pixel_row(pixels, y);
        for (int x = 0; x < pixels->w; x++) {
            Uint32 brightness = (line[x] >> 16 & 255) + (line[x] >> 8 & 255) + (line[x] & 255);
            line[x] = (line[x] & 0xff000000) | MIN(brightness * 5 / 9, 255) * 0x010101;
        }
    }
    sheet->grey = sprite_sheet_create(sheet->renderer, pixels, sheet->tile);
    return sheet->grey;
}

static bool is_visible(const SDL_Surface *pixels, int x, int y) {
    return x >= 0 && y >= 0 && x < pixels->w && y < pixels->h && pixel_row(pixels, y)[x] >> 24;
}

SpriteSheet *sprite_sheet_ghost(SpriteSheet *sheet) {
    if (sheet->ghost) {
        return sheet->ghost;
    }
    SDL_Surface *grey = sprite_sheet_greyscale(sheet)->pixels, *pixels = SDL_DuplicateSurface(grey);
    for (int y = 0; y < pixels->h; y++) {
        Uint32 *line = pixel_row(pixels, y);
        for (int x = 0; x < pixels->w; x++) {
            int neighbours = is_visible(grey, x - 1, y) + is_visible(grey, x + 1, y) +
                             is_visible(grey, x, y - 1) + is_visible(grey, x, y + 1);
            // The feet in one frame touch the top of the frame below it.
            bool under_feet = y % sheet->tile == 0 && is_visible(grey, x, y - 1);
            if (!is_visible(grey, x, y) && neighbours > under_feet) {
                line[x] = 0xffffffff;
            } else if (neighbours == 4) {
                line[x] = (line[x] & 0xffffff) | (line[x] >> 24) * 7 / 10 << 24;
            }
        }
    }
    sheet->ghost = sprite_sheet_create(sheet->renderer, pixels, sheet->tile);
    return sheet->ghost;
}

static void region_destroy(void *data) {
    ScaledRegion *region = data;
    texture_clear(&region->texture);
    g_free(region);
}

static void clear_regions(SpriteSheet *sheet) {
    for (int i = 0; i < sheet->columns * sheet->rows; i++) {
        g_clear_slist(&sheet->scaled_regions[i], region_destroy);
    }
}

static void destroy_one(SpriteSheet *sheet) {
    if (sheet) {
        clear_regions(sheet);
        g_clear_pointer(&sheet->turned.newer, g_hash_table_unref);
        g_clear_pointer(&sheet->turned.older, g_hash_table_unref);
        texture_clear(&sheet->texture);
        SDL_FreeSurface(sheet->pixels);
        g_free(sheet->scaled_regions);
        g_free(sheet->opacities);
        g_free(sheet->tile_bounds);
        g_free(sheet);
    }
}

void sprite_sheet_destroy(SpriteSheet *sheet) {
    if (sheet) {
        destroy_one(sheet->grey);
        destroy_one(sheet->ghost);
        destroy_one(sheet);
    }
}

void sprite_sheet_set_scale(SpriteSheet *sheet, double scale) {
    int tile = MAX((int)lround(scale), 1);
    bool even = tile % sheet->tile == 0 || tile >= MIN_DIRECT_SCALE * sheet->tile;
    tile = even && !sheet->is_software ? 0 : tile;
    if (tile != sheet->scaled_tile) {
        sheet->scaled_tile = tile;
        clear_regions(sheet);
    }
}

Opacity sprite_sheet_opacity(const SpriteSheet *sheet, SDL_Rect tiles) {
    unsigned opacity = 0;
    for (int row = tiles.y; row < tiles.y + tiles.h; row++) {
        for (int column = tiles.x; column < tiles.x + tiles.w; column++) {
            opacity |= sheet->opacities[row * sheet->columns + column];
        }
    }
    return opacity ? (Opacity)opacity : OPACITY_CLEAR;
}

SDL_Color sprite_sheet_pixel(const SpriteSheet *sheet, int x, int y) {
    SDL_Color colour;
    SDL_GetRGBA(pixel_row(sheet->pixels, y)[x], sheet->pixels->format, &colour.r, &colour.g,
                &colour.b, &colour.a);
    return colour;
}

static SDL_Rect tiles_to_pixels(SDL_FRect from, int tile) {
    float side = (float)tile;
    return (SDL_Rect){(int)(from.x * side + 0.5F), (int)(from.y * side + 0.5F),
                      (int)(from.w * side + 0.5F), (int)(from.h * side + 0.5F)};
}

// The tiles that `from` touches.
static SDL_Rect tiles_under(const SpriteSheet *sheet, SDL_FRect from) {
    return (SDL_Rect){(int)from.x, (int)from.y,
                      MIN((int)ceilf(from.x + from.w), sheet->columns) - (int)from.x,
                      MIN((int)ceilf(from.y + from.h), sheet->rows) - (int)from.y};
}

SDL_FRect sprite_sheet_trim(const SpriteSheet *sheet, SDL_FRect tiles) {
    SDL_Rect all = tiles_under(sheet, tiles), bounds = {0};
    Raster pixels = sprite_sheet_raster(sheet);
    for (int row = all.y; row < all.y + all.h; row++) {
        for (int column = all.x; column < all.x + all.w; column++) {
            int index = row * sheet->columns + column;
            SDL_Rect *visible = &sheet->tile_bounds[index];
            if (sheet->opacities[index] != OPACITY_CLEAR) {
                *visible = visible->w > 0 ? *visible
                                          : raster_visible_bounds(&pixels, tile_rect(sheet, index));
                SDL_UnionRect(&bounds, visible, &bounds);
            }
        }
    }
    float tile = (float)sheet->tile;
    return (SDL_FRect){(float)bounds.x / tile, (float)bounds.y / tile, (float)bounds.w / tile,
                       (float)bounds.h / tile};
}

static bool load_region(const SpriteSheet *sheet, ScaledRegion *region) {
    SDL_Rect tiles = region->key.tiles;
    int tile = sheet->tile, scale = region->key.scale;
    int width = tiles.w * scale, height = tiles.h * scale;
    if ((double)width * height > MAX_REGION_PIXELS) {
        return false;
    }
    g_autofree Uint32 *pixels = g_new(Uint32, (size_t)width * (size_t)height);
    Raster from = {pixel_row(sheet->pixels, tiles.y * tile) + tiles.x * tile, sheet->pixels->pitch,
                   tiles.w * tile, tiles.h * tile, tile};
    Raster to = {pixels, width * 4, width, height, scale};
    raster_resample(&from, &to);
    raster_tint(&to, region->key.tint);
    return texture_load(&region->texture, sheet->renderer, &to,
                        sprite_sheet_opacity(sheet, tiles) == OPACITY_OPAQUE);
}

static ScaledRegion *get_region(SpriteSheet *sheet, const RegionKey *key) {
    GSList **list = &sheet->scaled_regions[key->tiles.y * sheet->columns + key->tiles.x];
    for (const GSList *link = *list; link; link = link->next) {
        if (memcmp(&((ScaledRegion *)link->data)->key, key, sizeof *key) == 0) {
            return link->data;
        }
    }
    if (g_slist_length(*list) == MAX_REGIONS_A_TILE) {
        g_clear_slist(list, region_destroy);
    }
    ScaledRegion *region = g_new(ScaledRegion, 1);
    *region = (ScaledRegion){.key = *key};
    *list = g_slist_prepend(*list, region);
    return region;
}

const Texture *sprite_sheet_texture(SpriteSheet *sheet) {
    if (!texture_is_loaded(&sheet->texture)) {
        Raster all = sprite_sheet_raster(sheet);
        texture_load(&sheet->texture, sheet->renderer, &all, false);
    }
    return &sheet->texture;
}

// A texture that holds some of a sheet's tiles.
typedef struct Source {
    const Texture *texture;
    SDL_Point first_tile;
    int tile;       // pixels a side
    SDL_Color tint; // that is still to be applied
} Source;

// The cache, if its scale matches the size of `to`, and otherwise the sheet itself.
static Source choose_source(SpriteSheet *sheet, SDL_Rect whole, SDL_FRect from, SDL_Rect to,
                            SDL_Color tint) {
    RegionKey key = {whole, sheet->scaled_tile, white};
    SDL_Color rest = tint;
    if (sheet->caches_each_style && sheet->is_software) {
        key = (RegionKey){whole, (int)lroundf((float)to.h / from.h), {tint.r, tint.g, tint.b, 255}};
        rest = (SDL_Color){255, 255, 255, tint.a};
    }
    SDL_Rect scaled = tiles_to_pixels(from, key.scale);
    if (key.scale > 0 && abs(scaled.w - to.w) + abs(scaled.h - to.h) <= 2) {
        ScaledRegion *region = get_region(sheet, &key);
        if (texture_is_loaded(&region->texture) || load_region(sheet, region)) {
            return (Source){&region->texture, {whole.x, whole.y}, key.scale, rest};
        }
    }
    return (Source){sprite_sheet_texture(sheet), {0, 0}, sheet->tile, tint};
}

static SDL_Rect source_pixels(Source source, SDL_FRect tiles) {
    tiles.x -= (float)source.first_tile.x;
    tiles.y -= (float)source.first_tile.y;
    return tiles_to_pixels(tiles, source.tile);
}

// Leaves out the transparent margin round `visible`, where that moves no pixel.
static void trim_copy(SDL_Rect *from, SDL_Rect *to, SDL_Rect visible) {
    SDL_Rect kept;
    if (SDL_IntersectRect(from, &visible, &kept) && to->w % from->w == 0 && to->h % from->h == 0) {
        int across = to->w / from->w, down = to->h / from->h;
        *to = (SDL_Rect){to->x + (kept.x - from->x) * across, to->y + (kept.y - from->y) * down,
                         kept.w * across, kept.h * down};
        *from = kept;
    }
}

void sprite_sheet_draw_part(SpriteSheet *sheet, SDL_Rect whole, SDL_FRect from, SDL_Rect to,
                            const SpriteStyle *style) {
    Opacity opacity = sprite_sheet_opacity(sheet, tiles_under(sheet, from));
    if (opacity == OPACITY_CLEAR || SDL_RectEmpty(&to)) {
        return;
    }
    Source source = choose_source(sheet, whole, from, to, style ? style->tint : white);
    SDL_Rect pixels = source_pixels(source, from);
    bool transformed = style && (style->mirrored || style->angle != 0);
    if (opacity == OPACITY_MIXED && !transformed) {
        SDL_Rect visible = source_pixels(source, sprite_sheet_trim(sheet, from));
        // Uneven scaling spreads an edge into the next pixel.
        int blur = source.tile % sheet->tile != 0;
        trim_copy(&pixels, &to,
                  (SDL_Rect){visible.x - blur, visible.y - blur, visible.w + 3 * blur,
                             visible.h + 3 * blur});
    }
    texture_set_style(source.texture, source.tint, opacity == OPACITY_OPAQUE);
    pixels = texture_part(source.texture, pixels);
    if (transformed) {
        SDL_RenderCopyEx(sheet->renderer, source.texture->handle, &pixels, &to, style->angle,
                         &style->pivot, style->mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    } else {
        SDL_RenderCopy(sheet->renderer, source.texture->handle, &pixels, &to);
    }
}

void sprite_sheet_draw(SpriteSheet *sheet, SDL_FRect from, SDL_Rect to, const SpriteStyle *style) {
    sprite_sheet_draw_part(sheet, tiles_under(sheet, from), from, to, style);
}
