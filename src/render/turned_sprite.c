#include "render/turned_sprite.h"

#include <string.h>

enum {
    MAX_CACHED_PIXELS = 512 * 512, // of one sprite; a larger one is drawn from the sheet
    MAX_CACHE_PIXELS = 12 << 20,   // of all of a sheet's
};

// All that decides the pixels. It has no padding, so it can be compared as bytes.
typedef struct CacheKey {
    SDL_Rect frame; // in the sheet's pixels
    SliceAxis across, down;
    int step, mirrored;
} CacheKey;

typedef struct CacheEntry {
    SDL_Texture *texture; // or NULL, if nothing shows
    SDL_Rect to;          // relative to the centre
} CacheEntry;

static void free_entry(void *data) {
    CacheEntry *entry = data;
    g_clear_pointer(&entry->texture, SDL_DestroyTexture);
    g_free(entry);
}

// The centre is on a corner of a pixel, so that an upright sprite is not blurred.
static Vec pivot_of(const CacheKey *key) {
    return vec(floor(key->across.length / 2.0), floor(key->down.length / 2.0));
}

// For each half pixel along an axis, the pixel of the sheet that shows there.
static int *map_axis(SliceAxis axis, int first, int count, bool mirrored) {
    int *map = g_new(int, 2 * (size_t)axis.length);
    for (int half = 0; half < 2 * axis.length; half++) {
        Slice slice = slice_at(axis, half / 2);
        double from = (slice.from - slice.at + (half + 0.5) / 2) / axis.source;
        map[mirrored ? 2 * axis.length - 1 - half : half] =
            first + CLAMP((int)(from * count), 0, count - 1);
    }
    return map;
}

typedef struct Sampler {
    const SDL_Surface *pixels;
    const int *columns, *rows;
    Vec size, pivot, rotation;
} Sampler;

// The mean of four samples, which smooths the edges.
static Uint32 sample_pixel(const Sampler *sampler, int x, int y) {
    Uint32 alpha = 0, red = 0, green = 0, blue = 0;
    for (int i = 0; i < 4; i++) {
        Vec point = vec(x + (i & 1 ? 0.75 : 0.25), y + (i & 2 ? 0.75 : 0.25));
        point = vec_add(vec_rotate(point, sampler->rotation), sampler->pivot);
        if (point.x >= 0 && point.y >= 0 && point.x < sampler->size.x &&
            point.y < sampler->size.y) {
            int at = sampler->rows[(int)(2 * point.y)] * (sampler->pixels->pitch / 4) +
                     sampler->columns[(int)(2 * point.x)];
            Uint32 pixel = ((const Uint32 *)sampler->pixels->pixels)[at], weight = pixel >> 24;
            alpha += weight;
            red += (pixel >> 16 & 255) * weight;
            green += (pixel >> 8 & 255) * weight;
            blue += (pixel & 255) * weight;
        }
    }
    return alpha ? alpha / 4 << 24 | red / alpha << 16 | green / alpha << 8 | blue / alpha : 0;
}

// Half the size of the box round the turned sprite.
static SDL_Point half_extent(const CacheKey *key, Vec rotation) {
    double across = key->across.length / 2.0, down = key->down.length / 2.0;
    return (SDL_Point){(int)(across * fabs(rotation.x) + down * fabs(rotation.y)) + 2,
                       (int)(across * fabs(rotation.y) + down * fabs(rotation.x)) + 2};
}

