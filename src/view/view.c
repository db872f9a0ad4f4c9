#include "view/view.h"

#include <math.h>

#include "view/backdrop.h"
#include "view/camera.h"
#include "view/hero.h"
#include "view/juice.h"
#include "view/map_art.h"
#include "view/terrain.h"
#include "view/wardrobe.h"

struct View {
    Wardrobe wardrobe;
    MapArt *map_art; // or NULL
    Stage stage;     // of the last frame
    Props props;
    Camera camera;
    Hero hero;
    Juice juice;
    bool snapped; // the camera and the hero have been put somewhere
};

static const SDL_Color night = {20, 16, 34, 255};

View *view_create(SDL_Renderer *renderer, const Folders *folders, GError **error) {
    g_autoptr(View) view = g_new0(View, 1);
    view->stage = (Stage){.renderer = renderer, .atlases = view->wardrobe.atlases, .scale = 1};
    view->props = (Props){.spring = -1, .found = g_array_new(false, false, sizeof(guint))};
    view->camera.half = vec(20, 11.25);
    return wardrobe_open(&view->wardrobe, renderer, folders, error) ? g_steal_pointer(&view) : NULL;
}

void view_destroy(View *view) {
    if (view) {
        g_clear_pointer(&view->map_art, map_art_destroy);
        wardrobe_close(&view->wardrobe);
        g_array_unref(view->props.found);
        g_free(view);
    }
}

static bool has_own_sky(const Level *level) {
    return level->art && level->art->background.alpha > 0;
}

bool view_set_level(View *view, const Level *level, GError **error) {
    view->stage.level = level;
    view->props.spring = -1;
    g_clear_pointer(&view->map_art, map_art_destroy);
    view->map_art = level->art ? map_art_create(view->stage.renderer, level, NULL) : NULL;
    bool backdrop = level->backdrop && !has_own_sky(level);
    return wardrobe_choose(&view->wardrobe, level->theme, backdrop, error);
}

bool view_reload(View *view, GError **error) {
    return wardrobe_reload(&view->wardrobe, error);
}

const GPtrArray *view_files(const View *view) {
    return view->wardrobe.files;
}

static CameraScene scene_of(const Sim *sim) {
    const Level *level = sim_level(sim);
    return (CameraScene){sim_feel(sim), sim_state(sim), vec(level->width, level->height)};
}

void view_snap(View *view, const Sim *sim) {
    CameraScene scene = scene_of(sim);
    camera_snap(&view->camera, &scene);
    hero_snap(&view->hero, sim);
    view->juice = (Juice){0};
    view->props.spring = -1;
    view->snapped = true;
}

void view_tick(View *view, const Sim *sim) {
    const SimState *state = sim_state(sim);
    const Atlas *theme = view->wardrobe.atlases[ATLAS_THEME];
    // An edit of the level can restart the simulation unannounced.
    if (!view->snapped || state->time < view->hero.after.state.time) {
        view_snap(view, sim);
    }
    CameraScene scene = scene_of(sim);
    camera_tick(&view->camera, &scene);
    hero_tick(&view->hero, sim);
    JuiceTick tick = {sim, vec_sub(state->position, vec(0, view->hero.after.sink)),
                      theme ? theme->dust : night, view->stage.clock};
    juice_tick(&view->juice, &tick);
    if (state->events & CONTROL_SPRING) {
        view->props.spring = state->thing;
        view->props.sprung_at = view->stage.clock;
    }
}

ViewFeedback view_take_feedback(View *view) {
    ViewFeedback feedback = view->juice.feedback;
    view->juice.feedback = (ViewFeedback){0};
    return feedback;
}

// Clips to the viewport. It is false, having blanked that, if there is nothing to draw with.
static bool begin(const Stage *stage) {
    bool ready = stage->level && stage->atlases[ATLAS_THEME] && !SDL_RectEmpty(&stage->viewport);
    if (ready) {
        SDL_RenderSetClipRect(stage->renderer, &stage->viewport);
    } else {
        stage_fill(stage, stage->viewport, night);
    }
    return ready;
}

