#include "render/level_image.h"

#include <math.h>

#include "base/text.h"
#include "level/mover.h"
#include "render/level_image_bands.h"
#include "render/tilemap_pixels.h"
#include "render/view.h"

static const SDL_Color shade = {16, 12, 28, 255};

typedef struct Painting {
    const TilemapPixels *pixels;
    const LevelImage *image;
    SDL_Rect clip;
} Painting;

double level_image_native_scale(const Level *level) {
    return level->art ? level->art->unit : VIEW_TILE_PIXELS;
}

static void paint_stamp(const void *context, const ArtQuad *quad) {
    const Painting *painting = context;
    const LevelArt *art = painting->image->level->art;
    double zoom = painting->image->scale / art->unit;
    ArtQuad moved = *quad;
    moved.transform = (ArtTransform){
        vec_scale(vec_sub(quad->transform.origin, art->frame.min), zoom),
        vec_scale(quad->transform.across, zoom), vec_scale(quad->transform.down, zoom)};
    tilemap_paint(painting->pixels, &moved, painting->image->surface, painting->clip);
}

static void paint_band(void *item, void *context) {
    const LevelImageBand *band = item;
    Painting painting = *(Painting *)context;
    const LevelImage *image = painting.image;
    const LevelArt *art = image->level->art;
    painting.clip = (SDL_Rect){0, band->top, image->surface->w, band->bottom - band->top};
    // A row to spare on each side, since pictures snap to whole pixels.
    Box region = art->frame;
    region.min.y = art->frame.min.y + (band->top - 1) * art->unit / image->scale;
    region.max.y = art->frame.min.y + (band->bottom + 1) * art->unit / image->scale;
    ArtDrawRequest visit = {
        .region = region, .still = true, .draw = paint_stamp, .context = &painting};
    art_draw_layers(image->level, 0, art->layers->len, &visit);
}

static void paint_art(LevelImage *image) {
    const LevelArt *art = image->level->art;
    g_auto(TilemapPixels) pixels = tilemap_pixels_read(art, G_MAXINT, image->warnings);
    if (art->render_background) {
        level_image_fill_background(image);
    }
    Painting painting = {.pixels = &pixels, .image = image};
    g_array_unref(level_image_in_bands(image->surface, paint_band, &painting));
}

static bool paint_theme(LevelImage *image, const AssetFolders *folders, Box region,
                        GError **error) {
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(image->surface);
    View *view = view_create(renderer, folders, error);
    bool ready = view && view_set_level(view, image->level, error);
    if (ready) {
        view_draw_region(view, region, image->surface->clip_rect);
        SDL_RenderFlush(renderer);
        text_array_extend(image->files, view_files(view));
    }
    g_clear_pointer(&view, view_destroy);
    SDL_DestroyRenderer(renderer);
    return ready;
}

LevelImage *level_image_create(const AssetFolders *folders, const Level *level, double scale,
                               GError **error) {
    const LevelArt *art = level->art;
    Box region =
        art ? box_between(art_to_level(art, art->frame.min), art_to_level(art, art->frame.max))
            : (Box){{0, 0}, {level->width, level->height}};
    Vec size = box_size(region);
    double max = fmin(LEVEL_IMAGE_MAX_SIDE / fmax(size.x, size.y),
                      sqrt(LEVEL_IMAGE_MAX_PIXELS / (size.x * size.y)));
    LevelImage *image = g_new(LevelImage, 1);
    *image = (LevelImage){level,
                          NULL,
                          vec(region.min.x, region.max.y),
                          scale,
                          g_ptr_array_new_with_free_func(g_free),
                          g_ptr_array_new_with_free_func(g_free)};
    if (scale > max) {
        image->scale = max >= 1 ? floor(max) : max;
        g_ptr_array_add(
            image->warnings,
            g_strdup_printf("%s: too large to draw at %.3g pixels a tile, so it has %.3g",
                            level->path, scale, image->scale));
    }
    int width = (int)fmax(round(size.x * image->scale), 1);
    int height = (int)fmax(round(size.y * image->scale), 1);
    // Unlike SDL's own clearing, this does not touch the pages that nothing is drawn on.
    void *pixels = g_malloc0_n((size_t)width * (size_t)height, sizeof(ArtColour));
    image->surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, width * 4,
                                                        SDL_PIXELFORMAT_RGBA32);
    if (art) {
        paint_art(image);
    } else if (!paint_theme(image, folders, region, error)) {
        level_image_destroy(image);
        return NULL;
    }
    return image;
}

void level_image_destroy(LevelImage *image) {
    g_free(image->surface->pixels);
    SDL_FreeSurface(image->surface);
    g_ptr_array_unref(image->files);
    g_ptr_array_unref(image->warnings);
    g_free(image);
}

static ArtColour from_sdl(SDL_Color colour) {
    return (ArtColour){colour.r, colour.g, colour.b, colour.a};
}

void level_image_fill_background(LevelImage *image) {
    const LevelArt *art = image->level->art;
    ArtColour behind = art && art->background.alpha ? art->background : (ArtColour){58, 62, 84, 0};
    behind.alpha = 255;
    for (int y = 0; y < image->surface->h; y++) {
        ArtColour *row = tilemap_row(image->surface, y);
        for (int x = 0; x < image->surface->w; x++) {
            ArtColour over = row[x];
            row[x] = behind;
            tilemap_blend(&row[x], over);
        }
    }
}

