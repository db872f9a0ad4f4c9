#include "render/hero_sprite.h"

#include <math.h>

#include "level/cells.h"

// The collider that the sheet is drawn for, and the speeds at which its animations play at their
// own rate.
static const Vec drawn_size = {0.7, 0.95};
static const double drawn_run_speed = 8, drawn_climb_speed = 5;
static const double drawn_ball_radius = 0.45;

static const SpriteId pose_sprites[] = {
    [CONTROL_IDLE] = SPRITE_idle,       [CONTROL_RUN] = SPRITE_run,
    [CONTROL_SKID] = SPRITE_skid,       [CONTROL_RISE] = SPRITE_rise,
    [CONTROL_FALL] = SPRITE_fall,       [CONTROL_WALL_SLIDE] = SPRITE_wall_slide,
    [CONTROL_DASHING] = SPRITE_dash,    [CONTROL_CROUCH] = SPRITE_crouch,
    [CONTROL_CLIMB] = SPRITE_climb,     [CONTROL_PUSH] = SPRITE_push,
    [CONTROL_BOUNCING] = SPRITE_bounce, [CONTROL_SLIDE] = SPRITE_slide,
    [CONTROL_STUNNED] = SPRITE_stunned, [CONTROL_TUMBLING] = SPRITE_tumble,
    [CONTROL_CHARGING] = SPRITE_charge, [CONTROL_HANG] = SPRITE_hang,
    [CONTROL_LEDGE] = SPRITE_ledge,     [CONTROL_CARRY] = SPRITE_carry,
    [CONTROL_THROWING] = SPRITE_throw,  [CONTROL_SWIM] = SPRITE_swim,
};

// The highest ground that the cells have under the middle of the feet, or NAN.
static double cell_surface(const Level *level, Vec feet, double depth) {
    int x = (int)floor(feet.x);
    for (int y = (int)floor(feet.y); y >= (int)floor(feet.y - depth); y--) {
        CellKind kind = cell_kinds[level_cell(level, x, y)];
        if (kind.left + kind.right > 0) {
            return y + (kind.left + (kind.right - kind.left) * (feet.x - x)) / 2;
        }
    }
    return NAN;
}

// On a slope the box rests on a corner, with air under its middle.
static double measure_slope_offset(const Level *level, const SimState *state) {
    const SimGround *ground = &state->ground;
    double max = state->size.x / 2 + 0.02;
    double slope_offset = state->position.y - cell_surface(level, state->position, max);
    if ((ground->entity >= 0 && ground->body < 0) || ground->one_way) {
        return 0;
    }
    if (state->tumbling) {
        return 0;
    }
    if (ground->body >= 0 || !(slope_offset <= max)) {
        double run = state->position.x - ground->point.x;
        slope_offset = ground->normal.y > 0 ? run * ground->normal.x / ground->normal.y : 0;
    }
    return slope_offset > 0.01 ? fmin(slope_offset, max) : 0;
}

void hero_sprite_snap(HeroSprite *hero, const Sim *sim) {
    const SimState *state = sim_state(sim);
    HeroSpriteState initial = {
        *state, state->grounded ? measure_slope_offset(sim_level(sim), state) : 0, 0, 0};
    *hero = (HeroSprite){initial, initial, state->time, -INFINITY, false, {0, 0}, 0};
}

// The animation rate is the square root of the speed, so that slow and fast movement both read
// well.
static double stride_rate(const SimState *state) {
    if (state->control.pose == CONTROL_CLIMB) {
        return sqrt(hypot(state->velocity.x, state->velocity.y) / drawn_climb_speed);
    }
    return sqrt(fabs(state->control.velocity.x) / drawn_run_speed);
}

static bool rides(const Level *level, const SimState *state) {
    return state->grounded && (guint)state->ground.entity < level->entities->len &&
           (state->ground.body < 0 || (guint)state->ground.body < level->bodies->len);
}