// The texture is trimmed to what shows, and is not blended if all of that is opaque.
static CacheEntry *create_entry(SpriteSheet *sheet, const CacheKey *key, Vec rotation) {
    int *columns = map_axis(key->across, key->frame.x, key->frame.w, key->mirrored);
    int *rows = map_axis(key->down, key->frame.y, key->frame.h, false);
    Sampler sampler = {sheet->pixels, columns, rows, vec(key->across.length, key->down.length),
                       pivot_of(key), rotation};
    SDL_Point half = half_extent(key, rotation), low = {2 * half.x, 2 * half.y}, high = {-1, -1};
    int width = 2 * half.x, opaque = 0;
    Uint32 *pixels = g_new(Uint32, (size_t)width * 2 * (size_t)half.y);
    for (int y = 0; y < 2 * half.y; y++) {
        for (int x = 0; x < width; x++) {
            Uint32 pixel = pixels[y * width + x] = sample_pixel(&sampler, x - half.x, y - half.y);
            opaque += pixel >> 24 == 255;
            if (pixel >> 24) {
                low = (SDL_Point){MIN(low.x, x), MIN(low.y, y)};
                high = (SDL_Point){MAX(high.x, x), y};
            }
        }
    }
    CacheEntry *entry = g_new(CacheEntry, 1);
    SDL_Rect to = {low.x - half.x, low.y - half.y, high.x - low.x + 1, high.y - low.y + 1};
    *entry = (CacheEntry){NULL, to};
    if (high.x >= 0) {
        bool blend = opaque < to.w * to.h;
        entry->texture = SDL_CreateTexture(
            sheet->renderer, blend ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888,
            SDL_TEXTUREACCESS_STREAMING, to.w, to.h);
        SDL_UpdateTexture(entry->texture, NULL, &pixels[low.y * width + low.x], width * 4);
        SDL_SetTextureBlendMode(entry->texture, blend ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        sheet->turned_pixels += (size_t)to.w * (size_t)to.h;
    }
    g_free(pixels);
    g_free(rows);
    g_free(columns);
    return entry;
}

// There are enough angles for a corner to move about a pixel from one to the next.
static void draw_cached(SpriteSheet *sheet, CacheKey key, Vec rotation, SDL_Point centre) {
    int steps = 4 * (int)ceil(vec_length(vec(key.across.length, key.down.length)) * G_PI / 4);
    key.step = ((int)lround(atan2(rotation.y, rotation.x) / (2 * G_PI) * steps) + steps) % steps;
    if (!sheet->turned) {
        sheet->turned = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                              (GDestroyNotify)g_bytes_unref, free_entry);
    }
    g_autoptr(GBytes) bytes = g_bytes_new(&key, sizeof key);
    CacheEntry *entry = g_hash_table_lookup(sheet->turned, bytes);
    if (!entry) {
        if (sheet->turned_pixels > MAX_CACHE_PIXELS) {
            g_hash_table_remove_all(sheet->turned);
            sheet->turned_pixels = 0;
        }
        double angle = 2 * G_PI * key.step / steps;
        entry = create_entry(sheet, &key, vec(cos(angle), sin(angle)));
        g_hash_table_insert(sheet->turned, g_steal_pointer(&bytes), entry);
    }
    if (entry->texture) {
        SDL_Rect to = {centre.x + entry->to.x, centre.y + entry->to.y, entry->to.w, entry->to.h};
        SDL_RenderCopy(sheet->renderer, entry->texture, NULL, &to);
    }
}

// The corners are pulled in a little, so that none samples the next sprite in the sheet.
static float texture_coordinate(SliceAxis axis, Slice slice, bool far, int first, int count) {
    double from = (slice.from + (far ? slice.length : 0)) / (double)axis.source;
    return (float)(first + CLAMP(from * count, 0.02, count - 0.02));
}

static void draw_slice(SpriteSheet *sheet, const CacheKey *key, const Slice slices[2], Vec rotation,
                       SDL_Point centre) {
    static const int triangles[] = {0, 1, 2, 1, 3, 2};
    SDL_Vertex corners[4];
    SDL_Rect frame = texture_part(&sheet->texture, key->frame);
    SDL_Point size = {1, 1};
    SDL_QueryTexture(sheet->texture.handle, NULL, NULL, &size.x, &size.y);
    for (int i = 0; i < 4; i++) {
        Vec point = vec(slices[0].at + (i & 1 ? slices[0].length : 0),
                        slices[1].at + (i & 2 ? slices[1].length : 0));
        point.x = key->mirrored ? key->across.length - point.x : point.x;
        point = vec_rotate(vec_sub(point, pivot_of(key)), vec(rotation.x, -rotation.y));
        corners[i] = (SDL_Vertex){
            {(float)(centre.x + point.x), (float)(centre.y + point.y)},
            {255, 255, 255, 255},
            {texture_coordinate(key->across, slices[0], i & 1, frame.x, frame.w) / (float)size.x,
             texture_coordinate(key->down, slices[1], i & 2, frame.y, frame.h) / (float)size.y}};
    }
    SDL_RenderGeometry(sheet->renderer, sheet->texture.handle, corners, 4, triangles, 6);
}

static void draw_from_sheet(SpriteSheet *sheet, const CacheKey *key, Vec rotation,
                            SDL_Point centre) {
    texture_set_style(sprite_sheet_texture(sheet), (SDL_Color){255, 255, 255, 255}, false);
    Slice slices[2];
    for (int y = 0; y < key->down.length; y += slices[1].length) {
        slices[1] = slice_at(key->down, y);
        for (int x = 0; x < key->across.length; x += slices[0].length) {
            slices[0] = slice_at(key->across, x);
            draw_slice(sheet, key, slices, rotation, centre);
        }
    }
}

void turned_sprite_draw(SpriteSheet *sheet, const TurnedSprite *sprite, SDL_Point centre) {
    SDL_FRect frame = sprite->frame;
    int tile = sheet->tile;
    CacheKey key = {
        {(int)frame.x * tile, (int)frame.y * tile, (int)frame.w * tile, (int)frame.h * tile},
        sprite->across,
        sprite->down,
        0,
        sprite->mirrored};
    if (MIN(key.across.length, key.down.length) < 1 ||
        MIN(key.across.source, key.down.source) < 1) {
        return;
    }
    SDL_Point half = half_extent(&key, sprite->rotation);
    if (sheet->is_software && 4.0 * half.x * half.y <= MAX_CACHED_PIXELS) {
        draw_cached(sheet, key, sprite->rotation, centre);
    } else {
        draw_from_sheet(sheet, &key, sprite->rotation, centre);
    }
}
