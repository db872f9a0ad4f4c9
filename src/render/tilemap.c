#include "render/tilemap.h"

#include <math.h>

#include "render/tileset_images.h"
#include "sim/entity_behaviour.h"

// A tile larger than both this and the viewport is skipped, since the software renderer would
// allocate a surface of its whole size.
enum { MAX_DRAWN_SIDE = 16384 };

struct Tilemap {
    SDL_Renderer *renderer;
    const Level *level;
    GPtrArray *textures;
    GPtrArray *multiply_textures; // premultiplied copies, if any layer multiplies
    TileSource *tiles;
    bool is_software;
};

typedef struct TilePass {
    const Tilemap *tilemap;
    const TilemapFrame *frame;
    Vec offset;  // the screen position of the map's origin
    double zoom; // screen pixels per map pixel
} TilePass;

static GPtrArray *create_textures(SDL_Renderer *renderer, const GPtrArray *surfaces, guint count) {
    GPtrArray *textures = g_ptr_array_new_with_free_func((GDestroyNotify)SDL_DestroyTexture);
    for (guint i = 0; i < count; i++) {
        SDL_Surface *surface = surfaces->pdata[i];
        g_ptr_array_add(textures, surface ? SDL_CreateTextureFromSurface(renderer, surface) : NULL);
    }
    return textures;
}

static uint8_t multiply_channel(unsigned a, unsigned b) {
    return (uint8_t)((a * b + 127) / 255);
}

static ArtColour multiply_colours(ArtColour a, ArtColour b) {
    return (ArtColour){multiply_channel(a.red, b.red), multiply_channel(a.green, b.green),
                       multiply_channel(a.blue, b.blue), multiply_channel(a.alpha, b.alpha)};
}

static ArtColour premultiply(ArtColour colour) {
    return multiply_colours(colour, (ArtColour){colour.alpha, colour.alpha, colour.alpha, 255});
}

static void premultiply_surface(SDL_Surface *surface) {
    for (int y = 0; surface && y < surface->h; y++) {
        ArtColour *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            row[x] = premultiply(row[x]);
        }
    }
}

static bool has_multiply_layer(const LevelArt *tilemap) {
    bool any = false;
    for (guint i = 0; i < tilemap->layers->len; i++) {
        any |= art_layer(tilemap, i)->blend == ART_BLEND_MULTIPLY;
    }
    return any;
}

Tilemap *tilemap_create(SDL_Renderer *renderer, const Level *level, GPtrArray *warnings) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    int max_side = info.max_texture_width > 0 ? info.max_texture_width : G_MAXINT;
    g_auto(TilesetImages) images = tileset_images_load(level->art, max_side, warnings);
    Tilemap *tilemap = g_new(Tilemap, 1);
    guint count = images.surfaces->len;
    *tilemap = (Tilemap){renderer,
                         level,
                         create_textures(renderer, images.surfaces, count),
                         NULL,
                         g_steal_pointer(&images.tiles),
                         info.flags & SDL_RENDERER_SOFTWARE};
    // SDL_BLENDMODE_MUL expects premultiplied alpha.
    count = has_multiply_layer(level->art) ? count : 0;
    for (guint i = 0; i < count; i++) {
        premultiply_surface(images.surfaces->pdata[i]);
    }
    tilemap->multiply_textures = create_textures(renderer, images.surfaces, count);
    return tilemap;
}

void tilemap_destroy(Tilemap *tilemap) {
    g_ptr_array_unref(tilemap->textures);
    g_ptr_array_unref(tilemap->multiply_textures);
    g_free(tilemap->tiles);
    g_free(tilemap);
}

static bool find_entity(const void *context, guint index, Vec *centre) {
    const TilePass *pass = context;
    const Sim *sim = pass->frame->sim;
    const Entity *entity = level_entity(pass->tilemap->level, index);
    Collider usual = entity_collider(entity, pass->frame->time);
    Collider actual = sim ? sim_entity_collider(sim, index, pass->frame->time) : usual;
    *centre = box_centre(actual.box);
    bool switched_off = actual.type == COLLIDER_NONE && usual.type != COLLIDER_NONE;
    return !switched_off && !(sim && sim_is_taken(sim, index));
}

// The frame's time lies between the last two ticks.
static ArtBodyPose find_body(const void *context, guint index) {
    const TilePass *pass = context;
    const Sim *sim = pass->frame->sim;
    if (!sim) {
        const LevelBody *start = level_body(pass->tilemap->level, index);
        return (ArtBodyPose){start->centre, {cos(start->angle), sin(start->angle)}, false};
    }
    const SimBody *body = sim_body(sim, index);
    double ticks_ago = (sim_state(sim)->time - pass->frame->time) * sim_feel(sim)->time_tick_rate;
    double fraction = CLAMP(1 - ticks_ago, 0, 1);
    Vec rotation = vec_lerp(body->previous_rotation, body->rotation, fraction);
    // A body at rest leans by a trace, and its picture would be resampled for that.
    rotation = fabs(rotation.y) < 0.005 ? vec(copysign(1, rotation.x), 0) : rotation;
    const Level *level = pass->tilemap->level;
    const Entity *entity = level_body_entity(level, index);
    const EntityBehaviour *behaviour = entity_behaviour(entity);
    bool mirrored = behaviour->has_turned &&
                    behaviour->has_turned(sim, (guint)(entity - level_entity(level, 0)));
    return (ArtBodyPose){vec_lerp(body->previous_centre, body->centre, fraction),
                         vec_scale(rotation, 1 / vec_length(rotation)), mirrored};
}

