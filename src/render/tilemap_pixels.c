#include "render/tilemap_pixels.h"

#include <math.h>

#include "base/file.h"
#include "render/image_decode.h"

enum { PLACEHOLDER_SIDE = 16 };

static const ArtColour white = {255, 255, 255, 255};

static bool is_same(ArtColour a, ArtColour b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static void free_surface(void *surface) {
    SDL_FreeSurface(surface);
}

// A square of four checks.
static SDL_Surface *make_placeholder(ArtColour even, ArtColour odd) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, 32,
                                                          SDL_PIXELFORMAT_RGBA32);
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            tilemap_row(surface, y)[x] = (x < surface->w / 2) == (y < surface->h / 2) ? even : odd;
        }
    }
    return surface;
}

static void apply_colour_key(SDL_Surface *surface, ArtColour key) {
    for (int y = 0; y < surface->h; y++) {
        ArtColour *row = tilemap_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            if (is_same(row[x], key)) {
                row[x] = (ArtColour){0};
            }
        }
    }
}

static SDL_Surface *read_image(const ArtImage *image, int max_side) {
    if (MAX(image->width, image->height) > max_side) {
        SDL_SetError("this graphics card takes %d pixels a side", max_side);
        return NULL;
    }
    // From a file, SDL_image would seek and read anew for each format that it tries.
    size_t length = 0;
    g_autoptr(GError) error = NULL;
    g_autofree char *bytes = file_read(image->path, LEVEL_MAX_MIB, &length, &error);
    if (!bytes) {
        SDL_SetError("%s", error->message);
        return NULL;
    }
    const char *dot = strrchr(image->path, '.');
    SDL_Surface *surface = image_decode(bytes, length, dot ? dot + 1 : NULL);
    if (surface && surface->format->format != SDL_PIXELFORMAT_RGBA32) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
        SDL_FreeSurface(surface);
        surface = converted;
    }
    if (surface && image->key.alpha) {
        apply_colour_key(surface, image->key);
    }
    return surface;
}

static bool is_opaque(const SDL_Surface *surface, SDL_Rect rect) {
    unsigned alpha = 255;
    for (int y = rect.y; y < rect.y + rect.h && alpha == 255; y++) {
        const ArtColour *row = tilemap_row(surface, y);
        for (int x = rect.x; x < rect.x + rect.w; x++) {
            alpha &= row[x].alpha;
        }
    }
    return alpha == 255;
}

static TilemapRegion tile_region(const GPtrArray *surfaces, const ArtTile *tile) {
    SDL_Rect stand_in = {0, 0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE};
    if (tile->image == ART_NO_IMAGE) {
        return (TilemapRegion){surfaces->len - 2, stand_in, tile->colour, true};
    }
    const SDL_Surface *surface = surfaces->pdata[tile->image];
    SDL_Rect source = {tile->source.x, tile->source.y, tile->source.width, tile->source.height};
    if (!surface || !SDL_IntersectRect(&source, &surface->clip_rect, &source)) {
        return (TilemapRegion){surfaces->len - 1, stand_in, white, true};
    }
    return (TilemapRegion){(guint)tile->image, source, white, is_opaque(surface, source)};
}

TilemapPixels tilemap_pixels_read(const LevelArt *art, int max_side, GPtrArray *warnings) {
    TilemapPixels pixels = {g_ptr_array_new_with_free_func(free_surface),
                            g_new0(TilemapRegion, art->tiles->len)};
    for (guint i = 0; i < art->images->len; i++) {
        const ArtImage *image = &g_array_index(art->images, ArtImage, i);
        SDL_Surface *surface = image->missing ? NULL : read_image(image, max_side);
        if (!surface && !image->missing && warnings) {
            g_ptr_array_add(warnings,
                            g_strdup_printf("%s: cannot be shown (%s), so a placeholder is",
                                            image->path, SDL_GetError()));
        }
        g_ptr_array_add(pixels.surfaces, surface);
    }
    g_ptr_array_add(pixels.surfaces, make_placeholder(white, white));
    g_ptr_array_add(pixels.surfaces,
                    make_placeholder((ArtColour){224, 64, 200, 255}, (ArtColour){48, 24, 56, 255}));
    for (guint i = 1; i < art->tiles->len; i++) {
        pixels.regions[i] = tile_region(pixels.surfaces, art_tile(art, i));
    }
    return pixels;
}