static void draw_map_art(const View *view, const Stage *stage, const Props *props,
                         MapArtPart part) {
    if (view->map_art) {
        MapArtFrame frame = {stage->viewport, vec(stage->seen.min.x, stage->seen.max.y),
                             stage->scale, props_time(props), props->sim};
        map_art_draw(view->map_art, &frame, part);
    }
}

// All of the level that goes behind the hero.
static void draw_level(View *view, const Stage *stage, const Props *props, int backdrop_scale) {
    wardrobe_fit(&view->wardrobe, stage->scale);
    if (view->map_art) {
        if (!has_own_sky(stage->level)) {
            backdrop_draw(stage, backdrop_scale, stage->viewport.y + stage->viewport.h);
        }
        draw_map_art(view, stage, props, MAP_ART_BACK);
        props_draw_behind(stage);
    } else {
        backdrop_draw(stage, backdrop_scale, terrain_hides_from(stage));
        terrain_draw_scenery(stage);
        props_draw_behind(stage);
        terrain_draw(stage);
    }
    props_draw(stage, props);
}

// A map has no picture of the walls at its sides.
static void draw_map_walls(const Stage *stage) {
    if (stage->level->art && stage->beyond == STAGE_WALLS) {
        Box left = stage->seen, right = stage->seen;
        left.max.x = 0;
        right.min.x = stage->level->width;
        stage_fill(stage, stage_rect(stage, left), night);
        stage_fill(stage, stage_rect(stage, right), night);
    }
}

// A map has nothing to show past its sides, so a narrow one is enlarged towards filling the width.
static double natural_scale(const Level *level, SDL_Rect viewport) {
    const double most = 2.5;
    double base = camera_base_scale(viewport.w, viewport.h);
    return level->art ? CLAMP(ceil((double)viewport.w / level->width), base, most * base) : base;
}

static void aim_stage(View *view, const Sim *sim, const ViewFrame *frame) {
    Stage *stage = &view->stage;
    SDL_Rect viewport = frame->viewport;
    double scale =
        fmax(round(natural_scale(sim_level(sim), viewport) * sim_feel(sim)->camera_zoom), 1);
    CameraScene scene = scene_of(sim);
    Vec half = vec(viewport.w / scale / 2, viewport.h / scale / 2);
    camera_resize(&view->camera, &scene, half);
    if (frame->free_camera) {
        stage->beyond = STAGE_NOTHING;
        stage->open_top = true;
        stage_aim(stage, viewport, frame->free_camera->centre, fmax(frame->free_camera->scale, 1));
        return;
    }
    Vec centre = camera_centre(&view->camera, frame->share);
    Vec shake = vec_scale(juice_shake(&view->juice, stage->clock), 1 - frame->calm);
    stage->beyond = 2 * half.x > scene.level.x + 0.25 ? STAGE_WALLS : STAGE_MORE;
    stage->open_top = centre.y + half.y > scene.level.y + 0.01;
    stage_aim(stage, viewport, vec_add(centre, shake), scale);
}

static void draw_ghost(View *view, const Sim *sim, ViewGhost ghost) {
    const Feel *feel = sim_feel(sim);
    if (ghost.tint.a > 0) {
        ghost.size = ghost.size.y > 0 ? ghost.size : vec(feel->body_width, feel->body_height);
        hero_draw_ghost(&view->stage, wardrobe_bleached(&view->wardrobe, view->stage.scale),
                        &ghost);
    }
}

static void draw_cast(View *view, const Sim *sim, const ViewFrame *frame) {
    const Stage *stage = &view->stage;
    const Props *props = &view->props;
    for (int i = 0; i < MIN(frame->ghost_count, VIEW_MOST_GHOSTS); i++) {
        draw_ghost(view, sim, frame->ghosts[i]);
    }
    if (frame->hide_hero) {
        return;
    }
    TrailPoint head = {vec_add(view_hero(view), vec(0, sim_state(sim)->size.y / 2)),
                       props_time(props)};
    particles_draw_trail(&view->juice.particles, stage, head, sim_feel(sim)->juice_trail);
    for (int i = 0; i < JUICE_ECHOES; i++) {
        draw_ghost(view, sim, juice_echo(&view->juice, i, stage->clock));
    }
    particles_draw(&view->juice.particles, stage);
    hero_draw(&view->hero, stage, props, juice_stretch(&view->juice, stage->clock));
}

