#include "render/entity_sprites.h"

#include <math.h>

#include "level/art.h"
#include "render/terrain_tiles.h"
#include "render/turned_sprite.h"

void entity_sprites_note_effect(EntitySprites *entities, int entity, double clock) {
    if (entity >= 0) {
        guint slot = entities->recent_added++ % ENTITY_SPRITES_RECENT_EFFECTS;
        entities->recent[slot].entity = (guint)entity;
        entities->recent[slot].time = clock;
    }
}

static double effect_age(const EntitySprites *entities, guint entity, double clock) {
    double age = INFINITY;
    for (guint i = 0; i < MIN(entities->recent_added, ENTITY_SPRITES_RECENT_EFFECTS); i++) {
        if (entities->recent[i].entity == entity) {
            age = fmin(age, clock - entities->recent[i].time);
        }
    }
    return age;
}

static void add_entity(const DrawContext *context, const EntitySprites *entities, guint index,
                       const Assembly *assembly) {
    const Entity *entity = level_entity(context->level, index);
    if (!context->level->art || art_entity_needs_sprite(entity)) {
        appearance_add_entity(
            &(Appearance){context->level, entities->sim, entity, index, assembly, context->visible,
                          context->clock, entities->before, entities->after, entities->fraction,
                          effect_age(entities, index, context->clock), entities->pictures});
    }
}

void entity_sprites_collect(const DrawContext *context, const EntitySprites *entities) {
    const Level *level = context->level;
    Box region = box_grow(context->visible, APPEARANCE_MAX_OVERHANG);
    GArray *found = entities->found;
    g_array_set_size(entities->pictures, 0);
    level_find_entities(level, box_grow(context->visible, APPEARANCE_SCENERY_OVERHANG), found);
    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        const Entity *entity = level_entity(level, index);
        const EntityKind *kind = entity_kind(entity);
        if (!kind->build && (kind->is_scenery || box_overlaps(entity->box, region))) {
            add_entity(context, entities, index, NULL);
        }
    }
    appearance_find_assemblies(level, entities->sim, region, found);
    for (guint i = 0; i < found->len; i++) {
        const Assembly *assembly =
            &g_array_index(level->assemblies, Assembly, g_array_index(found, guint, i));
        add_entity(context, entities, assembly->entity, assembly);
    }
}

// A map rounds its own pictures of what moves like the ground.
SDL_Point entity_sprites_to_screen(const DrawContext *context, Vec point, Vec motion) {
    return draw_to_screen_moving(context, point, context->level->art ? vec(0, 0) : motion);
}

static int frame_of(const Picture *picture, const Sprite *sprite) {
    if (picture->animation == ANIMATION_ONCE) {
        int frame = sprite_frame_once(sprite, picture->seconds);
        return frame < 0 || picture->frame + frame >= sprite->frames ? 0 : picture->frame + frame;
    }
    return picture->animation == ANIMATION_LOOP ? sprite_frame_at(sprite, picture->seconds)
                                                : picture->frame;
}

static SliceAxis slice_axis(const DrawContext *context, const Picture *picture, double length,
                            int source, double border) {
    int pixels = MAX(draw_to_pixels(context, length), 1);
    return picture->fit == FIT_SLICED ? (SliceAxis){pixels, draw_to_pixels(context, source),
                                                    draw_to_pixels(context, border)}
                                      : (SliceAxis){pixels, pixels, 0};
}

static void draw_turned(const DrawContext *context, const Picture *picture, const Sprite *sprite) {
    Vec rotation = vec_equal(picture->rotation, vec(0, 0)) ? vec(1, 0) : picture->rotation;
    Vec centre = box_centre(picture->box), size = box_size(picture->box);
    if (picture->fit == FIT_STANDING) {
        centre = vec_add(centre, vec_rotate(vec(0, (sprite->height - size.y) / 2), rotation));
    }
    if (picture->fit == FIT_STANDING || picture->fit == FIT_CENTRED) {
        size = vec(sprite->width, sprite->height);
    }
    if (box_overlaps(box_grow(box_at_point(centre), (size.x + size.y) / 2), context->visible)) {
        TurnedSprite turned = {
            sprite_frame(sprite, frame_of(picture, sprite)),
            slice_axis(context, picture, size.x, sprite->width, picture->border.x),
            slice_axis(context, picture, size.y, sprite->height, picture->border.y), rotation,
            picture->mirrored};
        turned_sprite_draw(sprite->sheet, &turned,
                           entity_sprites_to_screen(context, centre, picture->motion));
    }
}

