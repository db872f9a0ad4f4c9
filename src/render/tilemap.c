#include "render/tilemap.h"

#include <math.h>

#include "render/tilemap_pixels.h"

// Keeps a wildly stretched picture from overflowing, or from asking for a surface of its size.
enum { MAX_DRAWN_SIDE = 16384 };

struct Tilemap {
    SDL_Renderer *renderer;
    const Level *level;
    GPtrArray *textures;
    GPtrArray *multipliers; // the same for layers that multiply, if there are any
    TilemapRegion *regions;
};

typedef struct Drawing {
    const Tilemap *art;
    const Sim *sim;
    Vec shift;   // on the screen, of the map's pixel 0, 0
    double zoom; // screen pixels for one of the map's
} Drawing;

static void destroy_texture(void *texture) {
    if (texture) {
        SDL_DestroyTexture(texture);
    }
}

static GPtrArray *make_textures(SDL_Renderer *renderer, const GPtrArray *surfaces, guint count) {
    GPtrArray *textures = g_ptr_array_new_with_free_func(destroy_texture);
    for (guint i = 0; i < count; i++) {
        SDL_Surface *surface = surfaces->pdata[i];
        g_ptr_array_add(textures, surface ? SDL_CreateTextureFromSurface(renderer, surface) : NULL);
    }
    return textures;
}

static bool multiplies(const LevelArt *art) {
    bool any = false;
    for (guint i = 0; i < art->layers->len; i++) {
        any |= art_layer(art, i)->blend == ART_BLEND_MULTIPLY;
    }
    return any;
}

Tilemap *tilemap_create(SDL_Renderer *renderer, const Level *level, GPtrArray *warnings) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    int max_side = info.max_texture_width > 0 ? info.max_texture_width : G_MAXINT;
    g_auto(TilemapPixels) pixels = tilemap_pixels_read(level->art, max_side, warnings);
    Tilemap *art = g_new(Tilemap, 1);
    guint count = pixels.surfaces->len;
    *art = (Tilemap){renderer, level, make_textures(renderer, pixels.surfaces, count), NULL,
                     g_steal_pointer(&pixels.regions)};
    // SDL's multiplying takes colours that are already scaled by their alpha.
    count = multiplies(level->art) ? count : 0;
    for (guint i = 0; i < count; i++) {
        tilemap_premultiply_all(pixels.surfaces->pdata[i]);
    }
    art->multipliers = make_textures(renderer, pixels.surfaces, count);
    return art;
}

void tilemap_destroy(Tilemap *art) {
    g_ptr_array_unref(art->textures);
    g_ptr_array_unref(art->multipliers);
    g_free(art->regions);
    g_free(art);
}

static bool is_taken(const void *context, guint thing) {
    const Drawing *drawing = context;
    return drawing->sim && sim_is_taken(drawing->sim, thing);
}