// The point by which the picture of what the hero rides is placed: a rigid body's centre, or a
// platform's top left corner.
static BodyPose ridden_pose(const HeroSprite *hero, const Sim *sim, double fraction) {
    const Level *level = sim_level(sim);
    const SimState *state = &hero->after.state;
    if (state->ground.body >= 0) {
        return appearance_body_pose(level, sim, (guint)state->ground.body, fraction);
    }
    guint platform = (guint)state->ground.entity;
    Box before = sim_entity_collider(sim, platform, hero->before.state.time).box;
    Vec motion = vec_sub(sim_entity_collider(sim, platform, state->time).box.min, before.min);
    return (BodyPose){
        vec_add(vec(before.min.x, before.max.y), vec_scale(motion, fraction)), {1, 0}, motion};
}

// Each part of `steady` stays as it is unless `value` is further from it than solver noise.
static Vec filter_noise(Vec value, Vec steady, double noise) {
    return vec(fabs(value.x - steady.x) > noise ? value.x : steady.x,
               fabs(value.y - steady.y) > noise ? value.y : steady.y);
}

void hero_sprite_tick(HeroSprite *hero, const Sim *sim) {
    const SimState *state = sim_state(sim);
    const Feel *feel = sim_effective_feel(sim);
    if (state->events & SIM_RESPAWN) {
        hero_sprite_snap(hero, sim);
        hero->respawned = true;
        return;
    }
    double seconds = 1 / feel->time_tick_rate, ease = 1 - exp(-seconds / 0.05);
    double speed_fraction = state->control.velocity.x / fmax(control_top_speed(feel), 0.1);
    HeroSpriteState last = hero->before = hero->after;
    hero->after = (HeroSpriteState){
        .state = *state,
        .slope_offset = state->grounded ? measure_slope_offset(sim_level(sim), state)
                                        : last.slope_offset * (1 - ease),
        .stride = last.stride + stride_rate(state) * seconds,
        .lean = last.lean + (CLAMP(speed_fraction, -1, 1) - last.lean) * ease,
    };
    hero->phase_time = state->events & (SIM_DIE | SIM_GOAL) ? state->time : hero->phase_time;
    hero->throw_time = state->events & CONTROL_THROW ? state->time : hero->throw_time;
    if (state->events & CONTROL_AIR_JUMP) {
        hero->flip_time = state->time;
    }
    if (rides(sim_level(sim), state)) {
        Vec feet = vec_sub(state->position, vec(0, hero->after.slope_offset));
        hero->ride_offset =
            filter_noise(vec_sub(feet, ridden_pose(hero, sim, 1).centre), hero->ride_offset, 0.008);
    }
}

static double lerp(double before, double after, double fraction) {
    return before + (after - before) * fraction;
}

Vec hero_sprite_position(const HeroSprite *hero, double fraction) {
    return vec_lerp(hero->before.state.position, hero->after.state.position, fraction);
}

typedef struct AnimationFrame {
    const Sprite *sprite;
    int frame; // or -1 for nothing
} AnimationFrame;

static AnimationFrame looping_frame(const DrawContext *context, SpriteId id, double seconds) {
    const Sprite *sprite = draw_get_sprite(context, id);
    return (AnimationFrame){sprite, sprite_frame_at(sprite, seconds)};
}

static AnimationFrame one_shot_frame(const DrawContext *context, SpriteId id, double seconds) {
    const Sprite *sprite = draw_get_sprite(context, id);
    return (AnimationFrame){sprite, sprite_frame_once(sprite, seconds)};
}

