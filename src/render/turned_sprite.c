#include "render/turned_sprite.h"

enum {
    MAX_CACHED_PIXELS = 512 * 512, // of one sprite; a larger one is drawn from the sheet
    MAX_CACHED_LENGTH = 4096,      // keeps fixed-point positions within an int
    MIN_ENTRY_PIXELS = 200,        // the memory that an entry takes besides its pixels
};

// All that decides the pixels. It has no padding, so it can be compared as bytes.
typedef struct CacheKey {
    SDL_Rect frame; // in the sheet's pixels
    SliceAxis across, down;
    int step, mirrored;
} CacheKey;

typedef struct CacheEntry {
    Texture texture; // not loaded if nothing shows
    SDL_Rect to;     // relative to the centre
} CacheEntry;

static void free_entry(void *data) {
    CacheEntry *entry = data;
    texture_clear(&entry->texture);
    g_free(entry);
}

// The centre is on a corner of a pixel, so that an upright sprite is not blurred.
static Vec pivot_of(const CacheKey *key) {
    return vec(floor(key->across.length / 2.0), floor(key->down.length / 2.0));
}

// For each half pixel along an axis, the offset in the sheet of the pixel that shows there.
static int *map_axis(SliceAxis axis, int first, int count, int stride, bool mirrored) {
    int *map = g_new(int, 2 * (size_t)axis.length);
    for (int half = 0; half < 2 * axis.length; half++) {
        Slice slice = slice_at(axis, half / 2);
        double from = (slice.from - slice.at + (half + 0.5) / 2) / axis.source;
        map[mirrored ? 2 * axis.length - 1 - half : half] =
            (first + CLAMP((int)(from * count), 0, count - 1)) * stride;
    }
    return map;
}

// Positions in the upright sprite are in half pixels, as fixed-point numbers.
enum { FRACTION_BITS = 16 };

static SDL_Point to_fixed(Vec pixels) {
    const double unit = 2 << FRACTION_BITS;
    return (SDL_Point){(int)lround(pixels.x * unit), (int)lround(pixels.y * unit)};
}

typedef struct Sampler {
    const Uint32 *pixels;
    const int *columns, *rows;
    SDL_Point size;
    SDL_Point across, down; // from one sample of a pixel to the next
} Sampler;

static inline Uint32 sample(const Sampler *sampler, int x, int y) {
    bool inside =
        (unsigned)x < (unsigned)sampler->size.x && (unsigned)y < (unsigned)sampler->size.y;
    return inside ? sampler->pixels[sampler->rows[y >> FRACTION_BITS] +
                                    sampler->columns[x >> FRACTION_BITS]]
                  : 0;
}

// Colours are weighted by alpha, or transparent samples would darken the edges.
static Uint32 weighted_mean(const Uint32 samples[4]) {
    Uint32 alpha = 0, red = 0, green = 0, blue = 0;
    for (int i = 0; i < 4; i++) {
        Uint32 weight = samples[i] >> 24;
        alpha += weight;
        red += (samples[i] >> 16 & 255) * weight;
        green += (samples[i] >> 8 & 255) * weight;
        blue += (samples[i] & 255) * weight;
    }
    return alpha ? alpha / 4 << 24 | red / alpha << 16 | green / alpha << 8 | blue / alpha : 0;
}

// The mean of four samples, which smooths the edges.
static inline Uint32 sample_pixel(const Sampler *sampler, SDL_Point at) {
    SDL_Point across = sampler->across, down = sampler->down;
    Uint32 a = sample(sampler, at.x, at.y), b = sample(sampler, at.x + across.x, at.y + across.y);
    Uint32 c = sample(sampler, at.x + down.x, at.y + down.y);
    Uint32 d = sample(sampler, at.x + across.x + down.x, at.y + across.y + down.y);
    if ((a & b & c & d) >> 24 == 255) {
        const Uint32 red_blue = 0xff00ff, green = 0xff00;
        return 0xff000000 |
               (((a & red_blue) + (b & red_blue) + (c & red_blue) + (d & red_blue)) / 4 &
                red_blue) |
               (((a & green) + (b & green) + (c & green) + (d & green)) / 4 & green);
    }
    return (a | b | c | d) >> 24 ? weighted_mean((const Uint32[]){a, b, c, d}) : 0;
}

// Narrows the range of x to where start + x * step is within a pixel of the range from 0 to size.
static void clip_span(double start, double step, double size, int *first, int *end) {
    if (fabs(step) > 1e-3) {
        double a = (-1 - start) / step, b = (size + 1 - start) / step;
        *first = MAX(*first, (int)floor(fmin(a, b)));
        *end = MIN(*end, (int)ceil(fmax(a, b)) + 1);
    }
}

// Half the size of the box round the turned sprite.
static SDL_Point half_extent(const CacheKey *key, Vec rotation) {
    double across = key->across.length / 2.0, down = key->down.length / 2.0;
    return (SDL_Point){(int)(across * fabs(rotation.x) + down * fabs(rotation.y)) + 2,
                       (int)(across * fabs(rotation.y) + down * fabs(rotation.x)) + 2};
}

