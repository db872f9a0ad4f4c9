// Rectangles, colours and shapes. SDL has no antialiasing, so a shape is split into runs of pixels
// with equal coverage, and all the runs of one alpha level are filled in one call.
#include <math.h>

#include "render/texture.h"
#include "ui/ui_internal.h"

// SDL's command queue never shrinks, so it is flushed after this many rectangles.
enum { MAX_QUEUED = 8192 };

UiRect ui_screen(const Ui *ui) {
    return ui->screen;
}

double ui_scale(const Ui *ui) {
    return ui->scale;
}

static int to_pixel(const Ui *ui, double units) {
    return (int)floor(CLAMP(units * ui->scale, -1e8, 1e8) + 0.5);
}

SDL_Rect ui_to_pixels(const Ui *ui, UiRect area) {
    int x = to_pixel(ui, area.x), y = to_pixel(ui, area.y);
    return (SDL_Rect){x, y, to_pixel(ui, area.x + area.w) - x, to_pixel(ui, area.y + area.h) - y};
}

UiRect ui_from_pixels(const Ui *ui, SDL_Rect pixels) {
    double scale = ui->scale;
    return (UiRect){pixels.x / scale, pixels.y / scale, pixels.w / scale, pixels.h / scale};
}

Vec ui_from_point(const Ui *ui, SDL_FPoint pixel) {
    return vec(pixel.x / ui->scale, pixel.y / ui->scale);
}

UiRect ui_cut_top(UiRect *area, double height) {
    UiRect strip = {area->x, area->y, area->w, height};
    area->y += height;
    area->h -= height;
    return strip;
}

UiRect ui_cut_bottom(UiRect *area, double height) {
    area->h -= height;
    return (UiRect){area->x, area->y + area->h, area->w, height};
}

UiRect ui_cut_left(UiRect *area, double width) {
    UiRect strip = {area->x, area->y, width, area->h};
    area->x += width;
    area->w -= width;
    return strip;
}

UiRect ui_cut_right(UiRect *area, double width) {
    area->w -= width;
    return (UiRect){area->x + area->w, area->y, width, area->h};
}

UiRect ui_inset(UiRect area, double x, double y) {
    return (UiRect){area.x + x, area.y + y, area.w - 2 * x, area.h - 2 * y};
}

UiRect ui_centred(UiRect area, double width, double height) {
    return ui_inset(area, (area.w - width) / 2, (area.h - height) / 2);
}

UiRect ui_column(UiRect area, int index, int count, double gap) {
    double pitch = (area.w + gap) / count;
    return (UiRect){area.x + pitch * index, area.y, pitch - gap, area.h};
}

SDL_Color ui_mix(SDL_Color from, SDL_Color to, double fraction) {
    return (SDL_Color){(Uint8)(from.r + (to.r - from.r) * fraction),
                       (Uint8)(from.g + (to.g - from.g) * fraction),
                       (Uint8)(from.b + (to.b - from.b) * fraction), from.a};
}

SDL_Color ui_fade(SDL_Color colour, double opacity) {
    colour.a = (Uint8)(colour.a * CLAMP(opacity, 0, 1));
    return colour;
}

void ui_clip(Ui *ui, const UiRect *area) {
    ui->clip = area ? *area : ui->screen;
    SDL_Rect pixels = ui_to_pixels(ui, ui->clip);
    SDL_RenderSetClipRect(ui->renderer, area ? &pixels : NULL);
}

static void add_coverage(Ui *ui, SDL_Rect pixels, double fraction) {
    int shade = (int)(fraction * UI_COVERAGE_LEVELS + 0.5);
    if (shade > 0 && pixels.w > 0 && pixels.h > 0) {
        g_array_append_val(ui->covered[MIN(shade, UI_COVERAGE_LEVELS) - 1], pixels);
    }
}

static void flush_coverage(Ui *ui, SDL_Color colour) {
    for (int i = 0; i < UI_COVERAGE_LEVELS; i++) {
        GArray *runs = ui->covered[i];
        if (runs->len > 0) {
            Uint8 alpha = (Uint8)(colour.a * (i + 1) / UI_COVERAGE_LEVELS);
            texture_fill_rects(ui->renderer, (SDL_Rect *)(void *)runs->data, (int)runs->len,
                               (SDL_Color){colour.r, colour.g, colour.b, alpha});
            ui->queued += runs->len;
            g_array_set_size(runs, 0);
        }
    }
    if (ui->queued > MAX_QUEUED) {
        SDL_RenderFlush(ui->renderer);
        ui->queued = 0;
    }
}

static void fill_pixels(Ui *ui, SDL_Rect box, int radius, SDL_Color colour) {
    SDL_Rect clip = ui_to_pixels(ui, ui->clip);
    if (!SDL_HasIntersection(&box, &clip)) {
        return;
    }
    radius = MAX(0, MIN(radius, MIN(box.w, box.h) / 2));
    for (int row = 0; row < radius * 2; row++) {
        int depth = row / 2, y = row % 2 ? box.y + box.h - 1 - depth : box.y + depth, in = 0;
        for (; in < radius; in++) {
            double across = radius - in - 0.5, down = radius - depth - 0.5;
            double fraction = radius + 0.5 - sqrt(across * across + down * down);
            if (fraction > 0.93) {
                break;
            }
            add_coverage(ui, (SDL_Rect){box.x + in, y, 1, 1}, fraction);
            add_coverage(ui, (SDL_Rect){box.x + box.w - 1 - in, y, 1, 1}, fraction);
        }
        add_coverage(ui, (SDL_Rect){box.x + in, y, box.w - 2 * in, 1}, 1);
    }
    add_coverage(ui, (SDL_Rect){box.x, box.y + radius, box.w, box.h - 2 * radius}, 1);
    flush_coverage(ui, colour);
}

