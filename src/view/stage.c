#include "view/stage.h"

#include <math.h>

#include "view/view.h"

// Unlike lround(), this treats both sides of zero alike. Far-off places stay within an int.
static int nearest(double value) {
    return (int)floor(CLAMP(value, -1e8, 1e8) + 0.5);
}

void stage_aim(Stage *stage, SDL_Rect viewport, Vec centre, double scale) {
    Vec half = vec(viewport.w / 2.0, viewport.h / 2.0);
    stage->viewport = viewport;
    stage->scale = scale;
    stage->exact_origin =
        vec(viewport.x + half.x - centre.x * scale, viewport.y + half.y + centre.y * scale);
    stage->origin = (SDL_Point){nearest(stage->exact_origin.x), nearest(stage->exact_origin.y)};
    Vec corner =
        vec((viewport.x - stage->origin.x) / scale, (stage->origin.y - viewport.y) / scale);
    stage->seen =
        box_between(corner, vec_add(corner, vec(viewport.w / scale, -viewport.h / scale)));
}

int stage_pixels(const Stage *stage, double tiles) {
    return nearest(tiles * stage->scale);
}

SDL_Point stage_point(const Stage *stage, Vec world) {
    return (SDL_Point){stage->origin.x + stage_pixels(stage, world.x),
                       stage->origin.y - stage_pixels(stage, world.y)};
}

SDL_Rect stage_rect(const Stage *stage, Box world) {
    SDL_Point low = stage_point(stage, world.min), high = stage_point(stage, world.max);
    return (SDL_Rect){low.x, high.y, high.x - low.x, low.y - high.y};
}

SDL_Point stage_moving_point(const Stage *stage, Vec world, Vec motion) {
    const double still = 1e-3; // tiles in a tick; less is the physics settling
    SDL_Point point = stage_point(stage, world);
    if (fabs(motion.x) > still) {
        point.x = nearest(stage->exact_origin.x + world.x * stage->scale);
    }
    if (fabs(motion.y) > still) {
        point.y = nearest(stage->exact_origin.y - world.y * stage->scale);
    }
    return point;
}

const Sprite *stage_sprite(const Stage *stage, SpriteName name) {
    return &stage->atlases[sprite_atlas(name)]->sprites[name];
}

static int wrap(int value, int period) {
    return (value % period + period) % period;
}

void stage_tile(const Stage *stage, SpriteName name, int frame, int x, int y) {
    const Sprite *sprite = stage_sprite(stage, name);
    SDL_FRect whole = sprite_frame(sprite, frame);
    SDL_FRect from = {whole.x + (float)wrap(x, sprite->width),
                      whole.y + (float)wrap(-1 - y, sprite->height), 1, 1};
    sheet_draw(sprite->sheet, from, stage_rect(stage, (Box){{x, y}, {x + 1, y + 1}}), NULL);
}

static void draw_standing(const Stage *stage, const Sprite *sprite, int frame, Vec foot,
                          const SheetPaint *paint) {
    SDL_Point corner = stage_point(stage, vec(foot.x - sprite->width / 2.0, foot.y));
    int height = stage_pixels(stage, sprite->height);
    SDL_Rect to = {corner.x, corner.y - height, stage_pixels(stage, sprite->width), height};
    if (SDL_HasIntersection(&to, &stage->viewport)) {
        sheet_draw(sprite->sheet, sprite_frame(sprite, frame), to, paint);
    }
}

void stage_stand(const Stage *stage, SpriteName name, int frame, Vec foot) {
    draw_standing(stage, stage_sprite(stage, name), frame, foot, NULL);
}

void stage_centre(const Stage *stage, SpriteName name, int frame, Vec centre,
                  const SheetPaint *paint) {
    const Sprite *sprite = stage_sprite(stage, name);
    draw_standing(stage, sprite, frame, vec(centre.x, centre.y - sprite->height / 2.0), paint);
}

void stage_stretch(const Stage *stage, SpriteName name, int frame, SDL_Rect to) {
    const Sprite *sprite = stage_sprite(stage, name);
    sheet_draw(sprite->sheet, sprite_frame(sprite, frame), to, NULL);
}