// Draws the sprite in the middle of transparent pixels.
static void paint(const SpriteSheet *sheet, const CacheKey *key, Vec rotation, const Raster *to) {
    g_autofree int *columns = map_axis(key->across, key->frame.x, key->frame.w, 1, key->mirrored);
    g_autofree int *rows =
        map_axis(key->down, key->frame.y, key->frame.h, sheet->pixels->pitch / 4, false);
    Vec size = vec(key->across.length, key->down.length);
    const Sampler sampler = {sheet->pixels->pixels,
                             columns,
                             rows,
                             to_fixed(size),
                             to_fixed(vec_rotate(vec(0.5, 0), rotation)),
                             to_fixed(vec_rotate(vec(0, 0.5), rotation))};
    SDL_Point step = to_fixed(rotation);
    for (int y = 0; y < to->height; y++) {
        Vec start = vec(0.25 - to->width / 2.0, y + 0.25 - to->height / 2.0);
        start = vec_add(vec_rotate(start, rotation), pivot_of(key));
        int first = 0, end = to->width;
        clip_span(start.x, rotation.x, size.x, &first, &end);
        clip_span(start.y, rotation.y, size.y, &first, &end);
        Uint32 *line = (Uint32 *)to->pixels + y * to->width;
        SDL_Point at = to_fixed(start);
        for (int x = first; x < end; x++) {
            line[x] = sample_pixel(&sampler, (SDL_Point){at.x + x * step.x, at.y + x * step.y});
        }
    }
}

// The texture is trimmed to what shows, and is not blended if all of that is opaque.
static CacheEntry *create_entry(const SpriteSheet *sheet, const CacheKey *key, Vec rotation) {
    SDL_Point half = half_extent(key, rotation);
    g_autofree Uint32 *pixels = g_new0(Uint32, 4 * (size_t)half.x * (size_t)half.y);
    Raster all = {pixels, 8 * half.x, 2 * half.x, 2 * half.y, 1};
    paint(sheet, key, rotation, &all);
    SDL_Rect shown = raster_visible_bounds(&all, (SDL_Rect){0, 0, all.width, all.height});
    CacheEntry *entry = g_new(CacheEntry, 1);
    *entry = (CacheEntry){.to = {shown.x - half.x, shown.y - half.y, shown.w, shown.h}};
    if (!SDL_RectEmpty(&shown)) {
        Raster part = {&pixels[shown.y * all.width + shown.x], all.pitch, shown.w, shown.h, 1};
        bool opaque = raster_opacity(&all, shown) == OPACITY_OPAQUE;
        texture_load(&entry->texture, sheet->renderer, &part, opaque);
        texture_set_style(&entry->texture, (SDL_Color){255, 255, 255, 255}, opaque);
    }
    return entry;
}

// When the newer half of the cache holds half a screenful, the older half is dropped. An entry that
// is used moves to the newer half, so a large wheel that keeps turning does not push out the rest.
static void add_entry(SpriteSheet *sheet, GBytes *key, CacheEntry *entry) {
    SDL_Point screen = {0, 0};
    SDL_GetRendererOutputSize(sheet->renderer, &screen.x, &screen.y);
    TurnedCache *cache = &sheet->turned;
    if (!cache->newer || cache->newer_pixels > screen.x / 2.0 * screen.y) {
        g_clear_pointer(&cache->older, g_hash_table_unref);
        *cache = (TurnedCache){g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                     (GDestroyNotify)g_bytes_unref, free_entry),
                               cache->newer, 0};
    }
    g_hash_table_insert(cache->newer, g_bytes_ref(key), entry);
    cache->newer_pixels += entry->to.w * entry->to.h + MIN_ENTRY_PIXELS;
}

static const CacheEntry *get_entry(SpriteSheet *sheet, const CacheKey *key, double angle) {
    const TurnedCache *cache = &sheet->turned;
    g_autoptr(GBytes) bytes = g_bytes_new(key, sizeof *key);
    void *entry = cache->newer ? g_hash_table_lookup(cache->newer, bytes) : NULL, *old_key = NULL;
    if (entry) {
        return entry;
    }
    if (cache->older && g_hash_table_steal_extended(cache->older, bytes, &old_key, &entry)) {
        g_bytes_unref(old_key);
    } else {
        entry = create_entry(sheet, key, vec(cos(angle), sin(angle)));
    }
    add_entry(sheet, bytes, entry);
    return entry;
}

// There are enough angles for a corner to move about a pixel from one to the next.
static void draw_cached(SpriteSheet *sheet, CacheKey key, Vec rotation, SDL_Point centre) {
    int steps = 4 * (int)ceil(vec_length(vec(key.across.length, key.down.length)) * G_PI / 4);
    key.step = ((int)lround(atan2(rotation.y, rotation.x) / (2 * G_PI) * steps) + steps) % steps;
    const CacheEntry *entry = get_entry(sheet, &key, 2 * G_PI * key.step / steps);
    if (entry->texture.handle) {
        SDL_Rect to = {centre.x + entry->to.x, centre.y + entry->to.y, entry->to.w, entry->to.h};
        SDL_RenderCopy(sheet->renderer, entry->texture.handle, NULL, &to);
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
    if (sheet->is_software && 4.0 * half.x * half.y <= MAX_CACHED_PIXELS &&
        MAX(half.x, half.y) <= MAX_CACHED_LENGTH / 2) {
        draw_cached(sheet, key, sprite->rotation, centre);
    } else {
        draw_from_sheet(sheet, &key, sprite->rotation, centre);
    }
}
