#include "view/props.h"

#include <math.h>

#include "level/art.h"
#include "level/mover.h"
#include "view/terrain.h"

// How far a sprite may stick out of the box that it stands for, in tiles.
enum { OVERHANG = 3 };

static int looping(const Stage *stage, SpriteName name, double offset) {
    return sprite_frame_at(stage_sprite(stage, name), stage->clock + offset);
}

static void draw_saw(const Stage *stage, SDL_Rect box) {
    int side = MIN(box.w, box.h);
    SpriteName name = side < 1.5 * stage->scale ? SPRITE_saw : SPRITE_big_saw;
    SDL_Rect disc = {box.x + (box.w - side) / 2, box.y + (box.h - side) / 2, side, side};
    stage_stretch(stage, name, looping(stage, name, 0), disc);
}

static Box cell_of(const Thing *thing) {
    Vec centre = box_centre(thing->box);
    Vec corner = vec(floor(centre.x), floor(centre.y));
    return (Box){corner, vec_add(corner, vec(1, 1))};
}

// Rows of spikes, enough to cover the box.
static void draw_spike_bed(const Stage *stage, Box box) {
    Vec size = box_size(box);
    double rows = fmax(ceil(size.y * 2 - 0.25), 1);
    int frame = terrain_spike_frame(vec(0, 1));
    for (int row = 0; row < fmin(rows, 2 * box_size(stage->seen).y + 2); row++) {
        double y = fmin(box.min.y + (rows - 1) / 2, ceil(stage->seen.max.y)) - row / 2.0;
        if (y > box.min.y - 0.25) {
            Box strip = {{box.min.x, y}, {box.max.x, y + 1}};
            stage_panel(stage, SPRITE_spikes, frame, stage_rect(stage, strip), vec(0, 0));
        }
    }
}

// The terrain draws these when they come from cells.
static void draw_area(const Stage *stage, const Thing *thing) {
    SDL_Rect rect = stage_rect(stage, thing->box);
    SpriteName name = thing->kind == THING_LADDER ? SPRITE_ladder : SPRITE_ice;
    int frame = thing->kind == THING_CONVEYOR ? terrain_belt_frame(stage, thing->value, &name) : 0;
    if (thing->kind == THING_SPIKES) {
        draw_spike_bed(stage, thing->box);
    } else {
        stage_panel(stage, name, frame, rect, vec(0, 0));
    }
}

static void draw_untouched(const Stage *stage, const Thing *thing) {
    Box box = thing->from_cell ? cell_of(thing) : thing->box;
    Vec foot = box_feet(box);
    switch (thing->kind) {
    case THING_COIN:
        stage_centre(stage, SPRITE_coin, looping(stage, SPRITE_coin, foot.x / 8), box_centre(box),
                     NULL);
        break;
    case THING_SAW:
        draw_saw(stage, stage_rect(stage, box));
        break;
    case THING_SPRING:
        stage_stand(stage, SPRITE_spring, 0, foot);
        break;
    case THING_CHECKPOINT:
    case THING_GOAL: {
        SpriteName name = thing->kind == THING_GOAL ? SPRITE_goal : SPRITE_checkpoint;
        stage_stand(stage, name, looping(stage, name, 0), box_feet(thing->box));
        break;
    }
    default:
        if (!thing->from_cell || stage->level->art) {
            draw_area(stage, thing);
        }
    }
}

static void draw_thing(const Stage *stage, const Props *props, guint index) {
    const Thing *thing = &g_array_index(stage->level->things, Thing, index);
    Vec foot = box_feet(thing->box);
    if (props->sim && thing->kind == THING_CHECKPOINT &&
        sim_state(props->sim)->checkpoint == (int)index) {
        stage_stand(stage, SPRITE_checkpoint_lit, looping(stage, SPRITE_checkpoint_lit, 0), foot);
    } else if (thing->kind == THING_SPRING && props->spring == (int)index) {
        int frame =
            sprite_frame_once(stage_sprite(stage, SPRITE_spring), stage->clock - props->sprung_at);
        stage_stand(stage, SPRITE_spring, frame + 1, foot);
    } else if (!props->sim || thing->kind != THING_COIN || !sim_is_taken(props->sim, index)) {
        draw_untouched(stage, thing);
    }
}

