#include "render/draw.h"

#include <math.h>

#include "render/nine_slice.h"
#include "render/view.h"

// Rounds halves up even below zero, unlike lround(), and clamps to fit an int.
static int round_to_int(double value) {
    return (int)floor(CLAMP(value, -1e8, 1e8) + 0.5);
}

void draw_set_viewport(DrawContext *context, SDL_Rect viewport, Vec centre, double scale) {
    Vec half = vec(viewport.w / 2.0, viewport.h / 2.0);
    context->viewport = viewport;
    context->scale = scale;
    context->exact_origin =
        vec(viewport.x + half.x - centre.x * scale, viewport.y + half.y + centre.y * scale);
    context->origin =
        (SDL_Point){round_to_int(context->exact_origin.x), round_to_int(context->exact_origin.y)};
    Vec corner =
        vec((viewport.x - context->origin.x) / scale, (context->origin.y - viewport.y) / scale);
    context->visible =
        box_between(corner, vec_add(corner, vec(viewport.w / scale, -viewport.h / scale)));
}

int draw_to_pixels(const DrawContext *context, double tiles) {
    return round_to_int(tiles * context->scale);
}

SDL_Point draw_to_screen(const DrawContext *context, Vec world) {
    return (SDL_Point){context->origin.x + draw_to_pixels(context, world.x),
                       context->origin.y - draw_to_pixels(context, world.y)};
}

SDL_Rect draw_to_screen_rect(const DrawContext *context, Box world) {
    SDL_Point low = draw_to_screen(context, world.min), high = draw_to_screen(context, world.max);
    return (SDL_Rect){low.x, high.y, high.x - low.x, low.y - high.y};
}

SDL_Point draw_to_screen_moving(const DrawContext *context, Vec world, Vec motion) {
    const double min_motion = 1e-3; // tiles per tick; anything less is solver noise
    SDL_Point point = draw_to_screen(context, world);
    if (fabs(motion.x) > min_motion) {
        point.x = round_to_int(context->exact_origin.x + world.x * context->scale);
    }
    if (fabs(motion.y) > min_motion) {
        point.y = round_to_int(context->exact_origin.y - world.y * context->scale);
    }
    return point;
}

const Sprite *draw_get_sprite(const DrawContext *context, SpriteId id) {
    return &context->atlases[sprite_atlas(id)]->sprites[id];
}

const Sprite *draw_look_up_sprite(const DrawContext *context, const char *name) {
    const Sprite *sprite = NULL;
    for (int kind = ATLAS_KIND_COUNT - 1; !sprite && kind >= 0; kind--) {
        sprite = atlas_find(context->atlases[kind], name);
    }
    return sprite;
}

const Sprite *draw_find_sprite(const DrawContext *context, const char *name) {
    const Sprite *sprite = draw_look_up_sprite(context, name);
    if (!sprite && g_hash_table_add(context->atlases[ATLAS_THINGS]->missing, g_strdup(name))) {
        g_warning("no sheet has the sprite \"%s\", so it is not drawn; add it to [sprites]", name);
    }
    return sprite;
}

static int wrap(int value, int period) {
    return (value % period + period) % period;
}

SDL_Rect draw_pattern_tile(const Sprite *sprite, int frame, int x, int y) {
    SDL_FRect source = sprite_frame(sprite, frame);
    return (SDL_Rect){(int)source.x + wrap(x, sprite->width),
                      (int)source.y + wrap(-1 - y, sprite->height), 1, 1};
}

void draw_pattern_part(const DrawContext *context, const Sprite *sprite, int frame, Box part) {
    int x = (int)floor(part.min.x), y = (int)floor(part.min.y);
    SDL_Rect tile = draw_pattern_tile(sprite, frame, x, y);
    SDL_Rect pattern_row = {tile.x - wrap(x, sprite->width), tile.y, sprite->width, 1};
    SDL_FRect from = {(float)(tile.x + part.min.x - x), (float)(tile.y + y + 1 - part.max.y),
                      (float)box_size(part).x, (float)box_size(part).y};
    SpriteStyle faded = {.tint =
                             draw_fade_colour((SDL_Color){255, 255, 255, 255}, 1 - context->fade)};
    sprite_sheet_draw_part(sprite->sheet, pattern_row, from, draw_to_screen_rect(context, part),
                           context->fade > 0 ? &faded : NULL);
}