// Of `count` equal steps along the line, those near the view, so that a long line costs no more.
static void visible_steps(const DrawContext *context, Box line, double count, int *first,
                          int *end) {
    Vec along = box_size(line);
    double length = vec_length(along), reach = vec_length(box_size(context->visible)) / 2 + 2;
    double nearest = vec_dot(vec_sub(box_centre(context->visible), line.min), along) / length;
    *first = (int)CLAMP((nearest - reach) / length * count, 0, count);
    *end = (int)ceil(CLAMP((nearest + reach) / length * count, 0, count));
}

static void draw_dots(const DrawContext *context, Box line) {
    static const SDL_Color rim = {34, 27, 54, 150}, core = {226, 226, 240, 200};
    double dots = round(vec_length(box_size(line)) * 2);
    int first = 0, end = 0;
    if (dots >= 2) {
        visible_steps(context, line, dots, &first, &end);
    }
    for (int i = MAX(first, 1); i < end; i++) {
        draw_square(context, vec_lerp(line.min, line.max, i / dots), 3, rim);
        draw_square(context, vec_lerp(line.min, line.max, i / dots), 1, core);
    }
}

// It is drawn one repeat at a time, so that the cache holds a few small sprites.
static void draw_line(const DrawContext *context, const Picture *picture, const Sprite *sprite) {
    Box line = picture->box;
    double length = vec_length(box_size(line));
    if (length < 0.01) {
        return;
    }
    Vec direction = vec_scale(box_size(line), 1 / length);
    Picture piece = *picture;
    piece.fit = FIT_SLICED;
    piece.rotation = vec(-direction.y, direction.x);
    int first, end;
    visible_steps(context, line, length / sprite->height, &first, &end);
    for (int i = first; i < end; i++) {
        double from = i * sprite->height, height = fmin(length - from, sprite->height);
        piece.box = box_around(vec_add(line.min, vec_scale(direction, from + height / 2)),
                               vec(sprite->width, height));
        draw_turned(context, &piece, sprite);
    }
}

static void draw_pattern(const DrawContext *context, Box box, const Sprite *sprite, int frame) {
    Box seen = context->visible;
    for (int y = (int)floor(fmax(box.min.y, seen.min.y)); y < fmin(box.max.y, seen.max.y); y++) {
        for (int x = (int)floor(fmax(box.min.x, seen.min.x)); x < fmin(box.max.x, seen.max.x);
             x++) {
            Box part = {{fmax(x, box.min.x), fmax(y, box.min.y)},
                        {fmin(x + 1, box.max.x), fmin(y + 1, box.max.y)}};
            draw_pattern_part(context, sprite, frame, part);
        }
    }
}

static void draw_repeated(const DrawContext *context, const Picture *picture,
                          const Sprite *sprite) {
    const double tolerance = 1e-6;
    Vec size = box_size(picture->box), step = vec(sprite->width, sprite->height);
    size = vec(fabs(size.x - 1) < tolerance ? step.x : size.x,
               fabs(size.y - 1) < tolerance ? step.y : size.y);
    Box box = box_standing(box_feet(picture->box), size);
    SDL_FRect frame = sprite_frame(sprite, frame_of(picture, sprite));
    SpriteStyle mirrored = {.tint = {255, 255, 255, 255}, .mirrored = true};
    int first_row = (int)fmax((context->visible.min.y - box.min.y) / step.y, 0);
    int first_column = (int)fmax((context->visible.min.x - box.min.x) / step.x, 0);
    Vec end = vec(fmin(box.max.x, context->visible.max.x), fmin(box.max.y, context->visible.max.y));
    for (int row = first_row; box.min.y + row * step.y < end.y - tolerance; row++) {
        for (int column = first_column; box.min.x + column * step.x < end.x - tolerance; column++) {
            Vec corner = vec_add(box.min, vec(column * step.x, row * step.y));
            Vec part = vec(fmin(step.x, box.max.x - corner.x), fmin(step.y, box.max.y - corner.y));
            SDL_FRect from = {frame.x + (float)(picture->mirrored ? step.x - part.x : 0),
                              frame.y + (float)(step.y - part.y), (float)part.x, (float)part.y};
            sprite_sheet_draw(sprite->sheet, from,
                              draw_to_screen_rect(context, (Box){corner, vec_add(corner, part)}),
                              picture->mirrored ? &mirrored : NULL);
        }
    }
}