static SDL_Texture *prepare_texture(const Tilemap *art, const ArtQuad *quad) {
    static const SDL_BlendMode modes[] = {[ART_BLEND_NORMAL] = SDL_BLENDMODE_BLEND,
                                          [ART_BLEND_ADD] = SDL_BLENDMODE_ADD,
                                          [ART_BLEND_MULTIPLY] = SDL_BLENDMODE_MUL};
    const TilemapRegion *region = &art->regions[quad->tile];
    bool multiply = quad->blend == ART_BLEND_MULTIPLY;
    SDL_Texture *texture = (multiply ? art->multipliers : art->textures)->pdata[region->surface];
    ArtColour tint = tilemap_tint(region, quad);
    tint = multiply ? tilemap_premultiply(tint) : tint;
    bool opacities = region->opaque && tint.alpha == 255 && quad->blend == ART_BLEND_NORMAL;
    SDL_SetTextureBlendMode(texture, opacities ? SDL_BLENDMODE_NONE : modes[quad->blend]);
    SDL_SetTextureColorMod(texture, tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(texture, tint.alpha);
    return texture;
}

static void draw_stamp(const void *context, const ArtQuad *quad) {
    const Drawing *drawing = context;
    ArtTransform transform = {
        vec_add(vec_scale(quad->transform.origin, drawing->zoom), drawing->shift),
        vec_scale(quad->transform.across, drawing->zoom),
        vec_scale(quad->transform.down, drawing->zoom)};
    Box box = art_transform_bounds(transform);
    if (MAX(box_size(box).x, box_size(box).y) > MAX_DRAWN_SIDE) {
        return;
    }
    // Neighbours round their shared edge alike, so no seam opens between them.
    Vec min = vec(floor(box.min.x + 0.501), floor(box.min.y + 0.501));
    Vec size = vec_sub(vec(floor(box.max.x + 0.501), floor(box.max.y + 0.501)), min);
    double angle = 0;
    int flip = (transform.across.x < 0 ? SDL_FLIP_HORIZONTAL : 0) |
               (transform.down.y < 0 ? SDL_FLIP_VERTICAL : 0);
    if (transform.across.y != 0) {
        Vec centre = vec_add(min, vec_scale(size, 0.5));
        size = transform.across.x == 0 ? vec(size.y, size.x)
                                       : vec(hypot(transform.across.x, transform.across.y),
                                             hypot(transform.down.x, transform.down.y));
        min = vec_sub(centre, vec_scale(size, 0.5));
        angle = atan2(transform.across.y, transform.across.x) * 180 / G_PI;
        flip = vec_cross(transform.across, transform.down) < 0 ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE;
    }
    SDL_FRect to = {(float)min.x, (float)min.y, (float)size.x, (float)size.y};
    SDL_RenderCopyExF(drawing->art->renderer, prepare_texture(drawing->art, quad),
                      &drawing->art->regions[quad->tile].source, &to, angle, NULL,
                      (SDL_RendererFlip)flip);
}

// Shrinking never samples outside a tile, so it can be smooth without bleeding from the sheet.
static void choose_filter(const Tilemap *art, double zoom) {
    SDL_ScaleMode wanted = zoom < 1 ? SDL_ScaleModeLinear : SDL_ScaleModeNearest;
    for (guint i = 0; i < art->level->art->images->len; i++) {
        SDL_Texture *texture = art->textures->pdata[i];
        SDL_ScaleMode mode = wanted;
        if (texture && SDL_GetTextureScaleMode(texture, &mode) == 0 && mode != wanted) {
            SDL_SetTextureScaleMode(texture, wanted);
        }
    }
}

void tilemap_draw(Tilemap *art, const TilemapFrame *frame, TilemapPass part) {
    const LevelArt *model = art->level->art;
    SDL_Rect viewport = frame->viewport;
    double zoom = frame->scale / model->unit;
    ArtColour colour = model->background;
    if (part == TILEMAP_BACK && colour.alpha > 0) {
        SDL_SetRenderDrawColor(art->renderer, colour.red, colour.green, colour.blue, 255);
        SDL_SetRenderDrawBlendMode(art->renderer, SDL_BLENDMODE_NONE);
        SDL_RenderFillRect(art->renderer, &viewport);
    }
    choose_filter(art, zoom);
    Vec corner = art_from_level(model, frame->corner);
    // A whole shift makes every tile step at the same moment as the camera pans.
    Vec shift = vec(viewport.x - round(corner.x * zoom), viewport.y - round(corner.y * zoom));
    Drawing drawing = {art, frame->sim, shift, zoom};
    Box region = {corner, vec_add(corner, vec(viewport.w / zoom, viewport.h / zoom))};
    ArtDrawRequest visit = {.region = box_grow(region, 1 / zoom),
                            .time = frame->time,
                            .is_taken = is_taken,
                            .draw = draw_stamp,
                            .context = &drawing};
    art_draw_layers(art->level, part == TILEMAP_BACK ? 0 : model->first_foreground,
                    part == TILEMAP_BACK ? model->first_foreground : model->layers->len, &visit);
}