static AnimationFrame movement_frame(const HeroSprite *hero, const DrawContext *context, double now,
                                     double stride) {
    const SimState *state = &hero->after.state;
    SpriteId id = pose_sprites[state->control.pose];
    if (id == SPRITE_rise || id == SPRITE_fall) {
        AnimationFrame flip = one_shot_frame(context, SPRITE_flip, now - hero->flip_time);
        if (flip.frame >= 0) {
            return flip;
        }
        id = fabs(state->velocity.y) < 3 ? SPRITE_apex : id;
    } else if (id == SPRITE_crouch && fabs(state->control.velocity.x) > 0.2) {
        id = SPRITE_crawl;
    } else if (id == SPRITE_carry && (!state->grounded || fabs(state->control.velocity.x) < 0.2)) {
        return (AnimationFrame){draw_get_sprite(context, id), 0};
    } else if (id == SPRITE_throw) {
        AnimationFrame frame = one_shot_frame(context, id, fmax(now - hero->throw_time, 0));
        return (AnimationFrame){frame.sprite,
                                frame.frame >= 0 ? frame.frame : frame.sprite->frames - 1};
    } else if (id == SPRITE_charge) {
        // The last frame shows that the charge is full.
        const Sprite *sprite = draw_get_sprite(context, id);
        return (AnimationFrame){sprite,
                                (int)((state->control.charge + 1e-6) * (sprite->frames - 1))};
    }
    // The simulation's clock stands still until the player's first input.
    now = id == SPRITE_idle ? context->clock : now;
    bool strides = id == SPRITE_run || id == SPRITE_crawl || id == SPRITE_climb;
    return looping_frame(context, id, strides ? stride : now);
}

static AnimationFrame choose_frame(const HeroSprite *hero, const DrawContext *context,
                                   double fraction) {
    const SimState *state = &hero->after.state;
    double now = lerp(hero->before.state.time, state->time, fraction);
    double phase_seconds = fmax(now - hero->phase_time, 0);
    if (state->phase == SIM_DEAD) {
        return one_shot_frame(context, SPRITE_die, phase_seconds);
    }
    if (state->phase == SIM_FINISHED && state->control.pose == CONTROL_IDLE) {
        return looping_frame(context, SPRITE_cheer, phase_seconds);
    }
    AnimationFrame respawn = one_shot_frame(context, SPRITE_respawn, phase_seconds);
    if (hero->respawned && state->phase == SIM_PLAYING && respawn.frame >= 0) {
        return respawn;
    }
    return movement_frame(hero, context, now,
                          lerp(hero->before.stride, hero->after.stride, fraction));
}

// The sprite is not scaled for a collider near the default size, and its aspect ratio is limited.
static Vec size_factor(Vec collider) {
    double scale_y = collider.y / drawn_size.y;
    double scale_x = CLAMP(collider.x / drawn_size.x, scale_y * 0.8, scale_y * 1.25);
    return fabs(scale_y - 1) < 0.13 && fabs(scale_x - 1) < 0.2 ? vec(1, 1) : vec(scale_x, scale_y);
}

static void draw_frame(const DrawContext *context, SpriteSheet *sheet, AnimationFrame animation,
                       SDL_Point feet, Vec factor, SpriteStyle style) {
    int half = draw_to_pixels(context, animation.sprite->width * factor.x / 2);
    int height = draw_to_pixels(context, animation.sprite->height * factor.y);
    SDL_Rect to = {feet.x - half, feet.y - height, 2 * half, height};
    style.pivot = (SDL_Point){half, height};
    if (animation.frame >= 0 && SDL_HasIntersection(&to, &context->viewport)) {
        sprite_sheet_draw(sheet, sprite_frame(animation.sprite, animation.frame), to, &style);
    }
}

// The ball turns about its centre. `angle` is in radians, anticlockwise.
static void draw_ball(const DrawContext *context, SpriteSheet *sheet, SDL_Point feet,
                      double diameter, double angle, SpriteStyle style) {
    const Sprite *sprite = draw_get_sprite(context, SPRITE_tumble);
    double scale = diameter / drawn_size.x;
    int half = draw_to_pixels(context, sprite->width * scale / 2);
    int centre_y = feet.y - draw_to_pixels(context, drawn_ball_radius * scale);
    style.pivot = (SDL_Point){half, half};
    style.angle = -angle * 180 / G_PI;
    sprite_sheet_draw(sheet, sprite_frame(sprite, 0),
                      (SDL_Rect){feet.x - half, centre_y - half, 2 * half, 2 * half}, &style);
}