static SDL_Texture *prepare_texture(const Tilemap *tilemap, const ArtQuad *quad) {
    static const SDL_BlendMode modes[] = {[ART_BLEND_NORMAL] = SDL_BLENDMODE_BLEND,
                                          [ART_BLEND_ADD] = SDL_BLENDMODE_ADD,
                                          [ART_BLEND_MULTIPLY] = SDL_BLENDMODE_MUL};
    const TileSource *source = &tilemap->tiles[quad->tile];
    bool multiply = quad->blend == ART_BLEND_MULTIPLY;
    SDL_Texture *texture =
        (multiply ? tilemap->multiply_textures : tilemap->textures)->pdata[source->surface];
    ArtColour tint = multiply_colours(source->tint, quad->tint);
    tint = multiply ? premultiply(tint) : tint;
    // A graphics card blends everything, since each change of mode would be another draw call.
    bool opaque = tilemap->is_software && source->opaque && tint.alpha == 255 &&
                  quad->blend == ART_BLEND_NORMAL;
    SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : modes[quad->blend]);
    SDL_SetTextureColorMod(texture, tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(texture, tint.alpha);
    return texture;
}

// Setting a filter is slow on a graphics card, so it is set only when it changes.
static void set_filter(SDL_Texture *texture, SDL_ScaleMode filter) {
    SDL_ScaleMode current = filter;
    if (SDL_GetTextureScaleMode(texture, &current) == 0 && current != filter) {
        SDL_SetTextureScaleMode(texture, filter);
    }
}

static void draw_tile(const void *context, const ArtQuad *quad) {
    const TilePass *pass = context;
    ArtTransform transform = {vec_add(vec_scale(quad->transform.origin, pass->zoom), pass->offset),
                              vec_scale(quad->transform.across, pass->zoom),
                              vec_scale(quad->transform.down, pass->zoom)};
    Box box = art_transform_bounds(transform);
    if (MAX(box_size(box).x, box_size(box).y) >
        MAX(MAX_DRAWN_SIDE, 1 + MAX(pass->frame->viewport.w, pass->frame->viewport.h))) {
        return;
    }
    // Edges are rounded, not sizes, so that no gap opens between neighbouring tiles.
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
    const SDL_Rect *from = &pass->tilemap->tiles[quad->tile].rect;
    SDL_Texture *texture = prepare_texture(pass->tilemap, quad);
    // Tiled smooths whatever it scales or rotates. The game keeps enlarged pixels sharp.
    bool transformed = to.w != (float)from->w || to.h != (float)from->h || fmod(angle, 90) != 0;
    bool smooth = pass->frame->still ? transformed : pass->zoom < 1;
    set_filter(texture, smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_RenderCopyExF(pass->tilemap->renderer, texture, from, &to, angle, NULL,
                      (SDL_RendererFlip)flip);
}

void tilemap_draw(Tilemap *tilemap, const TilemapFrame *frame, TilemapPass which) {
    const LevelArt *art = tilemap->level->art;
    SDL_Rect viewport = frame->viewport;
    double zoom = frame->scale / art->unit;
    ArtColour colour = art->background;
    if (which == TILEMAP_BACK && colour.alpha > 0 && !frame->still) {
        SDL_SetRenderDrawColor(tilemap->renderer, colour.red, colour.green, colour.blue, 255);
        SDL_SetRenderDrawBlendMode(tilemap->renderer, SDL_BLENDMODE_NONE);
        SDL_RenderFillRect(tilemap->renderer, &viewport);
    }
    Vec corner = art_from_level(art, frame->corner);
    // With an offset in whole pixels, all tiles move in the same frame as the camera pans.
    Vec offset = vec(viewport.x - round(corner.x * zoom), viewport.y - round(corner.y * zoom));
    TilePass pass = {tilemap, frame, offset, zoom};
    Box region = {corner, vec_add(corner, vec(viewport.w / zoom, viewport.h / zoom))};
    ArtDrawRequest request = {.region = box_grow(region, 1 / zoom),
                              .still = frame->still,
                              .time = frame->time,
                              .find_entity = find_entity,
                              .find_body = find_body,
                              .draw = draw_tile,
                              .context = &pass};
    art_draw_layers(tilemap->level, which == TILEMAP_BACK ? 0 : art->first_foreground,
                    which == TILEMAP_BACK ? art->first_foreground : art->layers->len, &request);
}