void tilemap_pixels_clear(TilemapPixels *pixels) {
    g_clear_pointer(&pixels->surfaces, g_ptr_array_unref);
    g_clear_pointer(&pixels->regions, g_free);
}

static uint8_t mix(unsigned from, unsigned to, unsigned fraction) {
    return (uint8_t)((from * (255 - fraction) + to * fraction + 127) / 255);
}

static ArtColour multiply(ArtColour a, ArtColour b) {
    return (ArtColour){mix(0, a.red, b.red), mix(0, a.green, b.green), mix(0, a.blue, b.blue),
                       mix(0, a.alpha, b.alpha)};
}

ArtColour tilemap_tint(const TilemapRegion *region, const ArtQuad *quad) {
    return multiply(region->colour, quad->tint);
}

ArtColour tilemap_premultiply(ArtColour colour) {
    return multiply(colour, (ArtColour){colour.alpha, colour.alpha, colour.alpha, 255});
}

void tilemap_premultiply_all(SDL_Surface *surface) {
    for (int y = 0; surface && y < surface->h; y++) {
        ArtColour *row = tilemap_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            row[x] = tilemap_premultiply(row[x]);
        }
    }
}

void tilemap_blend(ArtColour *under, ArtColour over) {
    if (over.alpha == 255 || (over.alpha > 0 && under->alpha == 0)) {
        *under = over;
    } else if (over.alpha > 0) {
        uint8_t alpha = mix(under->alpha, 255, over.alpha);
        unsigned fraction = alpha == 255 ? over.alpha : (over.alpha * 255u + alpha / 2u) / alpha;
        *under = (ArtColour){mix(under->red, over.red, fraction),
                             mix(under->green, over.green, fraction),
                             mix(under->blue, over.blue, fraction), alpha};
    }
}

static uint8_t combine(uint8_t under, uint8_t over, uint8_t under_alpha, ArtBlend blend) {
    unsigned both =
        blend == ART_BLEND_ADD ? MIN(255u, (unsigned)under + over) : mix(0, under, over);
    return mix(over, both, under_alpha);
}

static void blend_pixel(ArtColour *under, ArtColour over, ArtColour tint, ArtBlend blend) {
    over = multiply(over, tint);
    if (blend != ART_BLEND_NORMAL) {
        over.red = combine(under->red, over.red, under->alpha, blend);
        over.green = combine(under->green, over.green, under->alpha, blend);
        over.blue = combine(under->blue, over.blue, under->alpha, blend);
    }
    tilemap_blend(under, over);
}

// Bilinear and weighted by alpha. `x` and `y` are 256ths of a pixel from the first one's middle.
static ArtColour sample(const SDL_Surface *surface, SDL_Rect source, int x, int y) {
    x = CLAMP(x, 0, (source.w - 1) * 256);
    y = CLAMP(y, 0, (source.h - 1) * 256);
    unsigned right = (unsigned)x % 256, down = (unsigned)y % 256;
    const ArtColour *top = tilemap_row(surface, source.y + y / 256) + source.x + x / 256;
    const ArtColour *bottom = down ? top + surface->pitch / 4 : top;
    const ArtColour corners[] = {top[0], top[right > 0], bottom[0], bottom[right > 0]};
    if (is_same(corners[0], corners[1]) && is_same(corners[0], corners[2]) &&
        is_same(corners[0], corners[3])) {
        return *top;
    }
    const unsigned shares[] = {(256 - right) * (256 - down), right * (256 - down),
                               (256 - right) * down, right * down};
    unsigned red = 0, green = 0, blue = 0, total = 0;
    for (int i = 0; i < 4; i++) {
        unsigned weight = shares[i] * corners[i].alpha / 256;
        red += corners[i].red * weight;
        green += corners[i].green * weight;
        blue += corners[i].blue * weight;
        total += weight;
    }
    if (total == 0) {
        return (ArtColour){0};
    }
    return (ArtColour){(uint8_t)(red / total), (uint8_t)(green / total), (uint8_t)(blue / total),
                       (uint8_t)((total + 128) / 256)};
}

typedef struct Brush {
    const SDL_Surface *surface;
    const TilemapRegion *region;
    ArtColour tint;
    ArtBlend blend;
    ArtTransform inverse; // from a pixel of the target to the tile's pixels
} Brush;

