#include "render/level_image.h"

#include <math.h>

#include "base/text.h"
#include "render/collider_overlay.h"
#include "render/draw.h"
#include "render/tilemap.h"
#include "render/tileset_images.h"
#include "render/view.h"

double level_image_native_scale(const Level *level) {
    return level->art ? level->art->unit : VIEW_TILE_PIXELS;
}

// Blending onto a transparent surface leaves premultiplied alpha, which PNG does not use.
static void unpremultiply(SDL_Surface *surface) {
    for (int y = 0; y < surface->h; y++) {
        ArtColour *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            ArtColour pixel = row[x];
            // An additive layer adds colour but no alpha.
            int alpha = MAX(MAX(pixel.red, pixel.green), MAX(pixel.blue, pixel.alpha));
            if (alpha > 0 && pixel.alpha < 255) {
                row[x] = (ArtColour){(uint8_t)(pixel.red * 255 / alpha),
                                     (uint8_t)(pixel.green * 255 / alpha),
                                     (uint8_t)(pixel.blue * 255 / alpha), (uint8_t)alpha};
            }
        }
    }
}

static void draw_map(LevelImage *image) {
    g_autoptr(Tilemap) tilemap = tilemap_create(image->renderer, image->level, image->warnings);
    TilemapFrame frame = {image->surface->clip_rect, image->corner, image->scale, .still = true};
    if (image->level->art->render_background) {
        level_image_fill_background(image);
    }
    tilemap_draw(tilemap, &frame, TILEMAP_BACK);
    tilemap_draw(tilemap, &frame, TILEMAP_FRONT);
    SDL_RenderFlush(image->renderer);
    unpremultiply(image->surface);
}

static bool draw_text_level(LevelImage *image, const AssetFolders *folders, Box region,
                            GError **error) {
    g_autoptr(View) view = view_create(image->renderer, folders, error);
    if (!view || !view_set_level(view, image->level, error)) {
        return false;
    }
    view_draw_region(view, region, image->surface->clip_rect);
    SDL_RenderFlush(image->renderer);
    text_array_extend(image->files, view_files(view));
    return true;
}

LevelImage *level_image_create(const AssetFolders *folders, const Level *level, double scale,
                               GError **error) {
    const LevelArt *art = level->art;
    Box region =
        art ? box_between(art_to_level(art, art->frame.min), art_to_level(art, art->frame.max))
            : (Box){{0, 0}, {level->width, level->height}};
    Vec size = box_size(region);
    double max_scale = fmin(LEVEL_IMAGE_MAX_SIDE / fmax(size.x, size.y),
                            sqrt(LEVEL_IMAGE_MAX_PIXELS / (size.x * size.y)));
    LevelImage *image = g_new(LevelImage, 1);
    *image = (LevelImage){level,
                          NULL,
                          NULL,
                          vec(region.min.x, region.max.y),
                          scale,
                          g_ptr_array_new_with_free_func(g_free),
                          g_ptr_array_new_with_free_func(g_free)};
    if (scale > max_scale) {
        image->scale = max_scale >= 1 ? floor(max_scale) : max_scale;
        g_ptr_array_add(
            image->warnings,
            g_strdup_printf("%s: too large to draw at %.3g pixels a tile, so it has %.3g",
                            level->path, scale, image->scale));
    }
    int width = (int)fmax(round(size.x * image->scale), 1);
    int height = (int)fmax(round(size.y * image->scale), 1);
    // SDL would clear the pixels itself, which commits memory even where nothing is drawn.
    void *pixels = g_malloc0_n((size_t)width * (size_t)height, sizeof(ArtColour));
    image->surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, width * 4,
                                                        SDL_PIXELFORMAT_RGBA32);
    image->renderer = SDL_CreateSoftwareRenderer(image->surface);
    if (art) {
        draw_map(image);
    } else if (!draw_text_level(image, folders, region, error)) {
        level_image_destroy(image);
        return NULL;
    }
    return image;
}

void level_image_destroy(LevelImage *image) {
    SDL_DestroyRenderer(image->renderer);
    g_free(image->surface->pixels);
    SDL_FreeSurface(image->surface);
    g_ptr_array_unref(image->files);
    g_ptr_array_unref(image->warnings);
    g_free(image);
}

static uint8_t blend_channel(unsigned under, unsigned over, unsigned alpha) {
    return (uint8_t)((under * (255 - alpha) + over * alpha + 127) / 255);
}

