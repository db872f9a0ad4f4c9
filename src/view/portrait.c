#include "view/portrait.h"

#include <math.h>

#include "base/text.h"
#include "level/mover.h"
#include "view/map_art_pixels.h"
#include "view/portrait_bands.h"
#include "view/view.h"

static const SDL_Color shade = {16, 12, 28, 255};

typedef struct Painting {
    const MapArtPixels *pixels;
    const Portrait *portrait;
    SDL_Rect clip;
} Painting;

double portrait_natural_scale(const Level *level) {
    return level->art ? level->art->unit : VIEW_TILE_PIXELS;
}

static void paint_stamp(const void *context, const ArtStamp *stamp) {
    const Painting *painting = context;
    const LevelArt *art = painting->portrait->level->art;
    double zoom = painting->portrait->scale / art->unit;
    ArtStamp moved = *stamp;
    moved.place =
        (ArtPlace){vec_scale(vec_sub(stamp->place.origin, art->frame.min), zoom),
                   vec_scale(stamp->place.across, zoom), vec_scale(stamp->place.down, zoom)};
    map_art_paint(painting->pixels, &moved, painting->portrait->surface, painting->clip);
}

static void paint_band(void *item, void *context) {
    const PortraitBand *band = item;
    Painting painting = *(Painting *)context;
    const Portrait *portrait = painting.portrait;
    const LevelArt *art = portrait->level->art;
    painting.clip = (SDL_Rect){0, band->top, portrait->surface->w, band->bottom - band->top};
    // A row to spare on each side, since pictures snap to whole pixels.
    Box region = art->frame;
    region.min.y = art->frame.min.y + (band->top - 1) * art->unit / portrait->scale;
    region.max.y = art->frame.min.y + (band->bottom + 1) * art->unit / portrait->scale;
    ArtVisit visit = {.region = region, .still = true, .draw = paint_stamp, .context = &painting};
    art_visit(portrait->level, 0, art->layers->len, &visit);
}

static void paint_art(Portrait *portrait) {
    const LevelArt *art = portrait->level->art;
    g_auto(MapArtPixels) pixels = map_art_pixels_read(art, G_MAXINT, portrait->warnings);
    if (art->framed_in_colour) {
        portrait_fill_behind(portrait);
    }
    Painting painting = {.pixels = &pixels, .portrait = portrait};
    g_array_unref(portrait_in_bands(portrait->surface, paint_band, &painting));
}

static bool paint_theme(Portrait *portrait, const Folders *folders, Box region, GError **error) {
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(portrait->surface);
    View *view = view_create(renderer, folders, error);
    bool ready = view && view_set_level(view, portrait->level, error);
    if (ready) {
        view_draw_region(view, region, portrait->surface->clip_rect);
        SDL_RenderFlush(renderer);
        text_copy_all(portrait->files, view_files(view));
    }
    g_clear_pointer(&view, view_destroy);
    SDL_DestroyRenderer(renderer);
    return ready;
}

Portrait *portrait_create(const Folders *folders, const Level *level, double scale,
                          GError **error) {
    const LevelArt *art = level->art;
    Box region =
        art ? box_between(art_to_level(art, art->frame.min), art_to_level(art, art->frame.max))
            : (Box){{0, 0}, {level->width, level->height}};
    Vec size = box_size(region);
    double most = fmin(PORTRAIT_MOST_SIDE / fmax(size.x, size.y),
                       sqrt(PORTRAIT_MOST_PIXELS / (size.x * size.y)));
    Portrait *portrait = g_new(Portrait, 1);
    *portrait = (Portrait){level,
                           NULL,
                           vec(region.min.x, region.max.y),
                           scale,
                           g_ptr_array_new_with_free_func(g_free),
                           g_ptr_array_new_with_free_func(g_free)};
    if (scale > most) {
        portrait->scale = most >= 1 ? floor(most) : most;
        g_ptr_array_add(
            portrait->warnings,
            g_strdup_printf("%s: too large to draw at %.3g pixels a tile, so it has %.3g",
                            level->path, scale, portrait->scale));
    }
    int width = (int)fmax(round(size.x * portrait->scale), 1);
    int height = (int)fmax(round(size.y * portrait->scale), 1);
    // Unlike SDL's own clearing, this does not touch the pages that nothing is drawn on.
    void *pixels = g_malloc0_n((size_t)width * (size_t)height, sizeof(ArtColour));
    portrait->surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, width * 4,
                                                           SDL_PIXELFORMAT_RGBA32);
    if (art) {
        paint_art(portrait);
    } else if (!paint_theme(portrait, folders, region, error)) {
        portrait_destroy(portrait);
        return NULL;
    }
    return portrait;
}

void portrait_destroy(Portrait *portrait) {
    g_free(portrait->surface->pixels);
    SDL_FreeSurface(portrait->surface);
    g_ptr_array_unref(portrait->files);
    g_ptr_array_unref(portrait->warnings);
    g_free(portrait);
}

static ArtColour from_sdl(SDL_Color colour) {
    return (ArtColour){colour.r, colour.g, colour.b, colour.a};
}

void portrait_fill_behind(Portrait *portrait) {
    const LevelArt *art = portrait->level->art;
    ArtColour behind = art && art->background.alpha ? art->background : (ArtColour){58, 62, 84, 0};
    behind.alpha = 255;
    for (int y = 0; y < portrait->surface->h; y++) {
        ArtColour *row = map_art_row(portrait->surface, y);
        for (int x = 0; x < portrait->surface->w; x++) {
            ArtColour over = row[x];
            row[x] = behind;
            map_art_blend(&row[x], over);
        }
    }
}