// Three stars circle over a stunned head.
static void draw_stars(const DrawContext *context, Vec head) {
    const Sprite *star = draw_get_sprite(context, SPRITE_star);
    for (int i = 0; i < 3; i++) {
        double turn = 2 * G_PI * (1.5 * context->clock + i / 3.0);
        Vec foot = vec_add(head, vec(0.45 * cos(turn), 0.3 + 0.1 * sin(turn) - star->height / 2.0));
        draw_sprite_standing(context, star, sprite_frame_at(star, context->clock + i * 0.1), foot,
                             NULL);
    }
}

// In a skid the hero faces the direction of the slide, not of the input.
static bool faces_left(const SimState *state) {
    const ControlState *control = &state->control;
    bool slides = control->pose == CONTROL_SKID || control->pose == CONTROL_SLIDE;
    return slides ? control->velocity.x < 0 : control->facing_left;
}

// Chevrons over the head show that a dash is ready.
static void draw_dash_ready(const DrawContext *context, const Feel *feel, const SimState *state,
                            SDL_Point feet) {
    if (feel->dash_speed > 0 && state->control.dashes_used < feel->dash_count &&
        state->phase == SIM_PLAYING && state->control.pose != CONTROL_STUNNED) {
        AnimationFrame mark = looping_frame(context, SPRITE_dash_ready, context->clock);
        feet.y -= draw_to_pixels(context, state->size.y);
        draw_frame(context, mark.sprite->sheet, mark, feet, vec(1, 1),
                   (SpriteStyle){.tint = {255, 255, 255, 255}, .mirrored = faces_left(state)});
    }
}

// A hero who rides something is placed relative to its pixels, so rounding cannot separate them.
static SDL_Point screen_position(const HeroSprite *hero, const DrawContext *context,
                                 const EntitySprites *entities) {
    const SimState *before = &hero->before.state, *after = &hero->after.state;
    Vec feet = hero_sprite_position(hero, entities->fraction);
    feet.y -= lerp(hero->before.slope_offset, hero->after.slope_offset, entities->fraction);
    if (rides(context->level, after) && before->grounded &&
        before->ground.entity == after->ground.entity) {
        BodyPose pose = ridden_pose(hero, entities->sim, entities->fraction);
        SDL_Point point = entity_sprites_to_screen(context, pose.centre, pose.motion);
        Vec offset = filter_noise(vec_sub(feet, pose.centre), hero->ride_offset, 0.01);
        offset.y = after->ground.body < 0 ? 0 : offset.y;
        return (SDL_Point){point.x + draw_to_pixels(context, offset.x),
                           point.y - draw_to_pixels(context, offset.y)};
    }
    return draw_to_screen_moving(context, feet, vec_sub(after->position, before->position));
}

// A hero whom a feel gate has changed is drawn in the gate's colour.
static SpriteSheet *tinted_sheet(const DrawContext *context, SpriteSheet *sheet, int gate,
                                 SpriteStyle *style) {
    static const SDL_Color tints[FEEL_GATE_COUNT] = {[FEEL_GATE_HEAVY] = {178, 184, 208, 255},
                                                     [FEEL_GATE_SLIPPERY] = {150, 226, 255, 255},
                                                     [FEEL_GATE_BOUNCING] = {255, 140, 186, 255},
                                                     [FEEL_GATE_TUMBLING] = {190, 244, 120, 255}};
    if (gate == FEEL_GATE_NORMAL) {
        return sheet;
    }
    SpriteSheet *grey = sprite_sheet_greyscale(sheet);
    sprite_sheet_set_scale(grey, context->scale);
    style->tint = tints[gate];
    return grey;
}

// A ghost's picture has a rim, which shows round the hero who is drawn over it.
static void draw_rim(const DrawContext *context, AnimationFrame animation, SDL_Point feet,
                     Vec factor, SpriteStyle style) {
    SpriteSheet *sheet = sprite_sheet_ghost(animation.sprite->sheet);
    sprite_sheet_set_scale(sheet, context->scale);
    style.tint = (SDL_Color){255, 255, 120, 255};
    draw_frame(context, sheet, animation, feet, factor, style);
}

