#include "render/raster.h"

#include <glib.h>
#include <stdbool.h>

// Along one axis, a new pixel covers [start, end) where an old pixel is `to_tile` long.
typedef struct Span {
    int start, end;
    int first, last; // the old pixels that it touches
} Span;

static guint32 *row_of(const Raster *raster, int y) {
    return (guint32 *)raster->pixels + (size_t)y * (size_t)(raster->pitch / 4);
}

Opacity raster_opacity(const Raster *raster, SDL_Rect area) {
    guint32 all = ~0U, any = 0;
    for (int y = area.y; y < area.y + area.h && (any >> 24 == 0 || all >> 24 == 255); y++) {
        const guint32 *line = row_of(raster, y);
        for (int x = area.x; x < area.x + area.w; x++) {
            all &= line[x];
            any |= line[x];
        }
    }
    return any >> 24 == 0 ? OPACITY_CLEAR : all >> 24 == 255 ? OPACITY_OPAQUE : OPACITY_MIXED;
}

SDL_Rect raster_visible_bounds(const Raster *raster, SDL_Rect area) {
    SDL_Rect bounds = {0};
    for (int y = area.y; y < area.y + area.h; y++) {
        const guint32 *line = row_of(raster, y);
        int left = area.x, right = area.x + area.w;
        while (left < right && line[left] >> 24 == 0) {
            left++;
        }
        while (left < right && line[right - 1] >> 24 == 0) {
            right--;
        }
        SDL_UnionRect(&bounds, &(SDL_Rect){left, y, right - left, 1}, &bounds);
    }
    return bounds;
}

void raster_tint(const Raster *raster, SDL_Color tint) {
    for (int y = 0; y < raster->height && (tint.r & tint.g & tint.b) != 255; y++) {
        guint32 *line = row_of(raster, y);
        for (int x = 0; x < raster->width; x++) {
            line[x] = (line[x] & 0xff000000) | ((line[x] >> 16 & 255) * tint.r / 255) << 16 |
                      ((line[x] >> 8 & 255) * tint.g / 255) << 8 | (line[x] & 255) * tint.b / 255;
        }
    }
}

static Span span_of(int index, int from_tile, int to_tile) {
    int start = index * from_tile, end = start + from_tile;
    return (Span){start, end, start / to_tile, (end - 1) / to_tile};
}

static guint64 overlap(Span span, int old, int to_tile) {
    return (guint64)(MIN(span.end, (old + 1) * to_tile) - MAX(span.start, old * to_tile));
}

// Colours are weighted by alpha, or transparent pixels would darken the edges.
static guint32 average(const Raster *from, Span across, Span down, int to_tile) {
    guint64 area = 0, alpha = 0, red = 0, green = 0, blue = 0;
    for (int y = down.first; y <= down.last; y++) {
        for (int x = across.first; x <= across.last; x++) {
            guint32 pixel = row_of(from, y)[x];
            guint64 coverage = overlap(across, x, to_tile) * overlap(down, y, to_tile);
            guint64 weight = coverage * (pixel >> 24);
            area += coverage;
            alpha += weight;
            red += weight * (pixel >> 16 & 255);
            green += weight * (pixel >> 8 & 255);
            blue += weight * (pixel & 255);
        }
    }
    if (alpha == 0 || area == 0) {
        return 0;
    }
    return (guint32)(alpha / area << 24 | red / alpha << 16 | green / alpha << 8 | blue / alpha);
}

void raster_resample(const Raster *from, const Raster *to) {
    Span *columns = g_new0(Span, (size_t)to->width);
    for (int x = 0; x < to->width; x++) {
        columns[x] = span_of(x, from->tile, to->tile);
    }
    for (int y = 0; y < to->height; y++) {
        Span down = span_of(y, from->tile, to->tile);
        const guint32 *top = row_of(from, down.first), *bottom = row_of(from, down.last);
        guint32 *line = row_of(to, y);
        for (int x = 0; x < to->width; x++) {
            Span across = columns[x];
            guint32 pixel = top[across.first];
            bool uniform = across.last - across.first < 2 && down.last - down.first < 2 &&
                           pixel == top[across.last] && pixel == bottom[across.first] &&
                           pixel == bottom[across.last];
            line[x] = uniform ? pixel : average(from, across, down, to->tile);
        }
    }
    g_free(columns);
}
