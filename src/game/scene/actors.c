#include "game/scene/actors.h"

#include <math.h>

static const SDL_Color white = {255, 255, 255, 255};
static const double SPARKLES_A_SECOND = 40, SPARKLE_SECONDS = 0.85;
static const double GLOW_WIDTH = 6; // of the sprite, in tiles

// One actor on one frame.
typedef struct Drawing {
    const ActorsFrame *frame;
    const DrawContext *context;
    const Actor *actor;
} Drawing;

static double value(const Drawing *drawing, Channel channel) {
    return track_value(drawing->actor->track, channel, drawing->frame->time);
}

static Vec position_at(const Drawing *drawing, double time) {
    const GArray *track = drawing->actor->track;
    Vec own = {track_value(track, CHANNEL_X, time), track_value(track, CHANNEL_Y, time)};
    Vec parallax = vec_scale(drawing->frame->camera, track_value(track, CHANNEL_DEPTH, time));
    return vec_add(vec_add(own, parallax),
                   vec_scale(drawing->frame->fox, track_value(track, CHANNEL_FOLLOW, time)));
}

typedef struct SpritePlacement {
    Vec centre;
    double size, alpha, angle;
    double age; // seconds into its animation
    bool once, mirrored;
    bool is_still; // it shows `frame` instead
    int frame;
} SpritePlacement;

static void draw_sprite(const Drawing *drawing, const char *name, SpritePlacement placement) {
    const DrawContext *context = drawing->context;
    const Sprite *sprite = atlas_find(drawing->frame->atlas, name);
    sprite = sprite ? sprite : draw_find_sprite(context, name);
    if (!sprite || placement.alpha <= 0) {
        return;
    }
    int frame = (placement.once ? sprite_frame_once : sprite_frame_at)(sprite, placement.age);
    frame = placement.is_still ? placement.frame : frame;
    SDL_Point middle = draw_to_screen(context, placement.centre);
    SDL_Point half = {draw_to_pixels(context, sprite->width * placement.size / 2),
                      draw_to_pixels(context, sprite->height * placement.size / 2)};
    SDL_Rect to = {middle.x - half.x, middle.y - half.y, 2 * half.x, 2 * half.y};
    SpriteStyle style = {draw_fade_colour(white, placement.alpha), placement.angle, half,
                         placement.mirrored};
    if (SDL_HasIntersection(&to, &context->viewport)) {
        sprite_sheet_draw(sprite->sheet,
                          sprite_frame(sprite, frame < 0 ? sprite->frames - 1 : frame), to, &style);
    }
}

// Each sparkle is placed by where the actor was when it was shed, so they need no state.
static void draw_trail(const Drawing *drawing) {
    double now = drawing->frame->time;
    for (int i = (int)(now * SPARKLES_A_SECOND);
         i >= 0 && i > (now - SPARKLE_SECONDS) * SPARKLES_A_SECOND; i--) {
        double shed = i / SPARKLES_A_SECOND, age = now - shed;
        if (track_sprite(drawing->actor->track, shed) &&
            draw_noise(i, 0, 7) < track_value(drawing->actor->track, CHANNEL_TRAIL, shed)) {
            Vec drift = {draw_noise(i, 1, 7) - 0.5, draw_noise(i, 2, 7) - 0.5 - age / 2};
            Vec centre = vec_add(position_at(drawing, shed), vec_scale(drift, 0.5 + 1.6 * age));
            draw_sprite(drawing, "sparkle",
                        (SpritePlacement){centre, .size = 1, .alpha = 1, .age = age, .once = true});
        }
    }
}

static LevelStar star_of(const Drawing *drawing, guint point) {
    const GArray *stars = drawing->frame->stars;
    bool is_known = stars && stars->len > 0;
    return is_known
               ? g_array_index(stars, LevelStar, point * stars->len / drawing->actor->points->len)
               : STAR_UNLIT;
}

