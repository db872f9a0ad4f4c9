#include "render/view.h"

#include <math.h>

#include "level/cells.h"
#include "render/backdrop.h"
#include "render/camera.h"
#include "render/hero_sprite.h"
#include "render/high_contrast.h"
#include "render/juice.h"
#include "render/mirror.h"
#include "render/pits.h"
#include "render/sprite_assets.h"
#include "render/terrain_tiles.h"
#include "render/tilemap.h"

struct View {
    SpriteAssets assets;
    Tilemap *tilemap;    // or NULL
    DrawContext context; // of the last frame
    EntitySprites entities;
    Camera camera;
    HeroSprite hero;
    Juice juice;
    EffectHistory effect_history;
    Trail trail;
    Mirror mirror;
    bool mirrored; // on the last frame
    bool snapped;  // view_snap() has been called
};

static const SDL_Color background_colour = {20, 16, 34, 255};

View *view_create(SDL_Renderer *renderer, const AssetFolders *folders, GError **error) {
    g_autoptr(View) view = g_new0(View, 1);
    view->context =
        (DrawContext){.renderer = renderer, .atlases = view->assets.atlases, .scale = 1};
    view->entities = (EntitySprites){.found = g_array_new(false, false, sizeof(guint)),
                                     .pictures = g_array_new(false, false, sizeof(Picture))};
    view->camera.half_size = vec(20, 11.25);
    return sprite_assets_open(&view->assets, renderer, folders, error) ? g_steal_pointer(&view)
                                                                       : NULL;
}

void view_destroy(View *view) {
    if (view) {
        g_clear_pointer(&view->tilemap, tilemap_destroy);
        mirror_clear(&view->mirror);
        sprite_assets_close(&view->assets);
        g_array_unref(view->entities.found);
        g_array_unref(view->entities.pictures);
        g_free(view);
    }
}

static bool has_background_colour(const Level *level) {
    return level->art && level->art->background.alpha > 0;
}

bool view_set_level(View *view, const Level *level, GError **error) {
    view->context.level = level;
    view->entities.recent_added = 0;
    g_clear_pointer(&view->tilemap, tilemap_destroy);
    view->tilemap = level->art ? tilemap_create(view->context.renderer, level, NULL) : NULL;
    bool backdrop = level->backdrop && !has_background_colour(level);
    return sprite_assets_set_theme(&view->assets, level->theme, backdrop, level->backdrop_name,
                                   error);
}

bool view_reload(View *view, GError **error) {
    return sprite_assets_reload(&view->assets, error);
}

void view_prepare(View *view) {
    sprite_assets_upload(&view->assets);
}

const GPtrArray *view_files(const View *view) {
    return view->assets.files;
}

void view_set_outfit(View *view, Outfit outfit) {
    sprite_assets_set_coat(&view->assets, outfit.coat);
    view->trail = outfit.trail;
}

static CameraInput camera_input(const Sim *sim) {
    const Level *level = sim_level(sim);
    return (CameraInput){sim_effective_feel(sim), sim_state(sim), vec(level->width, level->height)};
}

void view_snap(View *view, const Sim *sim) {
    CameraInput input = camera_input(sim);
    camera_snap(&view->camera, &input);
    hero_sprite_snap(&view->hero, sim);
    view->juice = (Juice){0};
    view->entities.recent_added = 0;
    view->snapped = true;
}

void view_tick(View *view, const Sim *sim) {
    const SimState *state = sim_state(sim);
    const Atlas *theme = view->assets.atlases[ATLAS_THEME];
    // Editing the level can restart the simulation without a call to view_snap().
    if (!view->snapped || state->time < view->hero.after.state.time) {
        view_snap(view, sim);
    }
    CameraInput input = camera_input(sim);
    camera_tick(&view->camera, &input);
    hero_sprite_tick(&view->hero, sim);
    EffectList effects = effect_collect(sim, &view->effect_history);
    JuiceTick tick = {sim, vec_sub(state->position, vec(0, view->hero.after.slope_offset)),
                      theme ? theme->dust : background_colour, view->context.clock, &effects};
    juice_tick(&view->juice, &tick);
    outfit_emit_trail(view->trail, &view->juice.particles, sim, tick.clock);
    if (state->events & CONTROL_SPRING) {
        entity_sprites_note_effect(&view->entities, state->entity, tick.clock);
    }
    for (int i = 0; i < effects.count; i++) {
        entity_sprites_note_effect(&view->entities, effects.items[i].entity, tick.clock);
    }
}