void view_draw(View *view, const Sim *sim, const ViewFrame *frame) {
    Stage *stage = &view->stage;
    Props *props = &view->props;
    const SimState *state = sim_state(sim), *known = &view->hero.after.state;
    // The hero has been moved between ticks.
    if (!view->snapped || state->position.x != known->position.x ||
        state->position.y != known->position.y) {
        view_snap(view, sim);
    }
    stage->clock += frame->elapsed;
    props->sim = sim;
    props->before = view->hero.before.state.time;
    props->after = view->hero.after.state.time;
    props->share = frame->share;
    aim_stage(view, sim, frame);
    if (!begin(stage)) {
        return;
    }
    draw_level(view, stage, props, camera_base_scale(frame->viewport.w, frame->viewport.h));
    draw_cast(view, sim, frame);
    draw_map_art(view, stage, props, MAP_ART_FRONT);
    draw_map_walls(stage);
    double flash = juice_flash(&view->juice, stage->clock) * (1 - frame->calm);
    stage_fill(stage, stage->viewport, stage_fade((SDL_Color){255, 250, 235, 255}, flash));
    SDL_RenderSetClipRect(stage->renderer, NULL);
}

SDL_FPoint view_to_screen(const View *view, Vec world) {
    const Stage *stage = &view->stage;
    return (SDL_FPoint){(float)(stage->origin.x + world.x * stage->scale),
                        (float)(stage->origin.y - world.y * stage->scale)};
}

Vec view_to_world(const View *view, SDL_FPoint screen) {
    const Stage *stage = &view->stage;
    return vec(((double)screen.x - stage->origin.x) / stage->scale,
               (stage->origin.y - (double)screen.y) / stage->scale);
}

double view_scale(const View *view) {
    return view->stage.scale;
}

Vec view_hero(const View *view) {
    return hero_position(&view->hero, view->props.share);
}

// A stage for a still picture of the region.
static Stage still_stage(const View *view, Box region, SDL_Rect to) {
    Stage stage = {view->stage.renderer, view->stage.atlases, .level = view->stage.level};
    Vec size = box_size(region);
    stage_aim(&stage, to, box_centre(region), fmin(to.w / size.x, to.h / size.y));
    return stage;
}

// The backdrop is made to fill one screen, so it grows with a taller picture, in whole steps and
// as far as its sheets stay small.
static int still_backdrop_scale(const Stage *stage) {
    const double screen_rows = 22.5, most = 128;
    double scale = fmax(round(stage->scale), 1);
    double times = fmin(box_size(stage->seen).y / screen_rows, most / scale);
    return (int)(scale * fmax(floor(times), 1));
}

void view_draw_region(View *view, Box region, SDL_Rect to) {
    Stage stage = still_stage(view, region, to);
    Props props = {.spring = -1, .found = view->props.found};
    if (begin(&stage)) {
        stage.open_top = stage.seen.max.y > stage.level->height + 0.01;
        draw_level(view, &stage, &props, still_backdrop_scale(&stage));
        draw_map_art(view, &stage, &props, MAP_ART_FRONT);
        SDL_RenderSetClipRect(stage.renderer, NULL);
    }
}

void view_draw_cell(View *view, Cell cell, SDL_Rect to) {
    // The cells that are not terrain.
    static const struct {
        Cell cell;
        SpriteName sprite;
    } icons[] = {{CELL_SAW, SPRITE_saw},   {CELL_SPRING, SPRITE_spring},
                 {CELL_COIN, SPRITE_coin}, {CELL_CHECKPOINT, SPRITE_checkpoint_lit},
                 {CELL_GOAL, SPRITE_goal}, {CELL_START, SPRITE_idle}};
    // The cell is drawn alone in the middle of a level of its own.
    uint8_t cells[9] = {[4] = (uint8_t)cell};
    Level island = {.width = 3, .height = 3, .cells = cells, .conveyor_speed = 1};
    Stage stage = still_stage(view, (Box){{1, 1}, {2, 2}}, to);
    stage.level = &island;
    if (!stage.atlases[ATLAS_THEME]) {
        return;
    }
    terrain_draw_cell(&stage, 1, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(icons); i++) {
        if (icons[i].cell == cell) {
            stage_icon(&stage, icons[i].sprite);
        }
    }
}
