#include "render/entity_sprites.h"

#include <math.h>

#include "level/art.h"
#include "level/mover.h"
#include "level/sign.h"
#include "render/terrain_tiles.h"

// How far a sprite may stick out of the box that it stands for, in tiles.
enum { OVERHANG = 3 };

static int looping_frame(const DrawContext *context, SpriteId name, double offset) {
    return sprite_frame_at(draw_get_sprite(context, name), context->clock + offset);
}

static void draw_saw(const DrawContext *context, SDL_Rect box) {
    int side = MIN(box.w, box.h);
    SpriteId name = side < 1.5 * context->scale ? SPRITE_saw : SPRITE_big_saw;
    SDL_Rect disc = {box.x + (box.w - side) / 2, box.y + (box.h - side) / 2, side, side};
    draw_sprite_stretched(context, name, looping_frame(context, name, 0), disc);
}

static Box cell_of(const Entity *thing) {
    Vec centre = box_centre(thing->box);
    Vec corner = vec(floor(centre.x), floor(centre.y));
    return (Box){corner, vec_add(corner, vec(1, 1))};
}

// Rows of spikes, enough to cover the box.
static void draw_spike_rows(const DrawContext *context, Box box) {
    Vec size = box_size(box);
    double rows = fmax(ceil(size.y * 2 - 0.25), 1);
    int frame = terrain_tiles_spike_frame(vec(0, 1));
    for (int row = 0; row < fmin(rows, 2 * box_size(context->visible).y + 2); row++) {
        double y = fmin(box.min.y + (rows - 1) / 2, ceil(context->visible.max.y)) - row / 2.0;
        if (y > box.min.y - 0.25) {
            Box strip = {{box.min.x, y}, {box.max.x, y + 1}};
            draw_nine_slice(context, SPRITE_spikes, frame, draw_to_screen_rect(context, strip),
                            vec(0, 0));
        }
    }
}

// The terrain draws these when they come from cells.
static void draw_area(const DrawContext *context, const Entity *thing) {
    SDL_Rect rect = draw_to_screen_rect(context, thing->box);
    SpriteId name = thing->type == ENTITY_LADDER ? SPRITE_ladder : SPRITE_ice;
    int frame = thing->type == ENTITY_CONVEYOR
                    ? terrain_tiles_conveyor_frame(context, *(const double *)thing->settings, &name)
                    : 0;
    if (thing->type == ENTITY_SPIKES) {
        draw_spike_rows(context, thing->box);
    } else {
        draw_nine_slice(context, name, frame, rect, vec(0, 0));
    }
}

static void draw_untouched(const DrawContext *context, const Entity *thing) {
    Box box = thing->from_cell ? cell_of(thing) : thing->box;
    Vec foot = box_feet(box);
    switch (thing->type) {
    case ENTITY_COIN:
        draw_sprite_centred(context, SPRITE_coin, looping_frame(context, SPRITE_coin, foot.x / 8),
                            box_centre(box), NULL);
        break;
    case ENTITY_SAW:
        draw_saw(context, draw_to_screen_rect(context, box));
        break;
    case ENTITY_SPRING:
        draw_sprite_standing(context, SPRITE_spring, 0, foot);
        break;
    case ENTITY_CHECKPOINT:
    case ENTITY_GOAL: {
        SpriteId name = thing->type == ENTITY_GOAL ? SPRITE_goal : SPRITE_checkpoint;
        draw_sprite_standing(context, name, looping_frame(context, name, 0), box_feet(thing->box));
        break;
    }
    default:
        if (!entity_kind(thing)->bounds && (!thing->from_cell || context->level->art)) {
            draw_area(context, thing);
        }
    }
}

static void draw_thing(const DrawContext *context, const EntitySprites *entities, guint index) {
    const Entity *thing = level_entity(context->level, index);
    Vec foot = box_feet(thing->box);
    if (entities->sim && thing->type == ENTITY_CHECKPOINT &&
        sim_state(entities->sim)->checkpoint == (int)index) {
        draw_sprite_standing(context, SPRITE_checkpoint_lit,
                             looping_frame(context, SPRITE_checkpoint_lit, 0), foot);
    } else if (thing->type == ENTITY_SPRING && entities->spring == (int)index) {
        int frame = sprite_frame_once(draw_get_sprite(context, SPRITE_spring),
                                      context->clock - entities->spring_time);
        draw_sprite_standing(context, SPRITE_spring, frame + 1, foot);
    } else if (!entities->sim || thing->type != ENTITY_COIN ||
               !sim_is_taken(entities->sim, index)) {
        draw_untouched(context, thing);
    }
}