ViewFeedback view_take_feedback(View *view) {
    ViewFeedback feedback = view->juice.feedback;
    view->juice.feedback = (ViewFeedback){0};
    return feedback;
}

// Clips to the viewport. With no level or theme, it clears the viewport and returns false.
static bool begin_viewport(const DrawContext *context) {
    bool ready =
        context->level && context->atlases[ATLAS_THEME] && !SDL_RectEmpty(&context->viewport);
    if (ready) {
        SDL_RenderSetClipRect(context->renderer, &context->viewport);
    } else {
        draw_fill_rect(context, context->viewport, background_colour);
    }
    return ready;
}

static void draw_tilemap(const View *view, const DrawContext *context,
                         const EntitySprites *entities, TilemapPass pass) {
    if (view->tilemap) {
        TilemapFrame frame = {
            context->viewport, vec(context->visible.min.x, context->visible.max.y),
            context->scale,    entity_sprites_time(entities),
            entities->sim,     false};
        tilemap_draw(view->tilemap, &frame, pass);
    }
}

static void draw_layer(const DrawContext *context, const ViewFrame *frame, bool behind) {
    if (frame && frame->draw_layer) {
        frame->draw_layer(frame->layer_data, context, behind);
    }
}

// `ground` is NULL for a map, whose tiles are its own.
static void draw_backdrop(const DrawContext *context, const GArray *ground, int scale) {
    if (context->high_contrast) {
        high_contrast_draw_backdrop(context, 1);
    } else if (!has_background_colour(context->level)) {
        g_auto(Occlusion) occlusion = occlusion_create(context->viewport);
        if (ground) {
            terrain_tiles_occlude(context, ground, &occlusion);
        }
        backdrop_draw(context, scale, &occlusion);
    }
}

// Draws everything that is behind the hero. `frame` is NULL for a still image.
static void draw_level(View *view, const DrawContext *context, const EntitySprites *entities,
                       int backdrop_scale, const ViewFrame *frame) {
    sprite_assets_set_scale(&view->assets, context->scale);
    entity_sprites_collect(context, entities);
    g_autoptr(GArray) ground = view->tilemap ? NULL : terrain_tiles_find_ground(context);
    draw_backdrop(context, ground, backdrop_scale);
    draw_layer(context, frame, true);
    draw_tilemap(view, context, entities, TILEMAP_BACK);
    if (!view->tilemap && !context->high_contrast) {
        terrain_tiles_draw_scenery(context);
    }
    entity_sprites_draw(context, entities, LAYER_BACK, LAYER_BEHIND_GROUND);
    if (context->high_contrast) {
        high_contrast_draw_backdrop(context, 0.5);
    }
    if (ground) {
        pits_draw(context);
        terrain_tiles_draw(context, ground);
        ground_patch_tiles_draw(context);
    }
    if (context->high_contrast) {
        high_contrast_draw_edges(context, entities->sim);
    }
    entity_sprites_draw(context, entities, LAYER_FIXED, LAYER_OVER_MOVING);
    if (context->high_contrast) {
        high_contrast_draw_hazards(context, entities->sim);
    }
}

// A map has no tiles for the walls at its sides, so they are filled with a flat colour.
static void draw_map_walls(const DrawContext *context) {
    if (context->level->art && context->edge_mode == DRAW_EDGE_WALLS) {
        Box left = context->visible, right = context->visible;
        left.max.x = 0;
        right.min.x = context->level->width;
        draw_fill_rect(context, draw_to_screen_rect(context, left), background_colour);
        draw_fill_rect(context, draw_to_screen_rect(context, right), background_colour);
    }
}