static Vec source_of(const Brush *brush, int x, int y) {
    return art_transform_point(brush->inverse, vec(x + 0.5, y + 0.5));
}

static bool is_plain(const Brush *brush) {
    return brush->blend == ART_BLEND_NORMAL && is_same(brush->tint, white);
}

static void paint_sampled(const Brush *brush, ArtColour *row, int y, int left, int right) {
    SDL_Rect source = brush->region->source;
    Vec at = vec_scale(source_of(brush, left, y), 256),
        step = vec_scale(brush->inverse.across, 256);
    Vec end = {source.w * 256, source.h * 256};
    bool plain = is_plain(brush);
    for (int x = left; x < right; x++, at = vec_add(at, step)) {
        if (at.x >= 0 && at.y >= 0 && at.x <= end.x && at.y <= end.y) {
            ArtColour colour = sample(brush->surface, source, (int)at.x - 128, (int)at.y - 128);
            if (plain && colour.alpha == 255) {
                row[x] = colour;
            } else if (colour.alpha > 0) {
                blend_pixel(&row[x], colour, brush->tint, brush->blend);
            }
        }
    }
}

// For a tile whose pixels each land on one of the target's.
static void paint_exact(const Brush *brush, ArtColour *row, int y, int left, int right) {
    Vec at = source_of(brush, left, y);
    SDL_Rect source = brush->region->source;
    const ArtColour *from =
        tilemap_row(brush->surface, source.y + (int)at.y) + source.x + (int)at.x;
    ptrdiff_t step = lround(brush->inverse.across.x) +
                     lround(brush->inverse.across.y) * (brush->surface->pitch / 4);
    bool plain = is_plain(brush);
    if (plain && brush->region->opaque && step == 1) {
        memcpy(row + left, from, (size_t)(right - left) * sizeof *row);
        return;
    }
    for (int x = left; x < right; x++) {
        ArtColour colour = from[(x - left) * step];
        if (plain && colour.alpha == 255) {
            row[x] = colour;
        } else if (colour.alpha > 0) {
            blend_pixel(&row[x], colour, brush->tint, brush->blend);
        }
    }
}

static bool is_axis(Vec side, int length) {
    return fabs(fmax(fabs(side.x), fabs(side.y)) - length) < 1e-6 &&
           fmin(fabs(side.x), fabs(side.y)) < 1e-6;
}

static bool is_whole(double value) {
    return fabs(value - round(value)) < 1e-6;
}

void tilemap_paint(const TilemapPixels *pixels, const ArtQuad *quad, SDL_Surface *target,
                   SDL_Rect clip) {
    const TilemapRegion *region = &pixels->regions[quad->tile];
    ArtTransform transform = quad->transform;
    double area = vec_cross(transform.across, transform.down);
    if (fabs(area) < 1e-9) {
        return;
    }
    // Tiled snaps a picture that is only moved, and smooths one that is flipped, turned or scaled.
    bool exact = is_axis(transform.across, region->source.w) &&
                 is_axis(transform.down, region->source.h) &&
                 ((transform.across.x > 0.5 && transform.down.y > 0.5) ||
                  (is_whole(transform.origin.x) && is_whole(transform.origin.y)));
    if (exact) {
        transform.origin = vec(floor(transform.origin.x + 0.5), floor(transform.origin.y + 0.5));
    }
    Vec scale = vec(region->source.w / area, region->source.h / area);
    ArtTransform inverse = {.across = {transform.down.y * scale.x, -transform.across.y * scale.y},
                            .down = {-transform.down.x * scale.x, transform.across.x * scale.y}};
    inverse.origin = art_transform_point(inverse, vec_scale(transform.origin, -1));
    Brush brush = {pixels->surfaces->pdata[region->surface], region, tilemap_tint(region, quad),
                   quad->blend, inverse};
    Box box = art_transform_bounds(transform);
    int left = tilemap_nearest(box.min.x, target->w), right = tilemap_nearest(box.max.x, target->w);
    int bottom = left < right ? tilemap_nearest(box.max.y, clip.y + clip.h) : 0;
    for (int y = MAX(clip.y, tilemap_nearest(box.min.y, target->h)); y < bottom; y++) {
        (exact ? paint_exact : paint_sampled)(&brush, tilemap_row(target, y), y, left, right);
    }
}