// It joins the other pictures of ground as well as the level's own.
static void draw_ground(const DrawContext *context, const EntitySprites *entities,
                        const Picture *picture) {
    const GArray *pictures = entities->pictures;
    g_autoptr(GArray) covers = g_array_new(false, false, sizeof(Box));
    for (guint i = 0; i < pictures->len; i++) {
        const Picture *other = &g_array_index(pictures, Picture, i);
        if (other->fit == FIT_GROUND) {
            g_array_append_val(covers, other->box);
        }
    }
    DrawContext covered = *context;
    covered.covers = covers;
    covered.fade = entities->see_through_covers ? 0.6 : picture->fade;
    terrain_tiles_draw_cover(&covered, picture->box);
}

// What moves keeps its size in pixels wherever it is, and what is fixed meets the tiles exactly.
static SDL_Rect screen_rect(const DrawContext *context, const Picture *picture) {
    if (picture->layer != LAYER_MOVING) {
        return draw_to_screen_rect(context, picture->box);
    }
    SDL_Point corner = entity_sprites_to_screen(
        context, vec(picture->box.min.x, picture->box.max.y), picture->motion);
    Vec size = box_size(picture->box);
    return (SDL_Rect){corner.x, corner.y, draw_to_pixels(context, size.x),
                      draw_to_pixels(context, size.y)};
}

static void draw_picture(const DrawContext *context, const Picture *picture) {
    // A repeated picture's name is from the level's file, which is checked as it loads.
    const Sprite *sprite = !picture->sprite ? NULL
                           : picture->fit == FIT_REPEATED
                               ? draw_look_up_sprite(context, picture->sprite)
                               : draw_find_sprite(context, picture->sprite);
    if (!sprite) {
        if (picture->fit == FIT_LINE) {
            draw_dots(context, picture->box);
        }
    } else if (picture->fit == FIT_LINE) {
        draw_line(context, picture, sprite);
    } else if (picture->fit == FIT_REPEATED) {
        draw_repeated(context, picture, sprite);
    } else if (picture->fit == FIT_PATTERN) {
        draw_pattern(context, picture->box, sprite, frame_of(picture, sprite));
    } else if (picture->mirrored || !vec_equal(picture->rotation, vec(0, 0))) {
        draw_turned(context, picture, sprite);
    } else if (picture->fit == FIT_SLICED) {
        draw_nine_slice(context, sprite, frame_of(picture, sprite), screen_rect(context, picture),
                        picture->border);
    } else if (picture->fit == FIT_STRETCHED) {
        sprite_sheet_draw(sprite->sheet, sprite_frame(sprite, frame_of(picture, sprite)),
                          screen_rect(context, picture), NULL);
    } else {
        Vec foot = box_feet(picture->box);
        if (picture->fit == FIT_CENTRED) {
            foot.y = box_centre(picture->box).y - sprite->height / 2.0;
        }
        draw_sprite_standing(context, sprite, frame_of(picture, sprite), foot, NULL);
    }
}

void entity_sprites_draw(const DrawContext *context, const EntitySprites *entities,
                         PictureLayer first, PictureLayer last) {
    for (int layer = first; layer <= last; layer++) {
        for (guint i = 0; i < entities->pictures->len; i++) {
            const Picture *picture = &g_array_index(entities->pictures, Picture, i);
            if (picture->layer == layer && picture->fit == FIT_GROUND) {
                draw_ground(context, entities, picture);
            } else if (picture->layer == layer) {
                draw_picture(context, picture);
            }
        }
    }
}