// A map has no art beyond its sides, so a narrow one is zoomed in to fill the width.
static double default_scale(const Level *level, SDL_Rect viewport) {
    const double max = 2.5;
    double base = camera_base_scale(viewport.w, viewport.h);
    return level->art ? CLAMP(ceil((double)viewport.w / level->width), base, max * base) : base;
}

static void update_camera(View *view, const Sim *sim, const ViewFrame *frame) {
    DrawContext *context = &view->context;
    SDL_Rect viewport = frame->viewport;
    double scale =
        fmax(round(default_scale(sim_level(sim), viewport) * sim_feel(sim)->camera_zoom), 1);
    CameraInput input = camera_input(sim);
    Vec half = vec(viewport.w / scale / 2, viewport.h / scale / 2);
    camera_resize(&view->camera, &input, half);
    if (frame->free_camera) {
        context->edge_mode = DRAW_EDGE_NONE;
        context->open_top = true;
        draw_set_viewport(context, viewport, frame->free_camera->centre,
                          fmax(frame->free_camera->scale, 1));
        return;
    }
    Vec centre = camera_centre(&view->camera, frame->fraction);
    Vec shake = vec_scale(juice_shake(&view->juice, context->clock), 1 - frame->reduce_motion);
    context->edge_mode =
        2 * half.x > input.level_size.x + 0.25 ? DRAW_EDGE_WALLS : DRAW_EDGE_EXTEND;
    context->open_top = centre.y + half.y > input.level_size.y + 0.01;
    draw_set_viewport(context, viewport, vec_add(centre, shake), scale);
}

static void draw_ghost(View *view, const Sim *sim, ViewGhost ghost) {
    const Feel *feel = sim_feel(sim);
    if (ghost.tint.a > 0) {
        ghost.size = ghost.size.y > 0 ? ghost.size : vec(feel->body_width, feel->body_height);
        hero_sprite_draw_ghost(&view->context, &ghost);
    }
}

static void draw_hero_and_ghosts(View *view, const Sim *sim, const ViewFrame *frame) {
    const DrawContext *context = &view->context;
    const EntitySprites *entities = &view->entities;
    for (int i = 0; i < MIN(frame->ghost_count, VIEW_MAX_GHOSTS); i++) {
        draw_ghost(view, sim, frame->ghosts[i]);
    }
    if (frame->hide_hero) {
        return;
    }
    TrailPoint head = {vec_add(view_hero_position(view), vec(0, sim_state(sim)->size.y / 2)),
                       entity_sprites_time(entities)};
    particles_draw_trail(&view->juice.particles, context, head, sim_feel(sim)->juice_trail);
    for (int i = 0; i < JUICE_AFTERIMAGES; i++) {
        draw_ghost(view, sim, juice_afterimage(&view->juice, i, context->clock));
    }
    particles_draw(&view->juice.particles, context);
    hero_sprite_draw(&view->hero, context, entities, juice_stretch(&view->juice, context->clock));
}

static void draw_frame(View *view, const Sim *sim, const ViewFrame *frame) {
    DrawContext *context = &view->context;
    EntitySprites *entities = &view->entities;
    const SimState *state = sim_state(sim), *last_drawn = &view->hero.after.state;
    // The hero has been moved between ticks.
    if (!view->snapped || state->position.x != last_drawn->position.x ||
        state->position.y != last_drawn->position.y) {
        view_snap(view, sim);
    }
    context->clock += frame->elapsed;
    context->high_contrast = frame->high_contrast;
    entities->sim = sim;
    entities->before = view->hero.before.state.time;
    entities->after = view->hero.after.state.time;
    entities->fraction = frame->fraction;
    entities->see_through_covers = frame->see_through_covers;
    update_camera(view, sim, frame);
    if (!begin_viewport(context)) {
        return;
    }
    draw_level(view, context, entities, camera_base_scale(frame->viewport.w, frame->viewport.h),
               frame);
    draw_layer(context, frame, false);
    draw_hero_and_ghosts(view, sim, frame);
    entity_sprites_draw(context, entities, LAYER_OVER_HERO, LAYER_OVER_HERO);
    draw_tilemap(view, context, entities, TILEMAP_FRONT);
    draw_map_walls(context);
    double flash = juice_flash(&view->juice, context->clock) * (1 - frame->reduce_motion);
    draw_fill_rect(context, context->viewport,
                   draw_fade_colour((SDL_Color){255, 250, 235, 255}, flash));
    SDL_RenderSetClipRect(context->renderer, NULL);
}