static Vec to_pixels(const Portrait *portrait, Vec point) {
    return vec((point.x - portrait->corner.x) * portrait->scale,
               (portrait->corner.y - point.y) * portrait->scale);
}

static void fill_pixels(SDL_Surface *surface, Box box, SDL_Color colour) {
    int left = map_art_nearest(box.min.x, surface->w),
        right = map_art_nearest(box.max.x, surface->w);
    int bottom = map_art_nearest(box.max.y, surface->h);
    for (int y = map_art_nearest(box.min.y, surface->h); y < bottom; y++) {
        for (int x = left; x < right; x++) {
            map_art_blend(&map_art_row(surface, y)[x], from_sdl(colour));
        }
    }
}

void portrait_fill_box(Portrait *portrait, Box box, SDL_Color colour) {
    fill_pixels(portrait->surface,
                box_between(to_pixels(portrait, box.min), to_pixels(portrait, box.max)), colour);
}

// Only the part inside the picture is stepped along.
static void draw_line(Portrait *portrait, Vec from, Vec to, double width, SDL_Color colour) {
    SDL_FRect all = {-2, -2, (float)portrait->surface->w + 5, (float)portrait->surface->h + 5};
    from = to_pixels(portrait, from);
    to = to_pixels(portrait, to);
    float ends[] = {(float)from.x, (float)from.y, (float)to.x, (float)to.y};
    if (!SDL_IntersectFRectAndLine(&all, &ends[0], &ends[1], &ends[2], &ends[3])) {
        return;
    }
    from = vec(ends[0], ends[1]);
    to = vec(ends[2], ends[3]);
    int steps = 1 + (int)(fmax(fabs(to.x - from.x), fabs(to.y - from.y)) / fmax(width / 2, 1));
    for (int i = 0; i <= steps; i++) {
        Vec at = vec_lerp(from, to, (double)i / steps);
        fill_pixels(portrait->surface, box_grow((Box){at, at}, width / 2), colour);
    }
}

static void draw_lines(Portrait *portrait, const Vec *points, guint count, bool closed,
                       SDL_Color colour) {
    double width = fmax(round(portrait->scale / 12), portrait->scale < 8 ? 1 : 2);
    // A dark rim keeps it plain on any art.
    for (int rim = portrait->scale >= 8; rim >= 0; rim--) {
        for (guint i = 0; i + !closed < count; i++) {
            draw_line(portrait, points[i], points[(i + 1) % count], width + 2 * rim,
                      rim ? shade : colour);
        }
    }
}

void portrait_draw_path(Portrait *portrait, const Vec *points, guint count, SDL_Color colour) {
    draw_lines(portrait, points, count, false, colour);
}

void portrait_draw_cross(Portrait *portrait, Vec centre, SDL_Color colour) {
    Box box = box_grow((Box){centre, centre}, fmax(0.3, 3 / portrait->scale));
    Vec strokes[] = {box.min, box.max, centre, {box.min.x, box.max.y}, {box.max.x, box.min.y}};
    draw_lines(portrait, strokes, G_N_ELEMENTS(strokes), false, colour);
}

static void draw_box(Portrait *portrait, Box box, SDL_Color colour) {
    Vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    portrait_fill_box(portrait, box, (SDL_Color){colour.r, colour.g, colour.b, 70});
    draw_lines(portrait, corners, G_N_ELEMENTS(corners), true, colour);
}

static void draw_mover(Portrait *portrait, const Mover *mover, SDL_Color colour) {
    Vec places[MOVER_MOST_PLACES];
    for (guint i = 0; i < mover->path->len; i++) {
        places[i] = vec_add(g_array_index(mover->path, Vec, i), vec_scale(mover->size, 0.5));
    }
    draw_lines(portrait, places, mover->path->len, mover->loop, colour);
    draw_box(portrait, mover_box(mover, 0), colour);
}

void portrait_draw_collision(Portrait *portrait) {
    static const SDL_Color solid = {90, 255, 120, 255}, one_way = {80, 210, 255, 255};
    static const SDL_Color things[] = {
        [THING_SPIKES] = {255, 70, 70, 255},       [THING_SAW] = {255, 70, 70, 255},
        [THING_SPRING] = {255, 150, 40, 255},      [THING_COIN] = {255, 225, 60, 255},
        [THING_CHECKPOINT] = {190, 140, 255, 255}, [THING_GOAL] = {255, 110, 230, 255},
        [THING_LADDER] = {205, 160, 110, 255},     [THING_ICE] = {190, 240, 255, 255},
        [THING_CONVEYOR] = {170, 170, 190, 255}};
    const Level *level = portrait->level;
    for (guint i = 0; i < level->chains->len; i++) {
        const Chain *chain = &g_array_index(level->chains, Chain, i);
        draw_lines(portrait, &g_array_index(level->corners, Vec, chain->first), chain->count,
                   !chain->one_way, chain->one_way ? one_way : solid);
    }
    for (guint i = 0; i < level->things->len; i++) {
        const Thing *thing = &g_array_index(level->things, Thing, i);
        draw_box(portrait, thing->box, things[thing->kind]);
    }
    for (guint i = 0; i < level->movers->len; i++) {
        const Mover *mover = &g_array_index(level->movers, Mover, i);
        draw_mover(portrait, mover,
                   mover->kind == MOVER_SAW     ? things[THING_SAW]
                   : mover->kind == MOVER_SOLID ? solid
                                                : one_way);
    }
    draw_box(portrait, box_standing(level->start, vec(0.7, 0.95)), (SDL_Color){255, 255, 255, 255});
}