Vec props_place_mover(const Stage *stage, const Props *props, const Mover *mover,
                      SDL_Point *point) {
    Vec before = mover_box(mover, props->before).min, after = mover_box(mover, props->after).min;
    Vec corner = vec_lerp(before, after, props->share);
    // A map rounds its own pictures of movers like the ground.
    *point =
        stage_moving_point(stage, corner, stage->level->art ? vec(0, 0) : vec_sub(after, before));
    return corner;
}

static void draw_mover(const Stage *stage, const Props *props, const Mover *mover) {
    SDL_Point corner;
    props_place_mover(stage, props, mover, &corner);
    int height = stage_pixels(stage, mover->size.y);
    SDL_Rect rect = {corner.x, corner.y - height, stage_pixels(stage, mover->size.x), height};
    if (mover->kind == MOVER_SAW) {
        draw_saw(stage, rect);
    } else if (mover->kind == MOVER_SOLID) {
        stage_panel(stage, SPRITE_block, 0, rect, vec(0.5, 0.5));
    } else {
        rect.h = stage_pixels(stage, stage_sprite(stage, SPRITE_lift)->height);
        stage_panel(stage, SPRITE_lift, looping(stage, SPRITE_lift, 0), rect, vec(0.5, 0));
    }
}

// Only the dots near the view are visited, however long the leg is.
static void draw_leg(const Stage *stage, Vec from, Vec to) {
    static const SDL_Color rim = {34, 27, 54, 150}, core = {226, 226, 240, 200};
    Vec leg = vec_sub(to, from), size = box_size(stage->seen);
    double length = hypot(leg.x, leg.y), dots = round(length * 2);
    if (dots < 2) {
        return;
    }
    double nearest = vec_dot(vec_sub(box_centre(stage->seen), from), leg) / length / length * dots;
    double reach = hypot(size.x, size.y) * 1.5;
    for (int i = (int)CLAMP(nearest - reach, 1, dots); i < fmin(nearest + reach, dots); i++) {
        stage_dot(stage, vec_lerp(from, to, i / dots), 3, rim);
        stage_dot(stage, vec_lerp(from, to, i / dots), 1, core);
    }
}

static void draw_path(const Stage *stage, const Mover *mover) {
    guint count = mover->path->len;
    const Vec *places = &g_array_index(mover->path, Vec, 0);
    Vec middle = vec_scale(mover->size, 0.5);
    for (guint i = 0; count > 1 && i < count; i++) {
        if (i + 1 < count || (mover->loop && count > 2)) {
            draw_leg(stage, vec_add(places[i], middle), vec_add(places[(i + 1) % count], middle));
        }
        stage_centre(stage, SPRITE_hub, 0, vec_add(places[i], middle), NULL);
    }
}

// NULL for a mover that is out of view, or that a map has its own picture of.
static const Mover *seen_mover(const Stage *stage, guint index) {
    const LevelArt *art = stage->level->art;
    const Mover *mover = &g_array_index(stage->level->movers, Mover, index);
    bool seen = box_overlaps(mover->reach, box_grow(stage->seen, OVERHANG));
    return seen && (!art || art_lacks_mover(art, index)) ? mover : NULL;
}

void props_draw_behind(const Stage *stage) {
    const Level *level = stage->level;
    for (guint i = 0; i < level->movers->len; i++) {
        const Mover *mover = seen_mover(stage, i);
        if (mover) {
            draw_path(stage, mover);
        }
    }
    for (guint i = 0; i < level->signs->len; i++) {
        const Sign *sign = &g_array_index(level->signs, Sign, i);
        if (!level_sign_label(sign)) {
            stage_stand(stage, SPRITE_sign, 0, sign->at);
        }
    }
}

void props_draw(const Stage *stage, const Props *props) {
    const LevelArt *art = stage->level->art;
    level_find_things(stage->level, box_grow(stage->seen, OVERHANG), props->found);
    for (guint i = 0; i < props->found->len; i++) {
        guint index = g_array_index(props->found, guint, i);
        if (!art || art_lacks_thing(art, index)) {
            draw_thing(stage, props, index);
        }
    }
    for (guint i = 0; i < stage->level->movers->len; i++) {
        const Mover *mover = seen_mover(stage, i);
        if (mover) {
            draw_mover(stage, props, mover);
        }
    }
}