void ui_fill(Ui *ui, UiRect area, double radius, SDL_Color colour) {
    SDL_Rect box = ui_to_pixels(ui, area);
    // Hairlines keep one thickness wherever they fall.
    box.w = area.w > 0 && area.w <= 2 ? MAX(1, to_pixel(ui, area.w)) : box.w;
    box.h = area.h > 0 && area.h <= 2 ? MAX(1, to_pixel(ui, area.h)) : box.h;
    fill_pixels(ui, box, to_pixel(ui, radius), colour);
}

void ui_bordered_box(Ui *ui, UiRect area, double radius, SDL_Color fill, SDL_Color border) {
    SDL_Rect box = ui_to_pixels(ui, area);
    int line = MAX(1, to_pixel(ui, 1)), round = to_pixel(ui, radius);
    fill_pixels(ui, box, round, border);
    fill_pixels(ui, (SDL_Rect){box.x + line, box.y + line, box.w - 2 * line, box.h - 2 * line},
                round - line, fill);
}

void ui_circle(Ui *ui, Vec centre, double radius, SDL_Color colour) {
    int round = MAX(1, to_pixel(ui, radius));
    SDL_Rect box = {to_pixel(ui, centre.x) - round, to_pixel(ui, centre.y) - round, 2 * round,
                    2 * round};
    fill_pixels(ui, box, round, colour);
}

// `run` has the line's longer axis as its x.
static void add_run_coverage(Ui *ui, bool steep, SDL_Rect run, double fraction) {
    add_coverage(ui, steep ? (SDL_Rect){run.y, run.x, run.h, run.w} : run, fraction);
}

static bool is_steep(Vec a, Vec b) {
    return fabs(b.y - a.y) > fabs(b.x - a.x);
}

// The first pixel whose centre is past this position, clamped to the size of the screen.
static int pixel_after(const Ui *ui, double position) {
    return (int)ceil(CLAMP(position, 0, fmax(ui->screen.w, ui->screen.h) * ui->scale) - 0.5);
}

// Steps along the longer axis, and `overrun` past each end. All are in pixels.
static void add_segment_coverage(Ui *ui, Vec a, Vec b, double width, double overrun) {
    bool steep = is_steep(a, b);
    if (steep) {
        a = vec(a.y, a.x);
        b = vec(b.y, b.x);
    }
    if (a.x == b.x) {
        return;
    }
    double slope = (b.y - a.y) / (b.x - a.x), half = width * sqrt(1 + slope * slope) / 2;
    int end = pixel_after(ui, fmax(a.x, b.x) + overrun);
    int start = pixel_after(ui, fmin(a.x, b.x) - overrun);
    // A horizontal or vertical line is a single run.
    int step = slope == 0 ? end - start : 1;
    for (int along = start; along < end; along += step) {
        double middle = CLAMP(a.y + slope * (along + 0.5 - a.x), -1e6, 1e6);
        int low = (int)floor(middle - half), high = (int)floor(middle + half);
        add_run_coverage(ui, steep, (SDL_Rect){along, low, step, 1}, low + 1 - (middle - half));
        add_run_coverage(ui, steep, (SDL_Rect){along, low + 1, step, high - low - 1}, 1);
        add_run_coverage(ui, steep, (SDL_Rect){along, high, step, 1}, middle + half - high);
    }
}

void ui_line(Ui *ui, const Vec *points, int count, double width, SDL_Color colour) {
    width = fmax(1, width * ui->scale);
    for (int i = 1; i < count; i++) {
        Vec a = points[i - 1], b = points[i];
        // Where the longer axis changes, the two ends would leave a notch between them.
        bool turns = (i > 1 && is_steep(points[i - 2], a) != is_steep(a, b)) ||
                     (i + 1 < count && is_steep(b, points[i + 1]) != is_steep(a, b));
        add_segment_coverage(ui, vec_scale(a, ui->scale), vec_scale(b, ui->scale), width,
                             turns ? width * 0.4 : 0);
    }
    flush_coverage(ui, colour);
}

void ui_fill_under(Ui *ui, const Vec *points, int count, double base, SDL_Color colour) {
    for (int i = 1; i < count; i++) {
        Vec a = vec_scale(points[i - 1], ui->scale), b = vec_scale(points[i], ui->scale);
        for (int x = pixel_after(ui, a.x); x < pixel_after(ui, b.x); x++) {
            int top = pixel_after(ui, vec_lerp(a, b, (x + 0.5 - a.x) / (b.x - a.x)).y);
            add_coverage(ui, (SDL_Rect){x, top, 1, to_pixel(ui, base) - top}, 1);
        }
    }
    flush_coverage(ui, colour);
}