static Vec to_pixels(const LevelImage *image, Vec point) {
    return vec((point.x - image->corner.x) * image->scale,
               (image->corner.y - point.y) * image->scale);
}

static void fill_pixels(SDL_Surface *surface, Box box, SDL_Color colour) {
    int left = tilemap_nearest(box.min.x, surface->w),
        right = tilemap_nearest(box.max.x, surface->w);
    int bottom = tilemap_nearest(box.max.y, surface->h);
    for (int y = tilemap_nearest(box.min.y, surface->h); y < bottom; y++) {
        for (int x = left; x < right; x++) {
            tilemap_blend(&tilemap_row(surface, y)[x], from_sdl(colour));
        }
    }
}

void level_image_fill_box(LevelImage *image, Box box, SDL_Color colour) {
    fill_pixels(image->surface, box_between(to_pixels(image, box.min), to_pixels(image, box.max)),
                colour);
}

// Only the part inside the picture is stepped along.
static void draw_line(LevelImage *image, Vec from, Vec to, double width, SDL_Color colour) {
    SDL_FRect all = {-2, -2, (float)image->surface->w + 5, (float)image->surface->h + 5};
    from = to_pixels(image, from);
    to = to_pixels(image, to);
    float ends[] = {(float)from.x, (float)from.y, (float)to.x, (float)to.y};
    if (!SDL_IntersectFRectAndLine(&all, &ends[0], &ends[1], &ends[2], &ends[3])) {
        return;
    }
    from = vec(ends[0], ends[1]);
    to = vec(ends[2], ends[3]);
    int steps = 1 + (int)(fmax(fabs(to.x - from.x), fabs(to.y - from.y)) / fmax(width / 2, 1));
    for (int i = 0; i <= steps; i++) {
        Vec at = vec_lerp(from, to, (double)i / steps);
        fill_pixels(image->surface, box_grow((Box){at, at}, width / 2), colour);
    }
}

static void draw_lines(LevelImage *image, const Vec *points, guint count, bool closed,
                       SDL_Color colour) {
    double width = fmax(round(image->scale / 12), image->scale < 8 ? 1 : 2);
    // A dark rim keeps it plain on any art.
    for (int rim = image->scale >= 8; rim >= 0; rim--) {
        for (guint i = 0; i + !closed < count; i++) {
            draw_line(image, points[i], points[(i + 1) % count], width + 2 * rim,
                      rim ? shade : colour);
        }
    }
}

void level_image_draw_path(LevelImage *image, const Vec *points, guint count, SDL_Color colour) {
    draw_lines(image, points, count, false, colour);
}

void level_image_draw_cross(LevelImage *image, Vec centre, SDL_Color colour) {
    Box box = box_grow((Box){centre, centre}, fmax(0.3, 3 / image->scale));
    Vec strokes[] = {box.min, box.max, centre, {box.min.x, box.max.y}, {box.max.x, box.min.y}};
    draw_lines(image, strokes, G_N_ELEMENTS(strokes), false, colour);
}

static void draw_box(LevelImage *image, Box box, SDL_Color colour) {
    Vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    level_image_fill_box(image, box, (SDL_Color){colour.r, colour.g, colour.b, 70});
    draw_lines(image, corners, G_N_ELEMENTS(corners), true, colour);
}

static void draw_mover(LevelImage *image, const Mover *mover, SDL_Color colour) {
    Vec places[MOVER_MAX_WAYPOINTS];
    for (guint i = 0; i < mover->path->len; i++) {
        places[i] = vec_add(g_array_index(mover->path, Vec, i), vec_scale(mover->size, 0.5));
    }
    draw_lines(image, places, mover->path->len, mover->loop, colour);
    draw_box(image, mover_box(mover, 0), colour);
}

void level_image_draw_collision(LevelImage *image) {
    static const SDL_Color solid = {90, 255, 120, 255}, one_way = {80, 210, 255, 255};
    static const SDL_Color things[] = {
        [THING_SPIKES] = {255, 70, 70, 255},       [THING_SAW] = {255, 70, 70, 255},
        [THING_SPRING] = {255, 150, 40, 255},      [THING_COIN] = {255, 225, 60, 255},
        [THING_CHECKPOINT] = {190, 140, 255, 255}, [THING_GOAL] = {255, 110, 230, 255},
        [THING_LADDER] = {205, 160, 110, 255},     [THING_ICE] = {190, 240, 255, 255},
        [THING_CONVEYOR] = {170, 170, 190, 255}};
    const Level *level = image->level;
    for (guint i = 0; i < level->chains->len; i++) {
        const Chain *chain = &g_array_index(level->chains, Chain, i);
        draw_lines(image, &g_array_index(level->corners, Vec, chain->first), chain->count,
                   !chain->one_way, chain->one_way ? one_way : solid);
    }
    for (guint i = 0; i < level->things->len; i++) {
        const Thing *thing = &g_array_index(level->things, Thing, i);
        draw_box(image, thing->box, things[thing->kind]);
    }
    for (guint i = 0; i < level->movers->len; i++) {
        const Mover *mover = &g_array_index(level->movers, Mover, i);
        draw_mover(image, mover,
                   mover->kind == MOVER_SAW     ? things[THING_SAW]
                   : mover->kind == MOVER_SOLID ? solid
                                                : one_way);
    }
    draw_box(image, box_standing(level->start, vec(0.7, 0.95)), (SDL_Color){255, 255, 255, 255});
}