Vec entity_sprites_mover_position(const DrawContext *context, const EntitySprites *entities,
                                  const Mover *mover, SDL_Point *point) {
    Vec before = mover_box(mover, entities->before).min,
        after = mover_box(mover, entities->after).min;
    Vec corner = vec_lerp(before, after, entities->fraction);
    // A map rounds its own pictures of movers like the ground.
    *point = draw_to_screen_moving(context, corner,
                                   context->level->art ? vec(0, 0) : vec_sub(after, before));
    return corner;
}

static void draw_mover(const DrawContext *context, const EntitySprites *entities,
                       const Mover *mover) {
    SDL_Point corner;
    entity_sprites_mover_position(context, entities, mover, &corner);
    int height = draw_to_pixels(context, mover->size.y);
    SDL_Rect rect = {corner.x, corner.y - height, draw_to_pixels(context, mover->size.x), height};
    if (mover->kind == MOVER_SAW) {
        draw_saw(context, rect);
    } else if (mover->kind == MOVER_SOLID) {
        draw_nine_slice(context, SPRITE_block, 0, rect, vec(0.5, 0.5));
    } else {
        rect.h = draw_to_pixels(context, draw_get_sprite(context, SPRITE_lift)->height);
        draw_nine_slice(context, SPRITE_lift, looping_frame(context, SPRITE_lift, 0), rect,
                        vec(0.5, 0));
    }
}

// Only the dots near the view are visited, however long the leg is.
static void draw_path_segment(const DrawContext *context, Vec from, Vec to) {
    static const SDL_Color rim = {34, 27, 54, 150}, core = {226, 226, 240, 200};
    Vec leg = vec_sub(to, from), size = box_size(context->visible);
    double length = hypot(leg.x, leg.y), dots = round(length * 2);
    if (dots < 2) {
        return;
    }
    double nearest =
        vec_dot(vec_sub(box_centre(context->visible), from), leg) / length / length * dots;
    double reach = hypot(size.x, size.y) * 1.5;
    for (int i = (int)CLAMP(nearest - reach, 1, dots); i < fmin(nearest + reach, dots); i++) {
        draw_square(context, vec_lerp(from, to, i / dots), 3, rim);
        draw_square(context, vec_lerp(from, to, i / dots), 1, core);
    }
}

static void draw_path(const DrawContext *context, const Mover *mover) {
    guint count = mover->path->len;
    const Vec *places = &g_array_index(mover->path, Vec, 0);
    Vec middle = vec_scale(mover->size, 0.5);
    for (guint i = 0; count > 1 && i < count; i++) {
        if (i + 1 < count || (mover->loop && count > 2)) {
            draw_path_segment(context, vec_add(places[i], middle),
                              vec_add(places[(i + 1) % count], middle));
        }
        draw_sprite_centred(context, SPRITE_hub, 0, vec_add(places[i], middle), NULL);
    }
}

// NULL for a mover that is out of view, or that a map has its own picture of.
static const Mover *visible_mover(const DrawContext *context, guint index) {
    const LevelArt *art = context->level->art;
    const Entity *entity = level_entity(context->level, index);
    bool seen = box_overlaps(entity->box, box_grow(context->visible, OVERHANG));
    return seen && (!art || art_entity_needs_sprite(entity)) ? mover_of(entity) : NULL;
}

void entity_sprites_draw_behind(const DrawContext *context) {
    const Level *level = context->level;
    for (guint i = 0; i < level->entities->len; i++) {
        const Mover *mover = visible_mover(context, i);
        if (mover) {
            draw_path(context, mover);
        }
    }
    for (guint i = 0; i < level->entities->len; i++) {
        const Sign *sign = sign_of(level_entity(level, i));
        if (!sign) {
            continue;
        }
        if (!sign_label(sign)) {
            draw_sprite_standing(context, SPRITE_sign, 0, sign->at);
        }
    }
}

void entity_sprites_draw(const DrawContext *context, const EntitySprites *entities) {
    const LevelArt *art = context->level->art;
    level_find_entities(context->level, box_grow(context->visible, OVERHANG), entities->found);
    for (guint i = 0; i < entities->found->len; i++) {
        guint index = g_array_index(entities->found, guint, i);
        if (!art || art_entity_needs_sprite(level_entity(context->level, index))) {
            draw_thing(context, entities, index);
        }
    }
    for (guint i = 0; i < context->level->entities->len; i++) {
        const Mover *mover = visible_mover(context, i);
        if (mover) {
            draw_mover(context, entities, mover);
        }
    }
}