void draw_sprite_tile(const DrawContext *context, SpriteId id, int frame, int x, int y) {
    draw_pattern_part(context, draw_get_sprite(context, id), frame, (Box){{x, y}, {x + 1, y + 1}});
}

void draw_sprite_standing(const DrawContext *context, const Sprite *sprite, int frame, Vec foot,
                          const SpriteStyle *style) {
    SDL_Point corner = draw_to_screen(context, vec(foot.x - sprite->width / 2.0, foot.y));
    int height = draw_to_pixels(context, sprite->height);
    SDL_Rect to = {corner.x, corner.y - height, draw_to_pixels(context, sprite->width), height};
    if (SDL_HasIntersection(&to, &context->viewport)) {
        sprite_sheet_draw(sprite->sheet, sprite_frame(sprite, frame), to, style);
    }
}

void draw_sprite_icon(const DrawContext *context, const Sprite *sprite) {
    SDL_FRect from = sprite_sheet_trim(sprite->sheet, sprite_frame(sprite, 0));
    SDL_Rect viewport = context->viewport;
    float scale = (float)context->scale / fmaxf(fmaxf(from.w, from.h), 1);
    int width = (int)(from.w * scale), height = (int)(from.h * scale);
    SDL_Rect to = {viewport.x + (viewport.w - width) / 2, viewport.y + (viewport.h - height) / 2,
                   width, height};
    sprite_sheet_draw(sprite->sheet, from, to, NULL);
}

void draw_nine_slice(const DrawContext *context, const Sprite *sprite, int frame, SDL_Rect to,
                     Vec border) {
    SDL_FRect source = sprite_frame(sprite, frame);
    SliceAxis across = {to.w, draw_to_pixels(context, sprite->width),
                        draw_to_pixels(context, border.x)};
    SliceAxis down = {to.h, draw_to_pixels(context, sprite->height),
                      draw_to_pixels(context, border.y)};
    float scale = (float)context->scale;
    SDL_Rect visible;
    if (!SDL_IntersectRect(&to, &context->viewport, &visible)) {
        return;
    }
    for (int y = visible.y - to.y; y < visible.y + visible.h - to.y;) {
        Slice row = slice_at(down, y);
        for (int x = visible.x - to.x; x < visible.x + visible.w - to.x;) {
            Slice column = slice_at(across, x);
            SDL_FRect from = {source.x + (float)column.from / scale,
                              source.y + (float)row.from / scale, (float)column.length / scale,
                              (float)row.length / scale};
            SDL_Rect piece = {to.x + column.at, to.y + row.at, column.length, row.length};
            sprite_sheet_draw(sprite->sheet, from, piece, NULL);
            x = column.at + column.length;
        }
        y = row.at + row.length;
    }
}

void draw_fill_rect(const DrawContext *context, SDL_Rect rect, SDL_Color colour) {
    SDL_Rect visible;
    if (colour.a > 0 && SDL_IntersectRect(&rect, &context->viewport, &visible)) {
        texture_fill_rects(context->renderer, &visible, 1, colour);
    }
}

void draw_square(const DrawContext *context, Vec centre, double size, SDL_Color colour) {
    SDL_Point point = draw_to_screen(context, centre);
    int side = MAX(draw_to_pixels(context, size / VIEW_TILE_PIXELS), 1);
    draw_fill_rect(context, (SDL_Rect){point.x - side / 2, point.y - side / 2, side, side}, colour);
}

SDL_Color draw_fade_colour(SDL_Color colour, double fraction) {
    colour.a = (Uint8)round_to_int(colour.a * CLAMP(fraction, 0, 1));
    return colour;
}

double draw_noise(int x, int y, int seed) {
    guint32 hash =
        (guint32)x * 0x9e3779b1U ^ (guint32)y * 0x85ebca77U ^ (guint32)seed * 0xc2b2ae3dU;
    for (int round = 0; round < 2; round++) {
        hash = (hash ^ hash >> 15) * 0x2c9277b5U + 1;
    }
    return (hash ^ hash >> 16) / 4294967296.0;
}