static void draw_dotted_line(const DrawContext *context, Vec from, Vec to, double fraction,
                             SDL_Color colour) {
    double dots = ceil(vec_length(vec_sub(to, from)) * 8);
    for (int i = 1; i < dots * fraction; i++) {
        draw_square(context, vec_lerp(from, to, i / dots), 1, colour);
    }
}

// The points light one after another, and a line joins each pair that are both lit.
static void draw_constellation(const Drawing *drawing, Vec origin) {
    static const char *const sprites[] = {"sky_unlit", "sky_lit", "sky_gold"};
    static const SDL_Color line_colours[] = {
        {120, 126, 200, 130}, {168, 223, 248, 220}, {255, 214, 92, 240}};
    const GArray *points = drawing->actor->points;
    double revealed = value(drawing, CHANNEL_REVEAL) * points->len;
    for (guint i = 0; i < points->len && i < revealed; i++) {
        guint next = (i + 1) % points->len;
        Vec at = vec_add(origin, g_array_index(points, Vec, i));
        LevelStar star = star_of(drawing, i), next_star = star_of(drawing, next);
        draw_dotted_line(drawing->context, at, vec_add(origin, g_array_index(points, Vec, next)),
                         fmin(revealed - i, 1), line_colours[MIN(star, next_star)]);
        draw_sprite(
            drawing, sprites[star],
            (SpritePlacement){at, .size = 1, .alpha = 1, .age = drawing->frame->time + i * 0.37});
    }
}

static void draw_actor(const Drawing *drawing) {
    double time = drawing->frame->time;
    Vec centre = position_at(drawing, time);
    if (drawing->actor->points) {
        draw_constellation(drawing, centre);
    }
    draw_trail(drawing);
    const Keyframe *sprite = track_sprite(drawing->actor->track, time);
    if (!sprite) {
        return;
    }
    int frame = (int)value(drawing, CHANNEL_FRAME);
    double alpha = value(drawing, CHANNEL_ALPHA);
    draw_sprite(drawing, "glow",
                (SpritePlacement){centre, .size = value(drawing, CHANNEL_GLOW) / GLOW_WIDTH,
                                  .alpha = alpha * (0.9 + 0.1 * sin(5 * time))});
    draw_sprite(drawing, sprite->sprite,
                (SpritePlacement){centre, value(drawing, CHANNEL_SIZE), alpha,
                                  value(drawing, CHANNEL_ANGLE), time - sprite->time,
                                  value(drawing, CHANNEL_ONCE) != 0,
                                  value(drawing, CHANNEL_FLIP) != 0, frame >= 0, frame});
}

static bool is_shown(const ActorsFrame *frame, const Actor *actor) {
    bool finished = frame->stars != NULL;
    for (guint i = 0; finished && i < frame->stars->len; i++) {
        finished = g_array_index(frame->stars, LevelStar, i) != STAR_UNLIT;
    }
    return actor->audience != (finished ? AUDIENCE_UNFINISHED : AUDIENCE_FINISHED);
}

void actors_draw(const ActorsFrame *frame, const DrawContext *context, bool behind) {
    sprite_sheet_set_scale(frame->atlas->sheet, context->scale);
    for (guint i = 0; i < frame->shot->actors->len; i++) {
        const Drawing drawing = {frame, context, &g_array_index(frame->shot->actors, Actor, i)};
        if (is_shown(frame, drawing.actor) && (value(&drawing, CHANNEL_BEHIND) != 0) == behind) {
            draw_actor(&drawing);
        }
    }
}

bool actors_replace_hero(const ActorsFrame *frame) {
    for (guint i = 0; i < frame->shot->actors->len; i++) {
        const Actor *actor = &g_array_index(frame->shot->actors, Actor, i);
        if (actor->is_fox && track_sprite(actor->track, frame->time)) {
            return true;
        }
    }
    return false;
}