void level_image_fill_background(LevelImage *image) {
    const LevelArt *art = image->level->art;
    ArtColour under = art && art->background.alpha ? art->background : (ArtColour){58, 62, 84, 0};
    for (int y = 0; y < image->surface->h; y++) {
        ArtColour *row = surface_row(image->surface, y);
        for (int x = 0; x < image->surface->w; x++) {
            ArtColour over = row[x];
            row[x] = (ArtColour){blend_channel(under.red, over.red, over.alpha),
                                 blend_channel(under.green, over.green, over.alpha),
                                 blend_channel(under.blue, over.blue, over.alpha), 255};
        }
    }
}

static Vec to_pixels(const LevelImage *image, Vec point) {
    return vec((point.x - image->corner.x) * image->scale,
               (image->corner.y - point.y) * image->scale);
}

static int round_and_clamp(double value, int max) {
    return (int)(CLAMP(value, 0, max) + 0.5);
}

static void fill_pixels(const LevelImage *image, Box box, SDL_Color colour) {
    int width = image->surface->w, height = image->surface->h;
    SDL_Rect rect = {round_and_clamp(box.min.x, width), round_and_clamp(box.min.y, height), 0, 0};
    rect.w = round_and_clamp(box.max.x, width) - rect.x;
    rect.h = round_and_clamp(box.max.y, height) - rect.y;
    DrawContext context = {.renderer = image->renderer, .viewport = image->surface->clip_rect};
    draw_fill_rect(&context, rect, colour);
    SDL_RenderFlush(image->renderer);
}

void level_image_fill_box(LevelImage *image, Box box, SDL_Color colour) {
    fill_pixels(image, box_between(to_pixels(image, box.min), to_pixels(image, box.max)), colour);
}

// The segment is clipped to the image first, so that a very long one costs no more.
static void draw_segment(const LevelImage *image, Vec from, Vec to, double width,
                         SDL_Color colour) {
    SDL_FRect bounds = {-2, -2, (float)image->surface->w + 5, (float)image->surface->h + 5};
    from = to_pixels(image, from);
    to = to_pixels(image, to);
    float ends[] = {(float)from.x, (float)from.y, (float)to.x, (float)to.y};
    if (!SDL_IntersectFRectAndLine(&bounds, &ends[0], &ends[1], &ends[2], &ends[3])) {
        return;
    }
    from = vec(ends[0], ends[1]);
    to = vec(ends[2], ends[3]);
    int steps = 1 + (int)(fmax(fabs(to.x - from.x), fabs(to.y - from.y)) / fmax(width / 2, 1));
    for (int i = 0; i <= steps; i++) {
        Vec at = vec_lerp(from, to, (double)i / steps);
        fill_pixels(image, box_grow((Box){at, at}, width / 2), colour);
    }
}

void level_image_draw_path(const LevelImage *image, const Vec *points, guint count,
                           SDL_Color colour) {
    static const SDL_Color border_colour = {16, 12, 28, 255};
    double width = fmax(round(image->scale / 12), image->scale < 8 ? 1 : 2);
    // A dark border keeps the line visible on any art.
    for (int border = image->scale >= 8; border >= 0; border--) {
        for (guint i = 0; i + 1 < count; i++) {
            draw_segment(image, points[i], points[i + 1], width + 2 * border,
                         border ? border_colour : colour);
        }
    }
}

void level_image_draw_cross(LevelImage *image, Vec centre, SDL_Color colour) {
    Box box = box_grow((Box){centre, centre}, fmax(0.3, 3 / image->scale));
    Vec strokes[] = {box.min, box.max, centre, {box.min.x, box.max.y}, {box.max.x, box.min.y}};
    level_image_draw_path(image, strokes, G_N_ELEMENTS(strokes), colour);
}

static void draw_outline(const void *image, const Vec *points, int count, OutlineKind kind) {
    static const SDL_Color colours[] = {[OUTLINE_SOLID] = {90, 255, 120, 255},
                                        [OUTLINE_ONE_WAY] = {80, 210, 255, 255},
                                        [OUTLINE_HAZARD] = {255, 70, 70, 255},
                                        [OUTLINE_SENSOR] = {255, 225, 60, 255},
                                        [OUTLINE_PLAYER] = {255, 255, 255, 255}};
    level_image_draw_path(image, points, (guint)count, colours[kind]);
}

void level_image_draw_collision(LevelImage *image) {
    Vec size = vec_scale(vec(image->surface->w, -image->surface->h), 1 / image->scale);
    collider_overlay_draw(&(ColliderOverlay){
        .level = image->level,
        .region = box_grow(box_between(image->corner, vec_add(image->corner, size)), 1),
        .player = box_standing(image->level->start, vec(0.7, 0.95)),
        .show_paths = true,
        .draw_line = draw_outline,
        .context = image});
}