void view_draw(View *view, const Sim *sim, const ViewFrame *frame) {
    view->mirrored = frame->mirrored;
    if (frame->mirrored) {
        mirror_begin(&view->mirror, view->context.renderer);
    }
    draw_frame(view, sim, frame);
    if (frame->mirrored) {
        mirror_end(&view->mirror, view->context.renderer, frame->viewport);
    }
}

static double mirror_x(const View *view, double x) {
    const SDL_Rect *viewport = &view->context.viewport;
    return view->mirrored ? 2 * viewport->x + viewport->w - x : x;
}

SDL_FPoint view_to_screen(const View *view, Vec world) {
    const DrawContext *context = &view->context;
    return (SDL_FPoint){(float)mirror_x(view, context->origin.x + world.x * context->scale),
                        (float)(context->origin.y - world.y * context->scale)};
}

Vec view_to_world(const View *view, SDL_FPoint screen) {
    const DrawContext *context = &view->context;
    return vec((mirror_x(view, screen.x) - context->origin.x) / context->scale,
               (context->origin.y - (double)screen.y) / context->scale);
}

double view_scale(const View *view) {
    return view->context.scale;
}

Vec view_hero_position(const View *view) {
    return hero_sprite_position(&view->hero, view->entities.fraction);
}

// The context for drawing a still image of the region.
static DrawContext still_context(const View *view, Box region, SDL_Rect to) {
    DrawContext context = {view->context.renderer, view->context.atlases,
                           .level = view->context.level};
    Vec size = box_size(region);
    draw_set_viewport(&context, to, box_centre(region), fmin(to.w / size.x, to.h / size.y));
    return context;
}

// The backdrop is one screen tall, so a taller image scales it by a whole number, up to a limit
// that keeps its textures small.
static int still_backdrop_scale(const DrawContext *context) {
    const double screen_rows = 22.5, max = 128;
    double scale = fmax(round(context->scale), 1);
    double multiple = fmin(box_size(context->visible).y / screen_rows, max / scale);
    return (int)(scale * fmax(floor(multiple), 1));
}

void view_draw_region(View *view, Box region, SDL_Rect to) {
    DrawContext context = still_context(view, region, to);
    EntitySprites entities = {.found = view->entities.found, .pictures = view->entities.pictures};
    if (begin_viewport(&context)) {
        context.open_top = context.visible.max.y > context.level->height + 0.01;
        draw_level(view, &context, &entities, still_backdrop_scale(&context), NULL);
        entity_sprites_draw(&context, &entities, LAYER_OVER_HERO, LAYER_OVER_HERO);
        draw_tilemap(view, &context, &entities, TILEMAP_FRONT);
        SDL_RenderSetClipRect(context.renderer, NULL);
    }
}

void view_draw_cell(View *view, Cell cell, SDL_Rect to) {
    // The cell is drawn alone in the middle of a level of its own.
    uint8_t cells[9] = {[4] = (uint8_t)cell};
    Level level = {.width = 3, .height = 3, .cells = cells, .conveyor_speed = 1};
    DrawContext context = still_context(view, (Box){{1, 1}, {2, 2}}, to);
    context.level = &level;
    if (!context.atlases[ATLAS_THEME]) {
        return;
    }
    int type = cell_entity_type(cell);
    if (!terrain_tiles_draw_cell(&context, 1, 1) && cell != CELL_EMPTY) {
        const Sprite *icon =
            draw_find_sprite(&context, type < 0 ? "idle" : entity_kinds[type]->sprite);
        if (icon) {
            draw_sprite_icon(&context, icon);
        }
    }
}