void stage_icon(const Stage *stage, SpriteName name) {
    const Sprite *sprite = stage_sprite(stage, name);
    SDL_FRect from = sheet_trim(sprite->sheet, sprite_frame(sprite, 0));
    SDL_Rect room = stage->viewport;
    float scale = (float)stage->scale / fmaxf(fmaxf(from.w, from.h), 1);
    int width = (int)(from.w * scale), height = (int)(from.h * scale);
    SDL_Rect to = {room.x + (room.w - width) / 2, room.y + (room.h - height) / 2, width, height};
    sheet_draw(sprite->sheet, from, to, NULL);
}

// One axis of a panel, in screen pixels.
typedef struct Ruler {
    int length, source, rim;
} Ruler;

// A piece of a panel: where it goes, how long it is, and where it is taken from.
typedef struct Slice {
    int at, length, from;
} Slice;

// The piece that covers `at`.
static Slice slice_at(Ruler ruler, int at) {
    int rim = MIN(ruler.rim, ruler.length / 2), end = ruler.length - rim;
    int middle = MAX(ruler.source - 2 * ruler.rim, 1);
    if (at < rim) {
        return (Slice){0, rim, 0};
    }
    if (at >= end) {
        return (Slice){end, rim, ruler.source - rim};
    }
    int start = at - (at - rim) % middle;
    return (Slice){start, MIN(middle, end - start), ruler.rim};
}

void stage_panel(const Stage *stage, SpriteName name, int frame, SDL_Rect to, Vec rim) {
    const Sprite *sprite = stage_sprite(stage, name);
    SDL_FRect whole = sprite_frame(sprite, frame);
    Ruler across = {to.w, stage_pixels(stage, sprite->width), stage_pixels(stage, rim.x)};
    Ruler down = {to.h, stage_pixels(stage, sprite->height), stage_pixels(stage, rim.y)};
    float scale = (float)stage->scale;
    SDL_Rect seen;
    if (!SDL_IntersectRect(&to, &stage->viewport, &seen)) {
        return;
    }
    for (int y = seen.y - to.y; y < seen.y + seen.h - to.y;) {
        Slice row = slice_at(down, y);
        for (int x = seen.x - to.x; x < seen.x + seen.w - to.x;) {
            Slice column = slice_at(across, x);
            SDL_FRect from = {whole.x + (float)column.from / scale,
                              whole.y + (float)row.from / scale, (float)column.length / scale,
                              (float)row.length / scale};
            SDL_Rect piece = {to.x + column.at, to.y + row.at, column.length, row.length};
            sheet_draw(sprite->sheet, from, piece, NULL);
            x = column.at + column.length;
        }
        y = row.at + row.length;
    }
}

void stage_fill(const Stage *stage, SDL_Rect rect, SDL_Color colour) {
    SDL_Rect seen;
    if (colour.a > 0 && SDL_IntersectRect(&rect, &stage->viewport, &seen)) {
        SDL_SetRenderDrawBlendMode(stage->renderer,
                                   colour.a < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        SDL_SetRenderDrawColor(stage->renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(stage->renderer, &seen);
    }
}

void stage_dot(const Stage *stage, Vec centre, double size, SDL_Color colour) {
    SDL_Point point = stage_point(stage, centre);
    int side = MAX(stage_pixels(stage, size / VIEW_TILE_PIXELS), 1);
    stage_fill(stage, (SDL_Rect){point.x - side / 2, point.y - side / 2, side, side}, colour);
}

SDL_Color stage_fade(SDL_Color colour, double share) {
    colour.a = (Uint8)nearest(colour.a * CLAMP(share, 0, 1));
    return colour;
}

double stage_noise(int x, int y, int salt) {
    guint32 mix = (guint32)x * 0x9e3779b1U ^ (guint32)y * 0x85ebca77U ^ (guint32)salt * 0xc2b2ae3dU;
    for (int round = 0; round < 2; round++) {
        mix = (mix ^ mix >> 15) * 0x2c9277b5U + 1;
    }
    return (mix ^ mix >> 16) / 4294967296.0;
}