void hero_sprite_draw(const HeroSprite *hero, const DrawContext *context,
                      const EntitySprites *entities, double stretch) {
    const Feel *feel = sim_effective_feel(entities->sim);
    const SimState *state = &hero->after.state;
    AnimationFrame animation = choose_frame(hero, context, entities->fraction);
    Vec factor = size_factor(vec(feel->body_width, feel->body_height));
    double lean = feel->juice_lean * lerp(hero->before.lean, hero->after.lean, entities->fraction);
    SpriteStyle style = {.tint = {255, 255, 255, 255},
                         .angle = fabs(lean) < 0.5 ? 0 : lean,
                         .mirrored = faces_left(state)};
    SDL_Point feet = screen_position(hero, context, entities);
    SpriteSheet *sheet =
        tinted_sheet(context, animation.sprite->sheet, state->feel_changes.gate, &style);
    if (animation.sprite == draw_get_sprite(context, SPRITE_tumble)) {
        double turned = remainder(state->angle - hero->before.state.angle, 2 * G_PI);
        draw_ball(context, sheet, feet, state->size.x,
                  state->angle - turned * (1 - entities->fraction), style);
        return;
    }
    if (state->control.pose == CONTROL_SLIDE && state->grounded) {
        style.angle = atan2(state->ground.normal.x, state->ground.normal.y) * 180 / G_PI;
    }
    factor = vec(factor.x * exp(-stretch * 0.8), factor.y * exp(stretch));
    if (context->high_contrast) {
        draw_rim(context, animation, feet, factor, style);
    }
    draw_frame(context, sheet, animation, feet, factor, style);
    draw_dash_ready(context, feel, state, feet);
    if (state->control.pose == CONTROL_STUNNED && state->phase != SIM_DEAD) {
        draw_stars(context,
                   vec_add(hero_sprite_position(hero, entities->fraction), vec(0, state->size.y)));
    }
}

void hero_sprite_draw_ghost(const DrawContext *context, const ViewGhost *ghost) {
    SpriteId id = pose_sprites[ghost->pose];
    double seconds = id == SPRITE_run     ? fabs(ghost->position.x) / drawn_run_speed
                     : id == SPRITE_climb ? fabs(ghost->position.y) / drawn_climb_speed
                                          : context->clock;
    Vec size = ghost->size;
    size.y = id == SPRITE_crouch ? size.x * drawn_size.y / drawn_size.x : size.y;
    SpriteStyle style = {.tint = draw_fade_colour(ghost->tint, 0.92),
                         .mirrored = ghost->facing_left};
    SpriteSheet *sheet = sprite_sheet_ghost(draw_get_sprite(context, id)->sheet);
    sprite_sheet_set_scale(sheet, context->scale);
    if (id == SPRITE_tumble) {
        draw_ball(context, sheet, draw_to_screen(context, ghost->position), size.x,
                  -2 * ghost->position.x / size.x, style);
        return;
    }
    draw_frame(context, sheet, looping_frame(context, id, seconds),
               draw_to_screen(context, ghost->position), size_factor(size), style);
}

ViewGhost view_ghost_from_states(const SimState *before, const SimState *after, double fraction,
                                 SDL_Color tint) {
    fraction = after->events & SIM_RESPAWN ? 1 : fraction;
    return (ViewGhost){vec_lerp(before->position, after->position, fraction), after->size,
                       after->control.pose, faces_left(after),
                       after->phase == SIM_DEAD ? draw_fade_colour(tint, 0.4) : tint};
}

ViewGhost view_ghost_from_positions(Vec before, Vec after, double seconds, double fraction,
                                    SDL_Color tint) {
    const double min_speed = 0.3;
    Vec velocity = vec_scale(vec_sub(after, before), seconds > 0 ? 1 / seconds : 0);
    bool respawned = hypot(velocity.x, velocity.y) > CONTROL_SAFETY_FALL_SPEED / 2;
    ControlPose pose = velocity.y > min_speed         ? CONTROL_RISE
                       : velocity.y < -min_speed      ? CONTROL_FALL
                       : fabs(velocity.x) > min_speed ? CONTROL_RUN
                                                      : CONTROL_IDLE;
    return (ViewGhost){vec_lerp(before, after, respawned ? 1 : fraction), vec(0, 0), pose,
                       velocity.x < 0, tint};
}
